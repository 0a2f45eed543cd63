#include "core/files/sheet.h"

#include "core/common/csv.h"
#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace playbench {
namespace {

/// How far down a header may be, and how many notes may follow the data.
constexpr qsizetype marginRows = 30;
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

qsizetype filledCells(const SheetRow& row) {
    return std::ranges::count_if(row.cells, [](const QString& cell) { return !cell.isEmpty(); });
}

/// "Car #" is not "Car".
QString keyOf(const QString& header) {
    return header.endsWith('#') ? foldName(header) + '#' : foldName(header);
}

/// Each field with the key of a header that it answers to, the strongest claims first.
using Claims = std::vector<std::pair<QString, QString>>;

bool isField(const QString& key) {
    return key != ignoredKey && key != resultsKey && key != headerKey;
}

Claims claimsOf(const SheetFields& fields) {
    Claims claims;
    for (const SheetField& field : fields)
        for (const QString& header : field.preferred + QStringList{field.name})
            claims.emplace_back(field.name, keyOf(header));
    for (const SheetField& field : fields)
        for (const QString& header : field.headers)
            claims.emplace_back(field.name, keyOf(header));
    for (const auto& [field, key] : Claims(claims))
        claims.emplace_back(field, key + '#');
    return claims;
}

QHash<QString, int> matchColumns(const QStringList& headers, const Claims& claims) {
    QStringList keys;
    for (const QString& header : headers)
        keys << keyOf(header.left(100));
    QHash<QString, int> columns;
    for (const auto& [field, key] : claims) {
        if (const qsizetype index = keys.indexOf(key);
            index >= 0 && !key.isEmpty() && !columns.contains(field)) {
            columns[field] = static_cast<int>(index);
            keys[index].clear();
        }
    }
    return columns;
}

/// The user's word comes first, and the other fields take what is left.
void assignColumns(SheetHeader& header, Claims claims, const ColumnChoices& choices) {
    QStringList free = header.row.cells;
    QHash<QString, int> chosen;
    for (auto choice = choices.begin(); choice != choices.end(); ++choice) {
        for (const QString& reference : choice.value().split('\n')) {
            const int column = choice.key() == headerKey ? -1 : columnOf(header, reference);
            if (column < 0)
                continue;
            free[column].clear();
            if (isField(choice.key()))
                chosen[choice.key()] = column;
            else if (choice.key() == ignoredKey)
                header.ignored << column;
        }
    }
    std::erase_if(claims, [&choices](const auto& claim) { return choices.contains(claim.first); });
    header.columns = matchColumns(free, claims);
    header.columns.insert(chosen);
}

/// For a sheet with no headings, whose columns go by number.
SheetHeader numberedHeader(const TextFile& file) {
    SheetHeader best;
    qsizetype mostCommon = 0;
    for (const QChar separator : {u'\t', u';', u','}) {
        const SheetRows rows = firstRows(file, separator, marginRows);
        const qsizetype split =
            std::ranges::count_if(rows, [](const SheetRow& row) { return row.cells.size() > 1; });
        if (rows.empty() || (split <= mostCommon && !best.row.cells.isEmpty()))
            continue;
        mostCommon = split;
        best = {separator};
        for (const SheetRow& row : rows)
            while (best.row.cells.size() < row.cells.size())
                best.row.cells << '#' + QString::number(best.row.cells.size() + 1);
    }
    return best;
}

/// A note under a table has one text, perhaps merged across its columns, or else a blank line above it.
bool isNote(const Sheet& sheet, size_t index, const DataTest& isData) {
    const SheetRow& row = sheet.rows[index];
    if (sheet.header.row.cells.size() == 1 || (isData && isData(sheet, row)))
        return false;
    const bool standsApart = isData && row.line > sheet.rows[index - 1].line + 1;
    return standsApart || row.cells.count(row.cells.first()) == filledCells(row);
}

/// Whether a heading is one of the field's doubtful ones, or a single slip away from its name. A different
/// first letter makes another word: "reason" is not "season".
bool mayBe(const SheetField& field, const QString& heading) {
    const QString typed = foldName(heading.left(100));
    const auto isSlipOf = [&typed](const QString& word) {
        const QString meant = foldName(word);
        return typed.size() >= 4 && meant.startsWith(typed.front()) && isWithinSlips(typed, meant, 1);
    };
    // Short synonyms are a slip away from too many ordinary words.
    return field.doubtful.contains(typed) || isSlipOf(field.name) ||
           std::ranges::any_of(field.headers,
                               [&](const QString& word) { return word.size() > 4 && isSlipOf(word); });
}

/// Extra columns are welcome, but one that may be a field which the sheet lacks is asked about.
void askAboutColumns(const Sheet& sheet, const SheetFields& fields, Problems& problems) {
    const QStringList& headers = sheet.header.row.cells;
    QList<int> taken = sheet.header.columns.values() + sheet.header.ignored.values();
    for (const SheetField& field : fields) {
        for (int column = 0;
             column < std::min<qsizetype>(headers.size(), 100) && !sheet.header.has(field.name); ++column) {
            if (taken.contains(column) || !mayBe(field, headers[column]))
                continue;
            taken << column;
            const Message& name = field.label;
            problems.push_back(
                asking("unknown-column", atLine(sheet.file, sheet.header.row.line),
                       Message::tr("Is the column “%1” meant as “%2”?").with(headers[column], name),
                       {Question::Topic::Column,
                        field.name,
                        {headers[column], {}},
                        Message::tr("Column for “%1”").with(name),
                        {Message::verbatim(headers[column]), Message::tr("None")}}));
            break;
        }
    }
}

Problems checkHeader(const Sheet& sheet, const SheetFields& fields, const ColumnChoices& choices) {
    const QStringList& headers = sheet.header.row.cells;
    const Message where = atLine(sheet.file, sheet.header.row.line);
    QStringList fieldNames;
    for (const SheetField& field : fields)
        fieldNames << field.name;
    QStringList folded;
    for (const QString& header : headers)
        folded << keyOf(header);

    Problems problems;
    for (auto choice = choices.begin(); choice != choices.end(); ++choice) {
        if (isField(choice.key()) && !fieldNames.contains(choice.key()))
            problems.push_back(
                error("unknown-field", where, notOneOf(choice.key(), fieldNames + QStringList{ignoredKey})));
        for (const QString& reference : choice.value().split('\n', Qt::SkipEmptyParts))
            if (choice.key() != headerKey && columnOf(sheet.header, reference) < 0)
                problems.push_back(
                    error("unknown-column", where,
                          withLikelySuggestion(Message::tr("No column is headed “%1”.").with(reference),
                                               reference, headers)));
    }
    for (const QString& field : fieldNames)
        if (const int column = sheet.header.columns.value(field, -1);
            column >= 0 && !choices.contains(field) && !folded[column].isEmpty() &&
            folded.count(folded[column]) > 1)
            problems.push_back(warning(
                "duplicate-column", where,
                Message::tr("Several columns are headed “%1”; the first is used.").with(headers[column])));
    SheetFields unassigned = fields;
    std::erase_if(unassigned, [&choices](const SheetField& field) {
        return choices.contains(field.name) || field.label.isEmpty();
    });
    askAboutColumns(sheet, unassigned, problems);
    return problems;
}

/// A row of nothing but dashes or the like, drawn under a header or above a total.
bool isRuler(const SheetRow& row) {
    static const QString marks = "-–—=_: ";
    return std::ranges::all_of(row.cells, [](const QString& cell) {
        return std::ranges::all_of(cell, [](QChar character) { return marks.contains(character); });
    });
}

/// A column of values may hold a field's name, such as "race" among the sessions. A heading comes only once.
bool isValue(const SheetRow& row, int column, const SheetRows& rows) {
    return std::ranges::any_of(rows, [&](const SheetRow& other) {
        return other.cells.value(column) == row.cells[column] && other.cells != row.cells;
    });
}

/// After a gap, a row of other headings opens a table about something else, such as a race's incidents.
void dropLaterTable(Sheet& sheet, const SheetFields& fields, const DataTest& isData, Problems& problems,
                    const Cancelled& cancelled) {
    const Claims claims = claimsOf(fields);
    const auto isNumber = [](const QString& cell) { return parseFraction(cell).has_value(); };
    for (size_t index = 1; isData && index < sheet.rows.size() && !isCancelled(cancelled); ++index) {
        const SheetRow& row = sheet.rows[index];
        if (row.line == sheet.rows[index - 1].line + 1 || std::ranges::any_of(row.cells, isNumber) ||
            isData(sheet, row))
            continue;
        const QHash<QString, int> columns = matchColumns(row.cells, claims);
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

int columnOf(const SheetHeader& header, const QString& reference) {
    const QStringList& headers = header.row.cells;
    if (reference.isEmpty())
        return -1;
    if (const qsizetype exact = headers.indexOf(reference); exact >= 0)
        return static_cast<int>(exact);
    if (const int number = reference.startsWith('#') ? reference.mid(1).toInt() : 0; number > 0)
        return number <= headers.size() ? number - 1 : -1;
    const auto found = std::ranges::find(headers, keyOf(reference), keyOf);
    return found == headers.end() || keyOf(reference).isEmpty() ? -1
                                                                : static_cast<int>(found - headers.begin());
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

SheetHeader findHeader(const TextFile& file, const SheetFields& fields, const ColumnChoices& choices) {
    if (choices.value(headerKey) == "none") {
        SheetHeader header = numberedHeader(file);
        assignColumns(header, {}, choices);
        return header;
    }
    const auto merit = [](const SheetHeader& header) {
        // With no field recognised, the fullest row is the best guess to offer the user. A merged title fills
        // its row with one value.
        const QSet<QString> different(header.row.cells.begin(), header.row.cells.end());
        return std::pair(header.columns.size(),
                         header.columns.size() > 1 ? 0 : different.size() - different.contains(QString()));
    };
    const Claims usual = claimsOf(fields);
    Claims claims;
    for (auto choice = choices.begin(); choice != choices.end(); ++choice)
        if (isField(choice.key()) && (!choice.value().startsWith('#') || choice.value() == "#"))
            claims.emplace_back(choice.key(), keyOf(choice.value()));
    claims.insert(claims.end(), usual.begin(), usual.end());
    SheetHeader best;
    for (const QChar separator : {u',', u';', u'\t'}) {
        const SheetRows rows = firstRows(file, separator, marginRows);
        for (const SheetRow& row : rows) {
            SheetHeader candidate{separator, row, matchColumns(row.cells, claims)};
            if (candidate.columns.size() == 1 && isValue(row, *candidate.columns.begin(), rows))
                candidate.columns.clear();
            if (merit(candidate) > merit(best))
                best = candidate;
        }
    }
    if (!choices.isEmpty())
        assignColumns(best, usual, choices);
    return best;
}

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

    Problems problems = checkHeader(sheet, fields, choices);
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

Problem tooManyCells(const QString& file) {
    return overLimit(Message::verbatim(file), Message::tr("cells in a table"), maxCells);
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
