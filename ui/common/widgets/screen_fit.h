#pragma once

class QWidget;

namespace playbench {

/// Has a window that is about to be shown shrink and move so that all of it, frame included, is on its
/// screen.
void fitOnScreen(QWidget& window);

} // namespace playbench
