#include "ui/shell/preferences.h"

#include "core/common/language.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/stage/playback.h"
#include "ui/shell/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QPixmapCache>
#include <QScreen>
#include <QSettings>

namespace playbench {
namespace {

void addSwitch(QMenu& menu, const QString& key, const QString& text, bool isOn, void (*apply)(bool)) {
    QAction* action = menu.addAction(text);
    action->setObjectName(key);
    action->setCheckable(true);
    action->setChecked(isOn);
    QObject::connect(action, &QAction::toggled, action, [key, apply](bool isChecked) {
        QSettings().setValue(key, isChecked);
        apply(isChecked);
    });
}

/// Each option is a stored value and its text.
void addOptions(QMenu& menu, MainWindow& window, const QString& key,
                const QList<std::pair<QString, QString>>& options, const std::function<void()>& apply) {
    auto* group = new QActionGroup(&menu);
    for (const auto& option : options) {
        QAction* action = menu.addAction(option.second, &window, [apply, key, value = option.first] {
            if (QSettings().value(key).toString() == value)
                return;
            QSettings().setValue(key, value);
            apply();
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(QSettings().value(key).toString() == option.first);
    }
}

/// The widest text that leaves every tab room on the screen: 150% needs 1,280 pixels.
constexpr double pixelsAPercent = 1280 / 150.0;

int textPercent() {
    const auto most = static_cast<int>(QApplication::primaryScreen()->size().width() / pixelsAPercent);
    return std::clamp(QSettings().value("textSize").toInt(), 100, std::clamp(most, 110, 150));
}

void applyTextSize(int percent) {
    static const QFont desktopFont = QApplication::font();
    QFont font = desktopFont;
    font.setPointSizeF(QFontInfo(desktopFont).pointSizeF() * percent / 100);
    if (percent != 100 || QApplication::font() != desktopFont)
        QApplication::setFont(percent == 100 ? desktopFont : font);
}

void applySpeed() {
    const double factor = QSettings().value("speed").toDouble();
    Playback::setSpeed(factor > 0 ? factor : 1);
}

bool wantsMotion() {
    return QSettings().value("motion", true).toBool();
}

} // namespace

void applyPreferences() {
    // A full screen of sprites at 200% outgrows the default cache.
    QPixmapCache::setCacheLimit(64 * 1024);
    useLanguage(QSettings().value("language").toString());
    applyTextSize(textPercent());
    static const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    applyTheme(QSettings().value("dark", desktopIsDark).toBool());
    Playback::setMotion(wantsMotion());
    applySpeed();
    // How long a pause may be within a name that is typed into an open list.
    QApplication::setKeyboardInputInterval(1500);
}

int leastWindowWidth() {
    constexpr int frameAllowance = 20;
    const int room = QApplication::primaryScreen()->availableSize().width() - frameAllowance;
    return textPercent() > 100 ? std::min(room, qRound(textPercent() * pixelsAPercent)) : 0;
}

void addPreferenceActions(QMenu& menu, MainWindow& window) {
    addSwitch(menu, "dark", Ui::tr("&Dark theme"), theme().isDark, applyTheme);
    addSwitch(menu, "motion", Ui::tr("&Animate"), wantsMotion(), Playback::setMotion);

    addOptions(*menu.addMenu(Ui::tr("Replay &speed")), window, "speed",
               {{"0.5", "½×"}, {"", "1×"}, {"2", "2×"}, {"4", "4×"}, {"16", "16×"}}, applySpeed);

    const auto rebuild = [&window] { emit window.rebuildWanted(); };
    addOptions(*menu.addMenu(Ui::tr("&Text size")), window, "textSize",
               {{"", Ui::tr("As the system")}, {"125", Ui::tr("Large")}, {"150", Ui::tr("For a projector")}},
               rebuild);
    // Each language goes by its own name, so that it can be found from the other.
    addOptions(*menu.addMenu(Ui::tr("&Language")), window, "language",
               {{"", Ui::tr("As the system")}, {"en", "English"}, {"es", "Español"}}, rebuild);
}

} // namespace playbench
