#pragma once

#include "ui/common/classroom/lesson.h"
#include "ui/common/classroom/picture.h"

namespace playbench {

/// Fills the screen with the lesson's item, and keeps its answer back until a key asks for it.
void present(QWidget* parent, Lesson& lesson, const PicturePainter& paint);

} // namespace playbench
