#pragma once

#include "core/battle/tables/search_tables.h"

#include <QWidget>

class QPushButton;

namespace playbench::battle {

/// What the player can do now: four moves, the team members to send out after a faint, or a rematch.
class CommandPanel : public QWidget {
    Q_OBJECT

public:
    CommandPanel();

    /// With `taken`, the turn is past: its buttons only show what there was to choose from.
    void offer(const Replay& replay, std::optional<Choice> taken = {});
    /// After `offer`, puts a question mark on the moves and members that a replay never shows.
    void markGuesses(const Replay& replay, const Team& team);
    /// Adds the chance of winning after each choice to its button.
    void showAdvice(const Advice& advice);
    /// After `offer`, for a rung of the ladder that is won.
    void offerNextRival();
    /// As if the button were clicked. They count from 0.
    void press(int button);

signals:
    void chosen(playbench::battle::Choice choice);
    void rematchRequested();
    void realBattleRequested();
    void reviewRequested();
    void nextRivalRequested();

private:
    class Button;

    void offerMoves(const Replay& replay);
    void offerMembers(const Replay& replay);

    QList<Button*> buttons_;
    QPushButton* realBattle_;
    QPushButton* nextRival_;
    QWidget* ending_;
};

} // namespace playbench::battle
