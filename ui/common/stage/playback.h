#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace playbench {

/// The clock behind every animation. Time is in steps, such as rounds or ticks; a view draws whatever time it
/// is told, so scrubbing is free and tests can seek instead of waiting.
class Playback : public QObject {
    Q_OBJECT

public:
    /// How many seconds the step that starts at a time lasts at normal speed.
    using Pace = std::function<double(qint64 step)>;

    explicit Playback(Pace pace);

    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] qint64 length() const { return length_; }
    [[nodiscard]] bool isPlaying() const { return isPlaying_; }

    void setLength(qint64 steps);

    /// The clock stands still while what it moves is out of sight.
    void setInView(bool isInView);
    void seek(double time);
    /// From the start if it has ended.
    void play();
    void pause();
    void toggle();
    /// To the next or the previous whole step.
    void step(int direction);
    /// Stops, and goes to the start.
    void rewind();
    /// What the timer does: moves on by `seconds` of real time.
    void advance(double seconds);

    /// With motion off, time jumps from one whole step to the next.
    static void setMotion(bool isOn);
    /// Of every playback: 2 is twice as fast.
    static void setSpeed(double factor);

signals:
    void timeChanged(double time);
    /// The length, or whether it is playing.
    void stateChanged();

private:
    void runOrStopTimer();

    Pace pace_;
    double time_ = 0;
    double exactTime_ = 0;

    qint64 length_ = 0;
    bool isPlaying_ = false;
    bool isInView_ = true;
    QTimer timer_;
    QElapsedTimer sinceLastFrame_;
};

} // namespace playbench
