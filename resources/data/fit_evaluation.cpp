// Fits the battle search's evaluation to its own play, and prints evaluation.csv. Each generation plays with
// the last one's evaluation, and learns from how those battles went. The result depends only on the
// arguments. Usage: fit_evaluation GENERATIONS BATTLES THINKING [resume] > evaluation.csv

#include "core/battle/search/policy.h"
#include "core/battle/search/search.h"
#include "core/common/in_parallel.h"
#include "tests/support/battles.h"

#include <QTextStream>

#include <cmath>
#include <deque>

namespace playbench::battle {
namespace {

struct Sample {
    Features features;
    Policy foe = Policy::Expert;
    float chance = 0;
};
using Samples = std::vector<Sample>;

/// A position's target is mostly what came of the next one, and partly the search's own figure: less noisy
/// than the result alone, and tied to it all the same.
constexpr float trustInWhatFollows = 0.85F;
constexpr int longestBattle = 150;

/// Six a side from the most played, whose slow battles are the hardest to judge.
Scenario seriousBattle(Random& random) {
    static const QStringList played{"Tauros",   "Snorlax",    "Chansey", "Exeggutor", "Starmie",
                                    "Alakazam", "Rhydon",     "Zapdos",  "Jynx",      "Gengar",
                                    "Cloyster", "Lapras",     "Jolteon", "Golem",     "Slowbro",
                                    "Articuno", "Victreebel", "Persian", "Dragonite", "Moltres"};
    Scenario scenario{.rules = Rules::Gen1, .clauses = {true, true}};
    for (Team& team : scenario.teams) {
        while (team.size() < maxTeam) {
            const QString& name = played[random.below(random.between(4, static_cast<int>(played.size())))];
            if (std::ranges::count(team, name, &Pokemon::species) > 0)
                continue;
            const Species& species = **findSpecies(name);
            team << makePokemon(species, 100, Rules::Gen1);
            // People vary the last slot.
            const Move& other = **findMove(QStringList{"Rest", "Reflect", "Mega Drain", "Substitute", "Sing",
                                                       "Confuse Ray"}[random.below(6)]);
            if (std::ranges::count(species.learned, other.number, &LearnedMove::move) > 0 &&
                random.below(3) == 0)
                team.last().moves[random.between(1, 3)] = slotFor(other, Rules::Gen1);
        }
    }
    return scenario;
}

Samples playBattle(const Evaluation& evaluation, int thinking, Random random) {
    const Scenario scenario = random.below(4) == 0 ? seriousBattle(random) : test::variedBattle(random);
    const Policy foe = std::array{Policy::Random, Policy::Smart, Policy::Smart, Policy::Expert,
                                  Policy::Expert}[random.below(5)];
    const Setup setup = makeSetup(scenario);
    State state = initialState(scenario, setup);
    Samples samples;
    std::vector<Features> mirrored;
    std::vector<bool> wasDetour;
    while (outcomeOf(state) == Outcome::Ongoing && state.turn < longestBattle) {
        const Advice advice =
            advise({setup, state, Player, foe, thinking, random.next(), false, &evaluation}, 1);
        const Pairings pairings(setup, state);
        samples.push_back(
            {featuresOf(setup, pairings, state, Player), foe, static_cast<float>(advice.chance())});
        mirrored.push_back(featuresOf(setup, pairings, state, Rival));
        // A detour now and then shows it positions that it would avoid, and must still judge.
        wasDetour.push_back(random.below(24) == 0);
        const Choice player =
            wasDetour.back() ? advice.options[random.below(static_cast<int>(advice.options.size()))].choice
                             : drawFrom(advice.options, random);
        const Choice rival = foe == Policy::Expert ? drawFrom(advice.foeOptions, random)
                                                   : choose(setup, state, Rival, foe, random);
        play(setup, state, {player, rival}, random);
    }
    const Outcome outcome = outcomeOf(state);
    float next = outcome == Outcome::PlayerWins  ? 1
                 : outcome == Outcome::RivalWins ? 0
                 : foe == Policy::Expert         ? 0.5F
                                                 : 0;
    if (outcome == Outcome::Ongoing)
        next = samples.back().chance;
    for (size_t turn = samples.size(); turn-- > 0;) {
        next = samples[turn].chance +=
            wasDetour[turn] ? 0 : trustInWhatFollows * (next - samples[turn].chance);
        if (foe == Policy::Expert)
            samples.push_back({mirrored[turn], foe, 1 - next});
    }
    // A long battle must not outweigh many short ones.
    constexpr int mostSamples = 70;
    for (; samples.size() > mostSamples; samples.pop_back())
        samples[random.below(static_cast<int>(samples.size()))] = samples.back();
    return samples;
}

/// One step down the gradient of the cross-entropy. Returns the error before it.
float learn(Evaluation& evaluation, const Sample& sample, float rate) {
    const Evaluation::Layer hidden = evaluation.hiddenLayer(sample.features);
    const float error = evaluation.chance(hidden, sample.foe) - sample.chance;
    Evaluation::Layer& outward = evaluation.outward[Evaluation::outputFor(sample.foe)];
    Evaluation::Layer steps{};
    for (int unit = 0; unit < Evaluation::units; ++unit) {
        steps[unit] = hidden[unit] > 0 ? rate * error * outward[unit] : 0;
        outward[unit] -= rate * error * hidden[unit];
    }
    for (size_t input = 0; input < evaluation.inward.size(); ++input) {
        const float value = input < sample.features.size() ? sample.features[input] : 1;
        for (int unit = 0; unit < Evaluation::units; ++unit)
            evaluation.inward[input][unit] -= value * steps[unit];
    }
    return error;
}

/// Small random weights, and two units that favour the more powerful team.
Evaluation firstGuess() {
    Random random(1);
    Evaluation evaluation;
    for (Evaluation::Layer& layer : evaluation.inward)
        for (float& weight : layer)
            weight = static_cast<float>(random.between(-100, 100)) / 700;
    for (Evaluation::Layer& layer : evaluation.outward) {
        for (float& weight : layer)
            weight = static_cast<float>(random.between(-100, 100)) / 1'000;
        layer[0] = evaluation.inward[0][0] = 2;
        layer[1] = evaluation.inward[0][1] = -2;
    }
    return evaluation;
}

Evaluation fit(Evaluation evaluation, int generations, int battles, int thinking) {
    constexpr size_t generationsKept = 4;
    constexpr int passes = 5;
    std::deque<Samples> kept;
    Random random(static_cast<quint64>(thinking));
    for (int generation = 0; generation < generations; ++generation) {
        std::vector<Samples> played(battles);
        inParallel(battles, 0, [&, seed = random.next()](int battle) {
            played[battle] = playBattle(evaluation, thinking, Random(seed, battle));
        });
        kept.emplace_back();
        double unseenError = 0;
        for (const Samples& samples : played) {
            for (const Sample& sample : samples) {
                unseenError += std::abs(learn(evaluation, sample, 0));
                kept.back().push_back(sample);
            }
        }
        if (kept.size() > generationsKept)
            kept.pop_front();
        const qint64 steps = passes * std::ssize(kept) * std::ssize(kept.back());
        for (qint64 step = 0; step < steps; ++step) {
            const Samples& samples = kept[random.below(static_cast<int>(kept.size()))];
            learn(evaluation, samples[random.below(static_cast<int>(samples.size()))],
                  0.015F * static_cast<float>(steps - step) / static_cast<float>(steps));
        }
        qInfo("Generation %d: %zu positions, off by %.4f before learning from them", generation + 1,
              kept.back().size(), unseenError / static_cast<double>(kept.back().size()));
    }
    return evaluation;
}

void print(const Evaluation& evaluation) {
    QTextStream out(stdout);
    out << "weights\n";
    const auto printLayer = [&out](const Evaluation::Layer& layer) {
        QStringList weights;
        for (const float weight : layer)
            weights << QString::number(weight, 'f', 3);
        out << weights.join(' ') << '\n';
    };
    std::ranges::for_each(evaluation.inward, printLayer);
    std::ranges::for_each(evaluation.outward, printLayer);
}

} // namespace
} // namespace playbench::battle

int main(int count, char** arguments) {
    using namespace playbench::battle;
    const auto number = [=](int index) { return index < count ? QByteArray(arguments[index]).toInt() : 0; };
    if (std::min({number(1), number(2), number(3)}) < 1) {
        qWarning("Usage: fit_evaluation GENERATIONS BATTLES THINKING [resume]");
        return 2;
    }
    print(fit(count > 4 ? fittedEvaluation() : firstGuess(), number(1), number(2), number(3)));
}
