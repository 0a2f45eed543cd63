#include "ui/common/look/theme.h"

#include "ui/common/look/sprites.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QScopedValueRollback>

namespace playbench {
namespace {

const Theme lightTheme{false,    0xf3f1ec, 0xffffff, 0xf8f7f4, 0xd9d5cc, 0x26222e,
                       0x67626f, 0x2b64c9, 0x1f7a43, 0xbf3030, 0x96600a};
const Theme darkTheme{true,     0x23212a, 0x2e2b37, 0x33303d, 0x484456, 0xeceaf1,
                      0xaaa5b7, 0x7aa9ff, 0x6fd297, 0xff8a80, 0xf2bd5c};
const Theme* currentTheme = &lightTheme;

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, Backdrop backdrop) : name_(std::move(name)), backdrop_(backdrop) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor usual = backdrop_ == Backdrop::Accent ? textColourOn(theme().accent)
                             : state == QIcon::On          ? theme().accent
                                                           : theme().text;
        const int side = std::min(size.width(), size.height());
        return spritePixmap(
            ":/icons/" + name_, {side, side},
            {.wash = mode == QIcon::Disabled ? blend(theme().text, theme().window, 0.68) : usual});
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(name_, backdrop_); }

private:
    QString name_;
    Backdrop backdrop_;
};

QPalette paletteFor(const Theme& colours) {
    QPalette palette(colours.surface, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.text, colours.window, 0.6));
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::Disabled, QPalette::Base, colours.window);
    palette.setColor(QPalette::AlternateBase, colours.stripe);
    palette.setColor(QPalette::PlaceholderText, colours.quietText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, textColourOn(colours.accent));
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

/// Fusion, with icons that grow with the text.
class TextSizedIcons : public QProxyStyle {
public:
    TextSizedIcons() : QProxyStyle("Fusion") {}

    /// Its own icons on OK and Cancel are in another style than ours.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        const bool isIcon = metric == PM_SmallIconSize || metric == PM_ButtonIconSize ||
                            metric == PM_TabBarIconSize || metric == PM_ToolBarIconSize;
        return isIcon ? QFontMetrics(QApplication::font()).height() + 2
                      : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

QString styleSheetFor(const Theme& colours) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> names[] = {{"@window", colours.window},
                                                    {"@surface", colours.surface},
                                                    {"@line", colours.line},
                                                    {"@text", colours.text},
                                                    {"@quiet", colours.quietText},
                                                    {"@accent", colours.accent},
                                                    {"@onAccent", textColourOn(colours.accent)},
                                                    {"@hover", blend(colours.window, colours.text, 0.09)},
                                                    {"@tint", blend(colours.surface, colours.accent, 0.2)},
                                                    {"@faint", blend(colours.surface, colours.accent, 0.09)},
                                                    {"@good", colours.good},
                                                    {"@bad", colours.bad},
                                                    {"@alarm", blend(colours.surface, colours.bad, 0.12)},
                                                    {"@caution", colours.caution}};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

const Theme& theme() {
    return *currentTheme;
}

void applyTheme(bool isDark) {
    currentTheme = isDark ? &darkTheme : &lightTheme;
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new TextSizedIcons);
    QApplication::setPalette(paletteFor(theme()));
    qApp->setStyleSheet(styleSheetFor(theme()));
}

void paintForPaper(const std::function<void()>& paint) {
    const QScopedValueRollback rollback(currentTheme, &lightTheme);
    paint();
}

QFont codeFont(const QFont& around) {
    QFont font = around;
    font.setFamily(QFontDatabase::systemFont(QFontDatabase::FixedFont).family());
    return font;
}

QIcon lineIcon(const QString& name, Backdrop backdrop) {
    return QIcon(new TintedIcon(name, backdrop));
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QColor textColourOn(const QColor& background) {
    return qGray(background.rgb()) > 145 ? inkColour : QColor(Qt::white);
}

} // namespace playbench
