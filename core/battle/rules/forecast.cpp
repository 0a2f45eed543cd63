#include "core/battle/rules/forecast.h"

#include "core/battle/rules/action.h"

#include <map>

namespace playbench::battle {
namespace {

/// Values with their chances.
using Distribution = std::map<int, double>;

Distribution damageOfOneHit(const Setup& setup, const State& state, Side attacker, const MoveData& move) {
    Distribution damage;
    if (move.effect == Effect::Psywave) {
        const int most = mostPsywave(activeBuild(setup, state, attacker).level);
        for (int amount = 1; amount <= most; ++amount)
            damage[amount] = 1.0 / most;
    } else if (usesFormula(move)) {
        const double critical = criticalChance(state.sides[attacker].fighter, move) / 256.0;
        for (const bool isCritical : {false, true}) {
            const DamageSteps steps = damageSteps(setup, state, attacker, move, isCritical);
            for (int roll = lowestRoll; roll <= highestRoll; ++roll)
                damage[steps.rolled(roll)] +=
                    (isCritical ? critical : 1 - critical) / (highestRoll - lowestRoll + 1);
        }
    } else {
        damage[setDamage(setup, state, attacker, move)] = 1;
    }
    return damage;
}

Distribution hitCounts(const MoveData& move) {
    if (move.effect == Effect::MultiHit && move.amount == 0)
        return {{2, 3.0 / 8}, {3, 3.0 / 8}, {4, 1.0 / 8}, {5, 1.0 / 8}};
    return {{move.effect == Effect::MultiHit || move.effect == Effect::Twineedle ? 2 : 1, 1.0}};
}

} // namespace

std::vector<double> knockoutChances(const Setup& setup, const State& state, Side attacker, MoveId id,
                                    int uses) {
    const MoveData& move = setup.moves[id];
    if (move.effect == Effect::Counter || move.effect == Effect::Bide)
        return {};
    const SideState& foe = state.sides[other(attacker)];
    const int hp = foe.member().hp;
    const double hit = dealsDamage(move) && !isFutile(setup, state, attacker, move)
                           ? hitChance(state, attacker, move) / 256.0
                           : 0;
    const Distribution damages = damageOfOneHit(setup, state, attacker, move);
    const Distribution counts = hitCounts(move);

    // The chance of each amount being left, of HP and substitute together. Breaking the substitute ends a
    // use.
    std::vector<double> left(hp + foe.fighter.substituteHp + 1);
    left.back() = 1;
    // One that explodes faints, unless it breaks a substitute.
    const int mostUses = move.effect != Effect::SelfDestruct ? uses : foe.fighter.substituteHp > 0 ? 2 : 1;
    std::vector<double> chances;
    while (std::ssize(chances) < std::min(uses, mostUses)) {
        std::vector<double> next(left.size());
        next[0] = left[0];
        for (int amount = 1; amount < std::ssize(left); ++amount) {
            if (left[amount] == 0)
                continue;
            next[amount] += left[amount] * (1 - hit);
            for (const auto& [damage, damageChance] : damages) {
                const int dealt =
                    move.effect == Effect::SuperFang ? std::max(1, std::min(amount, hp) / 2) : damage;
                for (const auto& [count, countChance] : counts)
                    next[std::max(amount > hp ? hp : 0, amount - dealt * count)] +=
                        left[amount] * hit * damageChance * countChance;
            }
        }
        left = std::move(next);
        const bool isCertain =
            std::all_of(left.begin() + 1, left.end(), [](double chance) { return chance == 0; });
        chances.push_back(isCertain ? 1 : left[0]);
    }
    chances.resize(uses, chances.empty() ? 0 : chances.back());
    return chances;
}

std::optional<DamageRange> damageRange(const Setup& setup, const State& state, Side attacker, MoveId id,
                                       bool isCritical) {
    const MoveData& move = setup.moves[id];
    if (!dealsDamage(move) || move.effect == Effect::Counter || move.effect == Effect::Bide)
        return std::nullopt;
    if (usesFormula(move)) {
        const DamageSteps steps =
            damageSteps(setup, state, attacker, move, isCritical && setup.rules == Rules::Gen1);
        return DamageRange{steps.rolled(lowestRoll), steps.rolled(highestRoll)};
    }
    if (move.effect == Effect::Psywave)
        return DamageRange{1, mostPsywave(activeBuild(setup, state, attacker).level)};
    const int damage = isFutile(setup, state, attacker, move) ? 0 : setDamage(setup, state, attacker, move);
    return DamageRange{damage, damage};
}

std::vector<MoveId> knownMoves(const Setup& setup, const State& state, Side side) {
    std::vector<MoveId> moves;
    std::ranges::copy_if(state.sides[side].fighter.moves, std::back_inserter(moves),
                         [](MoveId id) { return id != 0; });
    if (moveChoices(state, side).items[0].kind == Choice::Struggle)
        moves.push_back(setup.struggle);
    return moves;
}

bool isUsuallyCritical(const Setup& setup, const State& state, Side attacker, MoveId move) {
    return criticalChance(state.sides[attacker].fighter, setup.moves[move]) > 128;
}

/// The engine is asked, so that no rule is written twice.
bool wouldFail(const Setup& setup, const State& state, Side user, int slot) {
    const MoveId move = state.sides[user].fighter.moves[slot];
    // Attacks can only be futile, and what these two do depends on the foe's move.
    if (dealsDamage(setup.moves[move]) || setup.moves[move].effect == Effect::MirrorMove ||
        setup.moves[move].effect == Effect::Metronome)
        return false;
    Random random(1);
    // Until it does not miss. The worst chance is 1 in 256.
    for (int attempt = 0; attempt < 2'000; ++attempt) {
        State trial = state;
        trial.sides[user].fighter.slot = static_cast<quint8>(slot);
        trial.sides[other(user)].fighter.hidden = false;
        Events events;
        Action action{setup, trial, random, &events, user};
        useMove(action, move);
        if (events.front().kind != EventKind::Miss)
            return events.front().kind == EventKind::Fail || events.front().kind == EventKind::NoEffect;
    }
    return false;
}

} // namespace playbench::battle
