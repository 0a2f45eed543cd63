#pragma once

#include "ui/common/jobs/latest_job.h"

class QProgressBar;

namespace playbench {

/// Floats a card over `host` while the job is slow: `label`, how far it is, and Cancel. It also says when the
/// job was stopped or failed, and offers to start it again. `name` is the card's object name. With
/// Qt::AlignJustify it has no frame, to stand in for a line of text.
void showJobOver(QWidget* host, LatestJob& job, const QString& name, const QString& label,
                 Qt::Alignment alignment = Qt::AlignCenter);

/// Keeps the bar in step with the job .
void trackProgress(QProgressBar* bar, const LatestJob& job);

} // namespace playbench
