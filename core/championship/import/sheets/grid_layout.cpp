#include "core/championship/import/sheets/grid_layout.h"

#include "core/common/long_names.h"
#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

namespace playbench::championship {
namespace {

bool isSummary(const QString& heading) {
    static const QRegularExpression summary(
        "\\A(?:total|no|num|nof|numberof)?(?:rank|ranking|wins?|podiums?|poles?|polepositions?|fastestlaps?|"
        "fastlaps?|fls?|dnfs?|dsqs?|dns|retirements|starts|races|racesrun|entries|finishes|top\\d+s?"
        "|gap|behind|diff|interval|dropped|drops?|net|netpoints|gross|sum|(?:avg|average|best|worst|mean)(?:"
        "finish|result|pos|position|points|pts)?|bonus|bonuspoints|penalty|penalties|penaltypoints|pen|"
        "incidents|age"
        "|victorias|podios|vueltasrapidas|vr|abandonos|carreras|media|promedio|mejor|diferencia|sanciones|"
        "penalizacion(?:es)?|notes|notas|comments|id)\\z");
    return foldName(heading).contains(summary);
}

bool changesPoints(const QString& heading) {
    static const QRegularExpression words("bonus|\\Apen|sanci");
    return foldName(heading).contains(words);
}

/// Those that are not a known field, nor ignored.
std::vector<int> spareColumns(const SheetHeader& header) {
    const QList<int> taken = header.columns.values() + header.ignored.values();
    std::vector<int> columns;
    for (int column = 0; column < header.row.cells.size(); ++column)
        if (!taken.contains(column) && !header.row.cells[column].isEmpty())
            columns.push_back(column);
    return columns;
}

/// Races follow the driver, and what comes before is a rank or the like, unless nothing does follow.
std::vector<int> likelyColumns(const SheetHeader& header) {
    std::vector<int> columns = spareColumns(header);
    std::erase_if(columns, [&header](int column) { return isSummary(header.row.cells[column]); });
    const int driver = header.columns.value("driver");
    if (!columns.empty() && columns.back() > driver)
        std::erase_if(columns, [driver](int column) { return column < driver; });
    return columns;
}

/// What a column holds.
struct Tally {
    QList<int> places;
    int marks = 0; ///< Places and statuses.
    int zeros = 0;
    int words = 0;

    /// Like a race's positions: a winner, no zeros, and few repeats.
    [[nodiscard]] bool isRanking() const {
        return zeros == 0 && places.contains(1) && places.count(1) <= 2 &&
               QSet(places.begin(), places.end()).size() * 3 > places.size() * 2;
    }
};

Tally tallyOf(const SheetRows& rows, int column) {
    Tally tally;
    for (const SheetRow& row : rows) {
        const QString cell = row.cells.value(column);
        const std::optional<Mark> mark = parseMark(cell);
        if (mark && mark->entry.position > 0)
            tally.places << mark->entry.position;
        tally.marks += mark.has_value();
        tally.zeros += parseInteger(cell) == 0;
        tally.words += !mark && !isBlank(cell) && !parseFraction(cell);
    }
    return tally;
}

} // namespace

const SheetFields& gridFields() {
    static const SheetFields fields = [] {
        SheetFields kept;
        for (const SheetField& field : tidyFields())
            if (QStringList{"position", "number", "driver", "team", "country", "points"}.contains(field.name))
                kept.push_back(field);
        kept.push_back({"total", {"total points", "total pts", "totales"}, Message::tr("Total")});
        return kept;
    }();
    return fields;
}

bool isBlank(const QString& cell) {
    return foldName(cell).isEmpty() || cell == "C" || cell == "TD";
}

std::optional<Mark> parseMark(const QString& cell) {
    static const QRegularExpression pattern(
        R"(\A\(?(?<place>\d+(?:[.,]0+)?|[A-Za-z]{2,}?)(?<rest>[\sPF†‡*~)\d]*)\z)");
    if (cell.size() > maxNameLength)
        return std::nullopt;
    Mark mark;
    if (parsePosition(cell, mark.entry))
        return mark;
    const QRegularExpressionMatch match = pattern.match(cell);
    QString place = match.captured("place");
    QString rest = match.captured("rest");
    // The F of DNF is no fastest lap.
    while (match.hasMatch() && !parsePosition(place, mark.entry) && !rest.isEmpty()) {
        place += rest.front();
        rest.remove(0, 1);
    }
    if (mark.entry.position == 0 && mark.entry.status.isEmpty())
        return std::nullopt;
    mark.entry.pole = rest.contains('P');
    mark.entry.fastestLap = rest.contains('F');
    mark.hasStrayNumber = std::ranges::any_of(rest, [](QChar character) { return character.isDigit(); });
    return mark;
}

std::vector<int> raceColumns(const Sheet& sheet, const ColumnChoices& choices, Problems& problems,
                             const Cancelled& cancelled) {
    const SheetHeader& header = sheet.header;
    const Message where = atLine(sheet.file, header.row.line);
    std::vector<int> columns;
    if (choices.contains(resultsKey)) {
        const QStringList chosen = choices[resultsKey].split('\n');
        for (int column = 0; column < header.row.cells.size(); ++column)
            if (std::ranges::any_of(
                    chosen, [&](const QString& reference) { return columnOf(header, reference) == column; }))
                columns.push_back(column);
        return columns;
    }
    QMap<int, Tally> tallies;
    for (const int column : likelyColumns(header))
        tallies[column] = isCancelled(cancelled) ? Tally() : tallyOf(sheet.rows, column);
    // Beside positions, a column with zeros or many ones counts something, such as stars.
    const bool holdsPositions = std::ranges::count_if(tallies, &Tally::isRanking) >= 2;
    for (const auto& [column, tally] : tallies.asKeyValueRange())
        if (tally.words * 2LL <= std::ssize(sheet.rows) &&
            (!holdsPositions || (tally.zeros == 0 && tally.places.count(1) <= 2)))
            columns.push_back(column);
    QStringList races;
    QStringList doubtful;
    for (const int column : spareColumns(header)) {
        const QString& heading = header.row.cells[column];
        if (std::ranges::binary_search(columns, column))
            races << (header.row.cells.count(heading) == 1 ? heading : '#' + QString::number(column + 1));
        else if (!isSummary(heading) || changesPoints(heading))
            doubtful << excerpt(heading);
    }
    if (!doubtful.isEmpty() && !races.isEmpty())
        problems.push_back(
            asking("which-races", where,
                   Message::tr("These columns do not look like races, and would not count: %1.")
                       .with(doubtful.mid(0, 12)),
                   {Question::Topic::Column, resultsKey, {races.join('\n')}, Message::tr("Races")}));
    return columns;
}

Claim recogniseGrid(const TextFile& file, const ImportOptions& options) {
    const ColumnChoices& choices = options.columns;
    if (choices.contains(resultsKey))
        return Claim::Sure;
    const SheetHeader tidy = findHeader(file, tidyFields(), choices);
    if (!tidy.has("driver") || hasRaces(tidy))
        return Claim::None;
    const SheetHeader header = findHeader(file, gridFields(), choices);
    static const QRegularExpression timing(
        "\\A(?:laps|lapsled|time|timeretired|status|grid|gridpos(?:ition)?|startinggrid|start(?:ing)?(?:pos|"
        "position)?|(?:pit)?stops|bestlap|vueltas|tiempo|estado|quali|qualifying|salida|parrilla)\\z");
    const std::vector<int> columns = likelyColumns(header);
    SheetRows rows = firstRows(file, header.separator, 40);
    std::erase_if(rows, [&header](const SheetRow& row) { return row.line <= header.row.line; });
    int rankings = 0;
    int withMarks = 0;
    for (const int column : columns) {
        if (foldName(header.row.cells[column]).contains(timing))
            return Claim::None;
        const Tally tally = tallyOf(rows, column);
        rankings += tally.isRanking();
        withMarks += tally.marks > 0;
    }
    const int driver = tidy.columns["driver"];
    QStringList drivers;
    for (const SheetRow& row : rows)
        drivers << row.cells.value(driver);
    drivers.removeAll(QString());
    const bool repeatsADriver = drivers.removeDuplicates() > 0;
    // An unusual order of columns needs more evidence, and so does what may be one result a row.
    if (tidy.columns.value("position", -1) > driver || (!columns.empty() && columns.front() < driver))
        return drivers.size() > 1 && !repeatsADriver && rankings >= 3 ? Claim::Sure : Claim::None;
    const bool mayBeResults = repeatsADriver || (tidy.has("position") && rankings == 0);
    return withMarks > (mayBeResults ? 1 : 0) ? Claim::Sure : Claim::None;
}

} // namespace playbench::championship
