#pragma once

#include "core/puzzle/puzzle.h"
#include "ui/common/document/document.h"
#include "ui/common/page/library_entry.h"

namespace playbench {

/// The Library's tile for the puzzle at `place` in a game's course, with the stars that it has earned.
LibraryEntry courseEntry(const QString& idPrefix, int place, const Message& title,
                         const AnyScenario& scenario, const QString& key);
/// A tile for each difficulty, which makes a fresh puzzle.
LibraryEntries newPuzzleEntries(const QString& idPrefix,
                                const std::function<AnyScenario(Difficulty, quint32)>& make);

/// Where Next leads, on a shelf of a course and then the new puzzles: on through the course, or to another of
/// the same difficulty. `place` is in the course. It and the result are -1 for none.
int entryAfter(const Origin& origin, int place, int courseLength);

} // namespace playbench
