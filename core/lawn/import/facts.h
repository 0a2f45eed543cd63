#pragma once

#include "core/lawn/import/stats.h"

namespace playbench::lawn {

/// Whether the statement is nothing but `costo(cactus, 125)`, `planta(agua, seaShroom)`, `zombie(aire, bat)`
/// and their like.
bool isPlantFact(const Statement& statement);
/// Enters those facts in the catalogue.
void readPlantFacts(const TextFile& file, const std::vector<Statement>& statements, Source& source);

} // namespace playbench::lawn
