#pragma once

#include "core/battle/rules/damage.h"
#include "core/battle/tables/search_tables.h"
#include "tests/support/battles.h"

#include <map>

namespace playbench::test {

/// The twenty most played, at level 100 with their usual moves.
inline battle::Team mostPlayed() {
    battle::Team team;
    for (const char* name :
         {"Tauros",  "Snorlax",  "Chansey",    "Exeggutor", "Starmie",   "Alakazam", "Rhydon",
          "Zapdos",  "Jynx",     "Gengar",     "Cloyster",  "Lapras",    "Jolteon",  "Golem",
          "Slowbro", "Articuno", "Victreebel", "Persian",   "Dragonite", "Moltres"})
        team << battle::makePokemon(**battle::findSpecies(name), 100, battle::Rules::Gen1);
    return team;
}

inline battle::Scenario duelOf(const battle::Pokemon& player, const battle::Pokemon& rival) {
    return {.rules = battle::Rules::Gen1,
            .plays = {battle::Policy::Random, battle::Policy::Expert},
            .teams = {battle::Team{player}, battle::Team{rival}}};
}

/// What the buttons show before the first turn.
inline battle::Advice openingAdvice(const battle::Scenario& scenario,
                                    int iterations = battle::defaultThinking) {
    const battle::Setup setup = battle::makeSetup(scenario);
    return battle::adviceFor(scenario, setup, battle::initialState(scenario, setup), iterations, 1, {});
}

/// The player's exact chance in a duel of plain attacks, where the rival has only one, the speeds differ and
/// PP does not run out. It goes through every pair of HP, and shares only the damage formula with the solver.
class ExactDuel {
public:
    explicit ExactDuel(const battle::Scenario& scenario)
        : setup_(battle::makeSetup(scenario)), state_(battle::initialState(scenario, setup_)) {}

    /// Whether it is such a duel, and short enough to leave PP out.
    [[nodiscard]] bool applies() const {
        const auto isBrisk = [this](battle::Side side) {
            double average = 0;
            for (const auto& [damage, chance] : blowsOf(side, 0))
                average += damage * chance;
            return average * 6 > hpOf(other(side));
        };
        return speedOf(battle::Player) != speedOf(battle::Rival) && isBrisk(battle::Player) &&
               isBrisk(battle::Rival);
    }

    [[nodiscard]] double chance() const {
        using namespace battle;
        const Blows theirs = blowsOf(Rival, 0);
        std::vector<Blows> moves;
        for (int slot = 0; slot < maxMoves && state_.sides[Player].pp(slot) > 0; ++slot)
            moves.push_back(blowsOf(Player, slot));
        const bool leads = speedOf(Player) > speedOf(Rival);
        // By the player's HP and the rival's: when a turn starts, and for each move when it is half over.
        using Grid = std::vector<std::vector<double>>;
        Grid start(hpOf(Player) + 1, std::vector<double>(hpOf(Rival) + 1));
        std::vector<Grid> half(moves.size(), start);
        for (int own = 1; own <= hpOf(Player); ++own) {
            for (int foe = 1; foe <= hpOf(Rival); ++foe) {
                // These leave out doing no damage, since this cell is still 0.
                const auto strike = [&](const Blows& blows, const Grid& then) {
                    double sum = 0;
                    for (const auto& [damage, chance] : blows)
                        sum += chance * (damage >= foe ? 1 : then[own][foe - damage]);
                    return sum;
                };
                const auto suffer = [&](const Grid& then) {
                    double sum = 0;
                    for (const auto& [damage, chance] : theirs)
                        sum += damage >= own ? 0 : chance * then[own - damage][foe];
                    return sum;
                };
                std::array<double, maxMoves> second{};
                double best = 0;
                for (size_t move = 0; move < moves.size(); ++move) {
                    const double first = leads ? strike(moves[move], half[move]) : suffer(half[move]);
                    second[move] = leads ? suffer(start) : strike(moves[move], start);
                    const double firstFails = (leads ? moves[move] : theirs)[0].second;
                    best = std::max(best, (first + (firstFails * second[move])) /
                                              (1 - (moves[move][0].second * theirs[0].second)));
                }
                start[own][foe] = best;
                for (size_t move = 0; move < moves.size(); ++move)
                    half[move][own][foe] = second[move] + ((leads ? theirs : moves[move])[0].second * best);
            }
        }
        return start.back().back();
    }

private:
    /// Each amount of damage, from none, with its chance.
    using Blows = std::vector<std::pair<int, double>>;

    [[nodiscard]] int hpOf(battle::Side side) const { return state_.sides[side].member().hp; }
    [[nodiscard]] int speedOf(battle::Side side) const {
        return state_.sides[side].fighter.stat(battle::Stat::Speed);
    }

    [[nodiscard]] Blows blowsOf(battle::Side side, int slot) const {
        using namespace battle;
        const SideState& own = state_.sides[side];
        const MoveData& move = setup_.moves[own.fighter.moves[slot]];
        const double lands = (own.member().status == Status::Paralysis ? 193.0 / 256 : 1) *
                             hitChance(state_, side, move) / 256;
        const double critical = criticalChance(own.fighter, move) / 256.0;
        std::map<int, double> chances{{0, 1 - lands}};
        for (const bool isCritical : {false, true})
            for (int roll = lowestRoll; roll <= highestRoll; ++roll)
                chances[usesFormula(move) ? damageSteps(setup_, state_, side, move, isCritical).rolled(roll)
                                          : setDamage(setup_, state_, side, move)] +=
                    lands * (isCritical ? critical : 1 - critical) / (highestRoll - lowestRoll + 1);
        return {chances.begin(), chances.end()};
    }

    battle::Setup setup_;
    battle::State state_;
};

/// A duel that ExactDuel can work out, between any two species near the level, some hurt and some paralysed.
inline battle::Scenario plainDuel(Random& random, int level) {
    using namespace battle;
    const QStringList attacks{"Surf",       "Strength",     "Earthquake", "Slash",
                              "Rock Slide", "Drill Peck",   "Mega Punch", "Slam",
                              "Razor Leaf", "Seismic Toss", "Egg Bomb",   "Crabhammer"};
    const auto fighter = [&](int moves) {
        Pokemon pokemon{.species = allSpecies()[random.below(151)].name,
                        .level = level - random.below(level / 8)};
        for (int move = random.below(static_cast<int>(attacks.size())); pokemon.moves.size() < moves; ++move)
            pokemon.moves << slotFor(**findMove(attacks[move % attacks.size()]), Rules::Gen1);
        pokemon.hp = maxHpOf(pokemon, Rules::Gen1) * std::min(100, random.between(30, 170)) / 100;
        pokemon.status = random.below(4) == 0 ? Status::Paralysis : Status::None;
        return pokemon;
    };
    for (;;) {
        const Pokemon player = fighter(random.between(1, 3));
        if (Scenario duel = duelOf(player, fighter(1)); ExactDuel(duel).applies())
            return duel;
    }
}

} // namespace playbench::test
