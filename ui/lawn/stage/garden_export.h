#pragma once

#include "core/lawn/model/scenario.h"

#include <QImage>

class QMenu;

namespace playbench {
class Page;
}

namespace playbench::lawn {

/// The garden as it is planted, with each lane's badge.
QImage gardenImage(const Scenario& scenario);
/// The garden in the sheets' notation.
void addNotationActions(QMenu& menu, Page& page);

} // namespace playbench::lawn
