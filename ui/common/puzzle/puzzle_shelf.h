#pragma once

#include "ui/common/page/library_entry.h"
#include "ui/common/puzzle/puzzle_game.h"

namespace playbench {

/// The Library's tiles for a game: its course, with the stars that each has earned, and then a new puzzle of
/// each difficulty.
LibraryEntries puzzleEntries(const PuzzleGame& game);

/// The id of the tile that the player last opened, there or by Next. Empty once they have opened anything
/// else.
QString lastPuzzleEntry();
void setLastPuzzleEntry(const QString& id);

} // namespace playbench
