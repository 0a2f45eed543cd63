#include "ui/common/stage/playback.h"

#include <cmath>

namespace playbench {
namespace {

bool hasMotion = true;
double speedFactor = 1;

} // namespace

Playback::Playback(Pace pace) : pace_(std::move(pace)) {
    timer_.setInterval(16);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this,
            [this] { advance(std::min(0.25, static_cast<double>(sinceLastFrame_.restart()) / 1000)); });
}

void Playback::setMotion(bool isOn) {
    hasMotion = isOn;
}

void Playback::setSpeed(double factor) {
    speedFactor = factor;
}

void Playback::setLength(qint64 steps) {
    length_ = steps;
    if (time_ > static_cast<double>(steps))
        seek(time_);
    emit stateChanged();
}

void Playback::setInView(bool isInView) {
    isInView_ = isInView;
    runOrStopTimer();
}

void Playback::runOrStopTimer() {
    sinceLastFrame_.start();
    if (isPlaying_ && isInView_)
        timer_.start();
    else
        timer_.stop();
}

void Playback::seek(double time) {
    time_ = exactTime_ = std::clamp(time, 0.0, static_cast<double>(length_));
    emit timeChanged(time_);
}

void Playback::play() {
    if (length_ == 0)
        return;
    if (time_ >= static_cast<double>(length_))
        seek(0);
    isPlaying_ = true;
    runOrStopTimer();
    emit stateChanged();
}

void Playback::pause() {
    isPlaying_ = false;
    runOrStopTimer();
    emit stateChanged();
}

void Playback::toggle() {
    if (isPlaying())
        pause();
    else
        play();
}

void Playback::step(int direction) {
    pause();
    seek(direction > 0 ? std::floor(time_) + 1 : std::ceil(time_) - 1);
}

void Playback::rewind() {
    pause();
    seek(0);
}

void Playback::advance(double seconds) {
    const auto end = static_cast<double>(length_);
    double time = exactTime_;
    for (double left = seconds * speedFactor; left > 0 && time < end;) {
        const double stepSeconds = pace_(static_cast<qint64>(time));
        const double boundary = std::floor(time) + 1;
        const double needed = (boundary - time) * stepSeconds;
        time = left >= needed ? boundary : time + left / stepSeconds;
        left -= needed;
    }
    exactTime_ = time;
    time_ = hasMotion ? time : std::floor(time);
    if (time >= end)
        pause();
    emit timeChanged(time_);
}

} // namespace playbench
