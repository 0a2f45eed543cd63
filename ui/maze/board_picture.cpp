#include "ui/maze/board_picture.h"

#include "core/maze/reach.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"

#include <QtMath>

#include <cstring>

namespace playbench::maze {
namespace {

// A look's key is its ground in two bits, then its marks in seven, then its shade.
enum Ground { LightFloor, Brick, Concrete, DarkFloor };
constexpr int marksShift = 2;
constexpr int shadeShift = 9;
constexpr int lookCount = (Overlay::reachableShade + 1) << shadeShift;
/// Below this many pixels the art is only noise, and flat colours read better.
constexpr int smallestSprite = 7;

void paintGround(QPainter& painter, const QRect& box, int ground, bool isCracked) {
    static const QStringList sprites{"maze/floor-a", "maze/brick", "maze/concrete", "maze/floor-b"};
    static const QList<QColor> colours{0xe3e6c3, 0xc8683f, 0x4d5670, 0xe3e6c3};
    if (box.width() < smallestSprite)
        painter.fillRect(box, colours[ground]);
    else
        drawSprite(painter, ground == Brick && isCracked ? "maze/brick-cracked" : sprites[ground], box);
}

void paintRoute(QPainter& painter, const QRectF& box, int exits, const QColor& colour) {
    if (box.width() < 4)
        return painter.fillRect(box, colour);
    for (const auto& [ink, width] : {std::pair{QColor(Qt::white), 0.27}, {colour, 0.17}}) {
        painter.setPen(QPen(ink, std::max(2.0, box.width() * width), Qt::SolidLine, Qt::RoundCap));
        for (size_t arm = 0; arm < directions.size(); ++arm)
            if ((exits >> arm & 1) != 0)
                painter.drawLine(box.center(),
                                 box.center() +
                                     QPointF(directions[arm].column, directions[arm].row) * box.width());
    }
}

QImage paintLook(int key, int side, bool needsBombs) {
    const int ground = key & 3;
    const int marks = key >> marksShift & 127;
    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    const QRect box = image.rect();
    paintGround(painter, box, ground, (marks & Overlay::Cracked) != 0);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const int shade = key >> shadeShift; shade > 0 && ground != Brick && ground != Concrete)
        painter.fillRect(box, shadeColour(shade));
    if ((marks & Overlay::Blasted) != 0 && key >> shadeShift == 0)
        painter.fillRect(box, QColor(255, 110, 20, 80));
    if ((marks & Overlay::Unbreakable) != 0 && ground == Brick) {
        painter.fillRect(box, QColor(70, 0, 90, 110));
        if (side >= smallestSprite)
            drawSprite(painter, "warning", QRectF(side * 0.54, side * 0.04, side * 0.42, side * 0.42));
    }
    if ((marks & Overlay::RouteBits) != 0)
        paintRoute(painter, box, marks, routeColour(needsBombs));
    return image;
}

void markSolution(Overlay& overlay, const Solution& solution) {
    const auto marksAt = [&overlay](Position cell) -> quint8& {
        return overlay.marks[static_cast<size_t>(cell.row) * overlay.size.width() + cell.column];
    };
    for (const Blast& blast : solution.detonation.blasts) {
        for (const Position cell : blast.cells())
            marksAt(cell) |= Overlay::Blasted;
        for (const Position cell : blast.bricks())
            marksAt(cell) |= Overlay::Cracked;
    }
    for (size_t step = 1; step < solution.route.size(); ++step) {
        const auto arm = std::ranges::find(directions, solution.route[step] - solution.route[step - 1]) -
                         directions.begin();
        marksAt(solution.route[step - 1]) |= 1 << arm;
        marksAt(solution.route[step]) |= 1 << (arm + 2) % 4;
    }
    for (const Position brick : solution.survival.unbreakable)
        marksAt(brick) |= Overlay::Unbreakable;
}

void shadeReach(Overlay& overlay, const Grid& grid, Position start, bool showsHeat,
                const Cancelled& cancelled) {
    // Walking twice spares a huge board a number for every cell: once for the scale, and once for the shades.
    overlay.farthest = showsHeat ? walkOutward(grid, start, [](Position, int) {}, cancelled) : 0;
    overlay.shades.resize(overlay.marks.size());
    constexpr size_t mostNumberedCells = size_t{1024} * 1024;
    if (showsHeat && overlay.marks.size() <= mostNumberedCells)
        overlay.steps.resize(overlay.marks.size());
    walkOutward(
        grid, start,
        [&](Position cell, int steps) {
            const size_t index = static_cast<size_t>(cell.row) * overlay.size.width() + cell.column;
            if (!overlay.steps.empty())
                overlay.steps[index] = steps;
            overlay.shades[index] = showsHeat ? static_cast<quint8>(1 + steps * (Overlay::heatShades - 1) /
                                                                            std::max(1, overlay.farthest))
                                              : Overlay::reachableShade;
        },
        cancelled);
}

} // namespace

Overlay makeOverlay(const Scenario& scenario, bool showsHeat, const Cancelled& cancelled) {
    Overlay overlay{std::make_shared<const Solution>(solve(scenario, cancelled)),
                    {scenario.grid.columns(), scenario.grid.rows()}};
    if (isCancelled(cancelled))
        return overlay;
    const Solution& solution = *overlay.solution;
    overlay.marks.resize(static_cast<size_t>(scenario.grid.rows()) * scenario.grid.columns());
    markSolution(overlay, solution);
    if (scenario.start && (showsHeat || (scenario.exit && !solution.hasFreeRoute())))
        shadeReach(overlay, solution.detonation.after, *scenario.start, showsHeat, cancelled);
    return overlay;
}

QColor routeColour(bool needsBombs) {
    return needsBombs ? 0xd9480f : 0x1c64d8;
}

QColor shadeColour(int shade) {
    if (shade == Overlay::reachableShade)
        return {60, 150, 255, 75};
    // Lightness falls with distance, so that the scale also reads without colour.
    const double share = (shade - 1.0) / (Overlay::heatShades - 1);
    return withAlpha(
        share < 0.5 ? blend(0xfff176, 0x35b597, share * 2) : blend(0x35b597, 0x4a2f8f, share * 2 - 1), 0.85);
}

const QRgb* BoardRaster::look(int key) {
    if (!pixels_[key]) {
        looks_.push_back(paintLook(key, side_, needsBombs_));
        pixels_[key] = reinterpret_cast<const QRgb*>(looks_.back().constBits());
    }
    return pixels_[key];
}

void BoardRaster::render(QImage& image, const Grid& grid, const Overlay* overlay, QPoint origin, double cell,
                         quint8 hiddenMarks) {
    if (overlay && overlay->size != QSize(grid.columns(), grid.rows()))
        overlay = nullptr;
    const int side = std::max(1, static_cast<int>(cell));
    const bool needsBombs = overlay ? !overlay->solution->drops.empty() : needsBombs_;
    if (side != side_ || needsBombs != needsBombs_) {
        side_ = side;
        needsBombs_ = needsBombs;
        looks_.clear();
        pixels_.assign(lookCount, nullptr);
    }
    const QRect area =
        image.rect() & QRect(origin, QSize(qFloor(grid.columns() * cell), qFloor(grid.rows() * cell)));
    if (area.isEmpty())
        return;

    // With several cells to a pixel, odd pixels show odd cells. Plain sampling would beat against a maze's
    // alternating walls and rooms, and draw a plaid that is not there.
    const auto cellAt = [cell](int pixel, int count) {
        const auto index = static_cast<int>(pixel / cell);
        return std::min(count - 1, cell < 1 ? (index & ~1) | (pixel & 1) : index);
    };
    // A run is the pixels of one scan line that lie in one cell. Every line has the same runs.
    struct Run {
        int column;
        int offset;
        int length;
    };
    std::vector<Run> runs;
    for (int x = area.left(); x <= area.right(); x += runs.back().length) {
        const int offset = (x - origin.x()) % side;
        runs.push_back(
            {cellAt(x - origin.x(), grid.columns()), offset, std::min(side - offset, area.right() + 1 - x)});
    }
    std::vector<Tile> tiles(grid.columns());
    const std::vector<quint8> none(grid.columns());
    std::vector<const QRgb*> sources(runs.size());
    for (int y = area.top(), lastRow = -1; y <= area.bottom(); ++y) {
        const int row = cellAt(y - origin.y(), grid.rows());
        if (std::exchange(lastRow, row) != row) {
            grid.readRow(row, tiles.data());
            const size_t first = static_cast<size_t>(row) * grid.columns();
            const quint8* marks = overlay ? &overlay->marks[first] : none.data();
            const quint8* shades =
                overlay && !overlay->shades.empty() ? &overlay->shades[first] : none.data();
            const int chequer = side >= smallestSprite ? DarkFloor : LightFloor;
            for (size_t run = 0; run < runs.size(); ++run) {
                const int column = runs[run].column;
                const int tile = static_cast<int>(tiles[column]);
                const int key = (tile | (tile == 0) * ((row + column) & 1) * chequer) |
                                (marks[column] & ~hiddenMarks) << marksShift | shades[column] << shadeShift;
                sources[run] = pixels_[key] ? pixels_[key] : look(key);
            }
        }
        QRgb* out = reinterpret_cast<QRgb*>(image.scanLine(y)) + area.left();
        if (side == 1) {
            std::ranges::transform(sources, out, [](const QRgb* pixel) { return *pixel; });
            continue;
        }
        const int lineStart = (y - origin.y()) % side * side;
        for (size_t run = 0; run < runs.size(); out += runs[run++].length)
            std::memcpy(out, sources[run] + lineStart + runs[run].offset, runs[run].length * sizeof(QRgb));
    }
    if (overlay && cell < 1)
        plotRoute(image, overlay->solution->route, origin, cell);
}

/// With several cells to a pixel, sampling would miss most of the route.
void BoardRaster::plotRoute(QImage& image, const Route& route, QPoint origin, double cell) const {
    constexpr size_t mostPoints = 100'000;
    const QRgb colour = routeColour(needsBombs_).rgb();
    for (size_t step = 0; step < route.size(); step += route.size() / mostPoints + 1) {
        const QPoint pixel =
            origin + QPoint(qFloor(route[step].column * cell), qFloor(route[step].row * cell));
        for (const QPoint point : {pixel, pixel + QPoint(1, 1)})
            if (image.valid(point))
                reinterpret_cast<QRgb*>(image.scanLine(point.y()))[point.x()] = colour;
    }
}

} // namespace playbench::maze
