#pragma once

#include <QCoreApplication>

namespace playbench {

/// The translation context of the window's own words.
struct Ui {
    Q_DECLARE_TR_FUNCTIONS(playbench::Ui)
};

/// A tooltip that shows `text` as it is, even if it looks like HTML. Empty for none.
QString plainToolTip(const QString& text);
/// For menus, tabs and buttons, which would take an "&" for a shortcut.
QString plainCaption(const QString& text);

} // namespace playbench
