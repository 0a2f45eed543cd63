#include "core/championship/import/import.h"

#include "core/championship/edits.h"
#include "core/championship/import/finishing_order.h"
#include "core/championship/import/source.h"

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
            // A lone table with positions but no races is more likely to have a column that was not
            // recognised.
            const bool isLoneTable =
                files.size() == 1 && findHeader(file, tidyFields(), options.columns).columns.size() >= 2;
            if (isBareOrder(file, options.columns) && !isLoneTable)
                orders.push_back(file);
            else
                readFile(file, options, source);
        }
    }
    Result<Scenario> season = buildSeason(source, files.front().name, options.settings, !orders.empty());
    for (const TextFile& order : orders) {
        if (!season)
            break;
        Problems problems = season.problems();
        const Result<Scenario> next = withNextRace(*season, order, QFileInfo(order.name).completeBaseName());
        append(problems, next.problems());
        season = {next ? *next : Scenario(), problems};
    }
    return season;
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
