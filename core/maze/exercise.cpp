#include "core/maze/exercise.h"

#include "core/maze/solution.h"

namespace playbench::maze {
namespace {

QStringList pairsOf(const std::vector<Position>& cells) {
    QStringList pairs;
    for (const Position cell : cells)
        pairs << QString("(%1,%2)").arg(cell.row).arg(cell.column);
    return pairs;
}

Message position(const Scenario& board) {
    return Message::
        tr("[x, y] = [%1, %2]. Search the matrix for the 1: it is at %3, counting from 0 at the top left.")
            .with(board.start->column, board.start->row, describePosition(*board.start));
}

Message explosion(const Scenario& board) {
    const Blast blast = solve(board).detonation.blasts.front();
    return Message::tr("The bomb at %1 reaches its four neighbours. Concrete stands, and each brick among "
                       "them becomes 0: here, %2. "
                       "A bomb on brick or concrete is refused. Press Play to watch.")
        .with(describePosition(blast.centre), pairsOf(blast.bricks()));
}

Message path(const Scenario& board) {
    const Route route = solve(board).route;
    return Message::tr("%1 steps, as (row, column): %2. The search spreads over the zeros from Bomberman "
                       "until it meets the s.")
        .with(route.size() - 1, pairsOf(route));
}

} // namespace

std::vector<ExerciseItem> exerciseItems() {
    const auto by = onScenario<Scenario, Message (*)(const Scenario&)>;
    return {{"1",
             "posición",
             Message::tr("Where is Bomberman?"),
             "maze-exercise",
             {"board", 4, "1"},
             by(position)},
            {"2",
             "bomba",
             Message::tr("What is the matrix after a bomb?"),
             "maze-blast",
             {"board_after", 3, "3"},
             by(explosion)},
            {"3",
             "camino",
             Message::tr("What is the way to the exit?"),
             "maze-exercise",
             {"route", 10},
             by(path)}};
}

} // namespace playbench::maze
