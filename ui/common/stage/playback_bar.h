#pragma once

#include "ui/common/stage/playback.h"

#include <QWidget>

class QSlider;

namespace playbench {

/// Play, step, scrub and speed controls. `describe` gives the words for a time, such as "Round 3 of 17".
QWidget* makePlaybackBar(Playback& playback, const std::function<QString(double time)>& describe);

/// A horizontal slider that jumps to wherever it is clicked.
QSlider* makeSlider(const QString& name, const QString& label);

} // namespace playbench
