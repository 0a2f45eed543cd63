#include "core/battle/tables/positions.h"

#include "core/battle/model/subject.h"

namespace playbench::battle {

Table positionsTable(const Replay& replay) {
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    const auto add = [&](const State& state, std::optional<int> decision) {
        if (awaitsReplacement(state) || outcomeOf(state) != Outcome::Ongoing)
            return;
        for (const Side side : bothSides) {
            const Build& build = activeBuild(replay.setup, state, side);
            const Member& member = state.sides[side].member();
            rows.push_back(
                {state.turn + 1, tokenOf(sideTokens(), side),
                 build.species == 0 ? build.name : allSpecies()[build.species - 1].name, member.hp,
                 build.maxHp,
                 member.status == Status::None ? Cell() : Cell(tokenOf(statusTokens(), member.status))});
            subjects.push_back({.side = side, .decision = decision});
        }
    };
    for (int index = 0; index < std::ssize(replay.decisions); ++index)
        add(replay.decisions[index].state, index);
    add(replay.state, std::nullopt);
    using enum ColumnType;
    return withSubjects(
        makeTable({{"turn", Number, Message::tr("Turn")},
                   {"side", Text, Message::tr("Side")},
                   {"species", Text, Message::tr("Species")},
                   {"hp", Number, Message::tr("HP"),
                    Message::tr("Where a replay shows a percentage, this is within one percent.")},
                   {"max_hp", Number, Message::tr("Maximum HP")},
                   {"status", Text, Message::tr("Status")}},
                  std::move(rows)),
        std::move(subjects));
}

} // namespace playbench::battle
