#pragma once

#include "core/common/result.h"

#include <QJsonObject>
#include <QMap>

namespace playbench::lawn {

inline constexpr int maxStat = 10'000;
inline constexpr int maxCatalogue = 1'000;
inline constexpr int carrierCost = 30;

enum class Medium { Land, Water, Air };
const Tokens& mediumTokens();

struct PlantStats {
    Medium medium = Medium::Land;
    int shots = 0;
    int toughness = 1;
    int sun = 0;
    int damage = 0;
    int period = 0;
    int cost = 1;
    bool hitsAir = false;
    QJsonObject unknown;

    bool operator==(const PlantStats&) const = default;
};

struct ZombieStats {
    Medium medium = Medium::Land;
    int bites = 1;
    int defence = 1;
    QJsonObject unknown;

    bool operator==(const ZombieStats&) const = default;
};

struct Catalogue {
    QMap<QString, PlantStats> plants;
    QMap<QString, ZombieStats> zombies;

    bool operator==(const Catalogue&) const = default;
};

enum class Carrier { None, LilyPad, FlowerPot };

/// A plant as it stands on a tile.
struct Plant {
    QString species; ///< A catalogue name, or any peaShooter(n) or wallNut(r).
    Carrier carrier = Carrier::None;

    /// As the sheets write it: "lilyPad(peaShooter(2))".
    [[nodiscard]] QString name() const;
    bool operator==(const Plant&) const = default;
};

/// The plants and zombies of the two sheets.
const Catalogue& builtInCatalogue();
/// The built-in names in the sheets' order, then the added ones.
QStringList plantNames(const Catalogue& catalogue);
QStringList zombieNames(const Catalogue& catalogue);

/// From the catalogue, or else from the formulas for peaShooter(n) and wallNut(r).
std::optional<PlantStats> findSpecies(const Catalogue& catalogue, const QString& species);
/// The stats of a plant of a known species, with its carrier's cost included.
PlantStats statsOf(const Catalogue& catalogue, const Plant& plant);

/// Whether the error for an unknown name offers the nearest known one. Finding it is slow, and wasted on a
/// caller that only asks whether a word is a name.
enum class Suggest { No, Yes };

/// These read names as people and the sheets write them. Their problems name no place.
Result<Plant> parsePlant(const Catalogue& catalogue, const QString& text, Suggest suggest = Suggest::Yes);
Result<QString> parseZombie(const Catalogue& catalogue, const QString& text, Suggest suggest = Suggest::Yes);
/// The built-in entry that `name` means, whatever its case, or else `name`. `peaShooter` is `peaShooter(1)`.
QString plantEntryName(const QString& name);
QString zombieEntryName(const QString& name);
/// Why a new catalogue entry cannot have this name, if it cannot.
std::optional<Message> nameMistake(const QString& name);

} // namespace playbench::lawn
