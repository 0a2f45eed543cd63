#pragma once

#include "core/files/format.h"
#include "core/lawn/model/scenario.h"

namespace playbench::lawn {

std::vector<FormatInfo> importFormats();
/// These two are for the preview.
Message summarise(const Scenario& scenario);
Change describeChange(const Scenario& before, const Scenario& after);
/// Reads the `lanes` table, and lines as the sheets write them.
Result<Scenario> withImports(Scenario scenario, const TextFiles& files, const ImportOptions& options);

/// Reads "cactus, lilyPad(nut)", with commas or semicolons, and with or without square brackets.
/// An empty item is an empty tile. Its problems name no place.
Result<std::vector<Tile>> parseTiles(const Catalogue& catalogue, const QString& text,
                                     int mostTiles = maxColumns);

} // namespace playbench::lawn
