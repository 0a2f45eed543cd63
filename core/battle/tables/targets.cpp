#include "core/battle/tables/targets.h"

#include "core/battle/model/move_names.h"
#include "core/battle/model/subject.h"
#include "core/battle/rules/forecast.h"
#include "core/battle/search/pairings.h"
#include "core/common/names.h"

namespace playbench::battle {

Table targetsTable(const Replay& replay, Side side, int member) {
    using enum ColumnType;
    constexpr int mostUses = 3;
    const Setup& setup = replay.setup;
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (int foe = 0; foe < std::ssize(setup.teams[other(side)]); ++foe) {
        const std::array<int, 2> pair = side == Player ? std::array{member, foe} : std::array{foe, member};
        const State state = withOnField(setup, replay.state, pair);
        const int hp = state.sides[other(side)].member().hp;
        for (const MoveId move : hp > 0 ? knownMoves(setup, state, side) : std::vector<MoveId>()) {
            const std::optional<DamageRange> usual = damageRange(setup, state, side, move, false);
            if (!usual)
                continue;
            const DamageRange critical = *damageRange(setup, state, side, move, true);
            rows.push_back({setup.teams[side][member].name, setup.teams[other(side)][foe].name, hp,
                            moveLabel(setup.moveNames[move]), usual->least, usual->most, critical.least,
                            critical.most});
            for (const double chance : knockoutChances(setup, state, side, move, mostUses))
                rows.back().emplace_back(Chance{chance});
            subjects.push_back({.side = side, .move = move, .members = pair});
        }
    }

    const Message exact =
        Message::tr("Exact, counting misses, critical hits and the number of hits, but no side effects.");
    Table table = makeTable({{"attacker", Text, Message::tr("Attacker")},
                             {"defender", Text, Message::tr("Defender")},
                             {"defender_hp", Number, Message::tr("Its HP")},
                             {"move", Text, Message::tr("Move")},
                             {"min", Number, Message::tr("Least")},
                             {"max", Number, Message::tr("Most")},
                             {"critical_min", Number, Message::tr("Least, critical")},
                             {"critical_max", Number, Message::tr("Most, critical")},
                             {"knockout_1", Number, Message::tr("KO in %1").with(1), exact},
                             {"knockout_2", Number, Message::tr("KO in %1").with(2), exact},
                             {"knockout_3", Number, Message::tr("KO in %1").with(3), exact}},
                            std::move(rows));
    if (table.rowCount == 0)
        table.note = Message::tr("It has no attack to use on anyone.");
    return withSubjects(std::move(table), std::move(subjects));
}

Result<std::pair<Side, int>> attackerNamed(const Replay& replay, const QString& text) {
    if (text.isEmpty())
        return std::pair<Side, int>(Player, replay.state.sides[Player].active);
    QStringList known;
    for (const Side side : bothSides)
        for (int member = 0; member < std::ssize(replay.setup.teams[side]); ++member) {
            const QString& name = replay.setup.teams[side][member].name;
            known << (side == Player ? name : "rival:" + name);
            if (nameKey(text) == nameKey(name) || nameKey(text) == nameKey(known.last()))
                return std::pair(side, member);
        }
    return error("unknown-attacker", {}, notOneOf(text, known));
}

} // namespace playbench::battle
