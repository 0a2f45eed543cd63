#include "ui/lawn/stage/lawn_layout.h"

#include <QtMath>

namespace playbench::lawn {

LawnLayout LawnLayout::fit(const Scenario& scenario, QSize room, int textHeight) {
    constexpr double houseTiles = 0.7;
    qsizetype longest = 1;
    for (const Lane& lane : scenario.lanes)
        longest = std::max(longest, lane.horde.size());
    const double streetTiles = std::clamp(1.1 + (0.45 * static_cast<double>(longest)), 2.0, 3.5);

    LawnLayout layout{static_cast<int>(scenario.lanes.size()), scenario.columns};
    layout.badge = qRound(textHeight * 4.6);
    const int byWidth = qFloor((room.width() - layout.badge) / (houseTiles + scenario.columns + streetTiles));
    const int byHeight = room.height() / std::max(1, layout.lanes);
    const int smallest = std::max(44, (2 * textHeight) + 10);
    layout.tile = std::max(smallest, std::min({byWidth, byHeight, 170}));
    layout.house = layout.badge + qFloor(layout.tile * houseTiles);

    // The street keeps one place free after the longest horde, to drop into.
    const double street =
        static_cast<double>(room.width() - layout.house) / layout.tile - layout.hordeStart() - 1;
    layout.hordeGap = std::clamp(street / static_cast<double>(longest), 0.42, 0.7);
    layout.width = std::max(layout.house + ((scenario.columns + 2) * layout.tile),
                            qFloor(layout.rectOf({0, static_cast<int>(longest), true}).right()) - 1);
    return layout;
}

QRectF LawnLayout::square(int lane, double x) const {
    return {house + x * tile, static_cast<double>(laneRect(lane).top() + caption), static_cast<double>(tile),
            static_cast<double>(tile)};
}

QRectF LawnLayout::rectOf(Spot spot) const {
    return square(spot.lane, spot.isInHorde ? hordeStart() + spot.index * hordeGap : spot.index);
}

int LawnLayout::laneAt(QPoint point) const {
    return QRect(0, 0, width, height()).contains(point) ? point.y() / (caption + tile) : -1;
}

std::optional<Spot> LawnLayout::spotAt(const Scenario& scenario, QPoint point) const {
    const int lane = laneAt(point);
    if (lane < 0 || point.x() < house)
        return std::nullopt;
    const double x = static_cast<double>(point.x() - house) / tile;
    if (x < columns)
        return Spot{lane, static_cast<int>(x)};
    const int place = qRound((x - hordeStart() - 0.5) / hordeGap);
    return Spot{lane, std::clamp(place, 0, static_cast<int>(scenario.lanes[lane].horde.size())), true};
}

} // namespace playbench::lawn
