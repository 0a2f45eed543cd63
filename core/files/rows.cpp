#include "core/files/rows.h"

#include "core/common/csv.h"

#include <QRegularExpression>

namespace playbench {
namespace {

/// Wider than any spreadsheet, and a bound on what one row of nothing but commas can allocate.
constexpr qsizetype mostCellsInARow = 20'000;

/// Reads cells as RFC 4180 has them, and forgives spaces around quotes and stray quotes inside a cell.
struct CellReader {
    QStringView text;
    QChar separator;
    qsizetype at = 0;
    int line = 1;

    [[nodiscard]] bool atCellEnd() const {
        return at >= text.size() || text[at] == separator || text[at] == '\n';
    }

    /// The cell as it is written, with its quotes. Nothing when a quote is never closed.
    std::optional<QStringView> next() {
        while (!atCellEnd() && text[at] == ' ')
            ++at;
        const qsizetype start = at;
        if (at < text.size() && text[at] == '"' && !skipQuoted())
            return std::nullopt;
        while (!atCellEnd())
            ++at;
        return text.sliced(start, at - start);
    }

    bool skipQuoted() {
        for (++at; at < text.size(); ++at) {
            if (text[at] == '"' && (++at >= text.size() || text[at] != '"'))
                return true;
            line += text[at] == '\n';
        }
        return false;
    }

    /// Steps over what ends a cell. False when that also ends the row.
    bool staysInRow() { return ++at <= text.size() && text[at - 1] != '\n'; }
};

/// The value of a cell that CellReader found: `"a ""b"" c" d` is `a "b" c d`.
QString unquoted(QStringView cell) {
    if (!cell.startsWith('"'))
        return cell.trimmed().toString();
    QString value;
    qsizetype at = 1;
    for (; at < cell.size(); ++at) {
        if (cell[at] == '"' && (++at >= cell.size() || cell[at] != '"'))
            break;
        value += cell[at];
    }
    return value.append(cell.sliced(at)).trimmed();
}

/// Counts the cells of the first `mostRows` rows that are not blank, without storing any.
bool hasTooManyCells(CellReader reader, qsizetype mostRows, const Cancelled& cancelled) {
    // Every cell but the last takes a character at least.
    if (reader.text.size() < maxCells)
        return false;
    qint64 cells = 0;
    for (qsizetype rows = 0; reader.at < reader.text.size() && rows < mostRows && cells <= maxCells;) {
        if (isCancelled(cancelled))
            return false;
        qint64 width = 0;
        bool isBlank = true;
        do {
            const std::optional<QStringView> cell = reader.next();
            // Reading the rows reports these two, with their line.
            if (!cell || ++width > mostCellsInARow)
                return false;
            isBlank = isBlank && unquoted(*cell).isEmpty();
        } while (reader.staysInRow());
        if (!isBlank) {
            ++rows;
            cells += width;
        }
    }
    return cells > maxCells;
}

} // namespace

qsizetype filledCells(const SheetRow& row) {
    return std::ranges::count_if(row.cells, [](const QString& cell) { return !cell.isEmpty(); });
}

SheetRows firstRows(const TextFile& file, QChar separator, qsizetype count) {
    const TextFile top{file.name, file.text.left(100'000), file.rows};
    // A bad quote further down must not hide the rows above it; reading the data will report it.
    for (; count > 0; --count)
        if (Result<SheetRows> rows = splitRows(top, separator, count))
            return std::move(*rows);
    return {};
}

TextFile fileOfRows(const QString& name, SheetRows rows) {
    QString text;
    int line = 1;
    for (const SheetRow& row : rows) {
        text += QString(std::max(0, row.line - line), '\n') + row.cells.join('\t');
        line = row.line;
    }
    return {name, text + '\n', std::make_shared<const SheetRows>(std::move(rows))};
}

TextFile withRows(const TextFile& file, SheetRows rows) {
    TextFile table = fileOfRows(file.name, std::move(rows));
    table.isPasted = file.isPasted;
    return table;
}

Result<SheetRows> splitRows(const TextFile& file, QChar separator, qsizetype mostRows,
                            const Cancelled& cancelled) {
    if (file.rows)
        return SheetRows(file.rows->begin(),
                         file.rows->begin() + std::min<qsizetype>(mostRows, std::ssize(*file.rows)));
    CellReader reader{file.text, separator};
    static const QRegularExpression separatorLine("\\A\"?sep=(.)\"?[,;\\t ]*\\n",
                                                  QRegularExpression::CaseInsensitiveOption);
    if (const auto declared = separatorLine.match(file.text.left(200)); declared.hasMatch())
        reader = {file.text, declared.captured(1).at(0), declared.capturedLength(), 2};

    if (hasTooManyCells(reader, mostRows, cancelled))
        return tooManyCells(file.name);
    SheetRows rows;
    for (; reader.at < file.text.size() && std::ssize(rows) < mostRows; ++reader.line) {
        if (isCancelled(cancelled))
            return readingCancelled();
        SheetRow row{reader.line};
        do {
            const std::optional<QStringView> cell = reader.next();
            if (!cell)
                return error("unclosed-quote", atLine(file.name, row.line),
                             Message::tr("A quotation mark opens here and is never closed."));
            if (row.cells.size() == mostCellsInARow)
                return overLimit(atLine(file.name, row.line), Message::tr("columns"), mostCellsInARow);
            row.cells << withoutFormulaGuard(unquoted(*cell));
        } while (reader.staysInRow());
        if (filledCells(row) > 0)
            rows.push_back(std::move(row));
    }
    return rows;
}

Problem tooManyCells(const QString& file) {
    return overLimit(Message::verbatim(file), Message::tr("cells in a table"), maxCells);
}

} // namespace playbench
