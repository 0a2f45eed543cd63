#include "tests/support/suites.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Tests must touch neither the user's screen nor their settings, nor the real Jolpica service.
    // A process that a test starts shares that test's home.
    const QTemporaryDir ownHome;
    const QByteArray home = qEnvironmentVariable("PLAYBENCH_TEST_HOME", ownHome.path()).toUtf8();
    qputenv("LANGUAGE", "en");
    // A projector's screen. Only a window that fits itself to the screen is bound by it.
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" PLAYBENCH_SOURCE_DIR "/tests/ui/screen.json");
    qputenv("PLAYBENCH_JOLPICA_URL", "http://127.0.0.1:0/f1");
    for (const char* name :
         {"PLAYBENCH_TEST_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home);
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("playbench");
    QCoreApplication::setApplicationName("playbench");
    playbench::applyPreferences();
    return playbench::test::runSuites(QCoreApplication::arguments());
}
