#pragma once

#include "ui/battle/panels/setup_editor.h"

namespace playbench::battle {

/// A dialog with six species fields, which Enter runs through. Each newcomer gets a sensible set, and one
/// that is left as it was keeps its own.
void askForTeam(QWidget* parent, const SetupEditor& setup, Side side);

} // namespace playbench::battle
