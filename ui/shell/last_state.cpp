#include "ui/shell/last_state.h"

#include "ui/common/ui_text.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"

#include <QFileInfo>
#include <QSettings>

namespace playbench {
namespace {

void remember(const MainWindow& window) {
    QSettings settings;
    settings.setValue("geometry", window.saveGeometry());
    settings.setValue("tab", window.currentPage().objectName());
    for (const Page* page : window.madePages()) {
        settings.setValue(page->objectName() + "/file", page->baseDocument().origin().path);
        if (const QByteArray layout = page->layoutState(); !layout.isEmpty())
            settings.setValue(page->objectName() + "/layout", layout);
    }
}

} // namespace

void restoreLayout(MainWindow& window) {
    const QSettings settings;
    window.restoreGeometry(settings.value("geometry").toByteArray());
    window.onEachPage(&window, [](Page* page) {
        page->restoreLayout(QSettings().value(page->objectName() + "/layout").toByteArray());
    });
    QObject::connect(&window, &MainWindow::closing, &window, [&window] { remember(window); });
}

void reopenLastFiles(MainWindow& window) {
    const QSettings settings;
    Page* shown = window.currentPage().baseDocument().isModified() ? &window.currentPage() : nullptr;
    for (const Kind& kind : kinds()) {
        const QString path = settings.value(kind.name + "/file").toString();
        if (path.isEmpty() && kind.name != settings.value("tab"))
            continue;
        Page* page = &window.pageFor(kind);
        if (QFileInfo(path).isFile() && !page->baseDocument().isModified())
            window.files().open({path});
        else if (!path.isEmpty() && !QFileInfo::exists(path))
            page->notice().inform({}, Ui::tr("The file last open here, %1, is gone.").arg(path));
        if (!shown && page->objectName() == settings.value("tab"))
            shown = page;
    }
    if (shown)
        window.showPage(*shown);
}

} // namespace playbench
