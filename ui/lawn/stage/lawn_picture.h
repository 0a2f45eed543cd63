#pragma once

#include "core/lawn/model/edits.h"
#include "ui/classroom/picture.h"

namespace playbench::lawn {

std::vector<Spot> spotsOf(const QList<QList<int>>& places);
void paintPicture(QPainter& painter, QSize size, const Picture& picture);

} // namespace playbench::lawn
