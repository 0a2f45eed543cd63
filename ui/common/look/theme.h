#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

#include <functional>

namespace playbench {

struct Theme {
    bool isDark = false;
    QColor window;
    QColor surface;
    QColor stripe;
    QColor line;
    QColor text;
    QColor quietText;
    QColor accent;
    QColor good;
    QColor bad;
    QColor caution;
};

/// The outline colour of all the art, in either theme.
inline const QColor inkColour(0x2b, 0x22, 0x33);

const Theme& theme();
void applyTheme(bool isDark);
/// Runs `paint` with the light theme's colours, and leaves the window as it is.
void paintForPaper(const std::function<void()>& paint);
/// For calls and values, at the size of `around`.
QFont codeFont(const QFont& around);

/// What an icon is drawn on.
enum class Backdrop { Window, Accent };
/// One of resources/icons, tinted to the theme of the moment whenever it is drawn.
QIcon lineIcon(const QString& name, Backdrop backdrop = Backdrop::Window);

QColor blend(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, double alpha);
/// Ink or white, whichever reads better on `background`.
QColor textColourOn(const QColor& background);

} // namespace playbench
