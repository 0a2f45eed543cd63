#include "ui/shell/export/csv_export.h"

#include "core/common/csv.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/shell/export/table_dialog.h"

#include <QAbstractButton>
#include <QDir>
#include <QMessageBox>

namespace playbench {
namespace {

struct CsvFile {
    QString path;
    Table table;
};

SaveChoice askCsv(Page& page, const QString& title, const QString& nameEnd, bool confirmsOverwrite) {
    return askFileToSave(&page, title, page.exportName() + nameEnd,
                         {Ui::tr("CSV, standard (*.csv)"), Ui::tr("CSV for Excel in my language (*.csv)")},
                         confirmsOverwrite);
}

/// `filter` is the one chosen in askCsv.
void writeTables(Page& page, const std::vector<CsvFile>& files, int filter, const QString& doneText) {
    const CsvDialect dialect = filter == 1 ? CsvDialect::excel(QLocale::system()) : CsvDialect();
    const WriteGuard guard = FilesInUse::exportGuard();
    const Result<bool> written =
        resultWithProgress(&page, Ui::tr("Exporting…"), [=](const Cancelled& cancelled) -> Result<bool> {
            // All are asked about first, so that a refusal leaves no half of an export.
            for (const CsvFile& file : files)
                if (const std::optional<Problem> refusal = refusalToWrite(file.path, guard))
                    return *refusal;
            for (const CsvFile& file : files) {
                const auto write = [&](QIODevice& device) {
                    return writeCsv(file.table, device, dialect, cancelled);
                };
                if (const std::optional<Problem> failure = writeFile(file.path, guard, write))
                    return *failure;
            }
            return true;
        });
    page.notice().report(written.problems());
    if (written)
        emit page.statusChanged(doneText);
}

Result<std::vector<Table>> makeTables(Page& page, const TableSources& sources) {
    return resultWithProgress(&page, Ui::tr("Working it out…"), [sources](const Cancelled& cancelled) {
        std::vector<Table> tables;
        for (size_t index = 0; index < sources.size() && !isCancelled(cancelled); ++index)
            tables.push_back(sources[index].make(partOf(cancelled, std::ssize(tables), std::ssize(sources))));
        return Result<std::vector<Table>>(tables);
    });
}

bool mayGoOnDespite(Page& page, const QStringList& doubts) {
    QMessageBox box(QMessageBox::Warning, Ui::tr("Export all tables"), doubts.join("\n\n"),
                    QMessageBox::Yes | QMessageBox::Cancel, &page);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(Ui::tr("Export"));
    return doubts.isEmpty() || box.exec() == QMessageBox::Yes;
}

} // namespace

void exportTableInView(Page& page) {
    const TableSource source = page.tableInView();
    // Play keeps its answers from an export too.
    if (const Message reason = page.results().lookOf(source.name).withheld;
        !reason.isEmpty() && page.mode() == Mode::Play)
        return page.notice().refuse(reason.translated());
    const std::optional<Table> table = askTableToExport(page);
    if (!table)
        return;
    const SaveChoice choice =
        askCsv(page, Ui::tr("Export: %1").arg(source.title.translated()), '-' + source.name + ".csv", true);
    if (!choice.path.isEmpty())
        writeTables(page, {{choice.path, *table}}, choice.filter, Ui::tr("Exported %1").arg(choice.path));
}

void exportAllTables(Page& page) {
    const TableSources sources = askTablesToExport(page);
    if (sources.empty())
        return;
    const SaveChoice choice =
        askCsv(page, Ui::tr("Export all tables: each table's name is added to this one"), ".csv", false);
    if (choice.path.isEmpty())
        return;
    const Result<std::vector<Table>> tables = makeTables(page, sources);
    if (!tables)
        return page.notice().report(tables.problems());

    const QFileInfo chosen(choice.path);
    std::vector<CsvFile> files;
    QStringList doubts;
    QStringList existing;
    QStringList empty;
    for (size_t index = 0; index < sources.size(); ++index) {
        const Table& table = (*tables)[index];
        const QString title = sources[index].title.translated();
        const QString name = chosen.completeBaseName() + '-' + sources[index].name + ".csv";
        files.push_back({chosen.dir().filePath(name), table});
        if (table.isCut)
            doubts << Ui::tr("“%1” is cut short.").arg(title) + ' ' + table.note.translated();
        if (table.rowCount == 0)
            empty << title;
        if (chosen.dir().exists(name))
            existing << name;
    }
    if (!existing.isEmpty())
        doubts << Ui::tr("Replace these files?\n\n%1").arg(existing.join('\n'));
    QString done = Ui::tr("Exported %1 tables to %2").arg(files.size()).arg(chosen.absolutePath());
    if (!empty.isEmpty())
        done += ". " + Ui::tr("These have no rows: %1.").arg(empty.join(", "));
    if (mayGoOnDespite(page, doubts))
        writeTables(page, files, choice.filter, done);
}

} // namespace playbench
