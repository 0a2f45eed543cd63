#pragma once

#include "ui/common/results_panel.h"

namespace playbench {

/// For a table of one wide row: each column becomes a line, with its title beside its value.
ResultsPanel::Look listLook();

} // namespace playbench
