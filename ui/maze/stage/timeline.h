#pragma once

#include "ui/maze/stage/board_scene.h"
#include <map>

namespace playbench::maze {

/// What Play shows: the plan, tick by tick. With no plan, the placed bombs go off while he stands still.
class Timeline {
public:
    Timeline(Scenario level, SharedOverlay plan);

    [[nodiscard]] qint64 length() const { return lastTick_ + leadIn_; }
    [[nodiscard]] double pace(qint64 step) const;
    [[nodiscard]] double timeOf(int tick) const { return tick + leadIn_; }
    [[nodiscard]] QString describe(double time) const;
    [[nodiscard]] Scene sceneAt(double time) const;
    /// The row of the plan's table that he is carrying out.
    [[nodiscard]] qsizetype actionAt(double time) const;

private:
    struct Moment {
        Scene scene;
        qsizetype action = -1;
    };

    [[nodiscard]] const std::optional<Plan>& plan() const { return overlay_->prospect->plan; }
    [[nodiscard]] Moment momentAt(int tick) const;
    [[nodiscard]] Scene standingAt(int tick) const;

    Scenario level_;
    SharedOverlay overlay_;
    std::vector<int> blastTicks_; ///< Of the placed bombs, when there is no plan.
    int leadIn_ = 0;              ///< A step before tick 0, if bombs go off then.
    int lastTick_ = 0;
    mutable std::map<int, Moment> recent_; ///< A tick lasts many frames.
};

} // namespace playbench::maze
