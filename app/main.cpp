#include "core/classroom/check/scratch_folder.h"
#include "core/common/language.h"
#include "ui/common/look/ui_text.h"
#include "ui/shell/termination.h"
#include "ui/shell/window_keeper.h"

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

} // namespace

int main(int argc, char** argv) {
    surviveFileSizeLimit();
    classroom::clearAbandonedScratch();
    QCoreApplication::setOrganizationName("playbench");
    QCoreApplication::setApplicationName("playbench");
    QCoreApplication::setApplicationVersion(PLAYBENCH_VERSION);
    const QStringList files = parseCommandLine(argc, argv);

    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("playbench");
    WindowKeeper keeper;
    beforeTermination(&keeper, [&keeper] { keeper.preserve(); });
    QMetaObject::invokeMethod(&keeper, [&] { keeper.start(files); }, Qt::QueuedConnection);
    return QApplication::exec();
}
