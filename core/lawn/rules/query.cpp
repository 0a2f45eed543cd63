#include "core/lawn/rules/query.h"

#include "core/lawn/rules/rules.h"

namespace playbench::lawn {
namespace {

qint64 valueOf(const PlantStats& stats, Stat stat) {
    const qint64 values[] = {stats.shots,  stats.toughness, stats.sun, stats.damage,
                             stats.period, powerOf(stats),  stats.cost};
    return values[static_cast<int>(stat)];
}

qint64 valueOf(const PlantStats& stats, const Condition& condition) {
    const qint64 first = valueOf(stats, condition.stat);
    const qint64 second = valueOf(stats, condition.secondStat);
    if (!condition.operation)
        return first;
    if (condition.operation == Operation::Multiply)
        return first * second;
    return condition.operation == Operation::Add ? first + second : first - second;
}

bool passes(qint64 value, Test test, qint64 than) {
    switch (test) {
    case Test::Less: return value < than;
    case Test::AtMost: return value <= than;
    case Test::Equal: return value == than;
    case Test::Unequal: return value != than;
    case Test::AtLeast: return value >= than;
    case Test::Greater: return value > than;
    default: return (value % 2 == 0) == (test == Test::Even);
    }
}

} // namespace

const Tokens& terrainTokens() {
    static const Tokens tokens{
        {"land", Message::tr("Land")}, {"water", Message::tr("Water")}, {"roof", Message::tr("Roof")}};
    return tokens;
}

const Tokens& specialtyTokens() {
    static const Tokens tokens{{"provider", Message::tr("Provider")},
                               {"attack", Message::tr("Attack")},
                               {"defence", Message::tr("Defence")}};
    return tokens;
}

const Tokens& statTokens() {
    static const Tokens tokens{{"shots", Message::tr("Shots")},   {"toughness", Message::tr("Toughness")},
                               {"sun", Message::tr("Sun")},       {"damage", Message::tr("Damage")},
                               {"period", Message::tr("Period")}, {"power", Message::tr("Power")},
                               {"cost", Message::tr("Cost")}};
    return tokens;
}

const Tokens& operationTokens() {
    static const Tokens tokens{
        {"+", Message::verbatim("+")}, {"-", Message::verbatim("−")}, {"*", Message::verbatim("×")}};
    return tokens;
}

const Tokens& testTokens() {
    static const Tokens tokens{{"<", Message::verbatim("<")},    {"<=", Message::verbatim("≤")},
                               {"=", Message::verbatim("=")},    {"!=", Message::verbatim("≠")},
                               {">=", Message::verbatim("≥")},   {">", Message::verbatim(">")},
                               {"even", Message::tr("is even")}, {"odd", Message::tr("is odd")}};
    return tokens;
}

bool meets(const Catalogue& catalogue, const Plant& plant, const Condition& condition) {
    const PlantStats stats = statsOf(catalogue, plant);
    switch (condition.type) {
    case Condition::HasSpecialty: return specialtyOf(stats) == condition.specialty;
    case Condition::Suits: return suits(catalogue, plant, condition.terrain);
    case Condition::CanAttack: return canAttack(catalogue, plant, catalogue.zombies[condition.zombie].medium);
    default: return passes(valueOf(stats, condition), condition.test, condition.than);
    }
}

std::vector<int> matchingTiles(const Scenario& scenario, const Query& query) {
    const std::vector<Tile>& tiles = scenario.lanes[query.lane].tiles;
    std::vector<int> matching;
    for (int tile = 0; tile < std::ssize(tiles); ++tile)
        if (tiles[tile] && std::ranges::all_of(query.conditions, [&](const Condition& condition) {
                return meets(scenario.catalogue, *tiles[tile], condition);
            }))
            matching.push_back(tile);
    return matching;
}

std::vector<Query> sheetQueries() {
    return {{"C4.1", 0, {{.stat = Stat::Sun, .test = Test::AtLeast, .than = 1}}},
            {"C4.2", 1, {{.stat = Stat::Power, .test = Test::Greater, .than = 3}}},
            {"C4.3", 1, {{.stat = Stat::Toughness, .test = Test::Greater, .than = 5}}},
            {"C4.4",
             2,
             {{.stat = Stat::Damage,
               .operation = Operation::Subtract,
               .secondStat = Stat::Period,
               .test = Test::Even}}},
            {"T11",
             0,
             {{.type = Condition::Suits, .terrain = Terrain::Roof},
              {.type = Condition::CanAttack, .zombie = "balloonZombie"}}}};
}

} // namespace playbench::lawn
