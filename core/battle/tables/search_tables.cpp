#include "core/battle/tables/search_tables.h"

#include "core/battle/model/move_names.h"
#include "core/battle/model/subject.h"
#include "core/battle/rules/forecast.h"
#include "core/battle/search/solver.h"
#include "core/battle/tables/tables.h"
#include "core/common/cancelled.h"
#include "core/common/in_parallel.h"

namespace playbench::battle {
namespace {

using enum ColumnType;

Column chanceColumn() {
    return {"win_chance", Number, Message::tr("Your chance"),
            Message::tr("An estimate, if you go on playing well.")};
}

Column lowColumn() {
    return {"win_low", Number, Message::tr("At least"),
            Message::tr("The range of a chance that is not settled. Empty when it is.")};
}

Column highColumn() {
    return {"win_high", Number, Message::tr("At most"), lowColumn().help};
}

void addRange(Row& row, double chance, double doubt) {
    for (const double end : {chance - doubt, chance + doubt})
        row.push_back(doubt > 0 ? Cell(Chance{std::clamp(end, 0.0, 1.0)}) : Cell());
}

bool meansStaying(const State& state, Choice choice) {
    return choice.kind != Choice::Switch && mustStay(state, Player);
}

Message stayWord() {
    return Message::tr("Stay");
}

Message againstWhom(const Scenario& scenario) {
    return Message::tr("Estimates, if you play well and the rival %1.")
        .with(describePlay(scenario.plays[Rival]));
}

/// Fills `count` rows on all cores.
std::vector<Row> makeRows(int count, const Cancelled& cancelled, const std::function<Row(int)>& make) {
    std::vector<Row> rows(count);
    inParallel(count, 0, [&](int index) {
        reportProgress(cancelled, index, count);
        if (!isCancelled(cancelled))
            rows[index] = make(index);
    });
    return isCancelled(cancelled) ? std::vector<Row>() : rows;
}

State duelBetween(const Setup& setup, const State& state, std::array<int, 2> members) {
    State duel = withOnField(setup, state, members);
    duel.turn = 0;
    for (SideState& side : duel.sides) {
        for (int member = 0; member < maxTeam; ++member)
            side.members[member].hp *= member == side.active ? 1 : 0;
        side.standing = side.member().hp > 0 ? 1 : 0;
    }
    return duel;
}

/// The one that does the most in an average turn, with its usual least and most.
Row bestAttack(const Setup& setup, const State& state, Side side) {
    MoveId best = 0;
    float bestPace = 0;
    for (int slot = 0; slot < maxMoves; ++slot) {
        const MoveId move = state.sides[side].fighter.moves[slot];
        if (const float pace = paceOf(setup, state, side, setup.moves[move]).scaled(1);
            state.sides[side].pp(slot) > 0 && pace > bestPace) {
            best = move;
            bestPace = pace;
        }
    }
    if (best == 0)
        return Row(3);
    const DamageRange range =
        damageRange(setup, state, side, best, isUsuallyCritical(setup, state, side, best))
            .value_or(DamageRange());
    return {moveLabel(setup.moveNames[best]), range.least, range.most};
}

} // namespace

Advice adviceFor(const Scenario& scenario, const Setup& setup, const State& state, int iterations,
                 int threads, const Cancelled& cancelled) {
    // Apart from the streams of the turns, and of the odds.
    const quint64 seed = Random(scenario.seed, (quint64{1} << 48) + state.turn).next();
    if (isSmallBattle(state))
        iterations = std::min(iterations, iterationsToSolve) * (mostSolverIterations / iterationsToSolve);
    return advise({setup, state, Player, scenario.plays[Rival], iterations, seed, true}, threads, cancelled);
}

QString nameOf(const Setup& setup, const State& state, Choice choice) {
    if (meansStaying(state, choice))
        return stayWord().translated();
    return choice.kind == Choice::Switch ? setup.teams[Player][choice.index].name
                                         : setup.moveNames[chosenMove(setup, state.sides[Player], choice)];
}

Table adviceTable(const Scenario& scenario, const Replay& replay, const Cancelled& cancelled) {
    const bool isOver = outcomeOf(replay.state) != Outcome::Ongoing;
    const Advice advice =
        isOver ? Advice() : adviceFor(scenario, replay.setup, replay.state, scenario.thinking, 0, cancelled);
    std::vector<Row> rows;
    for (const Option& option : advice.options) {
        rows.push_back({QString(), QString(), Chance{option.chance}, Chance{option.share}});
        const QString name = nameOf(replay.setup, replay.state, option.choice);
        if (option.choice.kind == Choice::Switch)
            rows.back()[1] = name;
        else
            rows.back()[0] = meansStaying(replay.state, option.choice) ? Cell(stayWord()) : moveLabel(name);
        addRange(rows.back(), option.chance, option.doubt);
    }
    Table table = makeTable(
        {{"move", Text, Message::tr("Move")},
         {"switch", Text, Message::tr("Switch to")},
         {"win_chance", Number, Message::tr("Chance"), chanceColumn().help},
         {"share", Number, Message::tr("How often"),
          Message::tr("How often an expert would choose it. Against another expert it pays to mix.")},
         lowColumn(),
         highColumn()},
        std::move(rows));
    table.note = isOver ? Message::tr("The battle is already over.") : againstWhom(scenario);
    return table;
}

Table matchupsTable(const Scenario& scenario, const Replay& replay, const Cancelled& cancelled) {
    const Setup& setup = replay.setup;
    std::vector<Subject> subjects;
    for (int player = 0; player < scenario.teams[Player].size(); ++player)
        for (int rival = 0; rival < scenario.teams[Rival].size(); ++rival)
            subjects.push_back({.members = std::array{player, rival}});
    std::vector<Row> rows = makeRows(static_cast<int>(subjects.size()), cancelled, [&](int index) {
        const State duel = duelBetween(setup, replay.state, *subjects[index].members);
        // With as many iterations as the buttons have, a duel gets just their figure.
        const Advice advice = awaitsReplacement(duel)
                                  ? Advice()
                                  : adviceFor(scenario, setup, duel, scenario.thinking, 1, cancelled);
        Row row{activeBuild(setup, duel, Player).name, activeBuild(setup, duel, Rival).name,
                advice.options.empty() ? Cell() : Cell(Chance{advice.chance()})};
        for (const Side side : bothSides)
            std::ranges::copy(bestAttack(setup, duel, side), std::back_inserter(row));
        addRange(row, advice.chance(), advice.doubt());
        return row;
    });
    Table table = makeTable({{"player", Text, Message::tr("You")},
                             {"rival", Text, Message::tr("Rival")},
                             chanceColumn(),
                             {"player_move", Text, Message::tr("Your best attack")},
                             {"player_min", Number, Message::tr("Least")},
                             {"player_max", Number, Message::tr("Most")},
                             {"rival_move", Text, Message::tr("Rival's best attack")},
                             {"rival_min", Number, Message::tr("Least")},
                             {"rival_max", Number, Message::tr("Most")},
                             lowColumn(),
                             highColumn()},
                            std::move(rows));
    table.note = Message::tr("Your chance in %, one on one, with the HP and status that each has now. %1")
                     .with(againstWhom(scenario));
    return withSubjects(std::move(table), std::move(subjects));
}

} // namespace playbench::battle
