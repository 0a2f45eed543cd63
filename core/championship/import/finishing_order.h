#pragma once

#include "core/championship/model/scenario.h"
#include "core/files/import_options.h"
#include "core/files/text.h"

namespace playbench::championship {

/// Adds a bare finishing order to the end of a session: car numbers or names, winner first, one a line or
/// between commas. A line may start with its position and hold a status, "FL" or "pole". A surname will do
/// where only one driver has it. An unknown name becomes a new driver, unless it is close to a known one:
/// that is asked about, and `options.aliases` has the answer.
Result<Scenario> withFinishers(Scenario season, int round, int session, const TextFile& order,
                               const ImportOptions& options = {});

/// The same in place of the session's results. A driver who is in both keeps their car, bonus, marks and
/// penalties.
Result<Scenario> withOrderReplaced(Scenario season, int round, int session, const TextFile& order,
                                   const ImportOptions& options = {});

/// Whether the text reads as an order for this season: most of its items are drivers that it knows.
bool isFinishingOrder(const Scenario& season, const TextFile& text);

/// Whether it is a bare list, with no places or marks, of names that a season with drivers has never heard.
bool isListOfStrangers(const Scenario& season, const TextFile& text);
/// More finishers or, if it names one who has finished already, a corrected order.
Result<Scenario> withTypedOrder(const Scenario& season, int round, int session, const TextFile& order,
                                const ImportOptions& options = {});

} // namespace playbench::championship
