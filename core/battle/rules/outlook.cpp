#include "core/battle/rules/outlook.h"

#include "core/battle/rules/damage.h"
#include "core/battle/rules/forecast.h"

namespace playbench::battle {
namespace {

Message followedBy(const Message& first, const Message& second) {
    return second.isEmpty() ? first : Message::tr("%1 · %2").with(first, second);
}

/// Never rounded to a certainty, either way.
int percentOf(double chance) {
    return std::clamp(qRound(chance * 100), 1, 99);
}

/// The one miss in 256 that every move has would only be noise.
constexpr double nearlySure = 255 / 256.0;

Message accuracyOf(const State& state, Side user, const MoveData& move) {
    const double chance = hitChance(state, user, move) / 256.0;
    return chance >= nearlySure ? Message() : Message::tr("hits %1%").with(percentOf(chance));
}

Message effectOf(const MoveData& move) {
    const Token& stat = tokenOf(statTokens(), move.stat);
    switch (move.effect) {
    case Effect::Raise: return Message::tr("Own %1 +%2").with(stat.label, move.amount);
    case Effect::Lower: return Message::tr("Foe's %1 −%2").with(stat.label, move.amount);
    case Effect::Status: return Message::tr("Foe: %1").with(tokenOf(statusTokens(), move.status).label);
    default: return tokenOf(effectTokens(), move.effect).label;
    }
}

/// Whether the foe may have hurt it by the time that it moves.
bool mayBeHitFirst(const Setup& setup, const State& state, Side user) {
    const bool isSlower =
        state.sides[user].fighter.stat(Stat::Speed) <= state.sides[other(user)].fighter.stat(Stat::Speed);
    return std::ranges::any_of(knownMoves(setup, state, other(user)), [&](MoveId id) {
        return dealsDamage(setup.moves[id]) && (isSlower || setup.moves[id].priority > 0);
    });
}

Message failureOf(const Setup& setup, const State& state, Side user, const MoveData& move) {
    const SideState& foe = state.sides[other(user)];
    if ((move.effect == Effect::Heal || move.effect == Effect::Rest) && mayBeHitFirst(setup, state, user))
        return Message::tr("Heals if hit first");
    if (move.effect == Effect::Status && foe.member().status != Status::None)
        return Message::tr("Fails: has a status");
    if (move.effect == Effect::Status && isShieldedByClause(setup, foe, move.status))
        return Message::tr("Fails: sleep clause");
    return Message::tr("Would fail now");
}

Message knockoutOf(const Setup& setup, const State& state, Side user, MoveId move) {
    const std::vector<double> chances = knockoutChances(setup, state, user, move, 1);
    if (chances.empty() || chances.front() == 0)
        return {};
    return chances.front() >= nearlySure - 1e-9 ? Message::tr("KO")
                                                : Message::tr("KO %1%").with(percentOf(chances.front()));
}

} // namespace

Message whyItMustStay(const State& state, Side side) {
    const SideState& own = state.sides[side];
    if (own.member().hp == 0)
        return {};
    if (own.member().status == Status::Freeze)
        return Message::tr("Frozen");
    if (state.sides[other(side)].fighter.lock == Lock::Trapping)
        return Message::tr("Trapped");
    return own.fighter.recharging ? Message::tr("Recharging") : Message();
}

Message outlookOf(const Setup& setup, const State& state, Side user, MoveId id, std::optional<int> slot) {
    const MoveData& move = setup.moves[id];
    const Message cost = move.effect == Effect::SelfDestruct ? Message::tr("user faints")
                         : move.effect == Effect::Recharge   ? Message::tr("recharges")
                                                             : Message();
    const bool isCritical = isUsuallyCritical(setup, state, user, id);
    const std::optional<DamageRange> range = damageRange(setup, state, user, id, isCritical);
    if (isFutile(setup, state, user, move) || (range && range->most == 0))
        return followedBy(Message::tr("No effect"), cost);
    if (!range && slot && wouldFail(setup, state, user, *slot))
        return failureOf(setup, state, user, move);
    if (!range)
        return followedBy(effectOf(move), accuracyOf(state, user, move));

    const QString damage = range->least == range->most ? QString::number(range->most)
                                                       : QString("%1–%2").arg(range->least).arg(range->most);
    Message outlook = (isCritical ? Message::tr("%1 critical") : Message::tr("%1 damage")).with(damage);
    const int hundredths =
        usesFormula(move) ? setup.chart.hundredths(move.type, state.sides[other(user)].fighter.types) : 100;
    if (hundredths != 100)
        outlook = followedBy(outlook, Message::tr("×%1").with(Fraction(hundredths, 100)));
    for (const Message& fact : {accuracyOf(state, user, move), knockoutOf(setup, state, user, id), cost})
        outlook = followedBy(outlook, fact);
    return outlook;
}

} // namespace playbench::battle
