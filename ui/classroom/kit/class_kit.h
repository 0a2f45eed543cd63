#pragma once

#include "ui/classroom/picture.h"
#include "ui/common/document/document.h"

namespace playbench {

/// Asks for a folder, and writes there the sheet's handout, answer key, starter file and test file, all for
/// the document's scenario. Fails with no problems if the user cancels.
Result<QStringList> exportClassKit(QWidget* parent, const classroom::ExerciseSheet& sheet,
                                   const DocumentBase& document, const PicturePainter& paint);

} // namespace playbench
