#include "core/battle/search/odds.h"

#include "core/battle/search/policy.h"
#include "core/battle/search/search.h"
#include "core/common/cancelled.h"
#include "core/common/in_parallel.h"

#include <QMutex>

#include <cmath>

namespace playbench::battle {
namespace {

/// Threads take battles in batches: large enough not to contend, and small enough to finish together.
constexpr qint64 quickBatchSize = 256;
/// Keeps the simulated battles' luck apart from that of the turns really played.
constexpr quint64 firstStream = 1ULL << 32;

bool hasExpert(const Simulation& simulation) {
    return simulation.plays[Player] == Policy::Expert || simulation.plays[Rival] == Policy::Expert;
}

void playOut(const Setup& setup, State state, const Simulation& simulation, qint64 index, Odds& odds,
             const Cancelled& cancelled) {
    Random random(simulation.seed, firstStream + static_cast<quint64>(index));
    const int startTurn = state.turn;
    const bool isSlow = hasExpert(simulation);
    const auto decide = [&](Side side) {
        if (simulation.plays[side] != Policy::Expert)
            return choose(setup, state, side, simulation.plays[side], random);
        // In either seat an expert plays as it does against a person, without being told who its foe is. The
        // battles keep the cores busy.
        return chooseExpertly(setup, state, side, Policy::Expert, random, 1, cancelled);
    };
    std::optional<Choice> opening = simulation.opening;
    Outcome outcome = outcomeOf(state);
    for (; outcome == Outcome::Ongoing; outcome = outcomeOf(state), opening.reset()) {
        if (isSlow && isCancelled(cancelled))
            return;
        const Choice player = opening ? *opening : decide(Player);
        const Choice rival = decide(Rival);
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
    const qint64 batchSize = hasExpert(simulation) ? 1 : quickBatchSize;
    const auto batches = static_cast<int>((simulation.battles + batchSize - 1) / batchSize);
    Odds total;
    QMutex totalMutex;
    inParallel(batches, simulation.threads, [&](int batch) {
        if (isCancelled(cancelled))
            return;
        reportProgress(cancelled, batch, batches);
        const qint64 first = batch * batchSize;
        Odds part;
        for (qint64 index = first; index < std::min(first + batchSize, simulation.battles); ++index)
            playOut(setup, state, simulation, index, part, cancelled);
        const QMutexLocker lock(&totalMutex);
        total = {total.battles + part.battles, total.playerWins + part.playerWins,
                 total.rivalWins + part.rivalWins, total.ties + part.ties, total.turns + part.turns};
    });
    return total;
}

} // namespace playbench::battle
