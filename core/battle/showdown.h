#pragma once

#include "core/battle/scenario.h"
#include "core/common/kind.h"

/// Pokémon Showdown's team text, which is always read under gen1.
namespace playbench::battle {

Result<Team> parseTeam(const TextFile& file);
QString formatTeam(const Team& team);

Likeness recognise(const TextFiles& files, const ImportOptions& options);
/// The first team is the player's. A lone team plays against itself.
Result<Scenario> importTeams(const TextFiles& files, const ImportOptions& options);

} // namespace playbench::battle
