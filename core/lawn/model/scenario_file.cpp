#include "core/lawn/model/scenario_file.h"

#include "core/files/aliases.h"
#include "core/files/json/json_writer.h"
#include "core/lawn/model/query_file.h"
#include "core/lawn/model/validation.h"

namespace playbench::lawn {
namespace {

/// An entry that replaces another keeps whatever it leaves out.
template <class Stats, class Fields>
void readNumbers(JsonNode& node, Stats& stats, const Fields& fields, bool isNew) {
    for (const StatField<Stats>& field : fields) {
        const JsonNode value = isNew && field.least > 0 ? node.required(field.name) : node[field.name];
        // A formula such as peaShooter(200) can cost more than an entry may.
        stats.*field.member = value.integer(field.least, maxStat, std::min(stats.*field.member, maxStat));
    }
}

PlantStats readPlantStats(JsonNode node, const std::optional<PlantStats>& replaced) {
    PlantStats stats = replaced.value_or(PlantStats());
    stats.medium = node["medium"].choice({mediumTokens()[0], mediumTokens()[1]}, stats.medium);
    readNumbers(node, stats, plantFields, !replaced);
    stats.hitsAir = node["hitsAir"].flag(stats.hitsAir);
    stats.unknown = node.unknownFields();
    return stats;
}

ZombieStats readZombieStats(JsonNode node, ZombieStats stats, bool isNew) {
    stats.medium = node["medium"].choice(mediumTokens(), stats.medium);
    readNumbers(node, stats, zombieFields, isNew);
    stats.unknown = node.unknownFields();
    return stats;
}

QStringList entryNames(JsonNode& entries) {
    const QStringList names = entries.keys(maxCatalogue, Message::tr("catalogue entries"));
    for (const QString& name : names)
        if (const std::optional<Message> mistake = nameMistake(name))
            entries[name].fail("bad-name", *mistake);
    return names;
}

Catalogue readCatalogue(JsonNode plants, JsonNode zombies) {
    Catalogue catalogue = builtInCatalogue();
    // A file that also has the built-in's own name means two entries.
    const QStringList plantKeys = entryNames(plants);
    const QStringList zombieKeys = entryNames(zombies);
    for (const QString& key : plantKeys) {
        const QString name = plantKeys.contains(plantEntryName(key)) ? key : plantEntryName(key);
        catalogue.plants.insert(name, readPlantStats(plants[key], findSpecies(catalogue, name)));
    }
    for (const QString& key : zombieKeys) {
        const QString name = zombieKeys.contains(zombieEntryName(key)) ? key : zombieEntryName(key);
        catalogue.zombies.insert(name, readZombieStats(zombies[key], catalogue.zombies.value(name),
                                                       !catalogue.zombies.contains(name)));
    }
    return catalogue;
}

Tile readPlant(const JsonNode& node, const Catalogue& catalogue) {
    const QString text = node.text();
    if (text.trimmed().isEmpty() || node.hasEnoughErrors())
        return std::nullopt;
    const Result<Plant> plant = parsePlant(catalogue, text);
    node.report(plant.problems());
    return plant ? Tile(*plant) : std::nullopt;
}

QString readZombie(const JsonNode& node, const Catalogue& catalogue) {
    if (node.hasEnoughErrors())
        return {};
    const Result<QString> zombie = parseZombie(catalogue, node.text());
    node.report(zombie.problems());
    return zombie ? *zombie : QString();
}

QStringList readShop(const JsonNode& node, const Catalogue& catalogue) {
    if (!node.exists())
        return plantNames(catalogue);
    QStringList shop;
    for (const JsonNode& item : node.items(maxShop, Message::tr("plants in the shop"))) {
        const Tile plant = readPlant(item, catalogue);
        if (plant && plant->carrier != Carrier::None)
            item.fail("carrier-in-shop",
                      Message::tr("List just %1: its lily pad and flower pot are sold with it.")
                          .with(plant->species));
        else if (plant && shop.contains(plant->species))
            item.report(
                {warning("repeated-plant", {},
                         Message::tr("%1 is in the shop twice, and counts once.").with(plant->species))});
        else if (plant)
            shop << plant->species;
    }
    return shop;
}

Lane readLane(JsonNode node, const Catalogue& catalogue, int mostTiles) {
    Lane lane{node["terrain"].choice(terrainTokens(), Terrain::Land)};
    for (const JsonNode& tile :
         node["plants"].itemsWithGaps(mostTiles, Message::tr("tiles for the lane's columns")))
        lane.tiles.push_back(readPlant(tile, catalogue));
    for (const JsonNode& zombie : node["horde"].items(maxHorde, Message::tr("zombies in a lane")))
        lane.horde << readZombie(zombie, catalogue);
    // A "name" of another type is somebody's own field.
    if (!node.value()["name"].toString().isEmpty())
        lane.name = node["name"].text();
    lane.unknown = node.unknownFields();
    return lane;
}

QCborValue writePlants(const Catalogue& catalogue) {
    QCborMap entries;
    for (const QString& name : plantNames(catalogue)) {
        const PlantStats stats = catalogue.plants[name];
        entries[name] = jsonRecord({{"medium", jsonToken(mediumTokens(), stats.medium)},
                                    {"shots", stats.shots},
                                    {"toughness", stats.toughness},
                                    {"sun", stats.sun},
                                    {"damage", stats.damage},
                                    {"period", stats.period},
                                    {"cost", stats.cost},
                                    {"hitsAir", stats.hitsAir}},
                                   stats.unknown);
    }
    return oneALine(entries);
}

QCborValue writeZombies(const Catalogue& catalogue) {
    QCborMap entries;
    for (const QString& name : zombieNames(catalogue)) {
        const ZombieStats stats = catalogue.zombies[name];
        entries[name] = jsonRecord({{"medium", jsonToken(mediumTokens(), stats.medium)},
                                    {"bites", stats.bites},
                                    {"defence", stats.defence}},
                                   stats.unknown);
    }
    return oneALine(entries);
}

QCborMap writeLane(const Lane& lane) {
    QCborArray tiles = jsonList(
        lane.tiles, [](const Tile& tile) { return tile ? QCborValue(tile->name()) : QCborValue(nullptr); });
    while (!tiles.isEmpty() && tiles.last().isNull())
        tiles.removeLast();
    return jsonRecord({{"name", onlyIf(!lane.name.isEmpty(), lane.name)},
                       {"terrain", jsonToken(terrainTokens(), lane.terrain)},
                       {"plants", tiles},
                       {"horde", QCborArray::fromStringList(lane.horde)}},
                      lane.unknown);
}

} // namespace

Scenario readScenario(JsonNode& root) {
    Scenario scenario;
    const JsonNode columns = root["columns"];
    scenario.columns = columns.integer(1, maxColumns, scenario.columns);
    scenario.budget = root["budget"].integer(0, maxBudget, scenario.budget);
    scenario.reach = root["reach"].flag(scenario.reach);
    scenario.volley = root["volley"].flag(scenario.volley);
    scenario.catalogue = readCatalogue(root["plants"], root["zombies"]);
    scenario.shop = readShop(root["shop"], scenario.catalogue);
    for (const JsonNode& node : root.required("lanes").items(maxLanes, Message::tr("lanes"))) {
        // Without a stated width, the lawn is as wide as its longest lane needs.
        scenario.lanes.push_back(
            readLane(node, scenario.catalogue, columns.exists() ? scenario.columns : maxColumns));
        scenario.columns = std::max(scenario.columns, static_cast<int>(scenario.lanes.back().tiles.size()));
    }
    for (Lane& lane : scenario.lanes)
        lane.tiles.resize(scenario.columns);
    for (const JsonNode& node : root["queries"].items(maxQueries, Message::tr("queries")))
        scenario.queries.push_back(readQuery(node, scenario));
    scenario.aliases = playbench::readAliases(root);
    scenario.puzzle = readPuzzle(root);
    scenario.unknown = root.unknownFields();
    if (!root.hasFailed())
        root.report(validate(scenario));
    return scenario;
}

QCborMap writeScenario(const Scenario& scenario) {
    return jsonRecord({{"puzzle", writePuzzle(scenario.puzzle)},
                       {"columns", scenario.columns},
                       {"budget", scenario.budget},
                       {"reach", scenario.reach},
                       {"volley", scenario.volley},
                       {"plants", writePlants(scenario.catalogue)},
                       {"zombies", writeZombies(scenario.catalogue)},
                       {"shop", QCborArray::fromStringList(scenario.shop)},
                       {"aliases", playbench::jsonAliases(scenario.aliases)},
                       {"queries", oneALine(jsonList(scenario.queries, writeQuery))},
                       {"lanes", oneALine(jsonList(scenario.lanes, writeLane))}},
                      scenario.unknown);
}

} // namespace playbench::lawn
