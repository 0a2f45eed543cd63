#include "core/championship/import/grid_layout.h"

#include "core/common/long_names.h"
#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QRegularExpression>
#include <set>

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

/// Whether a column holds a race's positions: a winner, no zeros or words, and few repeats.
bool isRanking(const Sheet& sheet, int column) {
    QList<int> places;
    for (const SheetRow& row : sheet.rows) {
        const std::optional<Mark> mark = parseMark(row.cells.value(column));
        if (!mark && !isBlank(row.cells.value(column)))
            return false;
        if (mark && mark->entry.position > 0)
            places << mark->entry.position;
    }
    return places.contains(1) && places.count(1) <= 2 &&
           std::ssize(std::set(places.begin(), places.end())) * 3 > places.size() * 2;
}

/// Whether a column is no race: it holds mostly words or, beside positions, a count with zeros or many ones.
bool isUnlikeRace(const Sheet& sheet, int column, bool isBesidePositions) {
    const auto count = [&](auto holds) {
        return std::ranges::count_if(sheet.rows,
                                     [&](const SheetRow& row) { return holds(row.cells.value(column)); });
    };
    const auto isWords = [](const QString& cell) {
        return !isBlank(cell) && !parseMark(cell) && !parseFraction(cell);
    };
    const auto countOf = [&](int number) {
        return count([number](const QString& cell) { return parseInteger(cell) == number; });
    };
    return count(isWords) * 2 > std::ssize(sheet.rows) ||
           (isBesidePositions && (countOf(0) > 0 || countOf(1) > 2));
}

/// What the first rows show of a table that may be a grid, or one result a row.
struct Sample {
    qsizetype drivers = 0;
    bool repeatsADriver = false;
    QHash<int, QSet<int>> places; ///< By column, for those that hold any. A status counts as 0.

    /// The columns that have a winner, and mostly different places.
    [[nodiscard]] qsizetype rankings() const {
        return std::ranges::count_if(
            places, [this](const QSet<int>& seen) { return seen.contains(1) && seen.size() * 2 > drivers; });
    }
};

Sample sampleOf(const SheetHeader& header, const SheetRows& rows, const std::vector<int>& columns) {
    Sample sample;
    QStringList drivers;
    for (const SheetRow& row : rows) {
        if (row.line <= header.row.line)
            continue;
        drivers << row.cells.value(header.columns.value("driver"));
        for (const int column : columns)
            if (const std::optional<Mark> mark = parseMark(row.cells.value(column)))
                sample.places[column].insert(mark->entry.position);
    }
    drivers.removeAll(QString());
    sample.repeatsADriver = drivers.removeDuplicates() > 0;
    sample.drivers = drivers.size();
    return sample;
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
    columns = likelyColumns(header);
    const auto rankings = std::ranges::count_if(
        columns, [&](int column) { return !isCancelled(cancelled) && isRanking(sheet, column); });
    const bool holdsPositions = rankings >= 2;
    std::erase_if(columns, [&](int column) {
        return isCancelled(cancelled) || isUnlikeRace(sheet, column, holdsPositions);
    });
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
    const Sample sample = sampleOf(header, firstRows(file, header.separator, 40), columns);
    const auto timings = std::ranges::count_if(
        columns, [&](int column) { return foldName(header.row.cells[column]).contains(timing); });
    const int driver = tidy.columns["driver"];
    // An unusual order of columns, or one that belongs to a single race, needs more evidence.
    if (timings > 0 || tidy.columns.value("position", -1) > driver ||
        (!columns.empty() && columns.front() < driver))
        return timings == 0 && sample.drivers > 1 && !sample.repeatsADriver && sample.rankings() >= 3
                   ? Claim::Sure
                   : Claim::None;
    const bool mayBeOneRace = tidy.has("position") && sample.rankings() == 0;
    return sample.places.size() > (sample.repeatsADriver || mayBeOneRace ? 1 : 0) ? Claim::Sure : Claim::None;
}

} // namespace playbench::championship
