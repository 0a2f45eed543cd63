#include "core/championship/exercise.h"

#include "core/championship/tables.h"

namespace playbench::championship {
namespace {

Message points(const Scenario& season) {
    const Standing leader = standings(season, Title::Drivers).front();
    QStringList terms;
    for (int place = 1; place <= season.system.racePoints.size(); ++place)
        terms << QString("%1 × %2")
                     .arg(std::ranges::count(leader.tieBreakPlaces, place))
                     .arg(fixedText(season.system.racePoints[place - 1]));
    return Message::tr("The first four of each race get %1. So %2 has %3 = %4. The exam asks for 32 lines, "
                       "but lists %5 drivers.")
        .with(CellList(season.system.racePoints.begin(), season.system.racePoints.end()),
              season.drivers[leader.index].name, terms.join(" + "), leader.points, season.drivers.size());
}

Message champions(const Scenario& season) {
    const Table table = championsTable(season);
    return Message::tr("%1 (%2, %3) has the most points, %4. A team's points are its drivers' together, and "
                       "%5 has the most, %6.")
        .with(table.cell(0, "name"), table.cell(0, "team"), table.cell(0, "country"), table.cell(0, "points"),
              table.cell(1, "name"), table.cell(1, "points"));
}

} // namespace

std::vector<ExerciseItem> exerciseItems() {
    const auto by = onScenario<Scenario, Message (*)(const Scenario&)>;
    return {{"4",
             "puntos",
             Message::tr("How many points does each driver have?"),
             "championship-exercise",
             {"drivers", -1, "points"},
             by(points)},
            {"5",
             "campeones",
             Message::tr("Which driver and which team are champions?"),
             "championship-exercise",
             {"champions", -1, "name"},
             by(champions)}};
}

} // namespace playbench::championship
