#include "ui/lawn/stage/lawn_picture.h"

#include "core/lawn/exercise/sheets.h"
#include "ui/lawn/stage/lawn_animation.h"
#include "ui/lawn/stage/lawn_painter.h"

#include <QPainter>

namespace playbench::lawn {

std::vector<Spot> spotsOf(const QList<QList<int>>& places) {
    std::vector<Spot> spots;
    for (const QList<int>& place : places)
        spots.push_back({place[0], place[1], place[2] != 0});
    return spots;
}

void paintPicture(QPainter& painter, QSize size, const Picture& picture) {
    const auto& whole = std::any_cast<const Scenario&>(picture.spotlight.scenario);
    const std::vector<Spot> focus = spotsOf(picture.focus);
    Scenario garden = whole;
    garden.lanes.clear();
    garden.columns = std::min(whole.columns, 3);
    LawnMarks marks{.showsVerdicts = false, .isPicture = true};
    qsizetype longestHorde = 0;
    for (int lane = 0; lane < std::ssize(whole.lanes); ++lane) {
        if (whole.lanes.size() > 1 && !focus.empty() && std::ranges::count(focus, lane, &Spot::lane) == 0)
            continue;
        for (const Spot spot : spotsOf(picture.spotlight.places))
            if (spot.lane == lane)
                marks.lit.push_back({static_cast<int>(garden.lanes.size()), spot.index, spot.isInHorde});
        garden.lanes.push_back(whole.lanes[lane]);
        // A call's own lane has no name.
        garden.lanes.back().name = whole.lanes.size() > 1 ? laneName(whole, lane) : whole.lanes[lane].name;
        for (int tile = garden.columns; tile < whole.columns; ++tile)
            garden.columns = whole.lanes[lane].tiles[tile] ? tile + 1 : garden.columns;
        longestHorde = std::max(longestHorde, whole.lanes[lane].horde.size());
    }
    for (Lane& lane : garden.lanes)
        lane.tiles.resize(garden.columns);

    // Laid out at one size and then scaled, so that all of it always shows.
    constexpr int tile = 100;
    LawnLayout layout{static_cast<int>(garden.lanes.size()), garden.columns, tile, 26, tile, 0,
                      longestHorde > 8 ? 0.5 : 0.95};
    layout.width =
        longestHorde == 0
            ? (garden.columns + 1) * tile
            : qRound(
                  layout.rectOf({0, static_cast<int>(std::clamp<qsizetype>(longestHorde, 1, 20)) - 1, true})
                      .right()) +
                  8;
    const double scale = std::min(
        {1.0 * size.width() / layout.width, 1.0 * size.height() / std::max(1, layout.height()), 1.9});
    QFont type = painter.font();
    type.setPixelSize(qRound(std::clamp(13 * scale, 12.0, 26.0)));
    painter.setFont(type);
    for (int* length : {&layout.tile, &layout.caption, &layout.house, &layout.width})
        *length = std::max(1, static_cast<int>(*length * scale));
    const QRect all(0, 0, garden.lanes.empty() ? size.width() : layout.width,
                    garden.lanes.empty() ? size.height() : layout.height());
    painter.translate(QRect({}, size).center() - all.center());
    painter.setClipRect(all);
    const std::vector<Attack> attacks = simulate(garden);
    paintLawn(painter, all, garden, attacks, layout,
              static_cast<double>(std::clamp<qint64>(picture.spotlight.time, 0, attackLength(attacks))),
              marks);
}

} // namespace playbench::lawn
