#pragma once

#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

/// What a row of a lawn table is about. Lanes and queries count from 0, and rounds from 1.
struct Subject {
    std::optional<int> lane;
    std::optional<qint64> round;
    std::optional<int> query;
    std::optional<Plant> plant;
    std::optional<Line> line;        ///< Plants that could be planted, as a purchase or a defence.
    Terrain terrain = Terrain::Land; ///< The one that `line` suits.
};

/// For a table with a row for each lane.
inline Subject laneOfRow(qint64 row, const QString& /*column*/) {
    return {.lane = static_cast<int>(row)};
}

} // namespace playbench::lawn
