#include "ui/maze/stage/board_raster.h"

#include "ui/maze/stage/cell_look.h"

#include <QtMath>

#include <cstring>

namespace playbench::maze {
namespace {

// A look's key is its ground in two bits, then its marks in seven, then its shade.
constexpr int darkFloor = 3;
constexpr int marksShift = 2;
constexpr int shadeShift = 9;
constexpr int lookCount = Overlay::shadeCount << shadeShift;

CellLook lookOf(int key) {
    const bool isDark = (key & 3) == darkFloor;
    return {isDark ? Tile::Empty : static_cast<Tile>(key & 3), isDark, key >> marksShift & 127,
            key >> shadeShift};
}

} // namespace

const QRgb* BoardRaster::look(int key) {
    if (!pixels_[key]) {
        looks_.push_back(paintLook(lookOf(key), side_, view_));
        pixels_[key] = reinterpret_cast<const QRgb*>(looks_.back().constBits());
    }
    return pixels_[key];
}

void BoardRaster::render(QImage& image, const Scene& scene, QPoint origin, double cell) {
    const Grid& grid = scene.grid;
    const Overlay* overlay = scene.overlay.get();
    const int hiddenMarks = scene.isInPlay ? ~Overlay::RouteBits : 0;
    if (overlay && overlay->size != QSize(grid.columns(), grid.rows()))
        overlay = nullptr;
    const QRect area =
        image.rect() & QRect(origin, QSize(qCeil(grid.columns() * cell), qCeil(grid.rows() * cell)));
    if (area.isEmpty())
        return;
    if (cell < 1)
        return shrunk_.render(image, area, grid, overlay ? scene.overlay : nullptr, origin, cell);
    shrunk_ = {}; // It would keep an old board and its overlay in memory.
    const auto side = static_cast<int>(cell);
    const View view = overlay ? overlay->view : view_;
    if (side != side_ || view != view_) {
        side_ = side;
        view_ = view;
        looks_.clear();
        pixels_.assign(lookCount, nullptr);
    }

    // A run is the pixels of one scan line that lie in one cell. Every line has the same runs.
    struct Run {
        int column;
        int offset;
        int length;
    };
    std::vector<Run> runs;
    for (int x = area.left(); x <= area.right(); x += runs.back().length) {
        const int offset = (x - origin.x()) % side;
        runs.push_back({(x - origin.x()) / side, offset, std::min(side - offset, area.right() + 1 - x)});
    }
    std::vector<Tile> tiles(grid.columns());
    const std::vector<quint8> none(grid.columns());
    std::vector<const QRgb*> sources(runs.size());
    for (int y = area.top(), lastRow = -1; y <= area.bottom(); ++y) {
        const int row = (y - origin.y()) / side;
        if (std::exchange(lastRow, row) != row) {
            grid.readRow(row, tiles.data());
            const size_t first = static_cast<size_t>(row) * grid.columns();
            const quint8* marks = overlay ? &overlay->marks[first] : none.data();
            const quint8* shades =
                overlay && !overlay->shades.empty() ? &overlay->shades[first] : none.data();
            const int chequer = side >= smallestSprite ? darkFloor : 0;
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
}

} // namespace playbench::maze
