#include "ui/shell/preferences.h"

#include "core/common/language.h"
#include "ui/common/playback.h"
#include "ui/common/widgets.h"
#include "ui/shell/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QPixmapCache>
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

bool wantsMotion() {
    return QSettings().value("motion", true).toBool();
}

} // namespace

void applyPreferences() {
    // A full screen of sprites at 200% outgrows the default cache.
    QPixmapCache::setCacheLimit(64 * 1024);
    useLanguage(QSettings().value("language").toString());
    static const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    applyTheme(QSettings().value("dark", desktopIsDark).toBool());
    Playback::setMotion(wantsMotion());
}

void addPreferenceActions(QMenu& menu, MainWindow& window) {
    addSwitch(menu, "dark", Ui::tr("&Dark theme"), theme().isDark, applyTheme);
    addSwitch(menu, "motion", Ui::tr("&Animate"), wantsMotion(), Playback::setMotion);

    QMenu* languages = menu.addMenu(Ui::tr("&Language"));
    auto* group = new QActionGroup(languages);
    // Each language goes by its own name, so that it can be found from the other.
    const std::pair<QString, QString> options[] = {
        {"", Ui::tr("As the system")}, {"en", "English"}, {"es", "Español"}};
    for (const auto& option : options) {
        QAction* action = languages->addAction(option.second, &window, [&window, code = option.first] {
            QSettings().setValue("language", code);
            emit window.languageChosen();
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(QSettings().value("language").toString() == option.first);
    }
}

} // namespace playbench
