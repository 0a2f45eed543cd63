#include "core/maze/search/digger.h"

#include "core/maze/search/timed_walk.h"

#include <deque>

namespace playbench::maze {
namespace {

/// About how many ticks each cell is from the exit, if a brick takes a fuse to break.
class Slope {
public:
    Slope(const Scenario& board, const Cancelled& cancelled)
        : grid_(board.grid), ticks_(static_cast<size_t>(grid_.rows()) * grid_.columns(), endless) {
        // Steps have only two costs, so two queues are each in order by themselves.
        std::deque<Position> floors{*board.exit};
        std::deque<Position> bricks;
        ticks_[indexOf(*board.exit)] = 0;
        const int brickCost = std::min(board.fuse + 2, 50);
        for (int taken = 1; !floors.empty() || !bricks.empty(); ++taken) {
            if (taken % 65'536 == 0 && isCancelled(cancelled))
                return;
            std::deque<Position>& queue =
                bricks.empty() || (!floors.empty() && at(floors.front()) <= at(bricks.front())) ? floors
                                                                                                : bricks;
            const Position cell = queue.front();
            queue.pop_front();
            for (const Position direction : directions) {
                const Position next = cell + direction;
                if (const Tile tile = grid_.at(next); tile != Tile::Concrete && at(next) == endless) {
                    ticks_[indexOf(next)] = at(cell) + (tile == Tile::Brick ? brickCost : 1);
                    (tile == Tile::Brick ? bricks : floors).push_back(next);
                }
            }
        }
    }

    [[nodiscard]] int at(Position cell) const { return ticks_[indexOf(cell)]; }
    [[nodiscard]] Position downhill(Position cell) const {
        return std::ranges::min(directions, {}, [&](Position way) {
            return grid_.contains(cell + way) ? at(cell + way) : endless;
        });
    }

private:
    [[nodiscard]] size_t indexOf(Position cell) const {
        return (static_cast<size_t>(cell.row) * grid_.columns()) + cell.column;
    }

    Grid grid_;
    std::vector<int> ticks_;
};

class Digger {
public:
    Digger(Attempt from, const Cancelled& cancelled)
        : now_(std::move(from)), slope_(now_.board, cancelled), cancelled_(cancelled) {}

    std::optional<Actions> run() {
        // Placed bombs make every leg dear, and then no answer is owed.
        constexpr qint64 mostBombWork = 1'000'000;
        while (!now_.isOver() && bombWork_ < mostBombWork && !isCancelled(cancelled_)) {
            while (isOnCourse_ && now_.board.bombs.isEmpty() && take(actionFor(slope_.downhill(now_.cell()))))
                continue;
            if (!now_.isOver() && !takeLeg(true) && !takeLeg(false))
                break;
        }
        return now_.status == Attempt::Status::Won ? std::optional(std::move(actions_)) : std::nullopt;
    }

private:
    bool take(Action action) {
        const bool isTaken = act(now_, action);
        if (isTaken)
            actions_.push_back(action);
        return isTaken;
    }

    bool take(const Actions& actions) {
        return std::ranges::all_of(actions, [this](Action action) { return take(action); });
    }

    TimedWalk walkFrom(const Attempt& attempt) {
        bombWork_ += std::max<qint64>(0, attempt.board.bombs.size() - 1) * (1 + (attempt.board.range / 4));
        return {attempt, [this](Position cell) { return slope_.at(cell); }};
    }

    bool canOutliveBombs(const Attempt& attempt) {
        TimedWalk walk = walkFrom(attempt);
        for (int index = walk.next(); index >= 0; index = walk.next())
            if (walk.node(index).lastSafe == endless || walk.node(index).cell == attempt.board.exit)
                return true;
        return false;
    }

    /// How he drops a bomb at the node and lives until it is gone. None if he cannot or, when he is careful,
    /// if the placed bombs would then get him unless he dug on.
    std::optional<Actions> dropAndHide(const TimedWalk::Node& node, bool isCareful) {
        Attempt there = now_;
        there.board.start = node.cell;
        there.tick = node.arrival;
        setOffBombs(there.board, there.tick);
        if (there.ownBomb &&
            std::ranges::count(std::as_const(there.board.bombs), *there.ownBomb, &Bomb::position) == 0)
            there.ownBomb.reset();
        if (!act(there, Action::Bomb))
            return std::nullopt;
        TimedWalk walk = walkFrom(there);
        const int bang = std::ranges::find(walk.blasts(), node.cell, &Blast::centre)->tick;
        int best = -1;
        const auto merit = [&](int index) {
            return std::pair(walk.node(index).lastSafe < bang + there.board.fuse,
                             slope_.at(walk.node(index).cell));
        };
        constexpr int enoughChoice = 60;
        for (int index = 0, seen = 0; (best < 0 || ++seen < enoughChoice) && (index = walk.next(bang)) >= 0;)
            if (walk.node(index).lastSafe >= bang && (best < 0 || merit(index) < merit(best)))
                best = index;
        if (best < 0)
            return std::nullopt;
        Actions actions = walk.actionsTo(best);
        actions.insert(actions.begin(), Action::Bomb);
        actions.insert(actions.end(), bang - walk.node(best).arrival, Action::Wait);
        if (!isCareful || walk.node(best).lastSafe == endless)
            return actions;
        std::ranges::for_each(actions.begin() + 1, actions.end(),
                              [&there](Action action) { act(there, action); });
        return canOutliveBombs(there) ? std::optional(actions) : std::nullopt;
    }

    /// Walks to the exit; or else to a bomb that opens the way downhill; or else to one that breaks anything;
    /// or else to shelter from the next placed bomb.
    bool takeLeg(bool isCareful) {
        TimedWalk walk = walkFrom(now_);
        std::optional<std::pair<int, Actions>> anyDrop;
        int shelter = -1;
        const int promised = now_.tick + slope_.at(now_.cell());
        for (int index = walk.next(), seen = 1; index >= 0; index = walk.next(), ++seen) {
            const TimedWalk::Node node = walk.node(index);
            if (seen % 4'096 == 0 && isCancelled(cancelled_))
                return false;
            if (node.cell == now_.board.exit)
                return take(walk.actionsTo(index));
            shelter = shelter < 0 && node.lastSafe == endless ? index : shelter;
            const int delay = node.arrival + slope_.at(node.cell) - promised;
            if (anyDrop && delay > 4 * (now_.board.fuse + 2))
                break;
            const Blast blast = blastAt(now_.board.grid, node.cell, now_.board.range);
            const size_t arm = static_cast<size_t>(actionFor(slope_.downhill(node.cell)));
            const bool helps = blast.breaks[arm] && isDownhill(node.cell, arm, blast.lengths[arm]);
            if (!helps && (anyDrop || std::ranges::count(blast.breaks, true) == 0))
                continue;
            if (std::optional<Actions> actions = dropAndHide(node, isCareful)) {
                anyDrop = {index, std::move(*actions)};
                if ((isOnCourse_ = helps && delay <= 2); helps)
                    break;
            }
        }
        if (anyDrop)
            return take(walk.actionsTo(anyDrop->first)) && take(anyDrop->second);
        if (shelter < 0 || walk.blasts().empty() || !take(walk.actionsTo(shelter)))
            return false;
        for (const int tick = walk.blasts().front().tick; now_.tick < tick && take(Action::Wait);)
            continue;
        return true;
    }

    [[nodiscard]] bool isDownhill(Position cell, size_t arm, int steps) const {
        for (int step = 1; step < steps; ++step)
            if (slope_.downhill(cell + directions[arm] * step) != directions[arm])
                return false;
        return true;
    }

    Attempt now_;
    Slope slope_;
    const Cancelled& cancelled_;
    Actions actions_;
    bool isOnCourse_ = true; ///< The slope has not misled him lately, so he follows it without searching.
    qint64 bombWork_ = 0;
};

} // namespace

std::optional<Actions> dig(const Attempt& from, const Cancelled& cancelled) {
    return Digger(from, cancelled).run();
}

} // namespace playbench::maze
