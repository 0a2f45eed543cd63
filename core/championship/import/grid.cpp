#include "core/championship/import/source.h"

#include "core/common/names.h"
#include "core/common/numbers.h"

#include <QRegularExpression>

// A driver a row and a race a column, as league organisers keep it and Wikipedia prints it.
namespace playbench::championship::detail {
namespace {

const SheetFields& gridFields() {
    static const SheetFields fields = [] {
        SheetFields kept;
        for (const SheetField& field : tidyFields())
            if (QStringList{"position", "number", "driver", "team", "country", "points"}.contains(field.name))
                kept.push_back(field);
        kept.push_back({"total", {"total points", "totales"}});
        return kept;
    }();
    return fields;
}

/// Those that are neither a known field nor a summary.
std::vector<int> spareColumns(const SheetHeader& header) {
    static const QStringList summaries{"rank",      "wins",  "podiums", "gap",      "dropped",
                                       "victorias", "notes", "notas",   "comments", "id"};
    const QList<int> taken = header.columns.values();
    std::vector<int> columns;
    for (int column = 0; column < header.row.cells.size(); ++column)
        if (!taken.contains(column) && !header.row.cells[column].isEmpty() &&
            !summaries.contains(foldName(header.row.cells[column])))
            columns.push_back(column);
    return columns;
}

/// Races follow the driver, and what comes before is a rank or the like, unless nothing does follow.
std::vector<int> raceColumns(const SheetHeader& header) {
    std::vector<int> columns = spareColumns(header);
    const int driver = header.columns.value("driver");
    if (!columns.empty() && columns.back() > driver)
        std::erase_if(columns, [driver](int column) { return column < driver; });
    return columns;
}

bool isBlank(const QString& cell) {
    return foldName(cell).isEmpty() || cell == "C" || cell == "TD";
}

struct Mark {
    Entry entry;
    bool hasStrayNumber = false; ///< A sprint's superscript, as in "Ret2".
};

/// "1PF", "Ret", "18†", "(3)" or "Ret2 P".
std::optional<Mark> parseMark(const QString& cell) {
    static const QRegularExpression pattern(
        R"(\A\(?(?<place>\d+(?:[.,]0+)?|[A-Za-z]{2,}?)(?<rest>[\sPF†‡*~)\d]*)\z)");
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

class GridReader {
public:
    GridReader(const Sheet& sheet, Source& source)
        : sheet_(sheet), source_(source), columns_(raceColumns(sheet.header)) {
        for (const int column : spareColumns(sheet.header))
            if (!columns_.empty() && column < columns_.front())
                source_.problems.push_back(warning(
                    "skipped-column", atLine(sheet_.file, sheet_.header.row.line),
                    Message::tr(
                        "The column “%1” was skipped. If it is a race, move it after the drivers' column.")
                        .with(excerpt(sheet_.header.row.cells[column]))));
        // A column of remarks is not a race.
        std::erase_if(columns_, [this](int column) {
            const auto isProse = [column](const SheetRow& row) {
                return !isBlank(row.cells.value(column)) && !parseMark(row.cells[column]) &&
                       !parseFraction(row.cells[column]);
            };
            const bool isSkipped = std::ranges::count_if(sheet_.rows, isProse) * 2 > std::ssize(sheet_.rows);
            if (isSkipped)
                source_.problems.push_back(
                    note("skipped-column", atLine(sheet_.file, sheet_.header.row.line),
                         Message::tr("The column “%1” holds no results, and was skipped.")
                             .with(excerpt(sheet_.header.row.cells[column]))));
            return isSkipped;
        });
    }

    /// Points have zeros and seldom a 1 in every race; positions have no zeros. Nothing when it is in doubt.
    [[nodiscard]] std::optional<bool> holdsPoints() const {
        bool hasZero = false;
        bool isRanking = true;
        for (const int column : columns_) {
            QList<Fraction> numbers;
            for (const SheetRow& row : sheet_.rows)
                if (const std::optional<Fraction> number = parseStatedPoints(row.cells.value(column)))
                    numbers << *number;
                else if (const auto mark = parseMark(row.cells.value(column));
                         mark && mark->entry.position > 0)
                    return false;
            hasZero |= numbers.contains(0);
            isRanking &= numbers.isEmpty() ||
                         (numbers.count(1) == 1 && std::ranges::max(numbers) <= std::ssize(sheet_.rows));
        }
        return hasZero || isRanking ? std::optional(hasZero) : std::nullopt;
    }

    void read(bool holdsPoints) {
        for (const SheetRow& row : sheet_.rows) {
            if (sheet_.cell(row, "driver").isEmpty() && sheet_.cell(row, "number").isEmpty())
                return source_.problems.push_back(error("missing-driver", sheet_.where(row, "driver"),
                                                        Message::tr("A result needs a driver.")));
            source_.roster.push_back(driverOf(row));
            if (const auto total =
                    parseStatedPoints(sheet_.cell(row, sheet_.header.has("total") ? "total" : "points")))
                source_.totals[sheet_.cell(row, "driver")] = *total;
        }
        int round = 0;
        QHash<QString, int> roundsByName;
        static const QRegularExpression sprint(R"([\s_:(-]*\b(?:sprint|spr)\b[\s_:)-]*|_sprint)",
                                               QRegularExpression::CaseInsensitiveOption);
        for (const bool isSprintPass : {false, true}) {
            for (const int column : columns_) {
                QString name = sheet_.header.row.cells[column];
                if (name.contains(sprint) != isSprintPass || hasEnoughErrors(source_.problems))
                    continue;
                // A sprint joins the race of its name, or else the one that it stands before.
                const int neighbour =
                    static_cast<int>(std::ranges::count_if(
                        columns_,
                        [&](int other) {
                            return other < column && !sheet_.header.row.cells[other].contains(sprint);
                        })) +
                    1;
                const int number = isSprintPass ? roundsByName.value(name.remove(sprint),
                                                                     std::min(neighbour, std::max(1, round)))
                                                : (roundsByName[name] = ++round);
                source_.calendar.push_back(
                    {.file = sheet_.file,
                     .line = sheet_.header.row.line,
                     .round = number,
                     .race = isSprintPass ? QString() : name,
                     .session = isSprintPass ? SessionType::Sprint : SessionType::Race});
                readColumn(column, source_.calendar.back(), holdsPoints);
            }
        }
    }

private:
    [[nodiscard]] SourceResult driverOf(const SheetRow& row) const {
        return {.file = sheet_.file,
                .line = row.line,
                .entry = {sheet_.cell(row, "driver"), sheet_.cell(row, "team"), sheet_.cell(row, "number")},
                .country = sheet_.cell(row, "country")};
    }

    [[nodiscard]] Message where(const SheetRow& row, int column) const {
        return Message::tr("%1, line %2, column “%3”")
            .with(sheet_.file, row.line, sheet_.header.row.cells[column]);
    }

    void readColumn(int column, const SourceResult& session, bool holdsPoints) {
        std::vector<SourceResult> results;
        for (const SheetRow& row : sheet_.rows) {
            for (const QString& part : row.cells.value(column).split(';')) {
                const QString cell = part.trimmed();
                SourceResult result = driverOf(row);
                result.round = session.round;
                result.session = session.session;
                result.points = holdsPoints ? parseStatedPoints(cell) : std::nullopt;
                const std::optional<Mark> mark = result.points ? Mark() : parseMark(cell);
                if (!mark && !isBlank(cell))
                    source_.problems.push_back(error("bad-position", where(row, column), notAPosition(cell)));
                if (!mark)
                    continue;
                result.entry = {result.entry.driver,  result.entry.team,  result.entry.number,
                                mark->entry.position, mark->entry.status, mark->entry.fastestLap,
                                mark->entry.pole};
                source_.statesFastestLaps |= mark->entry.fastestLap;
                separateSuperscript(result.entry, mark->hasStrayNumber, where(row, column), cell);
                results.push_back(result);
            }
        }
        if (holdsPoints)
            placeByPoints(results);
        std::ranges::stable_sort(results, {}, [](const SourceResult& result) {
            return result.entry.position > 0 ? result.entry.position : maxDrivers + 1;
        });
        source_.results.insert(source_.results.end(), results.begin(), results.end());
    }

    /// A position beyond the field is a place with a sprint's superscript run into it: "31" is third, and
    /// first in the sprint.
    void separateSuperscript(Entry& entry, bool hasStrayNumber, const Message& where,
                             const QString& cell) const {
        const bool isMerged = entry.position > std::max<qsizetype>(20, std::ssize(sheet_.rows)) &&
                              entry.position % 10 >= 1 && entry.position % 10 <= 8;
        if (isMerged)
            entry.position /= 10;
        if (isMerged || hasStrayNumber)
            source_.problems.push_back(warning("merged-superscript", where,
                                               Message::tr("“%1” seems to have a sprint's place run into it. "
                                                           "It was read as %2, and the sprint is left out.")
                                                   .with(cell, positionCell(entry))));
    }

    /// Points only tell the order of those who scored.
    static void placeByPoints(std::vector<SourceResult>& results) {
        std::ranges::stable_sort(results, std::greater(), [](const SourceResult& result) {
            return result.points.value_or(-maxPoints);
        });
        const PointsByPlace usual = presets().back().racePoints;
        const bool isUsual = std::ranges::all_of(results, [&](const SourceResult& result) {
            return result.points.value_or(0) == 0 || usual.contains(*result.points);
        });
        int place = 0;
        for (SourceResult& result : results) {
            if (result.points > 0)
                result.entry.position = place =
                    std::max(place + 1, isUsual && results.front().points > 10
                                            ? static_cast<int>(usual.indexOf(*result.points)) + 1
                                            : 0);
            else if (result.points)
                result.entry.status = "NC";
        }
    }

    const Sheet& sheet_;
    Source& source_;
    std::vector<int> columns_;
};

} // namespace

bool isGrid(const TextFile& file, const ColumnChoices& choices) {
    const SheetHeader tidy = findHeader(file, tidyFields(), choices);
    if (!tidy.has("driver") || tidy.has("race") || tidy.has("round"))
        return false;
    const SheetHeader header = findHeader(file, gridFields(), choices);
    static const QStringList timing{"laps",         "time",       "timeretired", "grid",
                                    "startinggrid", "vueltas",    "tiempo",      "start",
                                    "quali",        "qualifying", "salida",      "parrilla"};
    const std::vector<int> columns = raceColumns(header);
    if (std::ranges::any_of(columns,
                            [&](int column) { return timing.contains(foldName(header.row.cells[column])); }))
        return false;
    const Result<SheetRows> rows = splitRows({file.name, file.text.left(100'000)}, header.separator, 40);
    const Sample sample = sampleOf(header, rows ? *rows : SheetRows(), columns);
    // An unusual order of columns needs more evidence.
    if (const int driver = tidy.columns["driver"];
        tidy.columns.value("position", -1) > driver || (!columns.empty() && columns.front() < driver))
        return sample.drivers > 1 && !sample.repeatsADriver && sample.rankings() >= 3;
    return sample.places.size() > (sample.repeatsADriver ? 1 : 0);
}

void readGrid(const TextFile& file, const ImportOptions& options, Source& source) {
    const Result<Sheet> sheet =
        readSheet(file, gridFields(), options.columns, maxDrivers, Message::tr("drivers"));
    append(source.problems, sheet.problems());
    if (!sheet)
        return;
    if (std::ssize(raceColumns(sheet->header)) > 2LL * maxRounds)
        return source.problems.push_back(
            overLimit(Message::verbatim(file.name), Message::tr("rounds"), maxRounds));
    GridReader reader(*sheet, source);
    SettingsReader settings(options.settings);
    const std::optional<bool> holdsPoints =
        settings.has("cells") ? settings.choice("cells", gridCellTokens(), 0) == 1 : reader.holdsPoints();
    append(source.problems, settings.problems());
    if (holdsPoints == true)
        source.problems.push_back(note(
            "points-grid", Message::verbatim(file.name),
            Message::tr(
                "The cells were read as points. Positions follow their order, and 0 is not classified.")));
    if (holdsPoints)
        return reader.read(*holdsPoints);
    source.problems.push_back(error("positions-or-points", Message::verbatim(file.name),
                                    Message::tr("The cells could be finishing positions or points.")));
    source.problems.back().question = Question{Question::Topic::Setting,
                                               "cells",
                                               tokenIds(gridCellTokens()),
                                               Message::tr("The cells are"),
                                               {gridCellTokens()[0].label, gridCellTokens()[1].label}};
}

const Tokens& gridCellTokens() {
    static const Tokens tokens{{"positions", Message::tr("Positions")}, {"points", Message::tr("Points")}};
    return tokens;
}

} // namespace playbench::championship::detail
