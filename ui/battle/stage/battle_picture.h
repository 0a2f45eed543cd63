#pragma once

#include "ui/classroom/picture.h"

namespace playbench::battle {

void paintPicture(QPainter& painter, QSize size, const Picture& picture);

} // namespace playbench::battle
