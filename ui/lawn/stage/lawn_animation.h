#pragma once

#include "core/lawn/rules/combat.h"
#include "ui/lawn/stage/lawn_layout.h"

/// Turns a lane's duels and a time into a picture's worth of numbers. Round r plays from time r - 1 to r, and
/// one more step after a lane's last round shows its ending.
namespace playbench::lawn {

struct LaneFrame {
    const Duel* duel = nullptr;   ///< The one being fought, if any.
    int outermostTile = 0;        ///< Plants beyond it have fallen.
    int firstZombie = 0;          ///< Zombies before it have fallen.
    std::optional<int> toughness; ///< Of the outermost plant, once it has fought.
    std::optional<int> defence;   ///< Of the first zombie, likewise.
    double hordeOrigin = 0;       ///< Where zombie 0 is or would be, in tiles.
    bool isWalking = false;
    double shot = 0;      ///< How far this round's shots have flown, from 0 to 1.
    double aftermath = 0; ///< From the moment that they land to the round's end.
    double ending = 0;
};

LaneFrame frameAt(const Lane& lane, const Attack& attack, const LawnLayout& layout, double time);

qint64 attackLength(const std::vector<Attack>& attacks);
/// Seconds for the round after `step`: slow where a horde walks or someone falls, quick in the middle of a
/// long duel.
double attackPace(const std::vector<Attack>& attacks, qint64 step);

} // namespace playbench::lawn
