#pragma once

#include "core/battle/rules/replay.h"
#include "ui/battle/panels/setup_editor.h"
#include "ui/common/stage/playback.h"

namespace playbench::battle {

/// "210/353 HP · Paralysed", or "Fainted".
QString describeCondition(const Build& build, const Member& member);

/// One side's Pokémon as they are at the playback's time, with a menu to change them. A click on a member
/// calls `openEditor`. The replay must outlive the list, and the playback must move when it changes.
QWidget* makeTeamList(const SetupEditor& setup, const Replay& replay, const Playback& playback, Side side,
                      const std::function<void(int member)>& openEditor);

/// Both teams as a player may know them: the rival's members are unnamed until they have come out.
QWidget* makeFairTeamLists(const Replay& replay, const Playback& playback);

} // namespace playbench::battle
