#include "ui/maze/stage/timeline.h"

#include "ui/common/look/drawing.h"
#include "ui/common/look/ui_text.h"

#include <QtMath>

namespace playbench::maze {
namespace {

constexpr double blastSeconds = 0.8;

} // namespace

Timeline::Timeline(Scenario level, SharedOverlay plan) : level_(std::move(level)), overlay_(std::move(plan)) {
    leadIn_ = std::ranges::count(std::as_const(level_.bombs), 0, &Bomb::delay) > 0 ? 1 : 0;
    if (this->plan()) {
        lastTick_ = this->plan()->ticks();
        return;
    }
    for (const Blast& blast : detonate(level_.grid, level_.bombs, level_.range).blasts)
        blastTicks_.push_back(blast.tick);
    lastTick_ = blastTicks_.empty() ? 0 : blastTicks_.back() + 1;
}

double Timeline::pace(qint64 step) const {
    const int next = static_cast<int>(step) - leadIn_ + 1;
    if (!plan()) {
        // A long wait for the next bomb speeds up.
        const auto blast = std::ranges::lower_bound(blastTicks_, next - 1);
        return blast == blastTicks_.end() || *blast <= next ? blastSeconds
                                                            : std::min(0.4, 2.0 / (*blast - next));
    }
    constexpr double longestShow = 40;
    constexpr double stride = 0.3;
    if (lastTick_ * stride > longestShow)
        return longestShow / lastTick_;
    return momentAt(next - 1).scene.flames.empty() ? stride : blastSeconds;
}

QString Timeline::describe(double time) const {
    return time < leadIn_ ? Ui::tr("Before tick 0")
                          : Ui::tr("Tick %1 of %2").arg(qFloor(time) - leadIn_).arg(lastTick_);
}

Scene Timeline::standingAt(int tick) const {
    Attempt attempt{level_, tick};
    std::vector<Blast> past = setOffBombs(attempt.board, tick);
    if (level_.start &&
        std::ranges::any_of(past, [this](const Blast& blast) { return blast.covers(*level_.start); }))
        attempt.status = Attempt::Status::Dead;
    std::erase_if(past, [tick](const Blast& blast) { return blast.tick < tick; });
    attempt.blasts = std::move(past);
    return sceneOf(attempt);
}

Timeline::Moment Timeline::momentAt(int tick) const {
    if (const auto found = recent_.find(tick); found != recent_.end())
        return found->second;
    std::erase_if(recent_, [tick](const auto& entry) { return std::abs(entry.first - tick) > 2; });
    if (tick < 0)
        return recent_[tick] = {sceneOf(Attempt{level_})};
    if (!plan())
        return recent_[tick] = {standingAt(tick)};
    const auto [attempt, action] = plan()->at(tick);
    return recent_[tick] = {sceneOf(attempt), action};
}

qsizetype Timeline::actionAt(double time) const {
    return momentAt(qFloor(time) - leadIn_).action;
}

Scene Timeline::sceneAt(double time) const {
    const int tick = qFloor(time) - leadIn_;
    const double phase = time - qFloor(time);
    Scene scene = momentAt(tick).scene;
    scene.overlay = plan() ? overlay_ : nullptr;
    if (phase == 0)
        return scene;
    // The flames die down before he moves on, and he has arrived before the next ones rise.
    const Scene next = momentAt(tick + 1).scene;
    const double leaves = scene.flames.empty() ? 0 : 0.55;
    const double arrives = next.flames.empty() ? 1 : 0.85;
    scene.flameSize =
        phase < leaves ? 1 - progressBetween(phase, 0.35, leaves) : progressBetween(phase, arrives, 1.001);
    if (phase >= leaves)
        scene.flames = phase > arrives ? next.flames : std::vector<Blast>();
    if (const double stride = progressBetween(phase, leaves, arrives);
        scene.hero != next.hero && stride > 0) {
        scene.hero = *scene.hero + (*next.hero - *scene.hero) * stride;
        scene.pose = stride < 0.5 ? Scene::Pose::Step : Scene::Pose::OtherStep;
    }
    return scene;
}

} // namespace playbench::maze
