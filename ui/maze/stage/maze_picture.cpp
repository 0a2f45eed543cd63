#include "ui/maze/stage/maze_picture.h"

#include "ui/maze/stage/board_view.h"

#include <QPainter>

namespace playbench::maze {

std::vector<Position> cellsOf(const QList<QList<int>>& places) {
    std::vector<Position> cells;
    for (const QList<int>& place : places)
        cells.push_back({place[0], place[1]});
    return cells;
}

void paintPicture(QPainter& painter, QSize size, const Picture& picture) {
    BoardView view;
    view.resize(size);
    view.setScene(sceneOf(std::any_cast<const Scenario&>(picture.spotlight.scenario), nullptr));
    view.setMarks({.lit = cellsOf(picture.spotlight.places)});
    view.render(&painter, {}, {}, {});
}

} // namespace playbench::maze
