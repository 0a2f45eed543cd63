#pragma once

#include "core/battle/model/scenario.h"

namespace playbench::battle {

inline constexpr int ladderTeam = 3;

struct Rung {
    Message title;
    Policy plays = Policy::Random;
    QStringList species;
};

/// Rivals for a newcomer, from the easiest to Expert.
const std::vector<Rung>& ladder();
Scenario ladderBattle(const Rung& rung, const QStringList& playersSpecies, quint32 seed);

} // namespace playbench::battle
