#pragma once

#include "core/maze/rules/attempt.h"
#include "core/maze/search/solution.h"

namespace playbench::maze {

/// Actions that have been replayed, and do win.
class Plan {
public:
    static std::optional<Plan> replayed(const Attempt& from, Actions actions);

    [[nodiscard]] const Actions& actions() const { return actions_; }
    [[nodiscard]] int ticks() const { return ticks_; } ///< At which he wins.
    /// The cell of each bomb that he drops.
    [[nodiscard]] const std::vector<Position>& drops() const { return drops_; }
    /// The tick and his cell before an action, or after the last.
    [[nodiscard]] std::pair<int, Position> placeBefore(qsizetype action) const;
    /// As things stand at a tick, with any bomb that he then drops, and the index of his next action.
    [[nodiscard]] std::pair<Attempt, qsizetype> at(int tick) const;

private:
    static constexpr qsizetype stride = 512;

    Actions actions_;
    std::vector<Attempt> checkpoints_; ///< Before every `stride`th action.
    std::vector<Position> drops_;
    int ticks_ = 0;
};

struct Prospect {
    /// None when the level lacks a marker, or the search gave up.
    std::optional<bool> isWinnable;
    std::optional<Plan> plan;
    bool isShortest = false; ///< Proved.
    Message verdict;
    std::vector<Position> unbreakable; ///< The bricks that stop him.
    bool canSearchHarder = false;      ///< The search ran out of effort.
};

/// In steps of the search, and not in time, so that every machine finds the same plan.
inline constexpr qint64 effortForAFrame = 60'000;
inline constexpr qint64 usualEffort = 12'000'000;

struct Searching {
    qint64 effort = usualEffort;
    Actions known; ///< A way to win, if there is one in hand.
};

/// Whether the level can be won by Play's rules, and how.
Prospect prospectOf(const Scenario& level, const Cancelled& cancelled = {}, const Searching& searching = {});
/// The same, from the middle of an attempt.
Prospect prospectOf(const Attempt& from, const Cancelled& cancelled = {}, const Searching& searching = {});

} // namespace playbench::maze
