#pragma once

#include "ui/common/page/library_entry.h"
#include "ui/common/page/page.h"
#include "ui/common/puzzle/puzzle_game.h"
#include "ui/common/puzzle/result_card.h"

namespace playbench {

/// The stars that each puzzle of a pack has earned, in order. A lone puzzle is a pack of one, and any other
/// scenario of none.
QList<int> starsInPack(const PuzzleGame& game, const AnyScenario& first);

/// Leads a player through a page's puzzles: opens each in Play, keeps its stars, and knows what comes next.
class PuzzleGuide : public QObject {
    Q_OBJECT

public:
    PuzzleGuide(Page& page, const PuzzleGame& game, ResultCard* card);

    /// Shows the card. No stars is a loss.
    void showResult(int stars);
    /// Goes to the first puzzle of the open pack that has not been won.
    void resume();

private:
    void greet();
    [[nodiscard]] const AnyScenario& scenario() const { return page_.baseDocument().state().scenario; }
    [[nodiscard]] QJsonArray restOfPack() const;
    /// On through the course, or to another of the same difficulty.
    [[nodiscard]] std::optional<LibraryEntry> nextEntry() const;
    void openNext();
    void openFromPack(int index);

    Page& page_;
    const PuzzleGame& game_;
    ResultCard* card_;
};

} // namespace playbench
