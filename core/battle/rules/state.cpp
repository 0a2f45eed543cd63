#include "core/battle/rules/state.h"

#include "core/battle/model/pokemon.h"
#include "core/common/random.h"

#include <algorithm>

namespace playbench::battle {
namespace {

constexpr std::array<Stat, 4> realStats{Stat::Attack, Stat::Defense, Stat::Speed, Stat::Special};

MoveId addPracticeMove(Setup& setup, const QString& name, Type type, int power) {
    setup.moves.push_back({.power = power, .type = type});
    setup.moveNames << name;
    return static_cast<MoveId>(setup.moves.size() - 1);
}

MoveId dexMove(const QString& name) {
    return static_cast<MoveId>((*findMove(name))->number);
}

Build buildOf(const Pokemon& pokemon, Setup& setup) {
    Q_ASSERT(pokemon.moves.size() <= maxMoves && pokemon.level >= 1);
    const bool isPractice = setup.rules == Rules::Practice;
    const Species* species = speciesOf(pokemon);
    Build build{pokemon.name(), species ? species->number : 0, pokemon.level, maxHpOf(pokemon, setup.rules),
                typesOf(pokemon, setup.rules)};
    // Practice is the same formula with attack equal to defence.
    for (const Stat stat : realStats)
        build.stats[static_cast<size_t>(stat)] = static_cast<quint16>(isPractice ? 1 : statOf(pokemon, stat));
    if (species && !isPractice)
        build.baseSpeed = static_cast<quint8>(species->base[static_cast<size_t>(Stat::Speed)]);
    for (int slot = 0; slot < pokemon.moves.size(); ++slot) {
        const MoveSlot& move = pokemon.moves[slot];
        build.moves[slot] =
            isPractice ? addPracticeMove(setup, move.name, move.type, move.power) : dexMove(move.name);
        build.maxPp[slot] = static_cast<quint8>(move.pp);
    }
    return build;
}

void applyEffects(SideState& side, const Conditions& effects, int maxHp, Random random) {
    Fighter& fighter = side.fighter;
    fighter.reflect = effects[HasReflect];
    fighter.lightScreen = effects[HasLightScreen];
    fighter.substituteHp = effects[HasSubstitute] ? maxHp / 4 + 1 : 0;
    fighter.seeded = effects[IsSeeded];
    if (effects[IsConfused])
        fighter.confusionLength = fighter.confusionTurns = static_cast<quint8>(random.between(2, 5));
    fighter.recharging = effects[IsRecharging];
    if (fighter.recharging) {
        side.lastMove = side.lastChosen = dexMove("Hyper Beam");
        fighter.slot = static_cast<quint8>(
            (std::ranges::find(fighter.moves, side.lastMove) - fighter.moves.begin()) % maxMoves);
    }
}

} // namespace

Setup makeSetup(const Scenario& scenario) {
    Setup setup{scenario.rules, scenario.chart, {}, {MoveData()}, {QString()}};
    setup.clauses = scenario.clauses;
    setup.thinking = scenario.thinking;
    for (const Move& move : allMoves()) {
        setup.moves.push_back(move.data);
        setup.moveNames << move.name;
    }
    setup.struggle = scenario.rules == Rules::Practice ? addPracticeMove(setup, "Struggle", Type::None, 50)
                                                       : dexMove("Struggle");
    for (const Side side : bothSides)
        for (const Pokemon& pokemon : scenario.teams[side])
            setup.teams[side].push_back(buildOf(pokemon, setup));
    return setup;
}

State initialState(const Scenario& scenario, const Setup& setup) {
    State state;
    for (const Side side : bothSides) {
        const Team& team = scenario.teams[side];
        Q_ASSERT(!team.isEmpty() && team.size() <= maxTeam && team.size() == std::ssize(setup.teams[side]));
        SideState& own = state.sides[side];
        for (int index = 0; index < team.size(); ++index) {
            Member& member = own.members[index];
            member.hp = team[index].hp.value_or(setup.teams[side][index].maxHp);
            member.status = team[index].status;
            member.sleepTurns = static_cast<quint8>(team[index].sleepTurns.value_or(0));
            for (int slot = 0; slot < team[index].moves.size(); ++slot)
                member.pp[slot] =
                    static_cast<quint8>(team[index].moves[slot].ppLeft.value_or(team[index].moves[slot].pp));
            own.standing += member.hp > 0;
        }
        const auto first =
            std::ranges::find_if(own.members, [](const Member& member) { return member.hp > 0; });
        const int leader = first == own.members.end() ? 0 : static_cast<int>(first - own.members.begin());
        sendOut(own, setup.teams[side][leader], leader);
        std::ranges::transform(team[leader].stages, own.fighter.stages.begin(),
                               [](int stage) { return static_cast<qint8>(stage); });
        for (const Stat stat : realStats)
            recomputeStat(own.fighter, stat);
        applyStatusPenalty(own);
        // Apart from the streams of the turns.
        applyEffects(own, team[leader].effects, setup.teams[side][leader].maxHp,
                     Random(scenario.seed, (quint64{1} << 50) + side));
    }
    return state;
}

void sendOut(SideState& side, const Build& build, int member) {
    Q_ASSERT(member >= 0 && member < maxTeam);
    side.active = static_cast<quint8>(member);
    side.fighter = {.baseStats = build.stats,
                    .stats = build.stats,
                    .types = build.types,
                    .moves = build.moves,
                    .species = static_cast<quint8>(build.species),
                    .baseSpeed = build.baseSpeed,
                    .badlyPoisoned = side.member().status == Status::Toxic};
    applyStatusPenalty(side);
}

void recomputeStat(Fighter& fighter, Stat stat) {
    Q_ASSERT(std::ranges::count(realStats, stat) > 0 && std::abs(fighter.stage(stat)) <= maxStage);
    const auto index = static_cast<size_t>(stat);
    fighter.stats[index] = static_cast<quint16>(
        std::clamp(fighter.baseStats[index] * stagePercent(fighter.stage(stat)) / 100, 1, 999));
}

void applyStatusPenalty(SideState& side) {
    const Status status = side.member().status;
    if (status != Status::Paralysis && status != Status::Burn)
        return;
    quint16& stat =
        side.fighter.stats[static_cast<size_t>(status == Status::Burn ? Stat::Attack : Stat::Speed)];
    stat = static_cast<quint16>(std::max(1, stat / (status == Status::Burn ? 2 : 4)));
}

bool isShieldedByClause(const Setup& setup, const SideState& side, Status status) {
    const bool hasClause = (status == Status::Sleep && setup.clauses[SleepClause]) ||
                           (status == Status::Freeze && setup.clauses[FreezeClause]);
    if (!hasClause)
        return false;
    return std::ranges::any_of(side.members, [status](const Member& member) {
        const bool isResting = status == Status::Sleep && member.sleepTurns > 0 && member.sleepLength == 0;
        return member.hp > 0 && member.status == status && !isResting;
    });
}

} // namespace playbench::battle
