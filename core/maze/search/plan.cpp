#include "core/maze/search/plan.h"

#include "core/maze/model/edits.h"
#include "core/maze/search/digger.h"
#include "core/maze/search/exact_search.h"
#include "core/maze/search/timed_walk.h"

namespace playbench::maze {
namespace {

Prospect lost(const Message& reason, std::vector<Position> unbreakable = {}) {
    return {false, std::nullopt, false, Message::tr("Cannot be won: %1").with(reason),
            std::move(unbreakable)};
}

Prospect won(Plan plan, bool isShortest) {
    const Message ticks = Message::tr("%n tick(s)", nullptr, plan.ticks());
    const Message bombs = plan.drops().empty()
                              ? Message::tr("no bomb")
                              : Message::tr("%n bomb(s)", nullptr, static_cast<int>(plan.drops().size()));
    return {true, std::move(plan), isShortest,
            (isShortest ? Message::tr("Can be won in %1, and no fewer, with %2.")
                        : Message::tr("Can be won in %1, or perhaps fewer, with %2."))
                .with(ticks, bombs)};
}

/// Without every brick that a placed bomb could break, whatever he broke before it.
Grid atItsMostOpen(const Scenario& board) {
    Grid grid = board.grid;
    for (const Bomb& bomb : board.bombs)
        for (const Position direction : directions)
            for (int step = 1; step <= bomb.range.value_or(board.range) &&
                               grid.at(bomb.position + direction * step) != Tile::Concrete;
                 ++step)
                grid.set(bomb.position + direction * step, Tile::Empty);
    return grid;
}

/// Among plans that are equally quick, one may have bombs that do nothing for it.
Plan withoutSpareBombs(const Attempt& from, Plan plan) {
    constexpr size_t mostActions = 2'000;
    for (size_t index = 0;
         index < plan.actions().size() && plan.actions().size() <= mostActions && plan.drops().size() <= 20;
         ++index) {
        if (plan.actions()[index] != Action::Bomb)
            continue;
        Actions fewer = plan.actions();
        fewer.erase(fewer.begin() + static_cast<qsizetype>(index));
        if (std::optional<Plan> plainer = Plan::replayed(from, fewer))
            plan = std::move(*plainer);
    }
    return plan;
}

std::optional<Plan> walked(const Attempt& from, const Route& route) {
    Actions actions;
    for (size_t step = 1; step < route.size(); ++step)
        actions.push_back(actionFor(route[step] - route[step - 1]));
    return Plan::replayed(from, std::move(actions));
}

/// The steps to the exit, were there no bricks. None if concrete is in the way.
std::optional<int> leastSteps(const Scenario& board, const Cancelled& cancelled) {
    Grid bare = board.grid;
    std::vector<Tile> tiles(bare.columns());
    for (int row = 0; row < bare.rows(); ++row) {
        bare.readRow(row, tiles.data());
        std::ranges::replace(tiles, Tile::Brick, Tile::Empty);
        bare.writeRow(row, tiles.data());
    }
    const Route route = freeRoute(bare, *board.start, *board.exit, cancelled);
    return route.empty() ? std::nullopt : std::optional(static_cast<int>(route.size()) - 1);
}

Prospect undecided(bool canSearchHarder) {
    return {.verdict =
                Message::tr("Undecided: no plan was found, and the level has too many to try them all."),
            .canSearchHarder = canSearchHarder};
}

Message fuseTooShort(const Scenario& board) {
    return Message::tr("a fuse of %1 ticks is too short to hide from a bomb by the marked bricks.")
        .with(board.fuse);
}

/// Each bomb takes him through one brick at most, in the sense of `TicksLeft`.
int leastBombs(const Attempt& from, const Cancelled& cancelled) {
    const Grid grid = atItsMostOpen(from.board);
    return static_cast<int>(std::ranges::count(bombRoute(grid, from.cell(), *from.board.exit, cancelled),
                                               Tile::Brick,
                                               [&grid](Position cell) { return grid.at(cell); }));
}

/// Once a search of everything has found no way.
Prospect explainLoss(const Attempt& from, const ExactResult& exact, const Cancelled& cancelled) {
    const Scenario& board = from.board;
    if (board.bombsAllowed) {
        Attempt unlimited = from;
        unlimited.board.bombsAllowed.reset();
        const Prospect otherwise = prospectOf(unlimited, cancelled, {effortForAFrame});
        return !otherwise.isWinnable.value_or(true)
                   ? otherwise
                   : lost(Message::tr("he cannot get there alive with %n bomb(s).", nullptr,
                                      *board.bombsAllowed));
    }
    if (exact.doomTick)
        return lost(Message::tr("whatever he does, a blast gets him by tick %1.").with(*exact.doomTick));
    const Survival later =
        survive(afterBombs(board).grid, from.cell(), board.exit, board.range, board.fuse, cancelled);
    return later.reachesExit
               ? lost(Message::tr("the only ways to outlive the placed bombs leave him shut in."))
               : lost(fuseTooShort(board), later.unbreakable);
}

/// For a level with no limit on time. `leastTicks` starts as a tick before which he cannot win, and may rise.
Prospect quickestWay(const Attempt& from, const Searching& searching, int& leastTicks,
                     const Cancelled& cancelled) {
    const Scenario& board = from.board;
    std::optional<Plan> best = walked(from, freeRoute(board.grid, from.cell(), *board.exit, cancelled));
    if (!best)
        if (Survival survival =
                survive(atItsMostOpen(board), from.cell(), board.exit, board.range, board.fuse, cancelled);
            !survival.reachesExit)
            return lost(fuseTooShort(board), std::move(survival.unbreakable));
    if (!best && board.bombsAllowed)
        if (const int needed = leastBombs(from, cancelled); needed > *board.bombsAllowed)
            return lost(Message::tr("he needs at least %n bomb(s), and has %1.", nullptr, needed)
                            .with(*board.bombsAllowed));

    const auto keepIfQuicker = [&](std::optional<Plan> plan) {
        if (plan && (!best || plan->ticks() < best->ticks()))
            best = withoutSpareBombs(from, std::move(*plan));
    };
    const auto consider = [&](const std::optional<Actions>& found) {
        std::optional<Plan> plan = found ? Plan::replayed(from, *found) : std::nullopt;
        Q_ASSERT(!found || plan);
        keepIfQuicker(std::move(plan));
    };
    const auto isAtBound = [&] { return best && best->ticks() <= leastTicks; };
    if (!isAtBound())
        consider(dig(from, cancelled));
    keepIfQuicker(Plan::replayed(from, searching.known));
    // With no plan in hand there is nothing to show yet, so it is worth more than a frame.
    const qint64 effort = best ? searching.effort : std::max(searching.effort, usualEffort);
    ExactResult exact;
    // The first two are the same for any effort, so more of it never swaps a proved plan for another.
    for (const auto& [manner, allowed] : {std::pair(Manner::Hasty, effortForAFrame),
                                          {Manner::Thorough, effortForAFrame},
                                          {Manner::Hasty, effort / 10},
                                          {Manner::Thorough, effort}}) {
        if (isAtBound() || exact.isComplete || allowed < effortForAFrame)
            break;
        exact = searchExactly(from, best ? best->ticks() : endless, allowed, manner, cancelled);
        consider(exact.actions);
        leastTicks = std::max(leastTicks, exact.leastTicks);
    }
    if (!best)
        return exact.isComplete ? explainLoss(from, exact, cancelled) : undecided(exact.leastTicks > 0);
    const bool isShortest = exact.isComplete || isAtBound();
    leastTicks = isShortest ? best->ticks() : leastTicks;
    Prospect prospect = won(std::move(*best), isShortest);
    prospect.canSearchHarder = !isShortest && exact.leastTicks > 0;
    return prospect;
}

} // namespace

std::optional<Plan> Plan::replayed(const Attempt& from, Actions actions) {
    Plan plan;
    Attempt now = from;
    for (qsizetype index = 0; index < std::ssize(actions); ++index) {
        if (index % stride == 0)
            plan.checkpoints_.push_back(now);
        if (!act(now, actions[index]))
            return std::nullopt;
        if (actions[index] == Action::Bomb)
            plan.drops_.push_back(now.cell());
    }
    if (now.status != Attempt::Status::Won)
        return std::nullopt;
    if (actions.size() % stride == 0)
        plan.checkpoints_.push_back(now);
    plan.actions_ = std::move(actions);
    plan.ticks_ = now.tick;
    return plan;
}

std::pair<int, Position> Plan::placeBefore(qsizetype action) const {
    const Attempt& checkpoint = checkpoints_[action / stride];
    std::pair place(checkpoint.tick, checkpoint.cell());
    for (qsizetype index = action / stride * stride; index < action; ++index)
        place = {place.first + (actions_[index] != Action::Bomb),
                 place.second + directionOf(actions_[index])};
    return place;
}

std::pair<Attempt, qsizetype> Plan::at(int tick) const {
    const auto checkpoint =
        std::max(checkpoints_.begin() + 1, std::ranges::upper_bound(checkpoints_, tick, {}, &Attempt::tick)) -
        1;
    Attempt now = *checkpoint;
    qsizetype next = (checkpoint - checkpoints_.begin()) * stride;
    for (; next < std::ssize(actions_) && (now.tick < tick || actions_[next] == Action::Bomb); ++next)
        act(now, actions_[next]);
    return {now, next};
}

Prospect prospectOf(const Scenario& level, const Cancelled& cancelled, const Searching& searching) {
    if (const Message missing = missingMarkers(level); !missing.isEmpty())
        return {.verdict = missing};
    return prospectOf(startAttempt(level), cancelled, searching);
}

Prospect prospectOf(const Attempt& from, const Cancelled& cancelled, const Searching& searching) {
    Q_ASSERT(from.board.start && from.board.exit);
    if (from.status == Attempt::Status::Dead)
        return lost(Message::tr("a blast gets him at tick %1, before he can move.").with(from.tick));
    const std::optional<int> steps = leastSteps(from.board, cancelled);
    if (!steps)
        return lost(Message::tr("concrete cuts him off from the exit, and no bomb breaks it."));

    // The quickest way is found first, so that the verdict can say by how much the time is too short.
    Attempt unhurried = from;
    const std::optional<int> allowed = std::exchange(unhurried.board.ticksAllowed, std::nullopt);
    int leastTicks = from.tick + *steps;
    Prospect prospect = from.status == Attempt::Status::Late
                            ? Prospect()
                            : quickestWay(unhurried, searching, leastTicks, cancelled);
    if (!allowed || !prospect.isWinnable.value_or(true) ||
        (prospect.plan && prospect.plan->ticks() <= *allowed))
        return prospect;
    if (leastTicks <= *allowed)
        return undecided(prospect.canSearchHarder);
    return lost((prospect.isShortest ? Message::tr("the quickest way takes %1 ticks, and he has %2.")
                                     : Message::tr("any way takes at least %1 ticks, and he has %2."))
                    .with(leastTicks, *allowed));
}

} // namespace playbench::maze
