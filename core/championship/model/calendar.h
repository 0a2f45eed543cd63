#pragma once

#include "core/championship/model/scenario.h"

namespace playbench::championship {

/// Adds a round for each line of the text, less any "3." or "Round 3:" before it. Lines that name the
/// season's rounds are passed over, so a whole calendar can be pasted in mid-season.
Result<Scenario> withCalendar(Scenario season, const QString& text);
/// Keeps the round's sessions, and the rulings that name it.
/// What a look ahead assumes while the calendar is open.
Message describeOpenCalendar(const Scenario& season);
/// A round added after the last has been run shows that the calendar was not whole, so more may follow.
void addUnplannedRound(Scenario& season, const QString& name);

void clearResults(Round& round);
/// The same roster, points and calendar, with no results or rulings, and without the drivers who have left.
Scenario nextSeason(Scenario season);

} // namespace playbench::championship
