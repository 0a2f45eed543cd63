#pragma once

#include "core/battle/model/scenario.h"

#include <functional>

/// Changes to a battle that must keep several of its parts in step.
namespace playbench::battle {

/// The battle after a change to its teams or rules, which starts it again unless only names change, or what
/// an imported replay never showed. No Pokémon is left with more HP or uses than it can have, and no side
/// without one that can fight.
Scenario withSetupChanged(const Scenario& scenario, const std::function<void(Scenario&)>& change);
/// Keeps all that the other rules can hold.
void changeRules(Scenario& scenario, Rules rules);
/// A team from Showdown also makes the battle a Red and Blue one, and a full one turns the clauses on.
void setGen1Team(Scenario& scenario, Side side, const Team& team);
/// The turns so far keep the choices that were made in them.
void setRivalPolicy(Scenario& scenario, Policy policy);

} // namespace playbench::battle
