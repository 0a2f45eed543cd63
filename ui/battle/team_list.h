#pragma once

#include "ui/battle/battle_editing.h"

namespace playbench::battle {

/// One side's Pokémon, with buttons to add, remove, copy and paste. A click on a member calls `openEditor`.
QWidget* makeTeamList(ScenarioPage& page, Side side, const std::function<void(int member)>& openEditor);

} // namespace playbench::battle
