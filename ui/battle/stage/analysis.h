#pragma once

#include "ui/battle/panels/matchup_panel.h"
#include "ui/common/document/document.h"
#include "ui/common/stage/line_chart.h"
#include "ui/common/stage/playback.h"
#include "ui/common/tables/results_panel.h"
#include "ui/common/widgets/control.h"

class QComboBox;

namespace playbench::battle {

/// The looks of the battle's tables, and the charts and panels that go with them.
class Analysis : public QObject {
    Q_OBJECT

public:
    /// `battle` is all the turns, and `position` the one in view. All must outlive it.
    Analysis(const Document<Scenario>& document, ResultsPanel& results, const Replay& battle,
             const Replay& position, Playback& playback);

    /// Call when `position` has changed.
    void followPosition();
    /// Whether the table is of the turn in view, and not of the whole battle.
    [[nodiscard]] bool followsPosition(const QString& table) const { return positionTables_.contains(table); }
    /// What the list of attackers has chosen, as `--set` would give it.
    [[nodiscard]] Settings settings() const;
    void showRow(const Table& table, qint64 row, const QString& column);

signals:
    void attackerChosen();

private:
    /// The side and the member whose targets are shown.
    [[nodiscard]] std::pair<Side, int> attacker() const;
    void setPositionLook(const QString& table, const std::function<TableLook()>& look);
    QWidget* makeArithmetic();
    void showArithmetic();
    void drawKnockouts();
    void followTime();
    /// Marks the position in view in the review and its chart.
    void followTurn();
    void goToReviewRow(qint64 row);

    const Document<Scenario>& document_;
    QStringList positionTables_;
    ResultsPanel& results_;
    const Replay& battle_;
    const Replay& position_;
    Playback& playback_;
    QLabel* arithmetic_;
    LineChart* knockouts_;
    LineChart* chances_;
    PairDamage* pair_;
    QComboBox* attacker_;
    Side charted_ = Player; ///< The side whose knockout chances are drawn.
    Callback refreshKnockouts_;
};

} // namespace playbench::battle
