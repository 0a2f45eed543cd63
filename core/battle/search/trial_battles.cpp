#include "core/battle/search/trial_battles.h"

#include "core/battle/search/policy.h"
#include "core/common/in_parallel.h"

#include <cmath>
#include <numeric>

namespace playbench::battle {
namespace {

/// After this many turns the evaluation has the last word.
constexpr int longestTrial = 20;
/// A small battle can be a stall that running out of PP decides, which the evaluation does not foresee.
constexpr int longestSmallTrial = 200;
constexpr int mostInASmallBattle = 4;
constexpr int looksAtEachChoice = 3;
/// The search's own figure is worth about as much as this many battles.
constexpr double worthOfSearch = 25;

class Trial {
public:
    Trial(const Inquiry& inquiry, const Pairings& pairings, int thinking, Random random)
        : inquiry_(inquiry), pairings_(pairings), thinking_(thinking), random_(random) {}

    double play(const Advice& advice) {
        State state = inquiry_.state;
        redrawSecrets(state, random_);
        const Side side = inquiry_.side;
        const int longest = thinking_ > 0 ? longestSmallTrial : longestTrial;
        for (int turn = 0; turn < longest && outcomeOf(state) == Outcome::Ongoing; ++turn) {
            std::array<Choice, 2> choices;
            choices[side] = turn == 0 ? drawFrom(advice.options, random_) : decide(state, side);
            choices[other(side)] = inquiry_.foe != Policy::Expert
                                       ? choose(inquiry_.setup, state, other(side), inquiry_.foe, random_)
                                   : turn == 0 ? drawFrom(advice.foeOptions, random_)
                                               : decide(state, other(side));
            battle::play(inquiry_.setup, state, choices, random_);
        }
        return outcomeOf(state) == Outcome::Tie ? 0 : worthTo(side, state);
    }

private:
    [[nodiscard]] float worthTo(Side side, const State& state) const {
        if (const Outcome outcome = outcomeOf(state); outcome != Outcome::Ongoing)
            return outcome == (side == Player ? Outcome::PlayerWins : Outcome::RivalWins) ? 1 : 0;
        const Evaluation& evaluation = *inquiry_.evaluation;
        return evaluation.chance(evaluation.hiddenLayer(featuresOf(inquiry_.setup, pairings_, state, side)),
                                 inquiry_.foe);
    }

    Choice decide(const State& state, Side side) {
        const Choices open = distinctChoices(state, side);
        if (open.count == 1)
            return open.items[0];
        if (thinking_ == 0)
            return lookAhead(state, side, open);
        const Arms arms = growTree({inquiry_.setup, state, side, std::min(inquiry_.foe, Policy::Smart)},
                                   pairings_, thinking_, Random(random_.next()), {})[side];
        return std::ranges::max(open, {}, [&arms](Choice choice) { return arms[armOf(choice)].chance; });
    }

    /// One turn ahead. Every choice meets the same luck, so that a few looks are enough to compare them.
    Choice lookAhead(const State& state, Side side, const Choices& open) {
        std::array<float, maxMoves + maxTeam> sums{};
        for (int look = 0; look < looksAtEachChoice; ++look) {
            State guess = state;
            redrawSecrets(guess, random_);
            std::array<Choice, 2> choices;
            choices[other(side)] =
                choose(inquiry_.setup, guess, other(side), std::min(inquiry_.foe, Policy::Smart), random_);
            const Random luck(random_.next());
            for (const Choice choice : open) {
                State next = guess;
                Random sameLuck = luck;
                choices[side] = choice;
                battle::play(inquiry_.setup, next, choices, sameLuck);
                sums[armOf(choice)] += worthTo(side, next);
            }
        }
        return std::ranges::max(open, {}, [&sums](Choice choice) { return sums[armOf(choice)]; });
    }

    const Inquiry& inquiry_;
    const Pairings& pairings_;
    int thinking_;
    Random random_;
};

} // namespace

void checkByPlaying(Advice& advice, const Inquiry& inquiry, Trials trials, int threads,
                    const Cancelled& cancelled) {
    const double searched = advice.chance();
    constexpr double sure = 0.001;
    if (searched < sure || searched > 1 - sure)
        return;
    const bool isSmall =
        inquiry.state.sides[Player].standing + inquiry.state.sides[Rival].standing <= mostInASmallBattle;
    // The evaluation was fitted to just such battles, and judges them better than hasty play does.
    if (!isSmall && inquiry.foe == Policy::Expert)
        return;
    const int battles = trials.battles;
    const Pairings pairings(inquiry.setup, inquiry.state);
    std::vector<double> results(battles);
    inParallel(battles, threads, [&](int index) {
        if (!isCancelled(cancelled))
            results[index] =
                Trial(inquiry, pairings, isSmall ? trials.thinking : 0, Random(~inquiry.seed, index))
                    .play(advice);
    });
    const double checked =
        std::accumulate(results.begin(), results.end(), searched * worthOfSearch) / (battles + worthOfSearch);
    // The odds of every choice change by one factor, which keeps their order, and leaves what is certain
    // alone.
    const double factor = checked / (1 - checked) / (searched / (1 - searched));
    for (Option& option : advice.options)
        option.chance = option.chance * factor / (1 + (option.chance * (factor - 1)));
}

} // namespace playbench::battle
