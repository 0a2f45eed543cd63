#include "core/common/language.h"
#include "ui/common/ui_text.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/last_state.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"
#include "ui/shell/recovery.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace playbench;

namespace {

/// Answers --help, --version and wrong calls, none of which should need a display. Returns the files to open.
QStringList parseCommandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    useLanguage();
    QCommandLineParser parser;
    parser.setApplicationDescription(Ui::tr("Four programming exercises, made playable."));
    parser.addPositionalArgument("file", Ui::tr("A scenario, a file to import, or example:NAME."),
                                 "[FILE...]");
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments())) {
        std::fputs(qUtf8Printable("playbench: " + parser.errorText() + '\n'), stderr);
        std::exit(2);
    }
    parser.process(application);
    return parser.positionalArguments();
}

/// Returns whether the window closed in order to come back in another language.
bool runWindow(const QStringList& files) {
    applyPreferences();
    MainWindow window;
    Recovery recovery(window);
    restoreLayout(window);
    window.show();
    bool comesBack = false;
    QObject::connect(
        &window, &MainWindow::languageChosen, &window, [&] { comesBack = window.close(); },
        Qt::QueuedConnection);
    const auto start = [&] {
        recovery.offerLeftovers();
        reopenLastFiles(window);
        window.files().open(files);
    };
    QMetaObject::invokeMethod(&window, start, Qt::QueuedConnection);
    QApplication::exec();
    return comesBack;
}

} // namespace

int main(int argc, char** argv) {
    surviveFileSizeLimit();
    QCoreApplication::setOrganizationName("playbench");
    QCoreApplication::setApplicationName("playbench");
    QCoreApplication::setApplicationVersion(PLAYBENCH_VERSION);
    QStringList files = parseCommandLine(argc, argv);

    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("playbench");
    while (runWindow(files))
        files.clear();
}
