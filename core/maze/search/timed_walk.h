#pragma once

#include "core/maze/rules/attempt.h"

#include <QHash>

#include <queue>

namespace playbench::maze {

inline constexpr int endless = std::numeric_limits<int>::max() / 2;

/// A best-first walk among blasts whose ticks are known. Each cell is safe during some stretches of time, and
/// reaching a stretch early is never worse than reaching it late, so there is a node for each, not for each
/// tick.
class TimedWalk {
public:
    struct Node {
        Position cell;
        int arrival = 0;
        int lastSafe = endless;
        int parent = -1;
    };

    /// Nodes come in the order of their arrival plus `estimate`, which is `endless` for a cell to keep out
    /// of.
    TimedWalk(const Attempt& from, std::function<int(Position)> estimate);

    /// The next node, or -1 when none is left. Its neighbours are only reached up to the tick `latest`.
    int next(int latest = endless);
    [[nodiscard]] const Node& node(int index) const { return nodes_[index]; }
    [[nodiscard]] Actions actionsTo(int index) const;
    /// Of the bombs that are down.
    [[nodiscard]] const std::vector<Blast>& blasts() const { return blasts_; }

private:
    void reach(Position cell, int parent, int latest);

    Grid grid_;
    std::function<int(Position)> estimate_;
    std::vector<Blast> blasts_;
    QHash<int, std::vector<int>> burns_; ///< By cell, in order.
    QHash<qint64, int> arrivals_;        ///< By cell and stretch.
    std::vector<Node> nodes_;
    /// The sum, then the estimate, so that of equals the one furthest along goes first; then the node.
    std::priority_queue<std::array<int, 3>, std::vector<std::array<int, 3>>, std::greater<>> queue_;
};

} // namespace playbench::maze
