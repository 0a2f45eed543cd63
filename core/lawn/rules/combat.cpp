#include "core/lawn/rules/combat.h"

#include "core/lawn/rules/rules.h"

#include <algorithm>
#include <array>

namespace playbench::lawn {
namespace {

struct Defender {
    int tile = 0;
    int toughness = 0;
    std::array<qint64, 3> power{}; ///< By the zombie's medium, while this plant is the outermost.
};

std::vector<Defender> defendersOf(const Scenario& scenario, const Lane& lane) {
    std::vector<Defender> defenders;
    for (int tile = 0; tile < std::ssize(lane.tiles); ++tile) {
        if (!lane.tiles[tile])
            continue;
        const Plant& plant = *lane.tiles[tile];
        Q_ASSERT(findSpecies(scenario.catalogue, plant.species));
        Defender defender{tile, statsOf(scenario.catalogue, plant).toughness};
        if (scenario.volley && !defenders.empty())
            defender.power = defenders.back().power;
        for (const Medium medium : {Medium::Land, Medium::Water, Medium::Air})
            defender.power[static_cast<int>(medium)] += powerAgainst(scenario, plant, medium);
        defenders.push_back(defender);
    }
    return defenders;
}

int leftAfter(const Duel& duel, qint64 round, int start, qint64 perRound) {
    const qint64 fought = std::clamp<qint64>(round - duel.firstRound + 1, 0, duel.rounds);
    return static_cast<int>(std::max<qint64>(0, start - fought * perRound));
}

} // namespace

const Tokens& outcomeTokens() {
    static const Tokens tokens{{"defended", Message::tr("Defended")},
                               {"eaten", Message::tr("Eaten")},
                               {"stalemate", Message::tr("Stalemate")}};
    return tokens;
}

int Duel::toughnessAfter(qint64 round) const {
    return leftAfter(*this, round, toughness, bites);
}

int Duel::defenceAfter(qint64 round) const {
    return leftAfter(*this, round, defence, power);
}

const Duel& Attack::duelAt(qint64 round) const {
    Q_ASSERT(round >= 1 && round <= rounds);
    return *std::ranges::lower_bound(duels, round, {}, &Duel::lastRound);
}

qint64 powerAgainst(const Scenario& scenario, const Plant& plant, Medium zombie) {
    if (scenario.reach && !canAttack(scenario.catalogue, plant, zombie))
        return 0;
    return powerOf(statsOf(scenario.catalogue, plant));
}

qint64 roundsToFall(qint64 amount, qint64 perRound) {
    Q_ASSERT(amount >= 0 && perRound >= 0);
    return perRound == 0 ? std::numeric_limits<qint64>::max() : (amount + perRound - 1) / perRound;
}

Attack simulate(const Scenario& scenario, const Lane& lane) {
    std::vector<Defender> defenders = defendersOf(scenario, lane);
    Attack attack;
    int front = 0;
    int damageTaken = 0;
    while (!defenders.empty() && front < lane.horde.size()) {
        Defender& plant = defenders.back();
        Q_ASSERT(scenario.catalogue.zombies.contains(lane.horde[front]));
        const ZombieStats zombie = scenario.catalogue.zombies[lane.horde[front]];
        Duel duel{.tile = plant.tile,
                  .zombie = front,
                  .firstRound = attack.rounds + 1,
                  .toughness = plant.toughness,
                  .defence = zombie.defence - damageTaken,
                  .power = plant.power[static_cast<int>(zombie.medium)],
                  .bites = zombie.bites};
        if (duel.power == 0 && duel.bites == 0)
            break;
        duel.rounds =
            std::min(roundsToFall(duel.toughness, duel.bites), roundsToFall(duel.defence, duel.power));
        attack.rounds += duel.rounds;
        attack.duels.push_back(duel);

        const int defenceLeft = duel.defenceAfter(attack.rounds);
        damageTaken = defenceLeft == 0 ? 0 : zombie.defence - defenceLeft;
        front += defenceLeft == 0;
        plant.toughness = duel.toughnessAfter(attack.rounds);
        if (plant.toughness == 0)
            defenders.pop_back();
    }
    attack.plantsLeft = static_cast<int>(defenders.size());
    attack.zombiesLeft = static_cast<int>(lane.horde.size()) - front;
    if (attack.zombiesLeft > 0)
        attack.outcome = defenders.empty() ? Outcome::Eaten : Outcome::Stalemate;
    return attack;
}

std::vector<Attack> simulate(const Scenario& scenario) {
    std::vector<Attack> attacks;
    for (const Lane& lane : scenario.lanes)
        attacks.push_back(simulate(scenario, lane));
    return attacks;
}

Message laneVerdict(int laneNumber, const Attack& attack) {
    const auto sentence = [&attack] {
        if (attack.outcome == Outcome::Stalemate)
            return Message::tr("Lane %1 is stuck after round %2: neither side can hurt the other");
        if (attack.outcome == Outcome::Eaten && attack.rounds == 0)
            return Message::tr("Lane %1 has no plants: %n zombie(s) (walks|walk) in", nullptr,
                               attack.zombiesLeft);
        if (attack.outcome == Outcome::Eaten)
            return Message::tr("Lane %1 falls in round %2: %n zombie(s) (gets|get) through", nullptr,
                               attack.zombiesLeft);
        if (attack.rounds == 0)
            return Message::tr("Lane %1 is safe: no zombies come");
        if (attack.plantsLeft == 0)
            return Message::tr("Lane %1 just holds: its last plant and last zombie both fall in round %2");
        return Message::tr("Lane %1 holds: the last zombie falls in round %2, with %n plant(s) standing",
                           nullptr, attack.plantsLeft);
    };
    return sentence().with(laneNumber, attack.rounds);
}

} // namespace playbench::lawn
