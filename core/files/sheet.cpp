#include "core/files/sheet.h"

#include "core/common/names.h"
#include "core/common/numbers.h"

#include <algorithm>

namespace playbench {
namespace {

/// A note under a table has one text, perhaps merged across its columns, or else a blank line above it.
bool isNote(const Sheet& sheet, size_t index, const DataTest& isData) {
    const SheetRow& row = sheet.rows[index];
    if (sheet.header.row.cells.size() == 1 || (isData && isData(sheet, row)))
        return false;
    const bool standsApart = isData && row.line > sheet.rows[index - 1].line + 1;
    return standsApart || row.cells.count(row.cells.first()) == filledCells(row);
}

/// A row of nothing but dashes or the like, drawn under a header or above a total.
bool isRuler(const SheetRow& row) {
    static const QString marks = "-–—=_: ";
    return std::ranges::all_of(row.cells, [](const QString& cell) {
        return std::ranges::all_of(cell, [](QChar character) { return marks.contains(character); });
    });
}

/// After a gap, a row of other headings opens a table about something else, such as a race's incidents.
void dropLaterTable(Sheet& sheet, const SheetFields& fields, const DataTest& isData, Problems& problems,
                    const Cancelled& cancelled) {
    const auto isNumber = [](const QString& cell) { return parseFraction(cell).has_value(); };
    for (size_t index = 1; isData && index < sheet.rows.size() && !isCancelled(cancelled); ++index) {
        const SheetRow& row = sheet.rows[index];
        if (row.line == sheet.rows[index - 1].line + 1 || std::ranges::any_of(row.cells, isNumber) ||
            isData(sheet, row))
            continue;
        const QHash<QString, int> columns = fieldsNamedIn(row.cells, fields);
        if (columns.size() < 2)
            continue;
        const bool holdsTheSame = std::ranges::all_of(
            sheet.header.columns.keys(), [&](const QString& field) { return columns.contains(field); });
        problems.push_back(
            holdsTheSame
                ? error("second-table", atLine(sheet.file, row.line),
                        Message::tr("A second table starts here, with its columns in another order. Import "
                                    "it by itself."))
                : warning("second-table", atLine(sheet.file, row.line),
                          Message::tr("Another table starts here, with other columns. It was left out.")));
        sheet.rows.resize(index);
    }
}

} // namespace

QString Sheet::cell(const SheetRow& row, const QString& field) const {
    return row.cells.value(header.columns.value(field, -1));
}

Message Sheet::where(const SheetRow& row, const QString& field) const {
    if (!header.has(field))
        return atLine(file, row.line);
    return Message::tr("%1, line %2, column “%3”").with(file, row.line, cell(header.row, field));
}

Result<Sheet> readSheet(const TextFile& file, const SheetFields& fields, const ColumnChoices& choices,
                        qsizetype mostRows, const Message& rowName, const DataTest& isData,
                        const Cancelled& cancelled) {
    Sheet sheet{file.name, findHeader(file, fields, choices)};
    Result<SheetRows> rows =
        splitRows(file, sheet.header.separator, mostRows + 2 * marginRows + 1, cancelled);
    if (!rows)
        return rows.problems();

    Problems problems = checkHeader(file.name, sheet.header, fields, choices);
    const auto skip = [&](const SheetRow& row) {
        problems.push_back(skippedLine(file.name, row.line, row.cells.join(' ')));
    };
    const auto isStrayData = [&](const SheetRow& row) {
        const bool isMergedTitle = row.cells.count(row.cells.first()) >= filledCells(row);
        return isData && row.cells.size() == sheet.header.row.cells.size() && filledCells(row) > 1 &&
               !isMergedTitle && isData(sheet, row);
    };
    const bool hasUnreadRows = std::ssize(*rows) > mostRows + 2 * marginRows;
    for (SheetRow& row : *rows) {
        if (isCancelled(cancelled))
            return readingCancelled();
        if (row.line < sheet.header.row.line && isStrayData(row))
            problems.push_back(error("data-above-header", atLine(file.name, row.line),
                                     Message::tr("This looks like data, but stands above the headings on "
                                                 "line %1. Move the headings to the top.")
                                         .with(sheet.header.row.line)));
        else if (row.line < sheet.header.row.line)
            skip(row);
        else if (!isRuler(row) && row.cells != sheet.header.row.cells) // Joined pages repeat their header.
            sheet.rows.push_back(std::move(row));
    }
    dropLaterTable(sheet, fields, isData, problems, cancelled);
    auto notes = sheet.rows.end();
    while (notes - sheet.rows.begin() > 1 && !isCancelled(cancelled) &&
           isNote(sheet, notes - sheet.rows.begin() - 1, isData))
        --notes;
    if (isCancelled(cancelled))
        return readingCancelled();
    std::for_each(notes, sheet.rows.end(), skip);
    sheet.rows.erase(notes, sheet.rows.end());

    if (hasUnreadRows || std::ssize(sheet.rows) > mostRows)
        return overLimit(Message::verbatim(file.name), rowName, mostRows);
    const qsizetype width = sheet.header.row.cells.size();
    for (const SheetRow& row : sheet.rows)
        if (!file.rows && row.cells.size() > width && !row.cells.mid(width).join("").isEmpty() &&
            !hasEnoughErrors(problems))
            problems.push_back(error("extra-cells", atLine(file.name, row.line),
                                     Message::tr("This row has %1 cells, but the header has %2. A cell that "
                                                 "holds the separator needs quotation marks.")
                                         .with(row.cells.size(), width)));
    return {std::move(sheet), problems};
}

Problem skippedLine(const QString& file, int line, const QString& text) {
    return note("skipped-line", atLine(file, line),
                Message::tr("Skipped as a title or note: “%1”.").with(excerpt(text)));
}

Problem missingColumn(const Sheet& sheet, const QString& field) {
    QStringList unused;
    const QList<int> taken = sheet.header.columns.values() + sheet.header.ignored.values();
    for (int column = 0; column < sheet.header.row.cells.size(); ++column)
        if (!taken.contains(column) && !sheet.header.row.cells[column].isEmpty())
            unused << sheet.header.row.cells[column];
    Problem problem = error("missing-column", atLine(sheet.file, sheet.header.row.line),
                            Message::tr("No column was recognised as “%1”.").with(field));
    if (!unused.isEmpty())
        problem.question =
            Question{Question::Topic::Column, field, unused, Message::tr("Column for “%1”").with(field)};
    return problem;
}

std::optional<Problem> offerColumn(const Sheet& sheet, const QString& field) {
    Problem offer = missingColumn(sheet, field);
    if (sheet.header.has(field) || !offer.question)
        return std::nullopt;
    offer.severity = Severity::Note;
    Question& question = *offer.question;
    question.choiceLabels = {Message::tr("None")};
    for (const QString& header : std::as_const(question.choices))
        question.choiceLabels.push_back(Message::verbatim(header));
    question.choices.prepend({});
    return offer;
}

} // namespace playbench
