#include "core/maze/search/plan_marks.h"

#include "core/maze/model/edits.h"

namespace playbench::maze {

PlanMarks marksOf(const Scenario& level, const Plan& plan) {
    PlanMarks marks{.line = {*level.start}, .bombs = level.bombs};
    Attempt now = startAttempt(level);
    std::map<Position, int> blastTicks;
    const auto noteBlasts = [&] {
        for (const Blast& blast : now.blasts)
            blastTicks.emplace(blast.centre, blast.tick);
    };
    noteBlasts();
    int fuseLeft = 0;
    for (const Action action : plan.actions()) {
        const bool hadBomb = fuseLeft > 0;
        if (action < Action::Wait)
            marks.line.push_back(marks.line.back() + directionOf(action));
        else if (action == Action::Wait && !hadBomb)
            ++marks.waits[marks.line.back()];
        fuseLeft = action == Action::Bomb ? level.fuse : fuseLeft - 1;
        // A chain can cut a fuse short, so the plan is played out for as long as a placed bomb is left.
        if (now.board.bombs.size() > (now.ownBomb ? 1 : 0) && act(now, action)) {
            noteBlasts();
            fuseLeft = now.ownBomb ? fuseLeft : 0;
        }
        if (hadBomb && fuseLeft == 0)
            marks.shelters.push_back(marks.line.back());
    }
    for (const Bomb& bomb : withRealTicks(now.board))
        blastTicks.emplace(bomb.position, bomb.delay);
    for (Bomb& bomb : marks.bombs)
        bomb.delay = blastTicks[bomb.position];
    return marks;
}

} // namespace playbench::maze
