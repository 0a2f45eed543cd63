#include "core/championship/rules/head_to_head.h"

#include "core/championship/model/sessions.h"
#include "core/championship/tables/tables.h"

namespace playbench::championship {
namespace {

struct Tally {
    int ahead = 0;
    int retirements = 0;
    int poles = 0;
    int fastestLaps = 0;
    std::optional<int> best;
};

/// The best place, one past any place for none, or nothing for a driver who was not in the race.
std::optional<int> count(Tally& tally, const Round& round, int race, const QString& driver) {
    std::optional<int> place;
    for (const Entry& entry : round.sessions[race].results) {
        if (entry.driver != driver)
            continue;
        tally.retirements += entry.status == u"DNF" ? 1 : 0;
        tally.poles += hasPole(round, race, entry) ? 1 : 0;
        tally.fastestLaps += entry.fastestLap ? 1 : 0;
        place =
            std::min(place.value_or(maxDrivers + 1), entry.position > 0 ? entry.position : maxDrivers + 1);
        if (entry.position > 0)
            tally.best = std::min(tally.best.value_or(maxDrivers), entry.position);
    }
    return place;
}

} // namespace

Table headToHeadTable(const Scenario& season, int afterRound, std::array<int, 2> drivers) {
    std::array<Tally, 2> tallies;
    for (const Round& round : season.rounds.mid(0, afterRound)) {
        for (int race = 0; race < round.sessions.size(); ++race) {
            if (round.sessions[race].type != SessionType::Race)
                continue;
            const std::optional<int> first = count(tallies[0], round, race, season.drivers[drivers[0]].id);
            const std::optional<int> second = count(tallies[1], round, race, season.drivers[drivers[1]].id);
            if (first && second && first != second)
                ++tallies[first < second ? 0 : 1].ahead;
        }
    }
    std::vector<Row> rows{{Message::tr("Points")},      {Message::tr("Ahead, when both raced")},
                          {Message::tr("Wins")},        {Message::tr("Podiums")},
                          {Message::tr("Best finish")}, {Message::tr("Retirements")},
                          {Message::tr("Poles")},       {Message::tr("Fastest laps")}};
    std::vector<Column> columns{{"measure", ColumnType::Text, Message::tr("Head to head")}};
    const Standings table = standings(season, Title::Drivers, afterRound);
    for (size_t side = 0; side < drivers.size(); ++side) {
        const Standing& standing = *std::ranges::find(table, drivers[side], &Standing::index);
        const Tally& tally = tallies[side];
        const Row figures{standing.points, tally.ahead,       standing.wins, standing.podiums,
                          tally.best,      tally.retirements, tally.poles,   tally.fastestLaps};
        for (size_t row = 0; row < rows.size(); ++row)
            rows[row].push_back(figures[row]);
        columns.push_back(
            {QString::number(side), ColumnType::Number, Message::verbatim(shortName(season, drivers[side]))});
    }
    std::erase_if(rows, [](const Row& row) { return fixedText(row[1]) == "0" && fixedText(row[2]) == "0"; });
    return makeTable(columns, std::move(rows));
}

} // namespace playbench::championship
