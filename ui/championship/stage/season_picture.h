#pragma once

#include "ui/classroom/picture.h"

namespace playbench::championship {

/// At time 0, who finished where in the paying places. Later, the points.
void paintPicture(QPainter& painter, QSize size, const Picture& picture);

} // namespace playbench::championship
