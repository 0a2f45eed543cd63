#pragma once

#include "core/files/files.h"

class QWidget;

namespace playbench::championship {

/// A year, progress, Cancel and the source's credit. `onPages` gets what was fetched.
QWidget* makeDownloadPanel(std::function<void(const Inputs&)> onPages);

} // namespace playbench::championship
