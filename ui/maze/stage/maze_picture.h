#pragma once

#include "core/maze/model/grid.h"
#include "ui/classroom/picture.h"

namespace playbench::maze {

std::vector<Position> cellsOf(const QList<QList<int>>& places);
void paintPicture(QPainter& painter, QSize size, const Picture& picture);

} // namespace playbench::maze
