#include "core/files/workbook/workbook.h"

#include "core/common/csv.h"

namespace playbench {
namespace {

/// As in Excel and LibreOffice.
constexpr qint64 mostRows = 1 << 20;
constexpr qint64 mostColumns = 1 << 14;
/// A repeated or shared text counts as one more cell for each stretch of this length, since it is copied.
constexpr qint64 charactersACell = 24;

} // namespace

void WorkbookBuilder::beginSheet(const QString& name, bool isHidden) {
    endSheet();
    sheets_.push_back({name, {}, isHidden});
}

bool WorkbookBuilder::hasRoomFor(qint64 row, qint64 column, qint64 rows, qint64 columns) {
    if (row < 0 || rows > mostRows - row)
        failure_ = overLimit(Message::verbatim(file_), Message::tr("rows"), mostRows);
    else if (column < 0 || columns > mostColumns - column)
        failure_ = overLimit(Message::verbatim(file_), Message::tr("columns"), mostColumns);
    else if (rows * columns > cellsLeft_)
        failure_ = overLimit(Message::verbatim(file_), Message::tr("cells in a workbook"), maxCells);
    return !hasFailed();
}

void WorkbookBuilder::set(qint64 row, qint64 column, const QString& text, qint64 rows, qint64 columns) {
    if (text.isEmpty() || sheets_.empty() || !hasRoomFor(row, column, rows, columns))
        return;
    const QString value = withoutFormulaGuard(text.simplified());
    for (qint64 index = row; index < row + rows && !value.isEmpty(); ++index) {
        // Nearly every cell is in the last row so far, or the next.
        const auto hint = cells_.empty() ? cells_.end() : std::prev(cells_.end());
        QStringList& cells = cells_.try_emplace(hint, static_cast<int>(index))->second;
        cellsLeft_ -=
            std::max<qint64>(0, column - cells.size()) + columns * (1 + text.size() / charactersACell);
        if (!hasRoomFor(index, column, 0, 0))
            return;
        if (cells.size() < column + columns)
            cells.resize(column + columns);
        std::fill_n(cells.begin() + column, columns, value);
    }
}

void WorkbookBuilder::merge(qint64 row, qint64 column, qint64 rows, qint64 columns) {
    if (rows >= 1 && columns >= 1 && hasRoomFor(row, column, 1, 1))
        merged_.emplace_back(column, row, std::min(columns, mostColumns - column),
                             std::min(rows, mostRows - row));
}

void WorkbookBuilder::noteUncomputed(qint64 row, qint64 column) {
    if (!sheets_.empty() && sheets_.back().problems.empty())
        sheets_.back().problems.push_back(
            asking("uncomputed-formula",
                   Message::tr("%1, sheet “%2”, row %3, column %4")
                       .with(file_, sheets_.back().name, row + 1, column + 1),
                   Message::tr("This formula, and perhaps others, was saved without its value. Open and save "
                               "the workbook in a spreadsheet, or do without them."),
                   {Question::Topic::Setting,
                    "formulas",
                    {"empty"},
                    Message::tr("Formulas with no value"),
                    {Message::tr("Read as empty cells")}}));
}

void WorkbookBuilder::reportDamage(const QString& path, const QString& cause) {
    if (!failure_)
        failure_ = error("bad-archive", Message::verbatim(file_),
                         Message::tr("The workbook is damaged, in %1: %2").with(excerpt(path), cause));
}

void WorkbookBuilder::endSheet() {
    for (const QRect& block : std::exchange(merged_, {}))
        if (const auto row = cells_.find(block.top()); row != cells_.end())
            set(block.top(), block.left(), row->second.value(block.left()), block.height(), block.width());
    for (auto& [row, cells] : std::exchange(cells_, {}))
        sheets_.back().rows.push_back({row + 1, std::move(cells)});
}

Result<Workbook> WorkbookBuilder::finish() {
    endSheet();
    if (hasFailed())
        return failure_.value_or(readingCancelled());
    return std::move(sheets_);
}

QString durationText(qint64 milliseconds, bool isGap) {
    const auto digits = [](qint64 number, int width) {
        return QString::number(number).rightJustified(width, '0');
    };
    const qint64 seconds = milliseconds / 1'000;
    const QString fraction = '.' + digits(milliseconds % 1'000, 3);
    if (isGap)
        return '+' + QString::number(seconds) + fraction;
    return QString::number(seconds / 3'600) + ':' + digits(seconds / 60 % 60, 2) + ':' +
           digits(seconds % 60, 2) + fraction;
}

QString plainNumber(QStringView stored) {
    constexpr int exactDigits = 15;
    bool isNumber = false;
    const double value = stored.size() > exactDigits ? stored.toDouble(&isNumber) : 0;
    return isNumber ? QString::number(value, 'g', exactDigits) : stored.toString();
}

} // namespace playbench
