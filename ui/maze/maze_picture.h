#pragma once

#include "core/maze/grid.h"
#include "ui/common/classroom/picture.h"

namespace playbench::maze {

std::vector<Position> cellsOf(const QList<QList<int>>& places);
void paintPicture(QPainter& painter, QSize size, const Picture& picture);

} // namespace playbench::maze
