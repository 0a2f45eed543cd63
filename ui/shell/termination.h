#pragma once

#include "ui/common/widgets/control.h"

namespace playbench {

/// Runs `lastWords` on the window's thread when SIGTERM, SIGINT or SIGHUP arrives, and then lets the signal
/// end the process. A second signal ends it at once. Call only once.
void beforeTermination(QObject* context, const Callback& lastWords);

} // namespace playbench
