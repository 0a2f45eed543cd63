#pragma once

#include "core/classroom/relation.h"
#include "core/lawn/exercise/arguments.h"

namespace playbench::lawn {

Relation plantsOfTerrain(const Scenario& scenario, const Values& arguments); ///< T1
Relation plantCosts(const Scenario& scenario, const Values& arguments);      ///< T2
Relation plantable(const Scenario& scenario, const Values& arguments);       ///< T3
Relation wellBuiltLine(const Scenario& scenario, const Values& arguments);   ///< T4a
Relation increasingLine(const Scenario& scenario, const Values& arguments);  ///< T4b
Relation lineValue(const Scenario& scenario, const Values& arguments);       ///< T5
Relation investments(const Scenario& scenario, const Values& arguments);     ///< T6
Relation attacks(const Scenario& scenario, const Values& arguments);         ///< T7
Relation pairedAttacks(const Scenario& scenario, const Values& arguments);   ///< T8
Relation nervousHuman(const Scenario& scenario, const Values& arguments);    ///< T9
Relation servingPlant(const Scenario& scenario, const Values& arguments);    ///< T10
Relation servingPlants(const Scenario& scenario, const Values& arguments);   ///< T11

/// All that the shop sells, for every terrain.
Line plantsOnSale(const Scenario& scenario);
/// The plants and zombies that a right program may know or not: the combat sheet's, and the misprinted one,
/// unless the scenario has changed them.
QStringList optionalNames(const Scenario& scenario);

} // namespace playbench::lawn
