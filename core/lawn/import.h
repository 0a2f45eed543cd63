#pragma once

#include "core/common/kind.h"
#include "core/lawn/scenario.h"

namespace playbench::lawn {

Likeness recognise(const TextFiles& files, const ImportOptions& options);
/// Reads the `lanes` table, and lines as the sheets write them.
Result<Scenario> importLawn(const TextFiles& files, const ImportOptions& options);

/// Reads "cactus, lilyPad(nut)", with commas or semicolons, and with or without square brackets.
/// An empty item is an empty tile. Its problems name no place.
Result<std::vector<Tile>> parseTiles(const Catalogue& catalogue, const QString& text,
                                     int mostTiles = maxColumns);

} // namespace playbench::lawn
