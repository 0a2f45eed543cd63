#pragma once

#include "ui/classroom/lesson.h"
#include "ui/classroom/picture.h"

namespace playbench {

/// Fills the screen with the lesson's item, and keeps its answer back until a key asks for it.
void present(QWidget* parent, Lesson& lesson, const PicturePainter& paint);

} // namespace playbench
