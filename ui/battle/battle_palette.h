#pragma once

#include "ui/battle/setup_editor.h"

namespace playbench::battle {

/// The rules, the teams with their editor, the type chart, and the settings for luck and odds.
QWidget* makeBattlePalette(const SetupEditor& setup);

} // namespace playbench::battle
