#pragma once

#include "core/files/aliases.h"
#include "core/files/format.h"
#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

/// A lane as an input has it. What it does not state, an existing lane keeps.
struct SourceLane {
    int number = 0; ///< From 1; 0 when not stated.
    QString name;
    std::optional<Terrain> terrain;
    std::optional<std::vector<Tile>> tiles;
    std::optional<QStringList> horde;
};

/// What the formats fill in. Definitions and aliases go straight into `scenario`.
struct Source {
    Scenario scenario;
    const ImportOptions& options;
    std::vector<SourceLane> lanes;
    std::optional<QStringList> looseHorde; ///< One that came before any lane.
    Problems problems;
    AliasFinder answers{options.aliases};
    AliasFinder savedAliases{scenario.aliases};

    /// As parsePlant and parseZombie, but they know the aliases, and ask about an unknown name.
    Result<Plant> plant(const QString& text, Suggest suggest = Suggest::Yes);
    Result<QString> zombie(const QString& text, Suggest suggest = Suggest::Yes);
    /// An empty item is an empty tile, or no zombie.
    Result<std::vector<Tile>> tiles(const QStringList& items);
    Result<QStringList> horde(const QStringList& items);
};

/// The items of "cactus, nut" or "[cactus; nut]". It stops a little past the longest list that is allowed.
QStringList splitItems(QString text);
Result<Terrain> parseTerrain(const QString& text);

using LawnFormat = Format<void(const TextFile&, Source&)>;
LawnFormat tableFormat();
LawnFormat sourceFormat();

} // namespace playbench::lawn
