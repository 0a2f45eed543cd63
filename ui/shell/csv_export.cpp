#include "ui/shell/csv_export.h"

#include "core/common/csv.h"
#include "core/files/files.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/file_dialogs.h"

#include <QDir>
#include <QMessageBox>

namespace playbench {
namespace {

struct Target {
    TableSource source;
    QString path;
};

SaveChoice askCsv(Page& page, const QString& title, const QString& nameEnd, bool confirmsOverwrite) {
    return askFileToSave(&page, title, page.baseDocument().baseName() + nameEnd,
                         {Ui::tr("CSV, standard (*.csv)"), Ui::tr("CSV for Excel in my language (*.csv)")},
                         confirmsOverwrite);
}

Result<bool> writeTables(const std::vector<Target>& targets, const WriteGuard& guard,
                         const CsvDialect& dialect, const Cancelled& cancelled) {
    Problems problems;
    for (const Target& target : targets) {
        const Table table = target.source.make(cancelled);
        if (table.isCut)
            problems.push_back(warning("cut", target.source.title, table.note));
        if (const auto failure = writeFile(target.path, guard, [&](QIODevice& file) {
                return writeCsv(table, file, dialect, cancelled);
            }))
            return *failure;
    }
    return {true, problems};
}

void exportTables(Page& page, const std::vector<Target>& targets, int filter, const QString& doneText) {
    const CsvDialect dialect = filter == 1 ? CsvDialect::excel(QLocale::system()) : CsvDialect();
    const WriteGuard guard = FilesInUse::exportGuard();
    for (const Target& target : targets)
        if (const auto mistake = refusalToWrite(target.path, guard))
            return page.notice().report({*mistake});
    const Result<bool> written =
        resultWithProgress(&page, Ui::tr("Exporting…"), [=](const Cancelled& cancelled) {
            return writeTables(targets, guard, dialect, cancelled);
        });
    page.notice().report(written.problems());
    if (written)
        emit page.statusChanged(doneText);
}

} // namespace

void exportTableInView(Page& page) {
    const TableSource source = page.tableInView();
    const SaveChoice choice =
        askCsv(page, Ui::tr("Export the table in view"), '-' + source.name + ".csv", true);
    if (!choice.path.isEmpty())
        exportTables(page, {{source, choice.path}}, choice.filter, Ui::tr("Exported %1").arg(choice.path));
}

void exportAllTables(Page& page) {
    const SaveChoice choice =
        askCsv(page, Ui::tr("Export all tables: each table's name is added to this one"), ".csv", false);
    if (choice.path.isEmpty())
        return;
    const QFileInfo chosen(choice.path);
    std::vector<Target> targets;
    QStringList existing;
    for (const TableSource& source : page.tablesToExport()) {
        const QString name = chosen.completeBaseName() + '-' + source.name + ".csv";
        targets.push_back({source, chosen.dir().filePath(name)});
        if (chosen.dir().exists(name))
            existing << name;
    }
    if (!existing.isEmpty()) {
        QMessageBox box(QMessageBox::Warning, Ui::tr("Export all tables"),
                        Ui::tr("Replace these files?\n\n%1").arg(existing.join('\n')),
                        QMessageBox::Yes | QMessageBox::Cancel, &page);
        box.setTextFormat(Qt::PlainText);
        if (box.exec() != QMessageBox::Yes)
            return;
    }
    exportTables(page, targets, choice.filter,
                 Ui::tr("Exported %1 tables to %2").arg(targets.size()).arg(chosen.absolutePath()));
}

} // namespace playbench
