#include "ui/maze/stage/cell_look.h"

#include "ui/common/look/drawing.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/theme.h"

namespace playbench::maze {
namespace {

void paintGround(QPainter& painter, const QRect& box, const CellLook& look) {
    static const QStringList sprites{"maze/floor-a", "maze/brick", "maze/concrete"};
    static const QList<QColor> colours{0xe3e6c3, 0xc8683f, 0x4d5670};
    const bool isCracked = look.tile == Tile::Brick && (look.marks & Overlay::Cracked) != 0;
    if (box.width() < smallestSprite)
        painter.fillRect(box, colours[static_cast<int>(look.tile)]);
    else
        drawSprite(painter,
                   isCracked     ? "maze/brick-cracked"
                   : look.isDark ? "maze/floor-b"
                                 : sprites[static_cast<int>(look.tile)],
                   box);
}

void paintHatching(QPainter& painter, const QRectF& box) {
    const double side = box.width();
    painter.fillRect(box, withAlpha(dangerColour, side < smallestSprite ? 0.35 : 0.07));
    if (side < smallestSprite)
        return;
    const int stripes = side < 20 ? 2 : 4;
    painter.setPen(QPen(withAlpha(dangerColour, 0.5), std::max(1.0, side / 28)));
    for (int stripe = 0; stripe <= 2 * stripes; ++stripe)
        painter.drawLine(QPointF(side * stripe / stripes + 1, -1), QPointF(-1, side * stripe / stripes + 1));
}

/// It points back to the cell that the search came from.
void paintArrow(QPainter& painter, const QRectF& box, Position cameBy) {
    const QPointF back = QPointF(cameBy.column, cameBy.row) * -box.width();
    const QPointF across(back.y(), -back.x());
    const QPointF tip = box.center() + back * 0.3;
    painter.setPen(QPen(inkColour, std::max(1.0, box.width() / 20), Qt::SolidLine, Qt::RoundCap));
    for (const QPointF from : {-back * 0.5, (across - back) * 0.17, (-across - back) * 0.17})
        painter.drawLine(tip + from, tip);
}

void paintLine(QPainter& painter, const QRectF& box, int exits, const QColor& colour) {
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

} // namespace

QColor lineColour(View view) {
    return view == View::Plan ? 0x0b57d0 : 0x4b1478;
}

QColor shadeColour(int shade) {
    if (shade >= Overlay::frontierShade)
        return {255, 176, 0, 235};
    if (shade >= Overlay::visitedShade)
        return {140, 200, 250, 225};
    if (shade == Overlay::reachableShade)
        return {60, 150, 255, 75};
    const double share = (shade - 1.0) / (Overlay::heatShades - 1);
    return withAlpha(
        share < 0.5 ? blend(0xfff176, 0x35b597, share * 2) : blend(0x35b597, 0x4a2f8f, share * 2 - 1), 0.85);
}

QImage paintLook(const CellLook& look, int side, View view) {
    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    const QRect box = image.rect();
    paintGround(painter, box, look);
    painter.setRenderHint(QPainter::Antialiasing);
    if (look.shade > 0 && (look.tile == Tile::Empty || (look.marks & Overlay::Cracked) != 0)) {
        painter.setOpacity(look.tile == Tile::Empty ? 1 : 0.6);
        painter.fillRect(box, shadeColour(look.shade));
        painter.setOpacity(1);
        if (const int way = (look.shade - Overlay::visitedShade) % 5;
            way >= 0 && way < 4 && look.shade >= Overlay::visitedShade && side >= 9 &&
            (look.marks & Overlay::RouteBits) == 0)
            paintArrow(painter, box, directions[way]);
    }
    if ((look.marks & Overlay::Blasted) != 0)
        paintHatching(painter, box);
    if ((look.marks & Overlay::Unbreakable) != 0 && look.tile == Tile::Brick) {
        painter.fillRect(box, withAlpha(unbreakableColour, 0.43));
        if (side >= smallestSprite)
            drawSprite(painter, "warning", QRectF(side * 0.54, side * 0.04, side * 0.42, side * 0.42));
    }
    if ((look.marks & Overlay::RouteBits) != 0)
        paintLine(painter, box, look.marks, lineColour(view));
    return image;
}

} // namespace playbench::maze
