#pragma once

#include "core/lawn/model/edits.h"
#include "ui/common/document/document.h"

class QMenu;

namespace playbench::lawn {

/// Terrain, presets, order, adding and removing. `lane` is -1 when there are no lanes.
void addLaneActions(QMenu& menu, Document<Scenario>& document, int lane, bool isInExercise);
/// The carrier of the plant at `spot`.
void addPlantActions(QMenu& menu, Document<Scenario>& document, Spot spot);

void addLane(Document<Scenario>& document, Terrain terrain);

} // namespace playbench::lawn
