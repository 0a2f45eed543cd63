#include "core/maze/search/puzzle_course.h"

#include "core/common/random.h"
#include "core/maze/model/edits.h"
#include "core/maze/model/generators.h"
#include "core/maze/model/matrix.h"
#include "core/maze/model/scenario_file.h"
#include "core/maze/search/digger.h"
#include "core/maze/search/plan.h"

namespace playbench::maze {
namespace {

/// `rules` with these rows inside a wall. Its bombs are placed as if there were no wall.
Scenario walledLevel(const QStringList& rows, Scenario rules) {
    const QString wall(rows.first().size() + 2, 'h');
    MatrixReader reader(static_cast<int>(rows.size()) + 2, static_cast<int>(wall.size()));
    reader.addRow(wall);
    for (const QString& row : rows)
        reader.addRow(QString('h' + row + 'h'));
    reader.addRow(wall);
    rules.grid = reader.scenario().grid;
    rules.start = reader.scenario().start;
    rules.exit = reader.scenario().exit;
    rules.puzzle.emplace();
    for (Bomb& bomb : rules.bombs)
        bomb.position = bomb.position + Position{1, 1};
    return rules;
}

Bomb bombAt(Position cell, int tick, int range) {
    return {.position = cell, .delay = tick, .range = range};
}

std::vector<CoursePuzzle<Scenario>> makeCourse() {
    constexpr int tooLate = 99;
    return {
        {Message::tr("A first brick"), Message::tr("Drop a bomb beside the brick, and step well back."), 9,
         walledLevel({"0010m0s"}, {})},
        {Message::tr("Round the corner"), Message::tr("A long blast cannot be outrun, but it does not turn."),
         10, walledLevel({"10m00s", "0hhhhh"}, {.range = 3})},
        {Message::tr("The long way"), Message::tr("A bomb takes time. Count the steps round the brick."), 7,
         walledLevel({"01m0s", "h0h0h", "h000h"}, {})},
        {Message::tr("One bomb"), Message::tr("With one bomb, look for the thinnest wall."), 18,
         walledLevel({"0010mm0s", "0hhhhhh0", "0000m000"}, {.bombsAllowed = 1})},
        {Message::tr("From afar"), Message::tr("Drop early, and let the fuse burn while you walk on."), 8,
         walledLevel({"1000m0s", "hhh0hhh"}, {.range = 3, .ticksAllowed = 9})},
        {Message::tr("Two at once"), Message::tr("The first bomb must also dig a shelter for the second."),
         19, walledLevel({"hhmhhhhhh", "100m000ms", "h0hhhhhhh"}, {.range = 3, .bombsAllowed = 2})},
        {Message::tr("Wait for it"), Message::tr("A placed bomb will open the way. Its badge counts down."),
         11, walledLevel({"1000m0s"}, {.bombs = {bombAt({0, 3}, 6, 1)}, .bombsAllowed = 0})},
        {Message::tr("The gauntlet"),
         Message::tr("A blast lasts one tick. Cross just before it, or just after."), 11,
         walledLevel({"hh0h0h0hh", "10000000s"},
                     {.bombs = {bombAt({0, 2}, 2, 1), bombAt({0, 4}, 5, 1), bombAt({0, 6}, 8, 1)},
                      .bombsAllowed = 0})},
        {Message::tr("The far shelter"),
         Message::tr("This bomb has a range of its own. Hide as far on as you can."), 11,
         walledLevel({"1000000m0s", "hh0hhh0hhh"},
                     {.bombs = {bombAt({0, 1}, 7, 6)}, .bombsAllowed = 0, .ticksAllowed = 13})},
        {Message::tr("Light the fuse"), Message::tr("A blast sets off any bomb that it reaches."), 14,
         walledLevel({"10000000m0s", "0hhhhhhhhhh"},
                     {.bombs = {bombAt({0, 2}, tooLate, 6)}, .range = 2, .fuse = 2, .ticksAllowed = 20})},
        {Message::tr("Get it over with"),
         Message::tr("The corridor is too long to cross in time. Why wait for the bomb?"), 17,
         walledLevel({"10000000000s", "0hhhhhhhhhhh"},
                     {.bombs = {bombAt({0, 1}, 9, 10)}, .bombsAllowed = 1, .ticksAllowed = 18})},
        {Message::tr("Light it early"), Message::tr("Start the chain, and be at the door when it opens."), 12,
         walledLevel({"10000000m0s", "0hhhhhh0hhh"},
                     {.bombs = {bombAt({0, 1}, tooLate, 3), bombAt({0, 4}, tooLate, 4)},
                      .fuse = 8,
                      .bombsAllowed = 1,
                      .ticksAllowed = 13})}};
}

Scenario randomArena(Difficulty difficulty, Random& random) {
    const int level = static_cast<int>(difficulty);
    const Scenario base{.grid = Grid(7 + (2 * level), 9 + (2 * level)), .range = level == 0 ? 1 : 2};
    Scenario arena = generateArena(base, 50, static_cast<quint32>(random.next()));
    while (arena.bombs.size() < qsizetype{2} * level)
        if (const Position cell{random.below(base.grid.rows()), random.below(base.grid.columns())};
            arena.grid.at(cell) == Tile::Empty && cell != arena.start && cell != arena.exit &&
            bombIndexAt(arena, cell) < 0)
            arena.bombs << Bomb{cell, random.between(4, 30)};
    arena.puzzle.emplace();
    return arena;
}

} // namespace

const std::vector<CoursePuzzle<Scenario>>& puzzleCourse() {
    static const std::vector<CoursePuzzle<Scenario>> course = makeCourse();
    return course;
}

QString puzzleKey(Scenario level) {
    level.puzzle.reset();
    return keyOfPuzzle(writeScenario(level));
}

Scenario newPuzzle(Difficulty difficulty, quint32 seed) {
    for (Random random(seed);;) {
        Scenario level = randomArena(difficulty, random);
        const std::optional<Actions> dug = dig(startAttempt(level), {});
        if (!dug)
            continue;
        const Prospect prospect = prospectOf(level, {}, {effortForAFrame});
        if (!prospect.isShortest || prospect.plan->drops().size() < 2)
            continue;
        if (difficulty == Difficulty::Easy)
            return level;
        const int par = prospect.plan->ticks();
        level.ticksAllowed = par + (difficulty == Difficulty::Hard ? 2 : 5);
        if (difficulty == Difficulty::Hard)
            level.bombsAllowed = static_cast<int>(prospect.plan->drops().size());
        if (std::ssize(*dug) - std::ranges::count(*dug, Action::Bomb) > *level.ticksAllowed)
            return level;
    }
}

} // namespace playbench::maze
