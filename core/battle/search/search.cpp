#include "core/battle/search/search.h"

#include "core/battle/search/solver.h"
#include "core/common/in_parallel.h"

#include <cmath>
#include <tuple>

namespace playbench::battle {
namespace {

constexpr int iterationsPerTree = 25'000;
constexpr int mostTrees = 64;
constexpr double widestMargin = 0.015;
/// Less doubt than this would not show in a whole percent.
constexpr double settledDoubt = 0.005;

using Roots = std::vector<std::array<Arms, 2>>;

/// A search ends in the evaluation, whose error is widest in an even battle.
double doubtOfSearch(double chance) {
    return 0.15 * std::sqrt(std::max(0.0, 4 * chance * (1 - chance)));
}

/// Each `share` is still a count of picks.
std::vector<Option> pooled(const Roots& roots, const State& state, Side side) {

    std::vector<Option> options;
    for (const Choice choice : distinctChoices(state, side)) {
        Option option{choice};
        double weights = 0;
        for (const auto& root : roots) {
            const Arm& arm = root[side][armOf(choice)];
            option.chance += arm.chance * (arm.visits + 0.01);
            weights += arm.visits + 0.01;
            option.share += arm.picks;
        }
        option.chance /= weights;
        option.doubt = doubtOfSearch(option.chance);
        options.push_back(option);
    }
    return options;
}

/// The moves of one that is asleep are all as good as the first.
void addSleepersMoves(std::vector<Option>& options, const State& state, Side side) {
    if (options.empty() || mustStay(state, side) || state.sides[side].member().status != Status::Sleep)
        return;
    const Choices moves = moveChoices(state, side);
    for (int index = 1; index < moves.count; ++index)
        options.insert(options.begin() + index,
                       {moves.items[index], options.front().chance, 0, options.front().doubt});
}

/// The search tries everything now and then. Only what it kept coming back to, and found about as good as the
/// best, is worth playing. `sign` is −1 for the foe, who wants the chance low.
void mix(std::vector<Option>& options, double sign) {
    const double most = std::ranges::max(options, {}, &Option::share).share;
    const auto merit = [=](const Option& option) {
        return option.share < most / 4 ? -2 : sign * option.chance;
    };
    const Option best = std::ranges::max(options, {}, merit);
    const double margin = widestMargin * std::max(0.02, 4 * best.chance * (1 - best.chance));
    double total = 0;
    for (Option& option : options)
        total += option.share *= std::max(0.0, 1 - ((merit(best) - merit(option)) / margin));
    for (Option& option : options)
        option.share /= total;
}

/// Against a foe whose ways are known there is nothing to hide.
void takeTheBest(std::vector<Option>& options) {
    const auto best = std::ranges::max_element(options, {}, &Option::chance);
    for (Option& option : options)
        option.share = &option == &*best ? 1 : 0;
}

bool isMirroredDuel(const Setup& setup, const State& state) {
    const auto traitsOf = [&](Side side) {
        const SideState& own = state.sides[side];
        const Build& build = activeBuild(setup, state, side);
        return std::tie(own.standing, own.member(), own.fighter, own.lastMove, own.strikeTurn, build.level,
                        build.maxHp, build.stats);
    };
    // Under practice the player wins a tie in speed.
    return setup.rules == Rules::Gen1 && state.sides[Player].standing == 1 &&
           traitsOf(Player) == traitsOf(Rival);
}

/// With four standing the solver's figure is the truer one, but with little time the search plays better.
bool isForTheSolver(const Inquiry& inquiry) {
    const State& state = inquiry.state;
    return isSmallBattle(state) &&
           (state.sides[Player].standing + state.sides[Rival].standing < 4 || inquiry.iterations >= 20'000);
}

Advice searchTrees(const Inquiry& inquiry, int threads, const Cancelled& cancelled) {
    const Pairings pairings(inquiry.setup, inquiry.state);
    const int trees = std::clamp(inquiry.iterations / iterationsPerTree, 1, mostTrees);
    Roots roots(trees);
    inParallel(trees, threads, [&](int tree) {
        roots[tree] =
            growTree(inquiry, pairings, inquiry.iterations / trees, Random(inquiry.seed, tree), cancelled);
    });
    Advice advice{pooled(roots, inquiry.state, inquiry.side)};
    if (inquiry.foe != Policy::Expert) {
        takeTheBest(advice.options);
        return advice;
    }
    advice.foeOptions = pooled(roots, inquiry.state, other(inquiry.side));
    mix(advice.options, 1);
    mix(advice.foeOptions, -1);
    return advice;
}

} // namespace

double Advice::chance() const {
    double sum = 0;
    for (const Option& option : options)
        sum += option.share * option.chance;
    return sum;
}

const Option& Advice::best() const {
    return *std::ranges::max_element(options, {}, &Option::share);
}

double Advice::doubt() const {
    if (const double error = std::abs(chance() - 0.5); isMirror)
        return error < settledDoubt ? 0 : error;
    double sum = 0;
    for (const Option& option : options)
        sum += option.share * option.doubt;
    return sum;
}

const Option& Advice::optionFor(Choice choice) const {
    const auto found = std::ranges::find(options, choice, &Option::choice);
    return found == options.end() ? options.front() : *found;
}

Advice advise(const Inquiry& inquiry, int threads, const Cancelled& cancelled) {
    Q_ASSERT(outcomeOf(inquiry.state) == Outcome::Ongoing && inquiry.iterations > 0);
    Advice advice =
        isForTheSolver(inquiry) ? solve(inquiry, cancelled) : searchTrees(inquiry, threads, cancelled);
    for (Option& option : advice.options)
        option.doubt = option.doubt < settledDoubt ? 0 : option.doubt;
    advice.isMirror = inquiry.foe == Policy::Expert && isMirroredDuel(inquiry.setup, inquiry.state);
    addSleepersMoves(advice.options, inquiry.state, inquiry.side);
    addSleepersMoves(advice.foeOptions, inquiry.state, other(inquiry.side));
    return advice;
}

Choice drawFrom(const std::vector<Option>& options, Random& random) {
    constexpr int steps = 1 << 20;
    double left = (random.below(steps) + 0.5) / steps;
    for (const Option& option : options)
        if ((left -= option.share) < 0)
            return option.choice;
    return std::ranges::max(options, {}, &Option::share).choice;
}

Choice chooseExpertly(const Setup& setup, const State& state, Side side, Policy foe, Random& random,
                      int threads, const Cancelled& cancelled) {
    if (const Choices open = distinctChoices(state, side); open.count == 1)
        return open.items[0];
    Inquiry inquiry{setup, state, side, foe, setup.thinking, random.next()};
    // Real foes often do the obvious thing, and allowing for that costs little against one who never
    // does.
    inquiry.obviousness = 64;
    return drawFrom(advise(inquiry, threads, cancelled).options, random);
}

} // namespace playbench::battle
