#pragma once

#include "core/maze/model/scenario.h"

namespace playbench::maze {

/// A bound on the ticks from each cell to the exit: the steps, and a toll for each brick on the way.
///
/// A bomb at `c` that breaks the brick `b` costs him its fuse, and then the walk from his hiding place to
/// `b`, where a free way would have cost the steps from `c` to `b`. The toll is the least difference over all
/// such `c` and hiding places, on a board with no other bricks. One bomb may break several bricks, but the
/// way on from the last of them is no longer for starting at `c`, so the bound holds with a toll for each.
class TicksLeft {
public:
    static constexpr int beyond = std::numeric_limits<quint16>::max();

    /// How a brick stands, as bits. The low four are for the way that he comes at it, in the order of
    /// `directions`, and say that a placed bomb might set his own off early.
    enum Brick : quint8 { Standing = 16, Unbreakable = 32 };

    explicit TicksLeft(const Scenario& board);

    /// `bricks` has the bits for each cell: 0 for floor, or for a brick that a placed bomb might break. Cells
    /// that are over `most` ticks away may be given as `beyond`. The result lasts until the next call.
    const std::vector<quint16>& measure(const std::vector<quint8>& bricks, int most);

private:
    static constexpr int highestToll = 30;

    struct Toll {
        quint8 usual = 0;
        quint8 early = 0;
    };

    /// The steps from a cell to each, up to `most`, never through `shut`.
    [[nodiscard]] std::vector<int> stepsFrom(int start, int shut, int most) const;
    [[nodiscard]] Toll tollOf(const Scenario& board, int brick, int way,
                              const std::vector<int>& toBrick) const;

    int exit_;
    std::vector<std::array<int, 4>> behind_; ///< The cell from which a step each way comes here, or -1.
    std::vector<std::array<Toll, 4>> tolls_;
    std::vector<quint16> ticks_;
    std::array<std::vector<int>, highestToll + 2> buckets_; ///< Cells by their ticks, in a ring.
};

} // namespace playbench::maze
