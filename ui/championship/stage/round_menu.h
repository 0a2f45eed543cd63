#pragma once

#include "ui/championship/stage/season_editing.h"

class QMenu;

namespace playbench::championship {

/// What can be done to a round and to its session in view. `open` is told which session to show afterwards.
void fillRoundMenu(QMenu& menu, SeasonDocument& document, int round, int session,
                   const std::function<void(int)>& open);

/// A submenu of the teams whose seat the driver can take for the round.
void addSeatMenu(QMenu& menu, SeasonDocument& document, NoticeBar& notice, int round, const QString& driver);

} // namespace playbench::championship
