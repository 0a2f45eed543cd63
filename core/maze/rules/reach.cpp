#include "core/maze/rules/reach.h"

#include "core/maze/rules/flat_board.h"

#include <deque>

namespace playbench::maze {
namespace {

constexpr int cellsBetweenCancelChecks = 65'536;

/// A worklist over the cells that he can reach. Each is examined once, and again only when a brick near
/// enough to give it an escape is broken, so the work is linear in the board for a given range.
class Demolition {
public:
    Demolition(const Grid& grid, int range, int fuse)
        : board_(grid), cells_(board_.cells()), steps_(board_.steps()), range_(range), fuse_(fuse) {}

    void run(Position start, const Cancelled& cancelled) {
        enqueue(board_.indexOf(start));
        for (int examined = 1; !queue_.empty(); ++examined) {
            if (examined % cellsBetweenCancelChecks == 0 && isCancelled(cancelled))
                return;
            const int index = queue_.front();
            queue_.pop_front();
            examine(index);
        }
    }

    [[nodiscard]] bool hasReached(Position cell) const { return cells_[board_.indexOf(cell)] >= queued; }
    [[nodiscard]] bool isStandingBrick(Position cell) const {
        return cells_[board_.indexOf(cell)] == FlatBoard::brick;
    }
    /// A safe cell breaks the bricks beside it, so only these can have any left.
    [[nodiscard]] bool isDeadly(Position cell) const { return cells_[board_.indexOf(cell)] == deadly; }
    [[nodiscard]] bool hasDeadlyCells() const { return deadlyCount_ > 0; }

private:
    static constexpr quint8 queued = 4;
    static constexpr quint8 deadly = 5; ///< A bomb here cannot be escaped, so far.
    static constexpr quint8 safe = 6;

    [[nodiscard]] bool isOpen(int index) const {
        return cells_[index] == FlatBoard::empty || cells_[index] >= queued;
    }
    [[nodiscard]] bool opensSideways(int index, int direction) const {
        const int side = steps_[(direction + 1) % 4];
        return isOpen(index + side) || isOpen(index - side);
    }

    /// He gets clear by turning a corner off one of the blast's arms, or by outrunning it.
    [[nodiscard]] bool canEscape(int index) const {
        for (int direction = 0; direction < 4; ++direction)
            for (int walked = 1; walked <= fuse_ && isOpen(index + walked * steps_[direction]); ++walked)
                if (walked > range_ ||
                    (walked < fuse_ && opensSideways(index + walked * steps_[direction], direction)))
                    return true;
        return false;
    }

    void enqueue(int index) {
        deadlyCount_ -= cells_[index] == deadly;
        cells_[index] = queued;
        queue_.push_back(index);
    }

    void examine(int index) {
        for (const int step : steps_)
            if (cells_[index + step] == FlatBoard::empty)
                enqueue(index + step);
        cells_[index] = canEscape(index) ? safe : deadly;
        deadlyCount_ += cells_[index] == deadly;
        for (int direction = 0; direction < 4 && cells_[index] == safe; ++direction)
            clearArm(index, steps_[direction]);
    }

    /// Bomb after bomb from one cell breaks every brick in range. A safe cell further along will reach
    /// further.
    void clearArm(int from, int step) {
        for (int index = from + step, left = range_; left > 0 && cells_[index] != FlatBoard::concrete;
             index += step, --left) {
            if (cells_[index] == FlatBoard::brick)
                breakBrick(index);
            else if (left > 1 && (cells_[index] == safe || canEscape(index)))
                return;
        }
    }

    void breakBrick(int index) {
        enqueue(index);
        for (int toNeighbour = 0; toNeighbour < 4 && deadlyCount_ > 0; ++toNeighbour) {
            // The gap lengthens the line that runs on through it, and is a corner for the line that passes
            // by.
            for (const int turn : {0, 1, 3})
                wakeLine(index + steps_[toNeighbour], (toNeighbour + turn) % 4);
        }
    }

    void wakeLine(int index, int direction) {
        for (int walked = 0; walked <= std::min(range_, fuse_) && isOpen(index);
             ++walked, index += steps_[direction]) {
            if (cells_[index] == deadly)
                enqueue(index);
        }
    }

    FlatBoard board_;
    quint8* cells_;
    std::array<int, 4> steps_;
    int range_;
    int fuse_;
    int deadlyCount_ = 0;
    std::deque<int> queue_;
};

} // namespace

int walkOutward(const Grid& grid, Position start, const std::function<void(Position, int)>& visit,
                const Cancelled& cancelled) {
    Q_ASSERT(grid.contains(start));
    const FlatBoard board(grid);
    board.cells()[board.indexOf(start)] = FlatBoard::concrete;
    std::vector<Position> level{start};
    std::vector<Position> nextLevel;
    int steps = 0;
    for (; !level.empty() && (steps % 256 != 0 || !isCancelled(cancelled));
         ++steps, level.swap(nextLevel), nextLevel.clear()) {
        for (const Position cell : level) {
            visit(cell, steps);
            for (const Position direction : directions) {
                if (quint8& next = board.cells()[board.indexOf(cell + direction)]; next == FlatBoard::empty) {
                    next = FlatBoard::concrete;
                    nextLevel.push_back(cell + direction);
                }
            }
        }
    }
    return steps - 1;
}

Survival survive(const Grid& grid, Position start, std::optional<Position> exit, int range, int fuse,
                 const Cancelled& cancelled) {
    Q_ASSERT(grid.contains(start) && range >= 1 && fuse >= 1);
    Demolition demolition(grid, range, fuse);
    demolition.run(start, cancelled);
    Survival survival{exit && demolition.hasReached(*exit)};
    for (Position cell; cell.row < grid.rows() && demolition.hasDeadlyCells(); ++cell.row)
        for (cell.column = 0; cell.column < grid.columns(); ++cell.column)
            if (demolition.isStandingBrick(cell) && std::ranges::any_of(directions, [&](Position direction) {
                    return demolition.isDeadly(cell + direction);
                }))
                survival.unbreakable.push_back(cell);
    return survival;
}

} // namespace playbench::maze
