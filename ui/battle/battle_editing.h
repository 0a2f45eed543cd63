#pragma once

#include "core/battle/scenario.h"
#include "ui/common/page.h"

namespace playbench::battle {

using ScenarioPage = GamePage<Scenario>;

/// Commits a change to the teams or the rules, which restarts the battle in the same undo step.
void editSetup(ScenarioPage& page, const QString& label, const std::function<void(Scenario&)>& change);
/// Replaces a side with Showdown text, which also makes the battle a Red and Blue one.
void pasteTeam(ScenarioPage& page, Side side, const QString& text);
/// Keeps all that the other rules can hold.
void changeRules(Scenario& scenario, Rules rules);

} // namespace playbench::battle
