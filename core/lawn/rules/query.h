#pragma once

#include "core/lawn/model/catalogue.h"

namespace playbench::lawn {

inline constexpr int maxQueries = 1'000;
inline constexpr int maxConditions = 50;
inline constexpr int maxComparand = 1'000'000'000;

enum class Terrain { Land, Water, Roof };
inline constexpr Terrain allTerrains[] = {Terrain::Land, Terrain::Water, Terrain::Roof};
const Tokens& terrainTokens();

enum class Specialty { Provider, Attack, Defence };
const Tokens& specialtyTokens();

enum class Stat { Shots, Toughness, Sun, Damage, Period, Power, Cost };
enum class Operation { Add, Subtract, Multiply };
enum class Test { Less, AtMost, Equal, Unequal, AtLeast, Greater, Even, Odd };
const Tokens& statTokens();
const Tokens& operationTokens();
const Tokens& testTokens();

/// One thing asked of a plant. Only the members that its type uses count.
struct Condition {
    enum Type { Value, HasSpecialty, Suits, CanAttack };

    Type type = Value;
    Stat stat = Stat::Power;
    std::optional<Operation> operation; ///< Joins `stat` to `secondStat`.
    Stat secondStat = Stat::Period;
    Test test = Test::Greater;
    int than = 0;
    Specialty specialty = Specialty::Attack;
    Terrain terrain = Terrain::Land;
    QString zombie;
    QJsonObject unknown;

    bool operator==(const Condition&) const = default;
};

/// The plants of a lane that meet all of some conditions (C4, T10, T11).
struct Query {
    QString name;
    int lane = 0; ///< From 0.
    std::vector<Condition> conditions;
    QJsonObject unknown;

    bool operator==(const Query&) const = default;
};

struct Scenario;

bool meets(const Catalogue& catalogue, const Plant& plant, const Condition& condition);
/// The tiles of the query's lane whose plants meet it, from 0.
std::vector<int> matchingTiles(const Scenario& scenario, const Query& query);

/// The sheets' five queries. Their lanes are those of the sheets' own examples.
std::vector<Query> sheetQueries();

} // namespace playbench::lawn
