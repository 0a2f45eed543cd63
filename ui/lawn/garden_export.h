#pragma once

#include "core/lawn/scenario.h"

#include <QImage>

class QMenu;

namespace playbench {
class Page;
}

namespace playbench::lawn {

/// The garden as it is planted, with each lane's badge.
QImage gardenImage(const Scenario& scenario);
/// The garden as a picture, in the sheets' notation, and as a puzzle.
void addExportActions(QMenu& menu, Page& page);

} // namespace playbench::lawn
