#include "ui/maze/stage/shrunk_board.h"

#include "ui/maze/stage/cell_look.h"

#include <QtConcurrentMap>
#include <QtMath>

namespace playbench::maze {
namespace {

/// `share` is out of 256.
QRgb mix(QRgb from, QRgb to, quint32 share) {
    const quint32 redAndBlue = ((from & 0xff00ff) * (256 - share)) + ((to & 0xff00ff) * share);
    const quint32 green = ((from & 0xff00) * (256 - share)) + ((to & 0xff00) * share);
    return 0xff000000 | (redAndBlue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

int blocksIn(int cells, int side) {
    return (cells + side - 1) / side;
}

QRgb colourOf(const CellLook& look) {
    return paintLook(look, 1, View::Nothing).pixel(0, 0);
}

/// Turns square blocks of cells into colours, a row of blocks at a time. The blocks are all one size, and
/// fixed to the board: uneven ones would beat against a maze's walls, and draw a plaid that is not there.
class Blocks {
public:
    Blocks(const Grid& grid, const Overlay* overlay, int side)
        : grid_(grid), shades_(overlay && !overlay->shades.empty() ? overlay->shades.data() : nullptr),
          side_(side), tiles_(grid.columns()), colours_(blocksIn(grid.columns(), side)),
          bricks_(colours_.size() * side), concrete_(bricks_), topShades_(bricks_) {
        for (int shade = 0; shade < Overlay::shadeCount; ++shade)
            floors_[shade] = colourOf({.shade = shade});
        constexpr double lineStrength = 0.62;
        for (int walls = 0; walls <= side * side; ++walls) {
            const double lines = static_cast<double>(walls) / side;
            strengths_.push_back(
                qRound(256 * (lines <= 1 ? lineStrength * lines
                                         : lineStrength + (1 - lineStrength) * (lines - 1) / (side - 1))));
            inverses_.push_back(65'536 / std::max(1, walls));
        }
    }

    const std::vector<QRgb>& coloursOf(int blockRow) {
        addUpColumns(blockRow);
        // Small blocks are the most numerous, and their loop is unrolled once the size is a constant.
        switch (side_) {
        case 2: colourBlocks(std::integral_constant<int, 2>()); break;
        case 3: colourBlocks(std::integral_constant<int, 3>()); break;
        case 4: colourBlocks(std::integral_constant<int, 4>()); break;
        default: colourBlocks(side_);
        }
        return colours_;
    }

private:
    void colourBlocks(auto side) {
        const quint8* bricks = bricks_.data();
        const quint8* concrete = concrete_.data();
        const quint8* shades = topShades_.data();
        for (QRgb& colour : colours_) {
            quint32 soft = 0;
            quint32 hard = 0;
            quint8 shade = 0;
            for (int column = 0; column < side; ++column) {
                soft += *bricks++;
                hard += *concrete++;
                shade = std::max(shade, *shades++);
            }
            colour = mix(floors_[shade], mix(brick_, concreteColour_, hard * inverses_[soft + hard] >> 8),
                         strengths_[soft + hard]);
        }
    }

    void addUpColumns(int blockRow) {
        for (std::vector<quint8>* sums : {&bricks_, &concrete_, &topShades_})
            std::ranges::fill(*sums, 0);
        const int count = grid_.columns();
        const auto* tiles = reinterpret_cast<const quint8*>(tiles_.data());
        quint8* bricks = bricks_.data();
        quint8* concrete = concrete_.data();
        quint8* tops = topShades_.data();
        for (int row = blockRow * side_; row < std::min(grid_.rows(), (blockRow + 1) * side_); ++row) {
            grid_.readRow(row, tiles_.data());
            for (int column = 0; column < count; ++column) {
                bricks[column] += tiles[column] & 1;
                concrete[column] += tiles[column] >> 1;
            }
            // Shades change slowly, so two rows speak for the block.
            if (shades_ && row < (blockRow * side_) + 2)
                std::transform(tops, tops + count, shades_ + (static_cast<size_t>(row) * grid_.columns()),
                               tops, [](quint8 one, quint8 other) { return std::max(one, other); });
        }
    }

    const Grid& grid_;
    const quint8* shades_;
    int side_;
    std::vector<Tile> tiles_;
    std::vector<QRgb> colours_;
    std::vector<quint8> bricks_; ///< These three are of each column of cells.
    std::vector<quint8> concrete_;
    std::vector<quint8> topShades_;
    std::vector<quint32> strengths_; ///< These two are by the number of walls in a block.
    std::vector<quint32> inverses_;
    std::array<QRgb, Overlay::shadeCount> floors_{};
    QRgb brick_ = colourOf({Tile::Brick});
    QRgb concreteColour_ = colourOf({Tile::Concrete});
};

void plot(QImage& image, const std::vector<Position>& cells, QRgb colour, QPoint origin, double cell) {
    constexpr size_t mostPoints = 100'000;
    const QRect bounds = image.rect().adjusted(0, 0, -1, -1);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype width = image.width();
    for (size_t step = 0; step < cells.size(); step += cells.size() / mostPoints + 1) {
        const QPoint point = origin + QPoint(static_cast<int>(cells[step].column * cell),
                                             static_cast<int>(cells[step].row * cell));
        if (bounds.contains(point))
            pixels[(point.y() * width) + point.x()] = pixels[((point.y() + 1) * width) + point.x() + 1] =
                colour;
    }
}

} // namespace

void ShrunkBoard::fillRows(int first, int last) {
    constexpr int bandHeight = 32;
    QList<int> bands;
    for (int band = first / bandHeight; band <= last / bandHeight; ++band)
        if (rows_[static_cast<size_t>(band) * bandHeight].empty())
            bands << band;
    if (bands.isEmpty())
        return;
    const Blocks blank(grid_, overlay_.get(), side_);
    QtConcurrent::blockingMap(bands, [&](int band) {
        Blocks blocks = blank;
        for (int row = band * bandHeight; row < (band + 1) * bandHeight && row < std::ssize(rows_); ++row)
            rows_[row] = blocks.coloursOf(row);
    });
}

void ShrunkBoard::render(QImage& image, const QRect& area, const Grid& grid, const SharedOverlay& overlay,
                         QPoint origin, double cell) {
    const int side = std::max(2, qCeil(1 / cell));
    if (side != side_ || overlay != overlay_ || grid != grid_) {
        side_ = side;
        overlay_ = overlay;
        rows_.assign(blocksIn(grid.rows(), side), {});
    }
    grid_ = grid;
    const auto blockAt = [=](int pixel, int cells) {
        return std::min(static_cast<int>((pixel + 0.5) / cell), cells - 1) / side;
    };
    const auto rowAt = [&](int y) { return blockAt(y - origin.y(), grid.rows()); };
    fillRows(rowAt(area.top()), rowAt(area.bottom()));
    std::vector<int> places;
    for (int x = area.left(); x <= area.right(); ++x)
        places.push_back(blockAt(x - origin.x(), grid.columns()));
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::ranges::transform(places, reinterpret_cast<QRgb*>(image.scanLine(y)) + area.left(),
                               [colours = rows_[rowAt(y)].data()](int place) { return colours[place]; });
    if (!overlay)
        return;
    plot(image, overlay->unbreakable, unbreakableColour.rgb(), origin, cell);
    plot(image, overlay->line, lineColour(overlay->view).rgb(), origin, cell);
}

} // namespace playbench::maze
