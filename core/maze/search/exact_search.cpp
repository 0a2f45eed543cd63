#include "core/maze/search/exact_search.h"

#include "core/maze/model/edits.h"
#include "core/maze/search/ticks_left.h"

#include <bit>
#include <bitset>
#include <deque>
#include <map>
#include <queue>
#include <unordered_map>

#include <QSet>

namespace playbench::maze {
namespace {

constexpr int never = std::numeric_limits<int>::max();

/// A* over sets of cells, a bit for each. What blasts do does not depend on where he is, so one node stands
/// for all the cells that he could be on and that have the same `TicksLeft`.
///
/// Nodes are moments at which he has no bomb down. Of two on the same cell of the same world, the earlier is
/// as good, since he can wait. So a wait only ever runs up to the next placed bomb, and a drop is either now
/// or late enough to straddle that bomb.
template <size_t Capacity>
class Search {
    using Cells = std::bitset<Capacity>;

    struct World {
        Cells bricks;
        Cells bombs;
        int bombsLeft = -1; ///< Of his own. -1 for no limit.

        bool operator==(const World&) const = default;
    };
    struct Hash {
        size_t operator()(const World& world) const {
            return (std::hash<Cells>()(world.bricks) * 31) ^ std::hash<Cells>()(world.bombs) ^
                   world.bombsLeft;
        }
    };
    /// Where he has been in a world, and the best node that is queued for it.
    struct Visits {
        Cells reached;
        Cells queued;
        int queuedTick = never;
    };
    using Worlds = std::unordered_map<World, Visits, Hash>;

    /// How a node follows from its parent: he waits until `from`, drops a bomb if `drop` is a cell, and then
    /// goes wherever he can until `tick`.
    struct Node {
        typename Worlds::value_type* world;
        Cells cells;
        int parent;
        int tick;
        int from;
        int drop;
    };
    struct Moment {
        World world;
        Cells cells;
        int tick;
    };

public:
    Search(const Attempt& attempt, const QRect& room, int toBeat, Manner manner)
        : board_(crop(attempt.board, room)), toBeat_(toBeat), manner_(manner) {
        World world{.bombsLeft = board_.bombsAllowed.value_or(-1)};
        for (int index = 0; index < rows_ * columns_; ++index) {
            const Tile tile = board_.grid.at(positionOf(index));
            open_[index] = tile != Tile::Concrete;
            world.bricks[index] = tile == Tile::Brick;
            hasLeft_[index] = index % columns_ > 0;
            hasRight_[index] = index % columns_ + 1 < columns_;
        }
        for (const Bomb& bomb : std::as_const(board_.bombs)) {
            world.bombs.set(indexOf(bomb.position));
            delays_.emplace_back(bomb.delay, indexOf(bomb.position));
            placed_[bomb.range.value_or(board_.range)].set(indexOf(bomb.position));
        }
        std::ranges::sort(delays_);
        if (attempt.ownBomb)
            busy_ = only(indexOf(*attempt.ownBomb - Position{room.top(), room.left()}));
        push({world, only(indexOf(*board_.start)), attempt.tick}, -1, attempt.tick, -1);
    }

    ExactResult run(qint64 effort, const Cancelled& cancelled) {
        for (int popped = 1; !queue_.empty(); ++popped) {
            if (work_ > effort || (popped % 256 == 0 && isCancelled(cancelled)))
                return {.leastTicks = manner_ == Manner::Thorough ? queue_.top()[0] / 2 : 0};
            const int index = queue_.top()[2];
            queue_.pop();
            if ((nodes_[index].cells & exit_).any())
                return {manner_ == Manner::Thorough, actionsTo(index)};
            expand(index);
        }
        return {manner_ == Manner::Thorough, std::nullopt,
                outlivesBombs_ ? std::nullopt : std::optional(lastEvent_)};
    }

private:
    [[nodiscard]] int indexOf(Position cell) const { return (cell.row * columns_) + cell.column; }
    [[nodiscard]] Position positionOf(int index) const { return {index / columns_, index % columns_}; }
    static Cells only(int index) { return Cells().set(index); }

    template <class Visit>
    void forEach(const Cells& cells, Visit visit) const {
        const Cells word(~0ULL);
        for (int base = 0; base < rows_ * columns_; base += 64)
            for (quint64 bits = ((cells >> base) & word).to_ullong(); bits != 0; bits &= bits - 1)
                visit(base + std::countr_zero(bits));
    }

    [[nodiscard]] Cells shifted(const Cells& cells, int direction) const {
        switch (direction) {
        case 0: return cells >> columns_;
        case 1: return (cells & hasRight_) << 1;
        case 2: return cells << columns_;
        default: return (cells & hasLeft_) >> 1;
        }
    }

    [[nodiscard]] Cells spread(const Cells& cells) const {
        return cells | shifted(cells, 0) | shifted(cells, 1) | shifted(cells, 2) | shifted(cells, 3);
    }

    [[nodiscard]] Cells blastOf(const Cells& bombs, const Cells& bricks, int range) const {
        Cells burnt = bombs;
        for (int direction = 0; direction < 4; ++direction) {
            Cells front = bombs;
            for (int reach = 0; reach < range && front.any(); ++reach, front &= ~bricks)
                burnt |= front = shifted(front, direction) & open_;
        }
        return burnt;
    }

    /// `own` is his, and the rest of `bombs` were placed.
    [[nodiscard]] Cells blastOf(const Cells& bombs, const Cells& own, const Cells& bricks) const {
        Cells burnt = blastOf(bombs & own, bricks, board_.range);
        for (const auto& [range, cells] : placed_)
            burnt |= blastOf(bombs & cells & ~own, bricks, range);
        return burnt;
    }

    const std::vector<quint16>& ticksLeftIn(const World& world) {
        if (measured_ == world)
            return *ticksLeft_;
        measured_ = world;
        work_ += 12;
        const Cells threatened = blastOf(world.bombs, Cells(), Cells());
        const Cells standing = world.bricks & ~threatened;
        bricks_.assign(static_cast<size_t>(rows_) * columns_, 0);
        forEach(standing, [&](int cell) {
            bricks_[cell] = world.bombsLeft == 0 ? TicksLeft::Unbreakable : TicksLeft::Standing;
        });
        for (int direction = 0; direction < 4 && world.bombsLeft != 0; ++direction) {
            Cells inRange;
            for (auto [reach, front] = std::pair(0, threatened); reach < board_.range && front.any(); ++reach)
                inRange |= front = shifted(front, direction) & open_;
            forEach(inRange & standing, [&](int cell) { bricks_[cell] |= 1 << direction; });
        }
        ticksLeft_ = &bound_.measure(bricks_, toBeat_);
        return *ticksLeft_;
    }

    [[nodiscard]] int nextDue(const World& world) const {
        const auto due =
            std::ranges::find_if(delays_, [&world](const auto& bomb) { return world.bombs[bomb.second]; });
        return due == delays_.end() ? never : due->first;
    }

    /// Sets off `lit` and whatever else is due, with their chains.
    void explode(Moment& now, Cells lit) const {
        for (auto bomb = delays_.begin(); bomb != delays_.end() && bomb->first <= now.tick; ++bomb)
            if (now.world.bombs[bomb->second] && !(isOwn_ & only(bomb->second)).any())
                lit.set(bomb->second);
        Cells burnt = blastOf(lit, isOwn_, now.world.bricks);
        while ((burnt & now.world.bombs & ~lit).any())
            burnt = blastOf(lit |= burnt & now.world.bombs, isOwn_, now.world.bricks);
        now.world.bombs &= ~lit;
        now.world.bricks &= ~burnt;
        now.cells &= ~burnt;
    }

    /// Plays on from `now`, just after a drop on `drop` if that is a cell, until his bomb is gone, the tick
    /// is `until`, or he can be at the exit. `trail` gets the cells of every tick.
    Moment playOn(Moment now, int drop, int until, std::vector<Cells>* trail = nullptr) {
        isOwn_ = drop < 0 ? Cells() : only(drop);
        int due = nextDue(now.world);
        now.world.bombs |= isOwn_;
        now.world.bombsLeft -= static_cast<int>(drop >= 0 && now.world.bombsLeft > 0);
        while (now.tick < until && now.cells.any() && (now.cells & exit_).none() &&
               (drop < 0 || now.world.bombs[drop])) {
            ++work_;
            const Cells wider = spread(now.cells) & open_ & ~now.world.bricks;
            now.tick = wider == now.cells && !trail ? std::min(due, until) : now.tick + 1;
            now.cells = wider;
            if (now.tick == due || (now.tick == until && drop >= 0)) {
                explode(now, now.tick == until ? isOwn_ : Cells());
                due = nextDue({{}, now.world.bombs & ~isOwn_});
                lastEvent_ = std::max(lastEvent_, now.tick);
            }
            if (trail)
                trail->push_back(now.cells);
        }
        return now;
    }

    void push(Moment next, int parent, int from, int drop) {
        outlivesBombs_ |= next.cells.any() && (next.world.bombs & ~isOwn_).none();
        if (next.tick >= toBeat_ || next.cells.none())
            return;
        work_ += 2;
        auto entry = worlds_.find(next.world);
        if (entry != worlds_.end()) {
            const Visits& visits = entry->second;
            next.cells &= ~visits.reached & ~(next.tick >= visits.queuedTick ? visits.queued : Cells());
            if (next.cells.none())
                return;
        }
        // At the exit he has won, and the world may still hold his own bomb.
        const bool wins = (next.cells & exit_).any();
        std::map<int, Cells> byTicksLeft;
        if (wins) {
            byTicksLeft[0] = exit_;
            toBeat_ = next.tick;
        } else {
            const std::vector<quint16>& left = ticksLeftIn(next.world);
            forEach(next.cells, [&](int cell) {
                if (left[cell] != TicksLeft::beyond && next.tick + left[cell] < toBeat_)
                    byTicksLeft[left[cell]].set(cell);
            });
        }
        if (byTicksLeft.empty())
            return;
        if (entry == worlds_.end())
            entry = worlds_.try_emplace(next.world).first;
        if (Visits& visits = entry->second; next.tick <= visits.queuedTick) {
            visits.queued = next.tick == visits.queuedTick ? visits.queued | next.cells : next.cells;
            visits.queuedTick = next.tick;
        }
        for (const auto& [left, cells] : byTicksLeft) {
            work_ += 2;
            const int weight = manner_ == Manner::Hasty ? 4 : 2;
            queue_.push({(2 * next.tick) + (weight * left), left, static_cast<int>(nodes_.size())});
            nodes_.push_back({&*entry, cells, parent, next.tick, from, drop});
        }
    }

    void expand(int index) {
        Node& node = nodes_[index];
        const World& world = node.world->first;
        node.cells &= ~node.world->second.reached;
        node.world->second.reached |= node.cells;
        if (node.cells.none())
            return;
        const int due = nextDue(world);
        push(playOn({world, node.cells, node.tick}, -1, node.tick + 1), index, node.tick, -1);
        if (due < toBeat_)
            push(playOn({world, node.cells, due - 1}, -1, due), index, due - 1, -1);
        if ((world.bombs & busy_).any() || world.bombsLeft == 0)
            return;
        forEach(node.cells & ~world.bombs, [&](int cell) {
            const auto drop = [&](int tick) {
                push(playOn({world, only(cell), tick}, cell, tick + board_.fuse), index, tick, cell);
            };
            if (node.tick + board_.fuse >= due ||
                (blastOf(only(cell), world.bricks, board_.range) & (world.bricks | world.bombs)).any())
                drop(node.tick);
            for (int tick = std::max(node.tick + 1, due - board_.fuse); tick < due && due < toBeat_; ++tick)
                drop(tick);
        });
    }

    Actions actionsTo(int index) {
        Actions backwards;
        Cells here = exit_;
        for (; nodes_[index].parent >= 0; index = nodes_[index].parent) {
            const Node& node = nodes_[index];
            const Node& parent = nodes_[node.parent];
            std::vector<Cells> trail{node.drop < 0 ? parent.cells : only(node.drop)};
            playOn({parent.world->first, trail.front(), node.from}, node.drop,
                   node.drop < 0 ? node.tick : node.from + board_.fuse, &trail);
            for (auto before = trail.rbegin() + 1; before != trail.rend(); ++before) {
                // Standing still whenever he can, going backwards, has him hide first and wait afterwards.
                int direction = (here & *before).any() ? 4 : 0;
                while (direction < 4 && (shifted(here, (direction + 2) % 4) & *before).none())
                    ++direction;
                here = direction < 4 ? shifted(here, (direction + 2) % 4) : here;
                backwards.push_back(static_cast<Action>(direction));
            }
            if (node.drop >= 0)
                backwards.push_back(Action::Bomb);
            backwards.insert(backwards.end(), node.from - parent.tick, Action::Wait);
        }
        return {backwards.rbegin(), backwards.rend()};
    }

    const Scenario board_;
    const int rows_ = board_.grid.rows();
    const int columns_ = board_.grid.columns();
    const Cells exit_ = only(indexOf(*board_.exit));
    Cells open_;
    Cells hasLeft_;
    Cells hasRight_;
    Cells busy_;  ///< A bomb of his that was down before the search began.
    Cells isOwn_; ///< The one that is being played out. It may lie where a placed one once did.
    std::vector<std::pair<int, int>> delays_; ///< Of the placed bombs, with their cells.
    std::map<int, Cells> placed_;             ///< The placed bombs, by their range.
    int toBeat_;
    Manner manner_;
    TicksLeft bound_{board_};
    std::vector<quint8> bricks_;
    std::optional<World> measured_; ///< The one that `ticksLeft_` is for.
    const std::vector<quint16>* ticksLeft_ = nullptr;
    Worlds worlds_;
    std::deque<Node> nodes_;
    /// Twice the earliest win through a node; then its ticks left, so that the furthest along goes first;
    /// then it.
    std::priority_queue<std::array<int, 3>, std::vector<std::array<int, 3>>, std::greater<>> queue_;
    qint64 work_ = 0;
    int lastEvent_ = 0;
    bool outlivesBombs_ = false;
};

/// Around all that he could reach were there no bricks. No blast from outside gets in. Empty if it is too
/// large.
QRect roomOf(const Attempt& attempt) {
    QRect room;
    QSet<int> seen{(attempt.cell().row * maxSide) + attempt.cell().column};
    for (std::vector<Position> open{attempt.cell()}; !open.empty();) {
        const Position cell = open.back();
        open.pop_back();
        room |= areaBetween(cell, cell);
        if (room.width() * room.height() > mostExactCells)
            return {};
        for (const Position direction : directions)
            if (const Position next = cell + direction; attempt.board.grid.at(next) != Tile::Concrete &&
                                                        !seen.contains((next.row * maxSide) + next.column)) {
                seen << (next.row * maxSide) + next.column;
                open.push_back(next);
            }
    }
    return room;
}

} // namespace

ExactResult searchExactly(const Attempt& from, int toBeat, qint64 effort, Manner manner,
                          const Cancelled& cancelled) {
    const QRect room = roomOf(from);
    const int cells = room.width() * room.height();
    if (room.isEmpty())
        return {};
    Q_ASSERT(room.contains(from.board.exit->column, from.board.exit->row));
    if (cells <= 64)
        return Search<64>(from, room, toBeat, manner)
            .run(cells <= mostDecidedCells ? std::numeric_limits<qint64>::max() : effort, cancelled);
    return cells <= 256 ? Search<256>(from, room, toBeat, manner).run(effort / 2, cancelled)
                        : Search<mostExactCells>(from, room, toBeat, manner).run(effort / 6, cancelled);
}

} // namespace playbench::maze
