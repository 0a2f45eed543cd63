#pragma once

#include "ui/classroom/lesson.h"
#include "ui/classroom/picture.h"

namespace playbench {

/// Fills the screen with the lesson's item, and builds up its steps before it gives the answer.
void present(QWidget* parent, Lesson& lesson, const PicturePainter& paint);

} // namespace playbench
