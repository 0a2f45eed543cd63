#pragma once

#include "core/battle/model/scenario.h"
#include "ui/common/document/document.h"
#include "ui/common/page/library_entry.h"

namespace playbench::battle {

/// The ladder's rivals, with a tick on those that have been beaten. Opening one asks for a team.
LibraryEntries ladderEntries();
/// The rung that the document is a battle of, with its teams as they were. -1 for any other battle.
int rungOf(const Document<Scenario>& document);
void rememberWin(int rung);
/// The lowest that has not been beaten, or else the last.
int nextRung();

} // namespace playbench::battle
