#pragma once

#include "core/championship/rules/standings.h"

/// Views of a season beyond its table: how it went, who can still win, and how other rules would have ended
/// it.
namespace playbench::championship {

struct ProgressPoint {
    Fraction points;
    std::optional<int> position;
};

/// For each round up to the last one run, each driver's standing after it, in the season's order of drivers.
using Progress = std::vector<std::vector<ProgressPoint>>;

Progress progressOf(const Scenario& season, int afterRound = wholeSeason, const Cancelled& cancelled = {});

struct Contender {
    int driver = 0;
    Fraction points;
    Fraction maxPoints;
    bool canWin = false;
};

/// In the order of the standings. A driver can win if winning all that is left, with the rivals scoring
/// nothing, makes them champion.
std::vector<Contender> titleRace(const Scenario& season, int afterRound = wholeSeason);

/// Whether whoever is first in the standings is champion, and not only the leader.
bool isSettled(const Scenario& season, Title title, int afterRound = wholeSeason);

/// A preset, and all the years that scored exactly as it does.
struct DistinctPreset {
    PointsSystem system;
    std::vector<int> years;
};

/// Oldest first, then the exercise's.
const std::vector<DistinctPreset>& distinctPresets();

/// Why `ahead` is not behind `behind`, with whom it is level on points.
Message explainTie(const Standing& ahead, const QString& aheadName, const Standing& behind,
                   const QString& behindName);

} // namespace playbench::championship
