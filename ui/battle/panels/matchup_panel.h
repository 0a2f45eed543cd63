#pragma once

#include "core/battle/rules/replay.h"
#include "ui/common/tables/table_look.h"
#include "ui/common/tables/table_view.h"

class QLabel;

namespace playbench::battle {

/// A coloured grid: a row for each of the player's team, and a column for each of the rival's.
TableLook matchupsLook(const Replay& replay);

/// The damage between two team members, under the grid.
class PairDamage : public QWidget {
public:
    PairDamage();
    void showPair(const Replay& replay, std::array<int, 2> members);

private:
    QLabel* title_;
    TableView* view_;
    TableModel model_;
};

} // namespace playbench::battle
