#include "ui/common/look/ui_text.h"

#include "core/common/cell.h"

namespace playbench {

QString plainToolTip(const QString& text) {
    constexpr int longest = 2'000;
    if (text.isEmpty())
        return {};
    const QString escaped = text.left(longest).toHtmlEscaped().replace('\n', "<br>");
    // Qt wraps rich tooltips into a narrow column, which only suits long ones.
    return text.size() < 240 ? "<p style='white-space:pre'>" + escaped + "</p>" : "<p>" + escaped + "</p>";
}

QString plainCaption(const QString& text) {
    return shortened(text).replace('&', "&&");
}

} // namespace playbench
