#pragma once

#include "core/battle/rules/damage.h"

namespace playbench::battle {

/// Stands in for the dice, to go through every way that they can fall. Play the same action again while
/// `advance` returns true: each time it meets other luck, whose chance is `chance()`.
class Script {
public:
    /// Damage rolls that differ by less than `hpStep` may count as one.
    explicit Script(int hpStep) : hpStep_(hpStep) {}

    [[nodiscard]] float chance() const { return chance_; }
    [[nodiscard]] bool hasRolledDamage() const { return hasRolledDamage_; }

    bool happens(int times, int outOf) {
        if (times <= 0 || times >= outOf)
            return times > 0;
        const bool does = fork(2) == 0;
        weigh(does ? times : outOf - times, outOf);
        return does;
    }

    int below(int count) {
        weigh(1, count);
        return fork(count);
    }

    /// The middle of a band of rolls. Those that take all of `hp` are a band of their own, so the chance of
    /// a knockout is exact however wide the others are.
    int damageRoll(const DamageSteps& steps, int hp) {
        constexpr int rolls = highestRoll - lowestRoll + 1;
        hasRolledDamage_ = true;
        const int full = std::max(1, steps.afterType[1]);
        const auto rollsUnder = [full](int damage) {
            return std::clamp((((damage * highestRoll) + full - 1) / full) - lowestRoll, 0, int{rolls});
        };
        // An odd number of amounts has a middle one, which keeps the average right.
        const int width = std::max(hpStep_, 1 + (full / highestRoll)) | 1;
        const int least = full * lowestRoll / highestRoll;
        const int bands = (std::max(0, std::min(hp, full + 1) - least) + width - 1) / width;
        const int band = fork(bands + (full >= hp ? 1 : 0));
        const int first = rollsUnder(std::min(hp, least + (band * width)));
        const int end = band == bands ? rolls : rollsUnder(std::min(hp, least + ((band + 1) * width)));
        weigh(end - first, rolls);
        return lowestRoll + ((first + end - 1) / 2);
    }

    bool advance() {
        while (length_ > 0 && ++forks_[length_ - 1].taken == forks_[length_ - 1].count)
            --length_;
        next_ = 0;
        chance_ = 1;
        hasRolledDamage_ = false;
        return length_ > 0;
    }

private:
    struct Fork {
        int taken;
        int count;
    };

    int fork(int count) {
        if (next_ == length_) {
            // Only Metronome and Mirror Move, calling each other again and again, come this far.
            if (length_ == std::ssize(forks_))
                return 0;
            forks_[length_++] = {0, count};
        }
        return forks_[next_++].taken;
    }
    void weigh(int times, int outOf) { chance_ *= static_cast<float>(times) / static_cast<float>(outOf); }

    std::array<Fork, 24> forks_{};
    int length_ = 0;
    int next_ = 0;
    int hpStep_;
    float chance_ = 1;
    bool hasRolledDamage_ = false;
};

} // namespace playbench::battle
