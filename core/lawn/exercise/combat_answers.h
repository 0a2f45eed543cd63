#pragma once

#include "core/lawn/exercise/arguments.h"

namespace playbench::lawn {

Answer specialty(const Scenario& scenario, const Values& arguments);      ///< C1
Answer needsDefending(const Scenario& scenario, const Values& arguments); ///< C2
Answer plantPower(const Scenario& scenario, const Values& arguments);     ///< C3
Answer linePower(const Scenario& scenario, const Values& arguments);      ///< C3
Answer queryCounts(const Scenario& scenario, const Values& arguments);    ///< C4
Answer mixedLine(const Scenario& scenario, const Values& arguments);      ///< C5
Answer duelRound(const Scenario& scenario, const Values& arguments);      ///< C6
Answer laneRound(const Scenario& scenario, const Values& arguments);      ///< C7
Answer brainsEaten(const Scenario& scenario, const Values& arguments);    ///< C8

/// Each of C4's queries, without its count.
std::vector<Message> describeQueries(const Scenario& scenario);

} // namespace playbench::lawn
