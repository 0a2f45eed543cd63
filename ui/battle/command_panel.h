#pragma once

#include "core/battle/replay.h"

#include <QWidget>

class QPushButton;

namespace playbench::battle {

/// What the player can do now: four moves, the team members to send out after a faint, or a rematch.
class CommandPanel : public QWidget {
    Q_OBJECT

public:
    CommandPanel();

    void offer(const Replay& replay);
    /// Adds the chance of winning after a choice to its button.
    void showChance(Choice choice, double chance);
    /// As if the button were clicked. They count from 0.
    void press(int button);

signals:
    void chosen(playbench::battle::Choice choice);
    void rematchRequested();

private:
    class Button;

    void offerMoves(const Replay& replay);
    void offerMembers(const Replay& replay);

    QList<Button*> buttons_;
    QPushButton* rematch_;
};

} // namespace playbench::battle
