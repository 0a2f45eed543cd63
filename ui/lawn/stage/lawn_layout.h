#pragma once

#include "core/lawn/model/edits.h"

#include <QRect>

namespace playbench::lawn {

/// Where things are on the lawn's picture. From the left: the lanes' badges, the house, the tiles and the
/// street.
struct LawnLayout {
    int lanes = 0;
    int columns = 0;
    int tile = 0;
    int caption = 0; ///< A handout's picture has a strip over each lane, in place of badges.
    int house = 0;   ///< Where it ends.
    int width = 0;
    double hordeGap = 0; ///< Between neighbours in a horde, in tiles.
    int badge = 0;

    /// As large as `room` allows. Below the smallest tile size the picture outgrows it, and scrolls.
    static LawnLayout fit(const Scenario& scenario, QSize room, int textHeight);

    [[nodiscard]] int height() const { return lanes * (caption + tile); }
    [[nodiscard]] QRect laneRect(int lane) const {
        return {0, lane * (caption + tile), width, caption + tile};
    }
    /// The square whose left edge is `x` tiles from the house.
    [[nodiscard]] QRectF square(int lane, double x) const;
    /// Where a horde's first zombie waits, in tiles.
    [[nodiscard]] double hordeStart() const { return columns + 0.05; }
    [[nodiscard]] QRectF rectOf(Spot spot) const;

    /// -1 outside every lane.
    [[nodiscard]] int laneAt(QPoint point) const;
    /// Past the end of a horde, this is the place after its last zombie.
    [[nodiscard]] std::optional<Spot> spotAt(const Scenario& scenario, QPoint point) const;
};

} // namespace playbench::lawn
