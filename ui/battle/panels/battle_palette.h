#pragma once

#include "ui/battle/panels/team_list.h"

namespace playbench::battle {

/// The rules, the teams with their editor, the type chart, and the settings for luck and odds.
QWidget* makeBattlePalette(const SetupEditor& setup, const Replay& replay, const Playback& playback);

} // namespace playbench::battle
