#pragma once

#include "core/maze/search/plan.h"
#include "ui/common/jobs/latest_job.h"

#include <QWidget>

class QLabel;

namespace playbench::maze {

/// Play's side panel: the moves so far, its keys and its buttons.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    PlaytestPanel();

    /// The level must have a Bomberman.
    void start(const Scenario& level);
    void stop();
    void restart() { goBackTo(1); }
    /// Shows the run so far again, a move at a time.
    void replay();
    [[nodiscard]] bool isReplaying() const { return replay_.isActive(); }
    /// The last moment, or the one that the replay has reached.
    [[nodiscard]] const Attempt& shown() const { return isReplaying() ? history_[replayed_] : attempt(); }
    [[nodiscard]] bool isOn() const { return !history_.empty(); }
    [[nodiscard]] const Attempt& attempt() const { return history_.back(); }

    [[nodiscard]] const Actions& moves() const { return actions_; }

    /// False when the key is not one of the game's.
    bool handleKey(const QKeyEvent& key);
    void askForHint();

    /// A hint, why a move was refused, or how he stands. The plan is only spoken of once he has won.
    [[nodiscard]] QString standing(const Prospect* prospect) const;
    /// A row for each of his actions so far.
    [[nodiscard]] Table movesTable() const;
    [[nodiscard]] const std::optional<Position>& hintedCell() const { return hintedCell_; }

signals:
    void changed();

private:
    void play(Action action);
    void goBackTo(size_t moves);
    void giveHint();
    void announce(const QString& remark = {}, std::optional<Position> cell = {});

    std::vector<Attempt> history_;
    Actions actions_; ///< The one that led to each of `history_` but the first.
    /// The rest of the last hint's plan, last action first. While he keeps to it, hints cannot lead him in
    /// circles.
    Actions hinted_;
    std::optional<Position> hintedCell_;
    QString remark_;
    LatestJob hintJob_;
    QTimer replay_;
    size_t replayed_ = 0;
    QLabel* goal_;
    QWidget* takeBack_;
    QWidget* hint_;
};

} // namespace playbench::maze
