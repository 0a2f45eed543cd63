#include "core/battle/odds.h"

#include "core/battle/policy.h"
#include "core/common/progress.h"

#include <QThread>

#include <atomic>
#include <cmath>
#include <future>

namespace playbench::battle {
namespace {

/// Threads take battles in batches: large enough not to contend, and small enough to finish together.
constexpr qint64 batchSize = 256;
/// Keeps the simulated battles' luck apart from that of the turns really played.
constexpr quint64 firstStream = 1ULL << 32;

void playOut(const Setup& setup, State state, const Simulation& simulation, qint64 index, Odds& odds) {
    Random random(simulation.seed, firstStream + static_cast<quint64>(index));
    const int startTurn = state.turn;
    std::optional<Choice> opening = simulation.opening;
    Outcome outcome = outcomeOf(state);
    for (; outcome == Outcome::Ongoing; outcome = outcomeOf(state), opening.reset()) {
        const Choice player =
            opening ? *opening : choose(setup, state, Player, simulation.plays[Player], random);
        const Choice rival = choose(setup, state, Rival, simulation.plays[Rival], random);
        play(setup, state, {player, rival}, random);
    }
    ++odds.battles;
    odds.playerWins += outcome == Outcome::PlayerWins;
    odds.rivalWins += outcome == Outcome::RivalWins;
    odds.ties += outcome == Outcome::Tie;
    odds.turns += state.turn - startTurn;
}

} // namespace

double Odds::winChance() const {
    return battles == 0 ? 0 : static_cast<double>(playerWins) / static_cast<double>(battles);
}

std::pair<double, double> Odds::winInterval() const {
    if (battles == 0)
        return {0, 1};
    const double spread = 1.96 * 1.96 / static_cast<double>(battles);
    const double centre = (winChance() + spread / 2) / (1 + spread);
    const double half =
        std::sqrt(spread * winChance() * (1 - winChance()) + spread * spread / 4) / (1 + spread);
    return {playerWins == 0 ? 0 : centre - half, playerWins == battles ? 1 : centre + half};
}

Odds simulate(const Setup& setup, const State& state, const Simulation& simulation,
              const Cancelled& cancelled) {
    Q_ASSERT(simulation.battles >= 0 && simulation.threads >= 0);
    std::atomic<qint64> next = 0;
    const auto work = [&] {
        Odds odds;
        for (qint64 first = 0;
             (first = next.fetch_add(batchSize)) < simulation.battles && !isCancelled(cancelled);) {
            playbench::detail::reportProgress(cancelled, first, simulation.battles);
            for (qint64 index = first; index < std::min(first + batchSize, simulation.battles); ++index)
                playOut(setup, state, simulation, index, odds);
        }
        return odds;
    };
    const qint64 threads =
        std::min<qint64>(simulation.threads > 0 ? simulation.threads : QThread::idealThreadCount(),
                         simulation.battles / batchSize + 1);
    std::vector<std::future<Odds>> helpers;
    for (int thread = 1; thread < threads; ++thread)
        helpers.push_back(std::async(std::launch::async, work));

    Odds total = work();
    for (std::future<Odds>& helper : helpers) {
        const Odds part = helper.get();
        total = {total.battles + part.battles, total.playerWins + part.playerWins,
                 total.rivalWins + part.rivalWins, total.ties + part.ties, total.turns + part.turns};
    }
    return total;
}

} // namespace playbench::battle
