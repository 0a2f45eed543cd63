#pragma once

#include "ui/battle/setup_editor.h"

namespace playbench::battle {

/// One side's Pokémon, with buttons to add, remove, copy and paste. A click on a member calls `openEditor`.
QWidget* makeTeamList(const SetupEditor& setup, Side side, const std::function<void(int member)>& openEditor);

} // namespace playbench::battle
