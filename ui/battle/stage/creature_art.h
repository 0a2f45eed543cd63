#pragma once

#include "core/battle/model/dex.h"

#include <QIcon>

class QPainter;

namespace playbench::battle {

QColor typeColour(Type type);

/// Draws an original creature for a species, facing right unless mirrored. One of no species (0) takes the
/// colour of `type`.
void drawCreature(QPainter& painter, int species, Type type, const QRectF& box, bool isMirrored = false,
                  QColor wash = {});
QIcon creatureIcon(int species, Type type);

} // namespace playbench::battle
