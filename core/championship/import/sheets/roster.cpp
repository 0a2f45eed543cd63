#include "core/championship/import/formats.h"

#include "core/common/numbers.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

QStringList cellsOf(const SheetRows& rows, int column) {
    QStringList cells;
    for (const SheetRow& row : rows)
        cells << row.cells.value(column);
    return cells;
}

/// Empty unless every cell that is filled, and at least half are, holds a car's number or a position.
QList<qint64> numbersIn(const QStringList& cells) {
    QList<qint64> numbers;
    for (QString cell : cells) {
        const qint64 number = parseInteger(cell.remove('#')).value_or(-1);
        if (Entry status; number >= 0)
            numbers << number;
        else if (!cell.isEmpty() && !parsePosition(cell, status))
            return {};
    }
    return numbers.size() * 2 >= cells.size() ? numbers : QList<qint64>();
}

bool isRanking(QList<qint64> numbers) {
    std::ranges::sort(numbers);
    return numbers.first() == 1 && numbers.last() <= numbers.size() + 1;
}

Claim recogniseRoster(const TextFile& file, const ImportOptions& options) {
    const SheetHeader header = findHeader(file, tidyFields(), options.columns);
    if (header.has("position") || hasRaces(header))
        return Claim::None;
    const bool describesDrivers = header.has("number") || header.has("team") || header.has("class") ||
                                  header.has("country") ||
                                  (header.has("given_name") && header.has("surname"));
    if (hasNames(header) && describesDrivers)
        return header.columns.size() == header.row.cells.size() - header.row.cells.count(QString()) &&
                       !header.has("points")
                   ? Claim::Sure
                   : Claim::Possible;
    const ColumnChoices guessed = guessColumns(file);
    // One line with commas in it is a finishing order, and so is a list with a line such as "DNF: 2, 14".
    static const QRegularExpression statusLine("^(?:DNF|DNS|DSQ|NC):", QRegularExpression::MultilineOption);
    const bool isOrder = !file.text.trimmed().contains('\n') || file.text.contains(statusLine);
    return guessed.contains("number") && !guessed.contains("position") && !isOrder ? Claim::Possible
                                                                                   : Claim::None;
}

void readRoster(const TextFiles& files, const ImportOptions& options, Source& source) {
    ColumnChoices guessed = guessColumns(files.front());
    if (guessed.contains("position"))
        guessed.insert("number", guessed.value("number", guessed.value("position")));
    guessed.remove("position");
    readTable(files.front(), options, source, {.columns = guessed, .isRoster = true});
}

} // namespace

ColumnChoices guessColumns(const TextFile& file) {
    const SheetHeader named = findHeader(file, tidyFields());
    if (named.columns.size() >= 2 || hasNames(named))
        return {};
    ColumnChoices choices{{headerKey, "none"}};
    const SheetHeader header = findHeader(file, tidyFields(), choices);
    const SheetRows rows = firstRows(file, header.separator, 100);
    const auto isName = [](const QString& cell) {
        return std::ranges::any_of(cell, [](QChar letter) { return letter.isLetter(); }) && cell.size() > 1;
    };
    for (int column = 0; column < std::min<qsizetype>(header.row.cells.size(), 4); ++column) {
        const QStringList cells = cellsOf(rows, column);
        const QList<qint64> numbers = numbersIn(cells);
        const QString reference = '#' + QString::number(column + 1);
        if (numbers.size() > 1 && isRanking(numbers)) {
            choices.insert("position", choices.value("position", reference));
        } else if (!numbers.isEmpty() && !choices.contains("number") &&
                   (numbers.size() < 3 || !std::ranges::is_sorted(numbers, std::greater()))) {
            choices.insert("number", reference); // Numbers that only fall are points.
        } else if (numbers.isEmpty() && std::ranges::count_if(cells, isName) * 2 > cells.size()) {
            if (const QString field = !choices.contains("driver") ? "driver"
                                      : !choices.contains("team") ? "team"
                                                                  : "country";
                !choices.contains(field))
                choices.insert(field, reference);
        }
    }
    return choices.contains("driver") ? choices : ColumnChoices();
}

SeasonFormat rosterFormat() {
    return {
        {"roster", Message::tr("a roster of drivers"), sheetExtensions(), {Nature::Plain}, recogniseRoster},
        readRoster};
}

} // namespace playbench::championship
