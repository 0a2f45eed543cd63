#include "ui/maze/stage/board_scene.h"

#include "ui/common/look/drawing.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"
#include "ui/maze/stage/board_badges.h"
#include "ui/maze/stage/cell_look.h"

#include <QtMath>
#include <set>

namespace playbench::maze {
namespace {

QRectF squareAround(QPointF centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// The upright arms of a blast, or with `across` the level ones.
QRectF barOf(const Blast& blast, int across, const Camera& camera) {
    const auto end = [&](int arm) {
        return camera.rectOf(blast.centre + directions[arm] * blast.lengths[arm]);
    };
    return end(across) | end(across + 2);
}

void paintBombs(QPainter& painter, const Scene& scene, const Camera& camera, const QRectF& visible) {
    for (const Bomb& bomb : scene.bombs) {
        const QRectF box = camera.rectOf(bomb.position);
        if (!box.intersects(visible))
            continue;
        const bool isAtHisFeet = scene.hero && (*scene.hero - pointOf(bomb.position)).manhattanLength() < 0.5;
        if (camera.cell < 12)
            painter.fillRect(squareAround(box.center(), std::max(3.0, camera.cell * 0.7)).toRect(),
                             inkColour);
        else
            drawSprite(painter, "maze/bomb", isAtHisFeet ? QRectF(box.center(), box.size() * 0.56) : box);
    }
}

void paintThreats(QPainter& painter, const Scene& scene, const Camera& camera, const QRectF& visible) {
    // A cell that several blasts will cover shows the first.
    std::set<Position> painted;
    for (const Blast& blast : scene.threats) {
        if (!(barOf(blast, 0, camera) | barOf(blast, 1, camera)).intersects(visible))
            continue;
        for (const Position cell : blast.cells())
            if (const QRectF box = camera.rectOf(cell);
                box.intersects(visible) && painted.insert(cell).second)
                paintThreat(painter, box, blast.tick <= scene.tick + 1);
    }
}

void paintFlames(QPainter& painter, const Scene& scene, const Camera& camera, const QRectF& visible) {
    const QPixmap flame =
        spritePixmap("maze/flame", QSize(1, 1) * (camera.cell * painter.device()->devicePixelRatioF()));
    for (const Blast& blast : scene.flames) {
        if (!(barOf(blast, 0, camera) | barOf(blast, 1, camera)).intersects(visible))
            continue;
        if (camera.cell < 12) {
            for (const int across : {0, 1})
                painter.fillRect(barOf(blast, across, camera).toAlignedRect(), QColor(0xff8c1a));
            continue;
        }
        for (const Position cell : blast.cells())
            if (const QRectF box = camera.rectOf(cell); box.intersects(visible))
                painter.drawPixmap(squareAround(box.center(), camera.cell * scene.flameSize), flame,
                                   flame.rect());
    }
}

/// An arrowhead for each step of the plan, just past the cell that it leaves, so that both ways show where he
/// doubles back.
void paintDirections(QPainter& painter, const Route& line, const Camera& camera, const QRectF& visible) {
    constexpr size_t mostSteps = 5'000;
    if (camera.cell < 20 || line.size() > mostSteps)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, camera.cell / 40));
    painter.setBrush(lineColour(View::Plan));
    for (size_t step = 1; step < line.size(); ++step) {
        const QRectF from = camera.rectOf(line[step - 1]);
        const QPointF along = camera.rectOf(line[step]).center() - from.center();
        const QPointF across = QPointF(-along.y(), along.x()) * 0.13;
        const QPointF base = from.center() + along * 0.54;
        if (from.intersects(visible))
            painter.drawPolygon(QPolygonF({base + along * 0.2, base + across, base - across}));
    }
    painter.restore();
}

void paintBadges(QPainter& painter, const Scene& scene, const Camera& camera, const QRectF& visible) {
    BadgePainter badges(painter, visible);
    for (qsizetype index = 0; index < scene.bombs.size(); ++index) {
        const Bomb& bomb = scene.bombs[index];
        const int set = scene.asSet[index].delay;
        const QString chain = set != bomb.delay && !scene.isInPlay && camera.cell >= 36
                                  ? QString::number(set) + "→"
                                  : QString();
        badges.paint(camera.rectOf(bomb.position), BadgeKind::Countdown,
                     chain + QString::number(bomb.delay - scene.tick));
    }
    if (!scene.overlay)
        return;
    if (const auto& death = scene.overlay->death)
        paintDeath(painter, camera.rectOf(death->first), scene.hero == pointOf(death->first));
    if (camera.cell < 14 || scene.isInPlay)
        return;
    if (scene.overlay->view == View::Plan)
        paintDirections(painter, scene.overlay->line, camera, visible);
    for (const auto& [cell, text] : scene.overlay->shelters)
        badges.paint(camera.rectOf(cell), BadgeKind::Shelter, text);
    for (const auto& [cell, text] : scene.overlay->drops)
        badges.paint(camera.rectOf(cell),
                     scene.overlay->view == View::Plan ? BadgeKind::PlanDrop : BadgeKind::RouteDrop, text);
    for (const auto& [cell, text] : scene.overlay->waits)
        badges.paint(camera.rectOf(cell), BadgeKind::Wait, text);
}

/// In each cell's corner, clear of the route. Too many numbers could be neither read nor drawn in a frame.
void paintDistances(QPainter& painter, const Overlay& overlay, const Camera& camera, const QRectF& visible) {
    constexpr int mostNumbers = 1'000;
    const Position first = camera.cellAt(visible.topLeft());
    const Position last = camera.cellAt(visible.bottomRight());
    const QRect cells =
        QRect(QPoint(first.column, first.row), QPoint(last.column, last.row)) & QRect({}, overlay.size);
    if (overlay.steps.empty() || camera.cell < 24 || cells.width() * cells.height() > mostNumbers)
        return;
    const auto digits = static_cast<double>(QString::number(overlay.farthest).size());
    painter.setFont(boldFont(std::min(std::max(10.0, camera.cell * 0.26), camera.cell * 1.3 / digits)));
    const QPointF inset(camera.cell * 0.05, painter.fontMetrics().capHeight() + camera.cell * 0.07);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const size_t index = static_cast<size_t>(row) * overlay.size.width() + column;
            if (overlay.steps[index] == 0)
                continue;
            painter.setPen(overlay.shades[index] > Overlay::heatShades * 2 / 3 ? QColor(Qt::white)
                                                                               : inkColour);
            painter.drawText(camera.rectOf(Position{row, column}).topLeft() + inset,
                             QString::number(overlay.steps[index]));
        }
    }
}

} // namespace

Scene sceneOf(const Scenario& scenario, SharedOverlay overlay) {
    return {.grid = scenario.grid,
            .hero = scenario.start ? std::optional(pointOf(*scenario.start)) : std::nullopt,
            .exit = scenario.exit,
            .bombs = overlay && std::ranges::equal(overlay->bombs, scenario.bombs, {}, &Bomb::position,
                                                   &Bomb::position)
                         ? overlay->bombs
                         : withRealTicks(scenario),
            .asSet = scenario.bombs,
            .overlay = std::move(overlay)};
}

Scene sceneOf(const Attempt& attempt) {
    const Scenario& board = attempt.board;
    Scene scene = sceneOf(board, nullptr);
    scene.isInPlay = true;
    scene.tick = attempt.tick;
    scene.flames = attempt.blasts;
    if (attempt.status == Attempt::Status::Playing)
        scene.threats = detonate(board.grid, board.bombs, board.range, attempt.tick + board.fuse).blasts;
    else if (attempt.status != Attempt::Status::Late)
        scene.pose = attempt.status == Attempt::Status::Won ? Scene::Pose::Cheer : Scene::Pose::Burnt;
    return scene;
}

Position Camera::cellAt(QPointF point) const {
    return {qFloor((point.y() - origin.y()) / cell), qFloor((point.x() - origin.x()) / cell)};
}

void paintPieces(QPainter& painter, const Scene& scene, const Camera& camera, const QRectF& visible) {
    static const QStringList poses{"maze/hero", "maze/hero-step", "maze/hero-step", "maze/hero-burnt",
                                   "maze/hero-cheer"};
    // However far the view zooms out, these two stay large enough to find.
    const double markerSide = std::max(camera.cell, 18.0);
    paintThreats(painter, scene, camera, visible);
    if (scene.exit)
        drawSprite(painter, "maze/exit", squareAround(camera.rectOf(*scene.exit).center(), markerSide));
    paintFlames(painter, scene, camera, visible);
    if (scene.hero)
        drawSprite(painter, poses[static_cast<int>(scene.pose)],
                   squareAround(camera.rectOf(*scene.hero).center(), markerSide),
                   {.isMirrored = scene.pose == Scene::Pose::OtherStep});
    paintBombs(painter, scene, camera, visible);
    if (scene.overlay)
        paintDistances(painter, *scene.overlay, camera, visible);
    if (scene.focus)
        for (const QPen& pen : {QPen(Qt::white, 5), QPen(inkColour, 2.5)})
            fillRounded(painter,
                        squareAround(camera.rectOf(*scene.focus).center(), std::max(8.0, camera.cell)), 3,
                        Qt::NoBrush, pen);
    paintBadges(painter, scene, camera, visible);
}

} // namespace playbench::maze
