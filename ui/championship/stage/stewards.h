#pragma once

#include "ui/championship/stage/season_editing.h"

class QMenu;

namespace playbench::championship {

struct ResultPlace {
    int round = 0;
    int session = 0;
    int row = 0;
};

/// Puts the decisions that can be made on a result, and the undoing of those made, at the top of its menu.
void addStewardsActions(QMenu& menu, SeasonDocument& document, NoticeBar& notice, const ResultPlace& place);
/// The session's penalties on a result, and the round's rulings on its driver.
QString describeDecisions(const Scenario& season, const ResultPlace& place);

} // namespace playbench::championship
