#include "core/lawn/exercise/terrain_relations.h"

#include "core/lawn/rules/rules.h"
#include "core/lawn/rules/shop.h"
#include "core/lawn/tables/tables.h"

namespace playbench::lawn {
namespace {

using Shared = std::shared_ptr<const Scenario>;

/// These give what an argument can stand for, and put a known one into the sheet's spelling.
Line plantsMeant(const Scenario& scenario, Value& argument) {
    if (argument.hasVariables()) {
        if (argument.text == "flowerPot" && argument.kind == Value::Name)
            argument.text = "maceta";
        return plantsOnSale(scenario);
    }
    const Plant plant = Arguments(scenario, prolog).plant(argument);
    argument = termOf(plant);
    return {plant};
}

std::vector<Terrain> terrainsMeant(const Scenario& scenario, Value& argument) {
    if (argument.kind == Value::Variable)
        return {std::begin(allTerrains), std::end(allTerrains)};
    const Terrain terrain = Arguments(scenario, prolog).terrain(argument);
    argument = termOf(terrain);
    return {terrain};
}

void requireNumberOrVariable(const Value& value) {
    if (value.kind != Value::Number && value.kind != Value::Variable)
        refuseValue(value, prolog, Message::tr("a number or a variable"));
}

void requireKnown(const Value& value) {
    if (value.hasVariables())
        throw Refusal{Message::tr("“%1” must be known: there would be no end to its solutions.")
                          .with(excerpt(show(value, prolog)))};
}

/// A line, whose terrain may be left unsaid.
Scene lineScene(const Scenario& scenario, const Value& line) {
    requireKnown(line.text == "linea" && !line.items.empty() ? line.items.back() : line);
    return Arguments(scenario, prolog).scene(line);
}

Message explainCost(const Catalogue& catalogue, const Plant& plant) {
    if (plant.carrier == Carrier::None)
        return Message::tr("%1 costs %2.").with(plant.species, statsOf(catalogue, plant).cost);
    return Message::tr("%1 costs %2 + %3 = %4.")
        .with(show(termOf(plant), prolog), carrierCost, statsOf(catalogue, {plant.species}).cost,
              statsOf(catalogue, plant).cost);
}

Message explainPlace(const Catalogue& catalogue, const Plant& plant, Terrain terrain) {
    const Message fault = misplacement(catalogue, plant, terrain);
    return fault.isEmpty()
               ? Message::tr("%1 suits %2.").with(show(termOf(plant), prolog), termOf(terrain).text)
               : fault;
}

Message explainAttack(const Catalogue& catalogue, const Plant& plant, const QString& zombie) {
    const Medium medium = catalogue.zombies[zombie].medium;
    const bool can = canAttack(catalogue, plant, medium);
    return (medium == Medium::Air ? can ? Message::tr("%2 flies, and %1 hits air.")
                                        : Message::tr("%2 flies, and %1 does not hit air.")
            : can ? Message::tr("%1 and %2 share a medium: %3.")
                                  : Message::tr("%1 (%3) and %2 (%4) are of different media."))
        .with(show(termOf(plant), prolog), zombie, tokenOf(mediumTokens(), mediumOf(catalogue, plant)),
              tokenOf(mediumTokens(), medium));
}

/// A carried plant's medium may be its own, its carrier's, or for a flower pot none, and it may hit air or
/// not.
bool isAttackOpen(const Catalogue& catalogue, const Plant& plant, Medium zombie) {
    return plant.carrier != Carrier::None &&
           (canAttack(catalogue, plant, zombie) || canAttack(catalogue, {plant.species}, zombie));
}

/// T1, and with a third argument T3.
Relation placings(const Scenario& scenario, Values arguments) {
    const auto shared = std::make_shared<const Scenario>(scenario);
    const bool hasCost = arguments.size() == 3;
    if (hasCost)
        requireNumberOrVariable(arguments[2]);
    const Line plants = plantsMeant(scenario, arguments[1]);
    Relation relation;
    for (const Terrain terrain : terrainsMeant(scenario, arguments[0]))
        for (const Plant& plant : plants) {
            const bool isSold = scenario.shop.contains(plant.species);
            const auto explain = [=] {
                const Spotlight spot = ownScene(*shared, terrain, {plant}).lightAll();
                Steps steps{{isSold ? explainPlace(shared->catalogue, plant, terrain)
                                    : Message::tr("%1 is not in the shop.").with(plant.species),
                             spot}};
                if (hasCost)
                    steps.push_back({explainCost(shared->catalogue, plant), spot});
                return steps;
            };
            relation.facts.push_back({{termOf(terrain), termOf(plant)},
                                      isSold && suits(scenario.catalogue, plant, terrain),
                                      explain});
            if (hasCost)
                relation.facts.back().arguments.push_back(number(statsOf(scenario.catalogue, plant).cost));
        }
    relation.pattern = arguments;
    return relation;
}

Steps costSteps(const Scene& scene) {
    Steps steps;
    QStringList terms;
    for (qsizetype index = 0; index < scene.tiles.size(); ++index) {
        steps.push_back({explainCost(scene.garden.catalogue, scene.plant(index)), scene.light({index}),
                         static_cast<int>(index)});
        terms << QString::number(scene.stats(index).cost);
    }
    const qint64 total = costOf(scene.garden.catalogue, scene.row().line());
    steps.insert(steps.begin(),
                 {Message::tr("The line has %n plant(s).", nullptr, static_cast<int>(terms.size())),
                  scene.lightAll()});
    steps.push_back({terms.size() > 1 ? Message::tr("%1 = %2").with(terms.join(" + "), total)
                                      : Message::tr("It costs %1.").with(total),
                     scene.lightAll()});
    return steps;
}

/// The steps of a predicate that walks a line until `visit` says that it fails.
Steps walk(const Scene& scene, qsizetype count,
           const std::function<std::pair<Step, bool>(qsizetype)>& visit) {
    Steps steps{{Message::tr("The line has %n plant(s).", nullptr, static_cast<int>(scene.tiles.size())),
                 scene.lightAll()}};
    for (qsizetype index = 0; index < count; ++index) {
        auto [step, goesOn] = visit(index);
        step.depth = static_cast<int>(index);
        steps.push_back(step);
        if (!goesOn)
            break;
    }
    return steps;
}

Lazy<Fact> purchasesOf(const Shared& shop, const Value& budget, Terrain terrain) {
    constexpr qint64 mostListed = 1'000'000'000'000;
    const auto purchases = std::make_shared<const PurchaseList>(*shop, terrain, mostListed);
    return {purchases->size(), [=](qint64 index) -> Fact {
                Line line = purchases->at(index);
                const Values arguments{budget, termOf(terrain), termOf(line)};
                line.resize(std::min<size_t>(line.size(), maxColumns));
                return {arguments, true, [=] {
                            return Steps{{Message::tr("It costs %1.").with(purchases->costAt(index)),
                                          ownScene(*shop, terrain, line).afterRound(0)}};
                        }};
            }};
}

Condition criterionOf(const Scenario& scenario, const Value& value) {
    Arguments reader(scenario, prolog);
    if (value.items.size() == 1 && value.text == "sirvePara")
        return {.type = Condition::Suits, .terrain = reader.terrain(value.items[0])};
    if (value.items.size() == 1 && value.text == "ataca")
        return {.type = Condition::CanAttack, .zombie = reader.zombie(value.items[0])};
    if (value.items.size() == 1 && value.text == "cuestaHasta")
        return {.stat = Stat::Cost,
                .test = Test::AtMost,
                .than = numberIn(value.items[0], prolog, 0, maxComparand)};
    refuseValue(value, prolog, Message::tr("sirvePara(Terreno), ataca(Zombie) or cuestaHasta(Soles)"));
}

/// Whether the scene's plant meets them all, and the first reason why not.
std::pair<bool, Step> judge(const Scene& scene, qsizetype index, const std::vector<Condition>& criteria) {
    const Catalogue& catalogue = scene.garden.catalogue;
    const Plant plant = scene.plant(index);
    for (const Condition& criterion : criteria)
        if (!meets(catalogue, plant, criterion))
            return {false,
                    {criterion.type == Condition::Suits ? explainPlace(catalogue, plant, criterion.terrain)
                     : criterion.type == Condition::CanAttack
                         ? explainAttack(catalogue, plant, criterion.zombie)
                         : explainCost(catalogue, plant),
                     scene.light({index})}};
    return {
        true,
        {Message::tr("%1 meets every criterion.").with(show(termOf(plant), prolog)), scene.light({index})}};
}

} // namespace

Line plantsOnSale(const Scenario& scenario) {
    Line plants;
    for (const Terrain terrain : allTerrains)
        std::ranges::copy(plantsFor(scenario.catalogue, scenario.shop, terrain), std::back_inserter(plants));
    return plants;
}

QStringList optionalNames(const Scenario& scenario) {
    QStringList names;
    for (const QString name : {"peaShooter(3)", "sunflower", "nut"})
        if (scenario.catalogue.plants[name] == builtInCatalogue().plants[name])
            names << name;
    for (const QString name : {"newspaperZombie", "gargantuar"})
        if (scenario.catalogue.zombies[name].medium == builtInCatalogue().zombies[name].medium)
            names << name;
    return names;
}

Relation plantsOfTerrain(const Scenario& scenario, const Values& arguments) {
    return placings(scenario, arguments);
}

Relation plantCosts(const Scenario& scenario, const Values& arguments) {
    const auto shared = std::make_shared<const Scenario>(scenario);
    requireNumberOrVariable(arguments[1]);
    Relation relation{arguments};
    for (const Plant& plant : plantsMeant(scenario, relation.pattern[0])) {
        // The sheet does not count a carried water plant as a plant at all.
        const bool exists = plant.carrier == Carrier::None ||
                            statsOf(scenario.catalogue, {plant.species}).medium == Medium::Land;
        relation.facts.push_back(
            {{termOf(plant), number(statsOf(scenario.catalogue, plant).cost)}, exists, [=] {
                 return Steps{{exists ? explainCost(shared->catalogue, plant)
                                      : misplacement(shared->catalogue, plant, Terrain::Water),
                               plantScene(*shared, plant).lightAll()}};
             }});
    }
    return relation;
}

Relation plantable(const Scenario& scenario, const Values& arguments) {
    return placings(scenario, arguments);
}

Relation wellBuiltLine(const Scenario& scenario, const Values& arguments) {
    const Value& line = arguments[0];
    if (line.kind == Value::List)
        refuseValue(line, prolog, Message::tr("linea(Terreno, Plantas), or a line's name"));
    const Scene given = lineScene(scenario, line);
    Relation relation{arguments};
    for (const Terrain terrain : allTerrains) {
        if (!line.hasVariables() && terrain != given.row().terrain)
            continue;
        Scene scene = given;
        scene.garden.lanes[scene.lane].terrain = terrain;
        relation.facts.push_back(
            {{line.hasVariables() ? name("linea", {termOf(terrain), line.items.back()}) : line},
             isWellBuilt(scenario.catalogue, scene.row()),
             [=] {
                 return walk(scene, scene.tiles.size(), [&](qsizetype index) {
                     const Plant plant = scene.plant(index);
                     return std::pair(
                         Step{explainPlace(scene.garden.catalogue, plant, terrain), scene.light({index})},
                         suits(scene.garden.catalogue, plant, terrain));
                 });
             }});
    }
    return relation;
}

Relation increasingLine(const Scenario& scenario, const Values& arguments) {
    const Scene scene = lineScene(scenario, arguments[0]);
    const auto explain = [scene] {
        return walk(scene, scene.tiles.size() - 1, [&](qsizetype index) {
            const bool rises = scene.stats(index).cost < scene.stats(index + 1).cost;
            const Message text =
                (rises ? Message::tr("%1 costs %2, less than the %4 of %3.")
                       : Message::tr("%1 costs %2, not less than the %4 of %3."))
                    .with(show(termOf(scene.plant(index)), prolog), scene.stats(index).cost,
                          show(termOf(scene.plant(index + 1)), prolog), scene.stats(index + 1).cost);
            return std::pair(Step{text, scene.light({index, index + 1})}, rises);
        });
    };
    const Line line = scene.row().line();
    const bool rises = isIncreasing(scenario.catalogue, line);
    const bool neverFalls = std::ranges::is_sorted(
        line, {}, [&](const Plant& plant) { return statsOf(scenario.catalogue, plant).cost; });
    return {arguments, {{arguments, rises, explain, rises != neverFalls}}};
}

Relation lineValue(const Scenario& scenario, const Values& arguments) {
    const Scene scene = lineScene(scenario, arguments[0]);
    requireNumberOrVariable(arguments[1]);
    return {arguments,
            {{{arguments[0], number(costOf(scenario.catalogue, scene.row().line()))}, true, [scene] {
                  return costSteps(scene);
              }}}};
}

Relation investments(const Scenario& scenario, const Values& arguments) {
    requireKnown(arguments[0]);
    Scenario shop = scenario;
    shop.budget = numberIn(arguments[0], prolog, 0, maxBudget);
    const auto shared = std::make_shared<const Scenario>(shop);
    const bool lists = arguments[2].kind == Value::Variable && arguments[2] != arguments[1];
    if (!lists && arguments[2].hasVariables())
        refuseValue(arguments[2], prolog, Message::tr("a variable of its own, or a list with no variables"));
    Relation relation{arguments};
    for (const Terrain terrain : terrainsMeant(scenario, relation.pattern[1])) {
        if (lists) {
            const Lazy<Fact> before = relation.more;
            const Lazy<Fact> own = purchasesOf(shared, arguments[0], terrain);
            relation.more = {before.size + own.size, [=](qint64 index) {
                                 return index < before.size ? before.at(index) : own.at(index - before.size);
                             }};
            continue;
        }
        const Line line = Arguments(scenario, prolog).line(arguments[2]);
        const PurchaseCheck verdict = checkPurchase(shop, terrain, line);
        relation.facts.push_back({{arguments[0], termOf(terrain), arguments[2]}, verdict.isPurchase, [=] {
                                      return Steps{
                                          {verdict.reason, ownScene(*shared, terrain, line).lightAll()}};
                                  }});
    }
    return relation;
}

Relation attacks(const Scenario& scenario, const Values& arguments) {
    const auto shared = std::make_shared<const Scenario>(scenario);
    Relation relation{arguments};
    QStringList zombies = zombieNames(scenario.catalogue);
    if (arguments[0].kind != Value::Variable) {
        zombies = {Arguments(scenario, prolog).zombie(arguments[0])};
        relation.pattern[0] = name(zombies.first());
    }
    const Line plants = plantsMeant(scenario, relation.pattern[1]);
    for (const QString& zombie : std::as_const(zombies))
        for (const Plant& plant : plants) {
            const Medium medium = scenario.catalogue.zombies[zombie].medium;
            const auto explain = [=] {
                const Terrain terrain = plantScene({.catalogue = shared->catalogue}, plant).row().terrain;
                return Steps{{explainAttack(shared->catalogue, plant, zombie),
                              ownScene(*shared, terrain, {plant}, {zombie}).light({0}, {0})}};
            };
            relation.facts.push_back({{name(zombie), termOf(plant)},
                                      canAttack(scenario.catalogue, plant, medium),
                                      explain,
                                      isAttackOpen(scenario.catalogue, plant, medium)});
        }
    return relation;
}

Relation pairedAttacks(const Scenario& scenario, const Values& arguments) {
    std::ranges::for_each(arguments, requireKnown);
    const Scene scene = Arguments(scenario, prolog).scene(arguments[0], arguments[1]);
    const QStringList horde = scene.row().horde;
    const qsizetype pairs = std::min(scene.tiles.size(), horde.size());
    const auto explain = [=] {
        Steps steps = walk(scene, pairs, [&](qsizetype index) {
            const Catalogue& catalogue = scene.garden.catalogue;
            return std::pair(
                Step{explainAttack(catalogue, scene.plant(index), horde[index]),
                     scene.light({index}, {index})},
                canAttack(catalogue, scene.plant(index), catalogue.zombies[horde[index]].medium));
        });
        if (scene.tiles.size() != horde.size())
            steps.push_back(
                {Message::tr("The lists differ in length: %1 and %2.").with(scene.tiles.size(), horde.size()),
                 scene.lightAll()});
        return steps;
    };
    // Read to the letter, the sheet lets zombies be left over.
    bool isOpen = scene.tiles.size() < horde.size();
    for (qsizetype index = 0; index < pairs; ++index)
        isOpen |= isAttackOpen(scenario.catalogue, scene.plant(index),
                               scenario.catalogue.zombies[horde[index]].medium);
    return {arguments, {{arguments, countersHorde(scenario.catalogue, scene.row()), explain, isOpen}}};
}

Relation nervousHuman(const Scenario& scenario, const Values& arguments) {
    std::ranges::for_each(arguments, requireKnown);
    Scenario shop = scenario;
    shop.budget = numberIn(arguments[0], prolog, 0, maxBudget);
    const QStringList horde = Arguments(scenario, prolog).horde(arguments[1]);
    const auto isNervousAt = [&horde](const Scenario& offer) {
        const std::optional<Line> line = cheapestReassurance(offer, horde);
        return !line || costOf(offer.catalogue, *line) > offer.budget;
    };
    const auto explain = [shop, horde] {
        Line line = cheapestReassurance(shop, horde).value_or(Line());
        const Message purchase =
            Message::tr("The cheapest such purchase: %1.").with(show(termOf(line), prolog));
        line.resize(std::min<size_t>(line.size(), maxColumns));
        const auto fliers = std::ranges::count(
            horde, Medium::Air, [&](const QString& zombie) { return shop.catalogue.zombies[zombie].medium; });
        const Spotlight bought = ownScene(shop, Terrain::Water, line, horde).lightAll();
        Steps steps{
            {Message::tr("To be calm, the human needs plants: %1 in all, %2 that hit air, and 3 of water.")
                 .with(horde.size(), fliers),
             ownScene(shop, Terrain::Water, {}, horde).lightAll()}};
        if (!line.empty())
            steps.push_back({purchase, bought});
        steps.push_back({zombossVerdict(shop, horde), bought});
        return steps;
    };
    // The strictest reading buys for one terrain, and does not count a lily pad as a water plant.
    Scenario strictest = shop;
    strictest.shop.removeIf([&](const QString& species) {
        return statsOf(shop.catalogue, {species}).medium != Medium::Water ||
               optionalNames(shop).contains(species);
    });
    return {arguments,
            {{arguments, isNervousAt(shop), explain, isNervousAt(shop) != isNervousAt(strictest)}}};
}

Relation servingPlant(const Scenario& scenario, const Values& arguments) {
    const Scene scene = lineScene(scenario, arguments[0]);
    if (arguments[1].kind != Value::List)
        refuseValue(arguments[1], prolog, Message::tr("a list of criteria"));
    std::vector<Condition> criteria;
    for (const Value& item : arguments[1].items)
        criteria.push_back(criterionOf(scenario, item));
    Relation relation{arguments};
    plantsMeant(scenario, relation.pattern[2]);
    for (qsizetype index = 0; index < scene.tiles.size(); ++index) {
        const std::pair<bool, Step> verdict = judge(scene, index, criteria);
        relation.facts.push_back({{arguments[0], arguments[1], termOf(scene.plant(index))},
                                  verdict.first,
                                  [verdict] { return Steps{verdict.second}; }});
    }
    return relation;
}

Relation servingPlants(const Scenario& scenario, const Values& arguments) {
    const Scene scene = lineScene(scenario, arguments[0]);
    const std::vector<Condition> criteria{{.type = Condition::Suits, .terrain = scene.row().terrain},
                                          {.type = Condition::CanAttack, .zombie = "balloonZombie"}};
    Line serving;
    const Steps steps = walk(scene, scene.tiles.size(), [&](qsizetype index) {
        const auto [serves, step] = judge(scene, index, criteria);
        if (serves)
            serving.push_back(scene.plant(index));
        return std::pair(step, true);
    });
    return {arguments, {{{arguments[0], termOf(serving)}, true, [steps] { return Steps(steps); }}}};
}

} // namespace playbench::lawn
