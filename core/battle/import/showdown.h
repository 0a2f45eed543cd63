#pragma once

#include "core/battle/model/scenario.h"
#include "core/files/format.h"

/// Pokémon Showdown's team text, which is always read under gen1.
namespace playbench::battle {

Result<Team> parseTeam(const TextFile& file);
QString formatTeam(const Team& team);

std::vector<FormatInfo> importFormats();
/// These two are for the preview.
Message summarise(const Scenario& scenario);
Change describeChange(const Scenario& before, const Scenario& after);
/// The first team is the player's. A lone team plays against itself.
Result<Scenario> importTeams(const TextFiles& files, const ImportOptions& options);

} // namespace playbench::battle
