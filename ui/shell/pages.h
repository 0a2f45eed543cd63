#pragma once

#include "ui/common/page/library_entry.h"
#include "ui/common/page/page.h"
#include "ui/common/puzzle/puzzle_game.h"

namespace playbench {

/// What a game gives the window.
struct GameView {
    std::function<Page*()> makePage;
    PicturePainter paint; ///< For thumbnails. May be empty.
    std::function<LibraryEntries()>
        entries; ///< What the Library has beside the game's examples. May be empty.
    std::function<const PuzzleGame&()> puzzles; ///< They get a shelf of their own. May be empty.
};

/// A game that has no page yet gets one that says so, and shows its tables.
GameView viewOf(const Kind& kind);

} // namespace playbench
