#pragma once

#include "ui/common/page/page.h"

class QMenu;

namespace playbench {

void copyPicture(Page& page);
void savePicture(Page& page);
void copyText(Page& page);
/// The entries that differ by game: other programs' formats, and the page's own.
void addGameExports(QMenu& menu, Page& page);

} // namespace playbench
