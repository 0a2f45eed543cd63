#pragma once

#include "core/lawn/rules/query.h"
#include "core/puzzle/puzzle.h"

namespace playbench::lawn {

inline constexpr int maxLanes = 50;
inline constexpr int maxColumns = 50;
inline constexpr int maxHorde = 1'000;
inline constexpr int maxBudget = 100'000;
inline constexpr int maxShop = 100;

using Tile = std::optional<Plant>;
/// A lane's plants from the house outward, without its empty tiles.
using Line = std::vector<Plant>;

struct Lane {
    Terrain terrain = Terrain::Land;
    std::vector<Tile> tiles; ///< From the house outward, one for each column.
    QStringList horde;       ///< The first arrives first.
    QJsonObject unknown;
    QString name; ///< What its source called it. May be empty.

    [[nodiscard]] Line line() const;
    bool operator==(const Lane&) const = default;
};

struct Scenario {
    int columns = 9;
    int budget = 500;
    bool reach = false;  ///< A plant hurts only the zombies that it can attack.
    bool volley = false; ///< Every living plant fires, not just the outermost.
    Catalogue catalogue = builtInCatalogue();
    QStringList shop = plantNames(builtInCatalogue());
    std::vector<Lane> lanes;
    std::vector<Query> queries;
    QJsonObject unknown;
    QMap<QString, QString> aliases; ///< Other names for plants and zombies, which imports understand.
    std::optional<Puzzle> puzzle;

    bool operator==(const Scenario&) const = default;
};

/// A lane of `columns` tiles, with `line` planted from the house outward.
Lane makeLane(Terrain terrain, int columns, const Line& line = {}, const QStringList& horde = {});

} // namespace playbench::lawn
