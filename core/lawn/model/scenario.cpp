#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

Line Lane::line() const {
    Line plants;
    for (const Tile& tile : tiles)
        if (tile)
            plants.push_back(*tile);
    return plants;
}

Lane makeLane(Terrain terrain, int columns, const Line& line, const QStringList& horde) {
    Lane lane{terrain, {line.begin(), line.end()}, horde};
    lane.tiles.resize(columns);
    return lane;
}

} // namespace playbench::lawn
