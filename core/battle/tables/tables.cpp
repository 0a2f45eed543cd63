#include "core/battle/tables/tables.h"

#include "core/battle/model/move_names.h"
#include "core/battle/model/subject.h"
#include "core/battle/rules/explanation.h"
#include "core/battle/rules/forecast.h"
#include "core/common/cancelled.h"

namespace playbench::battle {
namespace {

using enum ColumnType;

Column sideColumn() {
    return {"side", Text, Message::tr("Side")};
}

Column moveColumn() {
    return {"move", Text, Message::tr("Move")};
}

Row logRow(const Setup& setup, const Event& event) {
    const State& state = event.after;
    const SideState& user = state.sides[event.user];
    const bool showsPp = event.move != 0 && event.move != setup.struggle && event.side == event.user;
    const Token& kind = tokenOf(eventTokens(), event.kind);
    return {state.turn,
            tokenOf(sideTokens(), event.side),
            activeBuild(setup, state, event.side).name,
            event.move == 0 ? Cell() : moveLabel(setup.moveNames[event.move]),
            Token{kind.id, narrate(setup, event)},
            isDamage(event.kind) ? Cell(event.amount) : Cell(),
            state.sides[Player].member().hp,
            state.sides[Rival].member().hp,
            showsPp ? Cell(user.pp(user.fighter.slot)) : Cell(),
            event.move == 0 ? Cell() : Cell(activeBuild(setup, state, event.user).name),
            event.move == 0 ? Cell() : Cell(tokenOf(sideTokens(), event.user))};
}

/// Not counting misses or critical hits. What is left of a hit that breaks a substitute is lost.
Cell hitsToKnockOut(const SideState& foe, int damage) {
    if (damage == 0 || foe.member().hp == 0)
        return {};
    return (foe.fighter.substituteHp + damage - 1) / damage + (foe.member().hp + damage - 1) / damage;
}

Row damageRow(const Setup& setup, const State& state, Side side, MoveId id, bool expectsCritical) {
    const MoveData& move = setup.moves[id];
    Row row{tokenOf(sideTokens(), side), activeBuild(setup, state, side).name, moveLabel(setup.moveNames[id]),
            activeBuild(setup, state, other(side)).name, state.sides[other(side)].member().hp};
    for (const bool isCritical : {false, true}) {
        const std::optional<DamageRange> range =
            damageRange(setup, state, side, id, isCritical || expectsCritical);
        row.push_back(range ? Cell(range->least) : Cell());
        row.push_back(range ? Cell(range->most) : Cell());
    }
    row.emplace_back(Chance{hitChance(state, side, move) / 256.0});
    row.emplace_back(Chance{criticalChance(state.sides[side].fighter, move) / 256.0});

    const std::optional<DamageRange> range = damageRange(setup, state, side, id, expectsCritical);
    const auto [least, most] = range.value_or(DamageRange());
    const double fullHp = activeBuild(setup, state, other(side)).maxHp;
    for (const int damage : {least, most})
        row.push_back(range ? Cell(Chance{damage / fullHp}) : Cell());
    // Super Fang deals less each time, so its first hit says nothing of the rest.
    for (const int damage : {most, least})
        row.push_back(move.effect == Effect::SuperFang ? Cell()
                                                       : hitsToKnockOut(state.sides[other(side)], damage));
    return row;
}

std::vector<Column> oddsColumns() {
    const Message interval = Message::tr("An end of the 95% confidence interval.");
    return {{"battles", Number, Message::tr("Battles"),
             Message::tr("Simulated from the present position, each side playing as set.")},
            {"player_wins", Number, Message::tr("You win")},
            {"rival_wins", Number, Message::tr("Rival wins")},
            {"ties", Number, Message::tr("Ties"), Message::tr("Both faint at once, or 1,000 turns pass.")},
            {"mean_turns", Number, Message::tr("Mean turns"), Message::tr("From the present position.")},
            {"win_chance", Number, Message::tr("Your chance")},
            {"win_chance_low", Number, Message::tr("At least"), interval},
            {"win_chance_high", Number, Message::tr("At most"), interval}};
}

Row oddsRow(const Odds& odds) {
    const auto [least, most] = odds.winInterval();
    return {
        odds.battles,
        odds.playerWins,
        odds.rivalWins,
        odds.ties,
        Decimal{static_cast<double>(odds.turns) / static_cast<double>(std::max<qint64>(1, odds.battles)), 3},
        Chance{odds.winChance()},
        Chance{least},
        Chance{most}};
}

Table withAssumptions(Table table, const Simulation& simulation) {
    table.note = Message::tr("These battles assume that from here your side %1, and that the rival %2.")
                     .with(describePlay(simulation.plays[Player]), describePlay(simulation.plays[Rival]));
    return table;
}

} // namespace

Table knockoutTable(const Replay& replay) {
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Side side : bothSides) {
        for (const MoveId move : knownMoves(replay.setup, replay.state, side)) {
            const std::vector<double> chances = knockoutChances(replay.setup, replay.state, side, move);
            for (int uses = 1; uses <= knockoutUses; ++uses)
                rows.push_back({tokenOf(sideTokens(), side), moveLabel(replay.setup.moveNames[move]), uses,
                                chances.empty() ? Cell() : Cell(Chance{chances[uses - 1]})});
            subjects.resize(rows.size(), {side, move});
        }
    }
    Table table = makeTable(
        {sideColumn(),
         moveColumn(),
         {"uses", Number, Message::tr("Within uses")},
         {"chance", Number, Message::tr("Knockout"),
          Message::tr("Exact, counting misses, critical hits and the number of hits, but no side effects.")}},
        std::move(rows));
    return withSubjects(std::move(table), std::move(subjects));
}

Message describePlay(Policy policy) {
    switch (policy) {
    case Policy::Never: return Message::tr("never attacks");
    case Policy::Random: return Message::tr("picks moves at random");
    case Policy::Smart: return Message::tr("looks one turn ahead and never chooses to switch");
    case Policy::Expert: break;
    }
    return Message::tr("plays as an expert");
}

Table oddsTable(const Replay& replay, const Simulation& simulation, const Cancelled& cancelled) {
    return withAssumptions(
        makeTable(oddsColumns(), {oddsRow(simulate(replay.setup, replay.state, simulation, cancelled))}),
        simulation);
}

Table moveOddsTable(const Replay& replay, const Simulation& simulation, const Cancelled& cancelled) {
    std::vector<Row> rows;
    std::vector<Choice> openings;
    if (outcomeOf(replay.state) == Outcome::Ongoing)
        for (const Choices& choices :
             {moveChoices(replay.state, Player), switchChoices(replay.state, Player)})
            openings.insert(openings.end(), choices.begin(), choices.end());
    for (const Choice choice : openings) {
        Simulation opened = simulation;
        opened.opening = choice;
        const Cancelled part = partOf(cancelled, std::ssize(rows), std::ssize(openings));
        rows.push_back(oddsRow(simulate(replay.setup, replay.state, opened, part)));
        rows.back().insert(
            rows.back().begin(),
            {moveLabel(replay.setup.moveNames[chosenMove(replay.setup, replay.state.sides[Player], choice)]),
             choice.kind == Choice::Switch ? replay.setup.teams[Player][choice.index].name : QString()});
    }
    std::vector<Column> columns = oddsColumns();
    columns.insert(columns.begin(), {moveColumn(), {"switch", Text, Message::tr("Switch to")}});
    return withAssumptions(makeTable(columns, std::move(rows)), simulation);
}

Table logTable(const Replay& replay) {
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Event& event : replay.events) {
        subjects.push_back({event.user, event.move, static_cast<int>(rows.size())});
        rows.push_back(logRow(replay.setup, event));
    }
    Table table = makeTable({{"turn", Number, Message::tr("Turn")},
                             sideColumn(),
                             {"pokemon", Text, Message::tr("Pokémon")},
                             moveColumn(),
                             {"event", Text, Message::tr("What happens")},
                             {"damage", Number, Message::tr("Damage"), Message::tr("The HP really removed.")},
                             {"player_hp", Number, Message::tr("Your HP")},
                             {"rival_hp", Number, Message::tr("Rival's HP")},
                             {"pp_left", Number, Message::tr("Uses left")},
                             {"user", Text, Message::tr("Used by")},
                             {"user_side", Text, Message::tr("User's side")}},
                            std::move(rows));
    table.explain = [replay](qint64 row, const QString& column) {
        return column == "damage" ? joinSteps(explainHit(replay.setup, replay.events[row])) : Message();
    };
    if (replay.events.empty())
        table.note = Message::tr("Choose a move to begin.");
    return withSubjects(std::move(table), std::move(subjects));
}

Table damageTable(const Replay& replay) {
    return damageTable(replay, false);
}

Table damageTable(const Replay& replay, bool showsLikelyHit) {
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Side side : bothSides) {
        for (const MoveId move : knownMoves(replay.setup, replay.state, side)) {
            rows.push_back(
                damageRow(replay.setup, replay.state, side, move,
                          showsLikelyHit && isUsuallyCritical(replay.setup, replay.state, side, move)));
            subjects.push_back({side, move});
        }
    }
    const Message perHit = Message::tr("Of one hit, and not capped at the defender's HP.");
    const Message share = Message::tr("The damage as a share of the defender's full HP.");
    const Message hits =
        Message::tr("The hits that knock the defender out from its present HP, if none is critical.");
    Table table = makeTable({sideColumn(),
                             {"attacker", Text, Message::tr("Attacker")},
                             moveColumn(),
                             {"defender", Text, Message::tr("Defender")},
                             {"defender_hp", Number, Message::tr("Its HP")},
                             {"min", Number, Message::tr("Least"), perHit},
                             {"max", Number, Message::tr("Most"), perHit},
                             {"critical_min", Number, Message::tr("Least, critical"), perHit},
                             {"critical_max", Number, Message::tr("Most, critical"), perHit},
                             {"hit_chance", Number, Message::tr("Accuracy"),
                              Message::tr("In Red and Blue even a sure move misses once in 256.")},
                             {"critical_chance", Number, Message::tr("Critical"),
                              Message::tr("It follows the species' base Speed.")},
                             {"min_share", Number, Message::tr("Least share"), share},
                             {"max_share", Number, Message::tr("Most share"), share},
                             {"fewest_hits", Number, Message::tr("Fewest hits"), hits},
                             {"most_hits", Number, Message::tr("Most hits"), hits}},
                            std::move(rows));
    return withSubjects(std::move(table), std::move(subjects));
}

} // namespace playbench::battle
