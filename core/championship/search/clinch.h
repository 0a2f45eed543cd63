#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

/// A place from 1 or, one past the number of drivers, no place at all.
using Place = int;

struct Condition {
    int rival = 0;
    Place atBest = 0;

    bool operator==(const Condition&) const = default;
};

/// With this finish, and all the conditions met, the driver is champion whatever happens afterwards.
struct Clinch {
    int driver = 0;
    Place finish = 0;
    std::vector<Condition> conditions;
};

/// A team is champion if it outscores the rival by more than `margin` in the round, which may be negative.
struct TeamMargin {
    int team = 0;
    int rival = 0;
    Fraction margin;
};

/// What the next race can decide. A rival is given the fastest lap, pole, and every other session still to
/// come.
struct TitleOutlook {
    std::optional<int> round; ///< Of the next race, from 0.
    int session = 0;          ///< That race, among the round's sessions.
    Place unplaced = 0;
    std::optional<int> champion; ///< Already.
    std::vector<Clinch> clinches;
    bool isCut = false;
    std::vector<TeamMargin> teamMargins;
    std::optional<int> teamChampion; ///< Already.
};

TitleOutlook titleOutlook(const Scenario& season, int afterRound);
/// The team that nobody can catch in the races still to come.
std::optional<int> teamChampion(const Scenario& season, int afterRound);

/// These are in clinch_tables.cpp.
Table clinchTable(const Scenario& season, int afterRound);
Table teamClinchTable(const Scenario& season, int afterRound);
/// A sentence for each run of finishes with the same conditions, or else why there are none. Where it comes
/// down to beating one rival, the run is of all the finishes for which that is so.
std::vector<Message> describeClinches(const Scenario& season, const TitleOutlook& outlook);
std::vector<Message> describeTeamMargins(const Scenario& season, const TitleOutlook& outlook);
/// What the rival is given. Empty if there is nothing to give.
Message describeAssumptions(const Scenario& season, int afterRound, const TitleOutlook& outlook);

} // namespace playbench::championship
