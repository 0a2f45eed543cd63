#pragma once

#include "core/classroom/exercise_sheet.h"
#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

/// Their spotlights' places are {lane, index, whether it is in the horde}, and their time is in rounds.
const classroom::ExerciseSheet& combatSheet();
const classroom::ExerciseSheet& terrainSheet();

/// What a call names the lane: its own name, or linea1, linea2 and so on.
QString laneName(const Scenario& scenario, int lane);

} // namespace playbench::lawn
