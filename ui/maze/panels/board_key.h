#pragma once

#include "ui/maze/stage/board_scene.h"

namespace playbench::maze {

/// Rich text that explains the marks in a scene, and no others.
QString keyTo(const Scene& scene);

} // namespace playbench::maze
