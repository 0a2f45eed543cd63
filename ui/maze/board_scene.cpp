#include "ui/maze/board_scene.h"

#include "ui/common/look/drawing.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"

#include <QtMath>

namespace playbench::maze {
namespace {

QPointF pointOf(Position cell) {
    return {static_cast<double>(cell.column), static_cast<double>(cell.row)};
}

QRectF squareAround(QPointF centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

void paintBadge(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour) {
    painter.setFont(boldFont(box.height() * 0.68));
    const double extra =
        std::max(0.0, painter.fontMetrics().horizontalAdvance(text) + box.height() * 0.3 - box.width()) / 2;
    const QRectF pill = box.adjusted(-extra, 0, extra, 0);
    fillRounded(painter, pill, box.height() / 2, colour, QPen(Qt::white, box.height() / 12));
    painter.setPen(Qt::white);
    painter.drawText(pill, Qt::AlignCenter, text);
}

void paintBombs(QPainter& painter, const Scene& scene, const Camera& camera, const QRectF& visible) {
    for (const Bomb& bomb : scene.bombs) {
        const QRectF box = camera.rectOf(bomb.position);
        if (!box.intersects(visible))
            continue;
        if (camera.cell < 12)
            painter.fillRect(squareAround(box.center(), std::max(3.0, camera.cell * 0.7)).toRect(),
                             inkColour);
        else
            drawSprite(painter, "maze/bomb", box);
        if (camera.cell >= 28 && bomb.delay > scene.tick)
            paintBadge(painter,
                       squareAround(box.topLeft() + QPointF(0.25, 0.76) * camera.cell, camera.cell * 0.4),
                       QString::number(bomb.delay - scene.tick), inkColour);
    }
}

void paintFlames(QPainter& painter, const Scene& scene, const Camera& camera, const QRectF& visible) {
    const QPixmap flame =
        spritePixmap("maze/flame", QSize(1, 1) * (camera.cell * painter.device()->devicePixelRatioF()));
    for (const Blast& blast : scene.flames) {
        const auto arm = [&](int index) {
            return camera.rectOf(blast.centre + directions[index] * blast.lengths[index]);
        };
        if (!(arm(0) | arm(1) | arm(2) | arm(3)).intersects(visible))
            continue;
        if (camera.cell < 12) {
            painter.fillRect((arm(0) | arm(2)).toAlignedRect(), QColor(0xff8c1a));
            painter.fillRect((arm(1) | arm(3)).toAlignedRect(), QColor(0xff8c1a));
            continue;
        }
        for (const Position cell : blast.cells())
            if (const QRectF box = camera.rectOf(cell); box.intersects(visible))
                painter.drawPixmap(squareAround(box.center(), camera.cell * scene.flameSize), flame,
                                   flame.rect());
    }
}

void paintDrops(QPainter& painter, const Solution& solution, const Camera& camera, const QRectF& visible) {
    for (size_t drop = 0; drop < solution.drops.size() && camera.cell >= 14; ++drop) {
        const QRectF box = camera.rectOf(solution.route[solution.drops[drop]]);
        if (box.intersects(visible))
            paintBadge(painter,
                       squareAround(box.topLeft() + QPointF(0.76, 0.24) * camera.cell,
                                    std::max(14.0, camera.cell * 0.38)),
                       QString::number(drop + 1), routeColour(true));
    }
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

void showBombs(Scene& scene, const Solution& solution, int tick, double phase) {
    std::vector<Position> gone;
    for (const Blast& blast : solution.detonation.blasts) {
        if (blast.tick > tick || (blast.tick == tick && phase == 0))
            break;
        gone.push_back(blast.centre);
        if (blast.tick == tick)
            scene.flames.push_back(blast);
        if (blast.tick < tick || phase > 0.5)
            for (const Position brick : blast.bricks())
                scene.grid.set(brick, Tile::Empty);
    }
    std::ranges::sort(gone);
    scene.bombs.removeIf(
        [&gone](const Bomb& bomb) { return std::ranges::binary_search(gone, bomb.position); });
    scene.tick = tick;
    scene.flameSize = std::min(1.1, 1.6 * pulse(phase));
    scene.overlay.reset();
}

void showWalk(Scene& scene, const Solution& solution, int step, double phase) {
    const Route& route = solution.route;
    scene.grid = solution.detonation.after;
    scene.bombs.clear();
    scene.hiddenMarks = Overlay::Blasted;
    if (route.empty())
        return;
    for (const int drop : solution.drops) {
        if (drop < step || (drop == step && phase > 0.55))
            scene.grid.set(route[drop + 1], Tile::Empty);
        if (drop != step || phase == 0)
            continue;
        // The route takes his blasts to be harmless, so only the arm that clears his way is shown.
        if (phase < 0.35)
            scene.bombs << Bomb{route[step]};
        else
            scene.flames.push_back({.centre = route[step + 1]});
        scene.flameSize = 1.2 * pulse(progressBetween(phase, 0.35, 0.75));
    }
    const double stride =
        std::ranges::binary_search(solution.drops, step) ? progressBetween(phase, 0.72, 1) : phase;
    const bool hasArrived = step + 1 >= std::ssize(route);
    scene.hero = hasArrived ? pointOf(route.back())
                            : pointOf(route[step]) + pointOf(route[step + 1] - route[step]) * stride;
    scene.pose = hasArrived     ? Scene::Pose::Cheer
                 : stride == 0  ? Scene::Pose::Stand
                 : stride < 0.5 ? Scene::Pose::Step
                                : Scene::Pose::OtherStep;
}

} // namespace

Scene sceneOf(const Scenario& scenario, std::shared_ptr<const Overlay> overlay) {
    return {.grid = scenario.grid,
            .hero = scenario.start ? std::optional(pointOf(*scenario.start)) : std::nullopt,
            .exit = scenario.exit,
            .bombs = scenario.bombs,
            .overlay = std::move(overlay)};
}

Position Camera::cellAt(QPointF point) const {
    return {qFloor((point.y() - origin.y()) / cell), qFloor((point.x() - origin.x()) / cell)};
}

void paintPieces(QPainter& painter, const Scene& scene, const Camera& camera, const QRectF& visible) {
    static const QStringList poses{"maze/hero", "maze/hero-step", "maze/hero-step", "maze/hero-burnt",
                                   "maze/hero-cheer"};
    // However far the view zooms out, these two stay large enough to find.
    const double markerSide = std::max(camera.cell, 18.0);
    if (scene.exit)
        drawSprite(painter, "maze/exit", squareAround(camera.rectOf(*scene.exit).center(), markerSide));
    paintFlames(painter, scene, camera, visible);
    if (scene.hero)
        drawSprite(painter, poses[static_cast<int>(scene.pose)],
                   squareAround(camera.rectOf(*scene.hero).center(), markerSide),
                   {.isMirrored = scene.pose == Scene::Pose::OtherStep});
    paintBombs(painter, scene, camera, visible);
    if (!scene.overlay)
        return;
    paintDistances(painter, *scene.overlay, camera, visible);
    paintDrops(painter, *scene.overlay->solution, camera, visible);
}

QImage boardImage(const Scene& scene) {
    const int cell = std::clamp(maxSide / std::max(scene.grid.rows(), scene.grid.columns()), 1, 64);
    QImage image(QSize(scene.grid.columns(), scene.grid.rows()) * cell, QImage::Format_RGB32);
    BoardRaster().render(image, scene.grid, scene.overlay.get(), {}, cell);
    QPainter painter(&image);
    paintPieces(painter, scene, {{}, static_cast<double>(cell)}, image.rect());
    return image;
}

qint64 bombTicks(const Solution& solution) {
    return solution.detonation.blasts.empty() ? 0 : solution.detonation.blasts.back().tick + 1;
}

qint64 timelineLength(const Solution& solution) {
    return bombTicks(solution) + std::max<qint64>(0, std::ssize(solution.route) - 1);
}

double timelinePace(const Solution& solution, qint64 step) {
    if (step < bombTicks(solution)) {
        // A long wait for the next bomb speeds up.
        const auto wait = static_cast<double>(
            std::ranges::lower_bound(solution.detonation.blasts, step, {}, &Blast::tick)->tick - step);
        return wait == 0 ? 1.6 : std::min(0.5, 2 / wait);
    }
    const double stride = std::min(0.24, 20.0 / static_cast<double>(solution.route.size() + 1));
    return std::ranges::binary_search(solution.drops, step - bombTicks(solution)) ? 5 * stride : stride;
}

Scene sceneAt(const Scenario& scenario, const std::shared_ptr<const Overlay>& overlay, double time) {
    Scene scene = sceneOf(scenario, overlay);
    if (time == 0 || !overlay)
        return scene;
    const Solution& solution = *overlay->solution;
    const int step = qFloor(time);
    if (step < bombTicks(solution))
        showBombs(scene, solution, step, progressBetween(time - step, 0.25, 1));
    else
        showWalk(scene, solution, step - static_cast<int>(bombTicks(solution)), time - step);
    return scene;
}

} // namespace playbench::maze
