#pragma once

#include "ui/maze/stage/board_overlay.h"

#include <QImage>
#include <QPointF>

namespace playbench::maze {

inline QPointF pointOf(Position cell) {
    return {static_cast<double>(cell.column), static_cast<double>(cell.row)};
}

/// One moment of the board, whether it is being edited, played back or play-tested.
struct Scene {
    enum class Pose { Stand, Step, OtherStep, Burnt, Cheer };

    Grid grid;
    std::optional<QPointF> hero; ///< In cells, with x the column.
    Pose pose = Pose::Stand;
    std::optional<Position> exit;
    QList<Bomb> bombs; ///< Each with the tick at which it really goes off.
    QList<Bomb> asSet; ///< The same, with the ticks that they are set for.
    int tick = 0;      ///< A bomb shows its delay less this.
    std::vector<Blast> flames;
    double flameSize = 1;
    std::vector<Blast> threats;    ///< The blasts that are soon to come.
    std::optional<Position> focus; ///< The cell that a search is looking at.
    SharedOverlay overlay;         ///< May be null.
    bool isInPlay = false; ///< Time is running, so what the overlay foretold of the blasts is left out.
};

Scene sceneOf(const Scenario& scenario, SharedOverlay overlay);
Scene sceneOf(const Attempt& attempt);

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

/// What stands on the tiles: bombs, flames, badges, the exit and Bomberman.
void paintPieces(QPainter& painter, const Scene& scene, const Camera& camera, const QRectF& visible);

} // namespace playbench::maze
