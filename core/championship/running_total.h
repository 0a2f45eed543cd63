#pragma once

#include "core/championship/points_system.h"

#include <set>

namespace playbench::championship::detail {

/// A driver's points under the rules that drop results, kept up as the rounds are added, so that a round
/// costs the same however many came before it.
class RunningTotal {
public:
    /// Keeps a reference to `system`.
    explicit RunningTotal(const PointsSystem& system) : system_(&system) {}

    /// For every round that was run, in order from 0, even if it gave nothing.
    void add(int round, Fraction points);
    [[nodiscard]] Fraction points() const { return total_; }

private:
    /// These two change the rounds that the blocks let through, of which the worst are then dropped.
    void count(Fraction points);
    void uncount(Fraction points);
    void dropTheWorst();

    const PointsSystem* system_;
    qsizetype block_ = -1;
    int blockEnd_ = 0;
    std::multiset<Fraction> bestOfBlock_;
    std::multiset<Fraction> dropped_; ///< None is above any of `kept_`.
    std::multiset<Fraction> kept_;
    Fraction total_;
};

} // namespace playbench::championship::detail
