#include "ui/lawn/stage/lawn_animation.h"

#include "ui/common/look/drawing.h"

#include <cmath>

namespace playbench::lawn {
namespace {

constexpr double bitingDistance = 0.82;

double originFacing(int tile, int zombie, const LawnLayout& layout) {
    return tile + bitingDistance - zombie * layout.hordeGap;
}

/// The lane as it stands after `round`, with nothing moving.
LaneFrame stillFrame(const Attack& attack, const LawnLayout& layout, qint64 round) {
    LaneFrame frame{.outermostTile = layout.columns - 1, .hordeOrigin = layout.hordeStart()};
    if (round == 0)
        return frame;
    const Duel& duel = attack.duelAt(round);
    const int toughness = duel.toughnessAfter(round);
    const int defence = duel.defenceAfter(round);
    frame.outermostTile = duel.tile - (toughness == 0);
    frame.firstZombie = duel.zombie + (defence == 0);
    frame.toughness = toughness > 0 ? std::optional(toughness) : std::nullopt;
    frame.defence = defence > 0 ? std::optional(defence) : std::nullopt;
    frame.hordeOrigin = originFacing(duel.tile, duel.zombie, layout);
    return frame;
}

void walk(LaneFrame& frame, double target, double progress) {
    frame.isWalking = progress > 0 && progress < 1 && target != frame.hordeOrigin;
    frame.hordeOrigin = std::lerp(frame.hordeOrigin, target, eased(progress));
}

} // namespace

LaneFrame frameAt(const Lane& lane, const Attack& attack, const LawnLayout& layout, double time) {
    const qint64 done = std::min(static_cast<qint64>(time), attack.rounds);
    const double phase = std::min(1.0, time - static_cast<double>(done));
    LaneFrame frame = stillFrame(attack, layout, done);
    if (done == attack.rounds) {
        int blocker = frame.outermostTile;
        while (blocker >= 0 && !lane.tiles[blocker])
            --blocker;
        frame.ending = phase;
        walk(frame, originFacing(blocker, frame.firstZombie, layout), progressBetween(phase, 0, 0.7));
        return frame;
    }
    if (phase == 0)
        return frame;

    const Duel& duel = attack.duelAt(done + 1);
    const double arrival = duel.firstRound == done + 1 ? 0.55 : 0;
    if (arrival > 0)
        walk(frame, originFacing(duel.tile, duel.zombie, layout), progressBetween(phase, 0, arrival));
    const double impact = arrival > 0 ? 0.62 : 0.4;
    frame.duel = &duel;
    frame.outermostTile = duel.tile;
    frame.shot = progressBetween(phase, arrival / 3, impact);
    frame.aftermath = progressBetween(phase, impact, 1);
    frame.toughness = duel.toughnessAfter(done + (frame.aftermath > 0));
    frame.defence = duel.defenceAfter(done + (frame.aftermath > 0));
    return frame;
}

qint64 attackLength(const std::vector<Attack>& attacks) {
    qint64 longest = 0;
    for (const Attack& attack : attacks)
        if (attack.rounds > 0 || attack.zombiesLeft > 0)
            longest = std::max(longest, attack.rounds + 1);
    return longest;
}

double attackPace(const std::vector<Attack>& attacks, qint64 step) {
    double seconds = 0;
    for (const Attack& attack : attacks) {
        if (step >= attack.rounds) {
            seconds = std::max(seconds, step == attack.rounds ? 1.1 : 0);
            continue;
        }
        const Duel& duel = attack.duelAt(step + 1);
        const auto fromEdge =
            static_cast<double>(std::min(step + 1 - duel.firstRound, duel.lastRound() - step - 1));
        const double usual = 0.35 / std::pow(fromEdge + 1, 1.4);
        seconds = std::max(seconds, step == 0 ? 2.2 : duel.firstRound == step + 1 ? 0.9 : usual);
    }
    return std::max(seconds, 1e-5);
}

} // namespace playbench::lawn
