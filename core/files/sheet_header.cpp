#include "core/files/sheet_header.h"

#include "core/common/names.h"

namespace playbench {
namespace {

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

/// A column of values may hold a field's name, such as "race" among the sessions. A heading comes only once.
bool isValue(const SheetRow& row, int column, const SheetRows& rows) {
    return std::ranges::any_of(rows, [&](const SheetRow& other) {
        return other.cells.value(column) == row.cells[column] && other.cells != row.cells;
    });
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
void askAboutColumns(const QString& file, const SheetHeader& header, const SheetFields& fields,
                     Problems& problems) {
    const QStringList& headers = header.row.cells;
    QList<int> taken = header.columns.values() + header.ignored.values();
    for (const SheetField& field : fields) {
        for (int column = 0; column < std::min<qsizetype>(headers.size(), 100) && !header.has(field.name);
             ++column) {
            if (taken.contains(column) || !mayBe(field, headers[column]))
                continue;
            taken << column;
            const Message& name = field.label;
            problems.push_back(
                asking("unknown-column", atLine(file, header.row.line),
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

/// For a field whose heading comes more than once.
void askAboutTwins(const Message& where, const SheetHeader& header, const SheetField& field,
                   Problems& problems) {
    const QString heading = header.row.cells.value(header.columns.value(field.name, -1));
    const QString key = keyOf(heading);
    QStringList twins;
    for (int column = 0; column < header.row.cells.size() && !key.isEmpty(); ++column)
        if (keyOf(header.row.cells[column]) == key && !header.ignored.contains(column))
            twins << '#' + QString::number(column + 1);
    if (twins.size() > 1)
        problems.push_back(asking(
            "duplicate-column", where,
            Message::tr("Several columns are headed “%1”. Which is meant?").with(heading),
            {Question::Topic::Column, field.name, twins, Message::tr("Column for “%1”").with(heading)}));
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

QHash<QString, int> fieldsNamedIn(const QStringList& cells, const SheetFields& fields) {
    return matchColumns(cells, claimsOf(fields));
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

Problems checkHeader(const QString& file, const SheetHeader& header, const SheetFields& fields,
                     const ColumnChoices& choices) {
    const QStringList& headers = header.row.cells;
    const Message where = atLine(file, header.row.line);
    QStringList fieldNames;
    for (const SheetField& field : fields)
        fieldNames << field.name;
    Problems problems;
    for (auto choice = choices.begin(); choice != choices.end(); ++choice) {
        if (isField(choice.key()) && !fieldNames.contains(choice.key()))
            problems.push_back(
                error("unknown-field", where, notOneOf(choice.key(), fieldNames + QStringList{ignoredKey})));
        for (const QString& reference : choice.value().split('\n', Qt::SkipEmptyParts))
            if (choice.key() != headerKey && columnOf(header, reference) < 0)
                problems.push_back(
                    error("unknown-column", where,
                          withLikelySuggestion(Message::tr("No column is headed “%1”.").with(reference),
                                               reference, headers)));
    }
    for (const SheetField& field : fields)
        if (!choices.contains(field.name))
            askAboutTwins(where, header, field, problems);
    SheetFields unassigned = fields;
    std::erase_if(unassigned, [&choices](const SheetField& field) {
        return choices.contains(field.name) || field.label.isEmpty();
    });
    askAboutColumns(file, header, unassigned, problems);
    return problems;
}

} // namespace playbench
