#include "ui/common/page/scenario_export.h"

#include "core/files/format.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/file_dialogs.h"

#include <QMenu>

namespace playbench {
namespace {

void exportAs(Page& page, const ExportFormat& format) {
    const DocumentBase& document = page.baseDocument();
    const QString name = format.name.translated();
    const QString path =
        askFileToSave(&page, Ui::tr("Export: %1").arg(name), document.baseName() + '.' + format.id,
                      {name + " (*." + format.id + ')'})
            .path;
    if (path.isEmpty())
        return;
    const Result<Inputs> written =
        resultWithProgress(&page, Ui::tr("Exporting…"),
                           [format, path, guard = FilesInUse::exportGuard(),
                            scenario = document.current()](const Cancelled& cancelled) {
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

void addExportActions(QMenu& menu, Page& page) {
    for (const ExportFormat& format : page.baseDocument().kind().exports)
        menu.addAction(lineIcon("export"), Ui::tr("Export as a %1…").arg(format.name.translated()), &page,
                       [&page, format] { exportAs(page, format); })
            ->setObjectName("export-" + format.id);
}

} // namespace playbench
