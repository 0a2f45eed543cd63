#include "core/battle/search/features.h"

#include "core/battle/rules/engine.h"

#include <cmath>
#include <numeric>
#include <span>

namespace playbench::battle {
namespace {

constexpr float longestDuel = 40;

float flag(bool isSet) {
    return isSet ? 1 : 0;
}

/// A member that can still fight, as it is now.
struct Duellist {
    int member = 0;
    Status status = Status::None;
    float hp = 0;
    float speed = 0;
    std::array<float, 2> attack{1, 1}; ///< Physical and special, as factors.
    std::array<float, 2> weakness{1, 1};
    float aim = 1;   ///< The share of its turns that paralysis, confusion and accuracy leave it.
    float guard = 1; ///< What evasion leaves of its foe's hits.
    float drain = 0; ///< The HP that it loses each turn.
    float delay = 0; ///< The turns before it can act.
};

struct Squad {
    std::array<Duellist, maxTeam> items;
    int count = 0;
    int active = -1; ///< None while it is to be replaced.
    float hp = 0;
};

void addFieldEffects(Duellist& duellist, const Fighter& fighter, float perHp) {
    const auto ratio = [&fighter](Stat stat) {
        return static_cast<float>(fighter.stat(stat)) /
               static_cast<float>(fighter.baseStats[static_cast<size_t>(stat)]);
    };
    duellist.speed = static_cast<float>(fighter.stat(Stat::Speed));
    duellist.attack = {ratio(Stat::Attack), ratio(Stat::Special)};
    duellist.weakness = {(fighter.reflect ? 0.5F : 1) / ratio(Stat::Defense),
                         (fighter.lightScreen ? 0.5F : 1) / duellist.attack[1]};
    duellist.aim *= std::min(1.0F, static_cast<float>(stagePercent(fighter.stage(Stat::Accuracy))) / 100);
    duellist.guard = std::min(1.0F, static_cast<float>(stagePercent(-fighter.stage(Stat::Evasion))) / 100);
    duellist.drain = (duellist.drain + (flag(fighter.seeded) / 16)) *
                     (fighter.badlyPoisoned ? static_cast<float>(fighter.toxicTicks + 2) : 1);
    duellist.delay += flag(fighter.recharging) + (0.8F * flag(fighter.confusionTurns > 0)) -
                      (0.7F * flag(fighter.lock == Lock::Charging));
    duellist.hp += static_cast<float>(fighter.substituteHp) * perHp;
}

Squad squadOf(const Setup& setup, const Pairings& pairings, const State& state, Side side) {
    const SideState& own = state.sides[side];
    Squad squad;
    for (int index = 0; index < maxTeam; ++index) {
        const Member& member = own.members[index];
        if (member.hp == 0)
            continue;
        Duellist& duellist = squad.items[squad.count];
        duellist = {index, member.status, static_cast<float>(member.hp) * pairings.perHp[side][index],
                    static_cast<float>(setup.teams[side][index].stats[static_cast<size_t>(Stat::Speed)])};
        squad.hp += duellist.hp;
        switch (member.status) {
        case Status::None: break;
        case Status::Paralysis:
            duellist.speed /= 4;
            duellist.aim = 0.75F;
            break;
        case Status::Freeze: duellist.delay = longestDuel; break;
        case Status::Sleep:
            // Only the turns that have gone are known, unless it is resting.
            duellist.delay =
                member.sleepLength == 0 && member.sleepTurns > 0
                    ? static_cast<float>(member.sleepTurns)
                    : static_cast<float>(
                          8 - (member.sleepTurns > 0 ? member.sleepLength - member.sleepTurns : 0)) /
                          2;
            break;
        case Status::Burn: duellist.attack[0] = 0.5F; [[fallthrough]];
        default: duellist.drain = 1.0F / 16;
        }
        if (index == own.active) {
            squad.active = squad.count;
            addFieldEffects(duellist, own.fighter, pairings.perHp[side][index]);
        }
        ++squad.count;
    }
    return squad;
}

float paceBetween(const Pairing& pairing, const Duellist& user, const Duellist& foe) {
    // A faster trapper takes several turns for each of its foe's.
    const float trapping = user.speed > foe.speed ? 4 * user.aim * user.aim * pairing.trap : 0;
    return (std::max({pairing.physical.scaled(user.attack[0] * foe.weakness[0]),
                      pairing.special.scaled(user.attack[1] * foe.weakness[1]), trapping}) *
            user.aim * foe.guard) +
           foe.drain + 0.004F;
}

float turnsToWin(float pace, const Duellist& user, const Duellist& foe, const Talents& foeTalents) {
    // One that can heal faster than it is hurt takes far longer to bring down.
    const bool foeHeals = foeTalents.heals && foe.delay < 2;
    const float net = foeHeals ? pace * std::clamp(pace * 2, 0.4F, 1.0F) : pace;
    return std::min(longestDuel, user.delay + std::max(1.0F, (foe.hp / net) + 0.4F));
}

/// Each of a side's members against each of the other's.
struct Duels {
    using Grid = std::array<std::array<float, maxTeam>, maxTeam>;

    std::array<Squad, 2> squads;
    std::array<Grid, 2> paces;
    std::array<Grid, 2> edges; ///< From −1, a sure loss, to 1.
};

void fight(Duels& duels, const Pairings& pairings) {
    for (int mine = 0; mine < duels.squads[Player].count; ++mine) {
        for (int theirs = 0; theirs < duels.squads[Rival].count; ++theirs) {
            const Duellist& player = duels.squads[Player].items[mine];
            const Duellist& rival = duels.squads[Rival].items[theirs];
            const float forth = duels.paces[Player][mine][theirs] =
                paceBetween(pairings.against[Player][player.member][rival.member], player, rival);
            const float back = duels.paces[Rival][theirs][mine] =
                paceBetween(pairings.against[Rival][rival.member][player.member], rival, player);
            const float winsIn = turnsToWin(forth, player, rival, pairings.talents[Rival][rival.member]);
            const float losesIn = turnsToWin(back, rival, player, pairings.talents[Player][player.member]);
            const float lead = flag(player.speed > rival.speed) - flag(player.speed < rival.speed);
            const float margin = losesIn - winsIn + (0.6F * lead);
            duels.edges[Player][mine][theirs] = margin / (std::abs(margin) + (0.3F * (winsIn + losesIn)));
            duels.edges[Rival][theirs][mine] = -duels.edges[Player][mine][theirs];
        }
    }
}

constexpr int teamFeatures = 21;

/// Returns the team's power: in a line of duels, strength goes as HP times the rate of exchange.
float describeTeam(float* out, const Setup& setup, const Pairings& pairings, const State& state,
                   const Duels& duels, Side side) {
    const Squad& own = duels.squads[side];
    const Squad& foes = duels.squads[other(side)];
    const float perFoe = 1 / static_cast<float>(foes.count);
    const float weight = 2 / static_cast<float>(own.count + foes.count);
    std::array<float, 7> statuses{};
    std::array<float, maxTeam> answers{-1, -1, -1, -1, -1, -1};
    float power = 0.02F;
    float allEdges = 0;
    float sweeper = -1;
    float faster = 0;
    float healable = 0;
    float explosions = 0;
    float boosters = 0;
    float sleeper = 0;
    float paralysers = 0;
    for (int mine = 0; mine < own.count; ++mine) {
        const Duellist& duellist = own.items[mine];
        const Talents& talents = pairings.talents[side][duellist.member];
        float dealt = 0;
        float taken = 0;
        float edge = 0;
        for (int theirs = 0; theirs < foes.count; ++theirs) {
            dealt += std::min(1.0F, duels.paces[side][mine][theirs]);
            taken += duels.paces[other(side)][theirs][mine];
            edge += duels.edges[side][mine][theirs] * perFoe;
            answers[theirs] = std::max(answers[theirs], duels.edges[side][mine][theirs]);
            faster += flag(duellist.speed > foes.items[theirs].speed);
            paralysers +=
                flag(foes.items[theirs].status == Status::None &&
                     pairings.against[side][duellist.member][foes.items[theirs].member].canParalyse);
        }
        const float readiness = 1 / (1 + (0.2F * duellist.delay));
        power += (duellist.hp + 0.1F) * std::sqrt(dealt / taken) * readiness;
        allEdges += edge;
        sweeper = std::max(sweeper, edge);
        statuses[static_cast<size_t>(duellist.status)] += (duellist.hp + 0.3F) * weight;
        healable += (flag(talents.heals) + (0.4F * flag(talents.rests))) * readiness * weight;
        explosions += flag(talents.explodes && own.count > 1) * readiness * weight;
        boosters += flag(talents.boosts) * duellist.hp * readiness * weight;
        sleeper = std::max(sleeper, talents.sleepAccuracy * readiness);
    }
    const float perPair = perFoe / static_cast<float>(own.count);
    const auto status = [&statuses](Status which) { return statuses[static_cast<size_t>(which)]; };
    const bool isSleepSpent = isShieldedByClause(setup, state.sides[other(side)], Status::Sleep);
    const auto firstAnswers = std::span(answers).first(foes.count);
    std::ranges::copy(
        std::array<float, teamFeatures - 1>{
            static_cast<float>(own.count) / 6,
            own.hp / 6,
            (2 * own.hp / (own.hp + foes.hp)) - 1,
            (static_cast<float>(own.count) * weight) - 1,
            status(Status::Sleep),
            status(Status::Freeze),
            status(Status::Paralysis),
            status(Status::Burn) + status(Status::Poison) + status(Status::Toxic),
            allEdges / static_cast<float>(own.count),
            sweeper,
            std::accumulate(firstAnswers.begin(), firstAnswers.end(), 0.0F) * perFoe,
            std::ranges::min(firstAnswers),
            foes.active >= 0 ? answers[foes.active] : 0,
            faster * perPair,
            healable,
            explosions,
            boosters,
            isSleepSpent ? 0 : sleeper,
            setup.clauses[SleepClause] ? 0 : sleeper,
            paralysers * perPair},
        out + 1);
    return power;
}

constexpr int activeFeatures = 16;

void describeActive(float* out, const Pairings& pairings, const SideState& own, const Duels& duels,
                    Side side) {
    const Duellist& duellist = duels.squads[side].items[duels.squads[side].active];
    const Fighter& fighter = own.fighter;
    const Talents& talents = pairings.talents[side][own.active];
    const auto edges =
        std::span(duels.edges[side][duels.squads[side].active]).first(duels.squads[other(side)].count);
    const int uses = own.pp(0) + own.pp(1) + own.pp(2) + own.pp(3);
    std::ranges::copy(
        std::array<float, activeFeatures>{
            1, duellist.hp,
            std::accumulate(edges.begin(), edges.end(), 0.0F) / static_cast<float>(edges.size()),
            std::min(1.5F, duellist.delay / 4), flag(duellist.status == Status::Paralysis),
            std::min(3.0F, std::max(duellist.attack[0], duellist.attack[1]) - 1) / 2,
            1 - std::min(2.0F, duellist.weakness[0] * duellist.weakness[1] * duellist.guard),
            flag(fighter.substituteHp > 0), flag(fighter.recharging), flag(fighter.lock == Lock::Trapping),
            flag(fighter.lock == Lock::Rage || fighter.lock == Lock::Rampage || fighter.lock == Lock::Bide),
            std::min(1.0F, duellist.drain * 4), flag(talents.heals), flag(talents.rests),
            flag(talents.boosts), 8 / static_cast<float>(8 + uses)},
        out);
}

void describeDuel(float* out, const Setup& setup, const Pairings& pairings, const State& state,
                  const Duels& duels, Side side) {
    const Squad& own = duels.squads[side];
    const Squad& foes = duels.squads[other(side)];
    const Duellist& user = own.items[own.active];
    const Duellist& foe = foes.items[foes.active];
    const Pairing& pairing = pairings.against[side][user.member][foe.member];
    const Talents& talents = pairings.talents[side][user.member];
    const float edge = duels.edges[side][own.active][foes.active];
    const float acts = user.delay < 1 ? user.aim : 0;
    const float first = flag(user.speed > foe.speed) + (0.5F * flag(user.speed == foe.speed));
    const float burst = std::max(pairing.burst[0] * user.attack[0] * foe.weakness[0],
                                 pairing.burst[1] * user.attack[1] * foe.weakness[1]);
    const float knockout = std::clamp((3 * burst / foe.hp) - 2.6F, 0.0F, 1.0F) * acts;
    const float open = flag(foe.status == Status::None) * acts;
    const float sleeps =
        isShieldedByClause(setup, state.sides[other(side)], Status::Sleep) ? 0 : talents.sleepAccuracy * open;
    std::ranges::copy(
        std::array<float, featuresPerSide - teamFeatures - activeFeatures>{
            edge, edge * 2 / static_cast<float>(own.count + foes.count),
            std::min(1.2F, duels.paces[side][own.active][foes.active]), first, knockout, knockout * first,
            sleeps, sleeps * first, flag(pairing.canParalyse) * open, flag(pairing.trap > 0) * first * acts,
            flag(pairing.trap > 0 && talents.speedsUp) * (1 - first) * acts},
        out);
}

} // namespace

Features featuresOf(const Setup& setup, const Pairings& pairings, const State& state, Side side) {
    Duels duels;
    duels.squads = {squadOf(setup, pairings, state, Player), squadOf(setup, pairings, state, Rival)};
    fight(duels, pairings);
    Features features{};
    std::array<float, 2> power{};
    for (const Side each : bothSides) {
        float* out = &features[each == side ? 0 : featuresPerSide];
        power[each] = describeTeam(out, setup, pairings, state, duels, each);
        if (duels.squads[each].active >= 0)
            describeActive(out + teamFeatures, pairings, state.sides[each], duels, each);
        if (!awaitsReplacement(state))
            describeDuel(out + teamFeatures + activeFeatures, setup, pairings, state, duels, each);
    }
    features[0] = (power[side] - power[other(side)]) / (power[Player] + power[Rival]);
    // The same lead, on a scale that still moves when it is overwhelming.
    const float ratio = std::sqrt(std::sqrt(power[other(side)] / power[side]));
    features[featuresPerSide] = std::clamp(ratio - (1 / ratio), -2.0F, 2.0F);
    return features;
}

Features forTheFoe(Features features) {
    std::swap_ranges(features.begin() + 1, features.begin() + featuresPerSide,
                     features.begin() + featuresPerSide + 1);
    features[0] = -features[0];
    features[featuresPerSide] = -features[featuresPerSide];
    return features;
}

} // namespace playbench::battle
