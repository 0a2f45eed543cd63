#pragma once

#include "core/lawn/model/scenario.h"

/// What the sheets ask of a plant or a line. The comments give the item: C for combat, T for terrain.
namespace playbench::lawn {

Specialty specialtyOf(const PlantStats& stats);                                ///< C1
bool needsDefence(const Catalogue& catalogue, const Line& line);               ///< C2
qint64 powerOf(const PlantStats& stats);                                       ///< C3
qint64 totalPower(const Catalogue& catalogue, const Line& line);               ///< C3
bool isMixed(const Catalogue& catalogue, const Line& line);                    ///< C5
bool suits(const Catalogue& catalogue, const Plant& plant, Terrain terrain);   ///< T1, T3
bool isWellBuilt(const Catalogue& catalogue, const Lane& lane);                ///< T4a
bool isIncreasing(const Catalogue& catalogue, const Line& line);               ///< T4b
qint64 costOf(const Catalogue& catalogue, const Line& line);                   ///< T5
bool canAttack(const Catalogue& catalogue, const Plant& plant, Medium zombie); ///< T7
bool countersHorde(const Catalogue& catalogue, const Lane& lane);              ///< T8

/// A lily pad counts as water, and a flower pot as land.
Medium mediumOf(const Catalogue& catalogue, const Plant& plant);
/// The species with the carrier that the terrain calls for. A water plant never gets one.
Plant plantFor(const Catalogue& catalogue, const QString& species, Terrain terrain);
/// Those of `species` that suit the terrain, carried where they must be: the uncarried come first.
Line plantsFor(const Catalogue& catalogue, const QStringList& species, Terrain terrain);
/// Why the plant does not suit the terrain; empty when it does.
Message misplacement(const Catalogue& catalogue, const Plant& plant, Terrain terrain);

/// The arithmetic behind powerOf and specialtyOf, in words.
Message explainPower(const PlantStats& stats);
Message explainSpecialty(const PlantStats& stats);

QStringList namesOf(const Line& line);

} // namespace playbench::lawn
