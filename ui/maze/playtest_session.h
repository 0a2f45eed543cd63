#pragma once

#include "core/maze/playtest.h"
#include "ui/maze/board_scene.h"

class QKeyEvent;

/// The play-test as the page sees it: keys in, and a scene and a sentence out.
namespace playbench::maze {

/// Nothing when the key is not one of the game's.
std::optional<Playtest> afterKey(const Playtest& playtest, const QKeyEvent& key, const Scenario& level);
Scene sceneOf(const Playtest& playtest);
QString describe(const Playtest& playtest);

} // namespace playbench::maze
