#pragma once

#include "core/maze/model/matrix.h"
#include "tests/ui/user.h"
#include "ui/maze/maze_page.h"

namespace playbench::test {

struct MazeUser : User {
    MazeUser() : User("maze") {}
    maze::BoardView& board = page<maze::MazePage>().board();

    [[nodiscard]] QPoint at(maze::Position cell) const {
        return board.camera().rectOf(cell).center().toPoint();
    }
    void tap(maze::Position cell, Qt::MouseButton button = Qt::LeftButton) { click(board, at(cell), button); }
    void stroke(maze::Position from, maze::Position to, Qt::MouseButton button = Qt::LeftButton) {
        board.setFocus();
        drag(board, at(from), board, at(to), {}, button);
    }
    /// Rows joined by "/" become the whole level.
    void useBoard(QString rows) const {
        page<maze::MazePage>().document().commit(
            fromText(scenarioText("maze", R"("grid": [")" + rows.replace('/', R"(",")").toUtf8() + R"("])"))
                .as<maze::Scenario>(),
            {});
        settle();
    }
    /// The rows, joined by "/".
    [[nodiscard]] QString matrix() const {
        const maze::Scenario& scenario = page<maze::MazePage>().scenario();
        QStringList rows;
        for (int row = 0; row < scenario.grid.rows(); ++row)
            rows << matrixRow(scenario, row);
        return rows.join('/');
    }
    [[nodiscard]] QColor colourAt(maze::Position cell) const {
        return board.grab().toImage().pixelColor(at(cell));
    }
};

} // namespace playbench::test
