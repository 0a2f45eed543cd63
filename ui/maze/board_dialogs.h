#pragma once

#include "core/maze/scenario.h"
#include "ui/common/page.h"

/// The contents of two tool windows, whose buttons each make one undo step.
namespace playbench::maze {

QWidget* makeResizer(GamePage<Scenario>& page);
QWidget* makeGenerator(GamePage<Scenario>& page);

} // namespace playbench::maze
