#include "core/lawn/exercise/notation.h"

#include "core/lawn/exercise/haskell_source.h"
#include "core/lawn/rules/rules.h"

namespace playbench::lawn {
namespace {

/// The combat sheet knows no terrain, pots or pads.
QString inHaskell(const Scenario& scenario) {
    HaskellSource file;
    QHash<QString, QString> plants;
    QHash<QString, QString> zombies;
    for (const Lane& lane : scenario.lanes) {
        for (const Plant& plant : lane.line())
            if (!plants.contains(plant.species))
                plants[plant.species] =
                    file.define(plant.species, "planta", tupleOf(statsOf(scenario.catalogue, plant)));
        for (const QString& zombie : lane.horde)
            if (!zombies.contains(zombie))
                zombies[zombie] = file.define(zombie, "zombie", tupleOf(scenario.catalogue.zombies[zombie]));
    }
    for (int index = 0; index < std::ssize(scenario.lanes); ++index) {
        const Lane& lane = scenario.lanes[index];
        file.text += '\n';
        file.define(laneName(scenario, index), "carril",
                    listOf(lane.line(), [&](const Plant& plant) { return name(plants[plant.species]); }));
        file.define("horda" + QString::number(index + 1), "ola",
                    listOf(lane.horde, [&](const QString& zombie) { return name(zombies[zombie]); }));
    }
    return file.text;
}

QString inProlog(const Scenario& scenario) {
    const auto fact = [](const QString& head, const Values& arguments) {
        return showCall(head, arguments, Language::Prolog) + '\n';
    };
    QString text;
    for (const auto& [species, stats] : scenario.catalogue.plants.asKeyValueRange())
        if (findSpecies(builtInCatalogue(), species) != stats)
            text += fact("planta", {termOf(stats.medium), termOf(Plant{species})}) +
                    fact("costo", {termOf(Plant{species}), number(stats.cost)});
    for (const auto& [zombie, stats] : scenario.catalogue.zombies.asKeyValueRange())
        if (builtInCatalogue().zombies.value(zombie) != stats)
            text += fact("zombie", {termOf(stats.medium), name(zombie)});
    for (const Lane& lane : scenario.lanes)
        text += fact("linea", {termOf(lane.terrain), termOf(lane.line())}) +
                fact("horda", {listOf(lane.horde, [](const QString& zombie) { return name(zombie); })});
    return text;
}

} // namespace

QString inNotation(const Scenario& scenario, Language language) {
    return language == Language::Prolog ? inProlog(scenario) : inHaskell(scenario);
}

} // namespace playbench::lawn
