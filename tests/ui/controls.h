#pragma once

#include <QWidget>

#include <algorithm>
#include <array>

namespace playbench::test {

inline bool isControl(const QWidget& widget) {
    return std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QSlider",
                                          "QLineEdit", "QAbstractScrollArea", "QTabBar"},
                               [&widget](const char* type) { return widget.inherits(type); }) &&
           !widget.inherits("QScrollArea");
}

/// Not one of the parts that Qt makes inside a control or a bar.
inline bool isOwnControl(const QWidget& widget) {
    for (const QWidget* outer = widget.parentWidget(); outer; outer = outer->parentWidget())
        if (isControl(*outer))
            return false;
    return isControl(widget) && !widget.objectName().endsWith("_ext_button");
}

} // namespace playbench::test
