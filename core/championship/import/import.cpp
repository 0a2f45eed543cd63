#include "core/championship/import/import.h"

#include "core/championship/edits.h"
#include "core/championship/import/finishing_order.h"
#include "core/championship/import/source.h"

namespace playbench::championship {

Likeness recognise(const TextFiles& files, const ImportOptions& options) {
    const SheetHeader header = findHeader(files.front(), detail::tidyFields(), options.columns);
    if (header.has("position") && header.has("driver"))
        return Likeness::Sure;
    return header.columns.size() >= 2 ? Likeness::Possible : Likeness::None;
}

Result<Scenario> importSeason(const TextFiles& files, const ImportOptions& options) {
    detail::Source source;
    for (const TextFile& file : files)
        detail::readTidy(file, options.columns, source);
    return detail::buildSeason(source, files.front().name, options.settings);
}

bool isOneMoreRace(const Scenario& season, const TextFile& file) {
    const SheetHeader header = findHeader(file, detail::tidyFields());
    const bool isTable = header.has("race") || header.has("round") ||
                         (header.has("driver") && header.has("team") && !header.has("position"));
    return !isTable && header.row.cells.size() < 9 + 1000 * !header.has("driver") &&
           isFinishingOrder(season, file);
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
