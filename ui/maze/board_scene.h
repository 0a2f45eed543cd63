#pragma once

#include "ui/maze/board_picture.h"

#include <QPointF>

namespace playbench::maze {

/// One moment of the board, whether it is being edited, played back or play-tested.
struct Scene {
    enum class Pose { Stand, Step, OtherStep, Burnt, Cheer };

    Grid grid;
    std::optional<QPointF> hero; ///< In cells, with x the column.
    Pose pose = Pose::Stand;
    std::optional<Position> exit;
    QList<Bomb> bombs;
    int tick = 0; ///< A bomb shows its delay less this.
    std::vector<Blast> flames;
    double flameSize = 1;
    std::shared_ptr<const Overlay> overlay; ///< Null to show no route.
    quint8 hiddenMarks = 0;
};

Scene sceneOf(const Scenario& scenario, std::shared_ptr<const Overlay> overlay);

/// Maps cells to a picture's coordinates.
struct Camera {
    QPointF origin;
    double cell = 1;

    [[nodiscard]] QRectF rectOf(QPointF position) const {
        return {origin + position * cell, QSizeF(cell, cell)};
    }
    [[nodiscard]] QRectF rectOf(Position position) const {
        return rectOf(QPointF(position.column, position.row));
    }
    [[nodiscard]] QRectF rectOf(const QRect& area) const {
        return {origin + QPointF(area.topLeft()) * cell, QSizeF(area.size()) * cell};
    }
    [[nodiscard]] Position cellAt(QPointF point) const;
};

/// What stands on the tiles: bombs, flames, numbered drops, the exit and Bomberman.
void paintPieces(QPainter& painter, const Scene& scene, const Camera& camera, const QRectF& visible);

/// The whole board, at up to 64 pixels a cell and 4,096 a side.
QImage boardImage(const Scene& scene);

/// Playback: the placed bombs go off tick by tick, and then Bomberman walks the route, a step at a time.
qint64 bombTicks(const Solution& solution);
qint64 timelineLength(const Solution& solution);
double timelinePace(const Solution& solution, qint64 step);
Scene sceneAt(const Scenario& scenario, const std::shared_ptr<const Overlay>& overlay, double time);

} // namespace playbench::maze
