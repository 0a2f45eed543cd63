#pragma once

#include "core/championship/model/points_system.h"

#include <queue>
#include <set>

namespace playbench::championship {

/// Boost's own comparison divides, which whole points do not need.
struct FewerPoints {
    bool operator()(const Fraction& left, const Fraction& right) const {
        return left.denominator() == right.denominator() ? left.numerator() < right.numerator()
                                                         : left < right;
    }
};

/// A driver's points under the rules that drop results, kept up as the rounds are added, so that a round
/// costs the same however many came before it.
class RunningTotal {
public:
    /// Keeps a reference to `system`.
    explicit RunningTotal(const PointsSystem& system) : system_(&system) {}

    /// For every round that was run, in order from 0, even if it gave nothing.
    void add(int round, Fraction points, bool isNeverDropped);
    [[nodiscard]] Fraction points() const { return neverDropped_ + (dropsYet_ ? total_ : beforeDrops_); }

private:
    struct MorePoints {
        bool operator()(const Fraction& left, const Fraction& right) const {
            return FewerPoints()(right, left);
        }
    };

    /// These two change the rounds that the blocks let through, of which the worst are then dropped.
    void count(Fraction points);
    void uncount(Fraction points);
    void dropTheWorst();

    const PointsSystem* system_;
    qsizetype block_ = -1;
    int blockEnd_ = 0;
    int roomInBlock_ = 0; ///< How many rounds it keeps, beside those that are never dropped.
    Fraction neverDropped_;
    std::priority_queue<Fraction, std::vector<Fraction>, MorePoints> bestOfBlock_; ///< The worst is on top.
    std::multiset<Fraction, FewerPoints> dropped_; ///< None is above any of `kept_`.
    std::multiset<Fraction, FewerPoints> kept_;
    Fraction total_;
    Fraction beforeDrops_;
    bool dropsYet_ = false;
};

} // namespace playbench::championship
