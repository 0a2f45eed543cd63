#include "core/championship/import/import.h"

#include "core/championship/edits.h"
#include "core/championship/import/finishing_order.h"
#include "core/championship/import/source.h"
#include "core/common/numbers.h"

#include <QFileInfo>

namespace playbench::championship {
namespace {

using namespace detail;

/// A list of drivers with no race to its name. A header of "Pos" and "Driver" does not make it more than
/// that.
bool isBareOrder(const TextFile& file, const ColumnChoices& choices) {
    const SheetHeader header = findHeader(file, tidyFields(), choices);
    if (isJolpica(file) || isExamLists(file) || isErgastTable(file) || header.has("race") ||
        header.has("round") || isGrid(file, choices))
        return false;
    return header.columns.size() < 2 || header.has("position");
}

/// Two known headings, or a row of three or more words with further rows under it.
bool hasHeadings(const TextFile& file, const ColumnChoices& choices) {
    const SheetHeader header = findHeader(file, tidyFields(), choices);
    const auto isNumber = [](const QString& cell) { return parseInteger(cell).has_value(); };
    return header.columns.size() >= 2 ||
           (header.row.cells.size() >= 3 && std::ranges::none_of(header.row.cells, isNumber) &&
            QStringView(file.text).trimmed().count('\n') >= header.row.line);
}

void readFile(const TextFile& file, const ImportOptions& options, Source& source) {
    if (isJolpica(file))
        readJolpica(file, source);
    else if (isExamLists(file))
        readExamLists(file, source);
    else if (isGrid(file, options.columns))
        readGrid(file, options, source);
    else
        readTidy(file, options.columns, source);
}

} // namespace

Likeness recognise(const TextFiles& files, const ImportOptions& options) {
    Likeness likeness = Likeness::None;
    for (const TextFile& file : files) {
        const SheetHeader header = findHeader(file, tidyFields(), options.columns);
        if (isJolpica(file) || isExamLists(file) || isErgastTable(file) ||
            (header.has("driver") && header.columns.size() >= 2) || isGrid(file, options.columns))
            return Likeness::Sure;
        likeness = header.columns.size() >= 2 ? Likeness::Possible : likeness;
    }
    return likeness;
}

Result<Scenario> importSeason(const TextFiles& files, const ImportOptions& options) {
    Source source;
    TextFiles orders;
    if (std::ranges::any_of(files, isErgastTable)) {
        readErgast(files, source);
    } else {
        for (const TextFile& file : files) {
            // A lone table with no races is more likely to have a column that was not recognised.
            if (isBareOrder(file, options.columns) &&
                (files.size() > 1 || !hasHeadings(file, options.columns)))
                orders.push_back(file);
            else
                readFile(file, options, source);
        }
    }
    const Result<Scenario> season =
        buildSeason(source, files.front().name, options.settings, !orders.empty());
    if (!season)
        return season.problems();
    const Result<Scenario> longer = withAdditions(*season, orders, options);
    Problems problems = season.problems();
    append(problems, longer.problems());
    return {longer ? *longer : Scenario(), problems};
}

bool isRoster(const TextFile& file, const ColumnChoices& choices) {
    const SheetHeader header = findHeader(file, tidyFields(), choices);
    return header.columns.size() >= 2 && (header.has("driver") || header.has("surname")) &&
           !header.has("race") && !header.has("round") && !header.has("position") && !isJolpica(file) &&
           !isExamLists(file) && !isErgastTable(file) && !isGrid(file, choices);
}

Result<Scenario> withRoster(Scenario season, const TextFile& roster, const ColumnChoices& choices) {
    const Result<Scenario> listed = importSeason({roster}, {.columns = choices});
    if (!listed)
        return listed.problems();
    addDrivers(season, *listed);
    if (const std::optional<Problem> mistake = sizeMistake(season))
        return *mistake;
    // The season keeps its own points system, whichever the roster would have been given.
    Problems problems = listed.problems();
    std::erase_if(problems, [](const Problem& problem) {
        return problem.code == "newest-preset" || problem.code == "historic";
    });
    return {season, problems};
}

Result<Scenario> withAdditions(Scenario season, const TextFiles& files, const ImportOptions& options) {
    Problems problems;
    for (const TextFile& file : files) {
        const bool listsDrivers = isRoster(file, options.columns);
        if (!listsDrivers && !isBareOrder(file, options.columns))
            return error(
                "several-inputs", Message::verbatim(file.name),
                Message::tr("Only a roster or a bare finishing order can be added to a saved season."));
        const Result<Scenario> next =
            listsDrivers ? withRoster(season, file, options.columns)
                         : withNextRace(season, file, QFileInfo(file.name).completeBaseName());
        append(problems, next.problems());
        if (!next)
            return problems;
        season = *next;
    }
    return {season, problems};
}

bool isOneMoreRace(const Scenario& season, const TextFile& file) {
    return isBareOrder(file, {}) && isFinishingOrder(season, file);
}

int nextRound(const Scenario& season) {
    const int run = roundsRun(season);
    return run > 0 && season.rounds[run - 1].race.results.isEmpty() ? run - 1 : run;
}

Result<Scenario> withNextRace(Scenario season, const TextFile& order, const QString& name) {
    const int round = nextRound(season);
    if (round == season.rounds.size())
        addRound(season, name);
    return withFinishers(std::move(season), round, SessionType::Race, order);
}

} // namespace playbench::championship
