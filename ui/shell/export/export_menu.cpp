#include "ui/shell/export/export_menu.h"

#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace playbench {
namespace {

void exportAs(Page& page, const ExportFormat& format) {
    const QString name = format.name.translated();
    const QString path = askFileToSave(&page, Ui::tr("Export: %1").arg(name),
                                       page.exportName() + '.' + format.id, {name + " (*." + format.id + ')'})
                             .path;
    if (path.isEmpty())
        return;
    const Result<Inputs> written =
        resultWithProgress(&page, Ui::tr("Exporting…"),
                           [format, path, guard = FilesInUse::exportGuard(),
                            scenario = page.baseDocument().current()](const Cancelled& cancelled) {
                               Result<Inputs> files = format.write(scenario.value);
                               const std::optional<Problem> failure = files && !isCancelled(cancelled)
                                                                          ? writeExport(path, guard, *files)
                                                                          : std::nullopt;
                               return failure ? Result<Inputs>(*failure) : files;
                           });
    page.notice().report(written.problems());
    if (written)
        emit page.statusChanged(written->size() > 1
                                    ? Ui::tr("Exported %1, with %2 beside it").arg(path, written->back().name)
                                    : Ui::tr("Exported %1").arg(path));
}

} // namespace

void copyPicture(Page& page) {
    QApplication::clipboard()->setImage(page.picture());
    emit page.statusChanged(Ui::tr("The picture is on the clipboard."));
}

void savePicture(Page& page) {
    const Result<QString> path = exportPng(&page, page.exportName(), [&page] { return page.picture(); });
    page.notice().report(path.problems());
    if (path)
        emit page.statusChanged(Ui::tr("Exported %1").arg(*path));
}

void copyText(Page& page) {
    QApplication::clipboard()->setText(page.text());
    emit page.statusChanged(Ui::tr("The text is on the clipboard."));
}

void addGameExports(QMenu& menu, Page& page) {
    for (const ExportFormat& format : page.baseDocument().kind().exports)
        menu.addAction(format.name.translated() + "…", &page, [&page, format] { exportAs(page, format); })
            ->setObjectName("export-" + format.id);
    page.extendExportMenu(menu);
}

} // namespace playbench
