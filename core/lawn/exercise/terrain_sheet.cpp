#include "core/lawn/exercise/sheets.h"

#include "core/classroom/call.h"
#include "core/classroom/kit.h"
#include "core/lawn/exercise/terrain_relations.h"
#include "core/lawn/rules/rules.h"

namespace playbench::lawn {
namespace {

using Relating = Relation (*)(const Scenario&, const Values&);

/// Draws arguments from what every right program knows.
struct Stock {
    Scenario scenario; ///< Without the optional plants in its shop.
    Line plants;
    QStringList zombies;
    int mostBudget = 0;

    explicit Stock(const Scenario& whole) : scenario(whole), zombies(zombieNames(whole.catalogue)) {
        for (const QString& optional : optionalNames(whole)) {
            scenario.shop.removeAll(optional);
            zombies.removeAll(optional);
        }
        plants = plantsOnSale(scenario);
        mostBudget = budgetWithin(plantsOnSale(whole));
    }

    /// A plain solution tries every order of every purchase, and those soon number millions.
    [[nodiscard]] int budgetWithin(const Line& sold) const {
        constexpr qint64 mostOrders = 2'500;
        std::vector<qint64> orders;
        for (int budget = 0; budget <= 2 * maxStat && (orders.empty() || orders.back() <= mostOrders);
             ++budget) {
            orders.push_back(1);
            for (const Plant& plant : sold)
                if (const int cost = costOfPlant(plant); cost <= budget)
                    orders.back() += orders[budget - cost];
        }
        return std::max(0, static_cast<int>(orders.size()) - 2);
    }

    [[nodiscard]] int costOfPlant(const Plant& plant) const {
        return statsOf(scenario.catalogue, plant).cost;
    }
    static Terrain terrain(Random& random) { return allTerrains[random.below(3)]; }
    /// Now and then one that no terrain takes.
    [[nodiscard]] Plant anyPlant(Random& random) const {
        return random.below(4) > 0
                   ? anyOf(plants, random)
                   : Plant{anyOf(scenario.shop, random), static_cast<Carrier>(random.below(3))};
    }
    [[nodiscard]] Line lineFor(Terrain ground, Random& random, int size) const {
        const Line suited = plantsFor(scenario.catalogue, scenario.shop, ground);
        Line line;
        for (int count = suited.empty() ? 0 : random.between(1, size); count > 0; --count)
            line.push_back(anyOf(suited, random));
        return line;
    }
    /// Mostly on or just under what some plants cost, where faults show.
    [[nodiscard]] int budget(Random& random, int size, int most) const {
        int sum = 0;
        for (int count = random.between(1, size); count > 0; --count)
            if (const int cost = costOfPlant(anyOf(plants, random)); sum + cost <= most)
                sum += cost;
        return random.below(4) == 0 ? random.below(most * size / 6 + 1) : std::max(0, sum - random.below(2));
    }
};

/// Empty when the draw came to nothing.
using Drawing = Values (*)(const Stock&, Random&, int size);

Value sometimes(const QString& unknown, const Value& known, Random& random) {
    return random.below(3) == 0 ? variable(unknown) : known;
}

Value lineTerm(Terrain terrain, const Line& line) {
    return name("linea", {termOf(terrain), termOf(line)});
}

Values drawPlacing(const Stock& stock, Random& random, int) {
    return {sometimes("T", termOf(Stock::terrain(random)), random),
            sometimes("P", termOf(stock.anyPlant(random)), random)};
}

Values drawCost(const Stock& stock, Random& random, int) {
    const Plant plant = anyOf(stock.plants, random);
    const int cost = stock.costOfPlant(random.below(2) == 0 ? plant : anyOf(stock.plants, random));
    return {sometimes("P", termOf(plant), random), sometimes("C", number(cost), random)};
}

Values drawPlantable(const Stock& stock, Random& random, int size) {
    Values arguments = drawCost(stock, random, size);
    arguments.insert(arguments.begin(), sometimes("T", termOf(Stock::terrain(random)), random));
    return arguments;
}

Values drawBuilt(const Stock& stock, Random& random, int size) {
    const Terrain terrain = Stock::terrain(random);
    Line line = stock.lineFor(terrain, random, size);
    if (!line.empty() && random.below(2) == 0)
        line[random.below(static_cast<int>(line.size()))] = stock.anyPlant(random);
    return line.empty() ? Values() : Values{lineTerm(terrain, line)};
}

Values drawRising(const Stock& stock, Random& random, int size) {
    const Terrain terrain = Stock::terrain(random);
    Line line = stock.lineFor(terrain, random, size);
    const auto cost = [&stock](const Plant& plant) { return stock.costOfPlant(plant); };
    std::ranges::stable_sort(line, {}, cost);
    line.erase(std::ranges::unique(line, {}, cost).begin(), line.end());
    if (line.size() > 1 && random.below(2) == 0) {
        const int first = random.below(static_cast<int>(line.size()) - 1);
        std::swap(line[first], line[first + 1]);
    }
    return line.empty() ? Values() : Values{lineTerm(terrain, line)};
}

Values drawValue(const Stock& stock, Random& random, int size) {
    const Terrain terrain = Stock::terrain(random);
    const Line line = stock.lineFor(terrain, random, size);
    const qint64 guess = costOf(stock.scenario.catalogue, line) + random.between(-1, 1);
    return line.empty()
               ? Values()
               : Values{lineTerm(terrain, line), random.below(4) == 0 ? number(guess) : variable("V")};
}

Values drawInvestment(const Stock& stock, Random& random, int size) {
    const Terrain terrain = Stock::terrain(random);
    const int most = stock.budgetWithin(plantsFor(stock.scenario.catalogue, stock.scenario.shop, terrain));
    // A program may give a purchase in one order only, so a known one is all of one plant.
    const Value known = termOf(Line(random.below(3), anyOf(stock.plants, random)));
    return {number(stock.budget(random, size, std::min(most, 2 * stock.mostBudget))), termOf(terrain),
            random.below(4) == 0 ? known : variable("Plantas")};
}

Values drawAttack(const Stock& stock, Random& random, int) {
    return {sometimes("Z", name(anyOf(stock.zombies, random)), random),
            sometimes("P", termOf(anyOf(stock.plants, random)), random)};
}

Values drawPairs(const Stock& stock, Random& random, int size) {
    Values pairs{list({}), list({})};
    for (int count = random.between(1, size), tries = 0; count > 0 && tries < 50; ++tries) {
        const Plant plant{anyOf(stock.scenario.shop, random)};
        const QString& zombie = anyOf(stock.zombies, random);
        if (!canAttack(stock.scenario.catalogue, plant, stock.scenario.catalogue.zombies[zombie].medium) &&
            random.below(8) > 0)
            continue;
        pairs[0].items.push_back(termOf(plant));
        pairs[1].items.push_back(name(zombie));
        --count;
    }
    if (pairs[1].items.size() > 1 && random.below(8) == 0)
        pairs[1].items.pop_back();
    return pairs[0].items.empty() ? Values() : pairs;
}

Values drawNerves(const Stock& stock, Random& random, int size) {
    Value horde = list({});
    for (int count = random.between(1, size); count > 0; --count)
        horde.items.push_back(name(anyOf(stock.zombies, random)));
    int water = maxStat;
    for (const Plant& plant : stock.plants)
        if (plant.carrier == Carrier::None && mediumOf(stock.scenario.catalogue, plant) == Medium::Water)
            water = std::min(water, stock.costOfPlant(plant));
    const int edge = water * random.between(2, 4) - random.below(2);
    return {number(edge <= stock.mostBudget && random.below(3) > 0
                       ? edge
                       : stock.budget(random, size, stock.mostBudget)),
            horde};
}

Cases casesFor(const Scenario& scenario, const QString& predicate, const QString& exampleCall,
               Relating relate, Drawing draw) {
    const Stock stock(scenario);
    if (stock.plants.empty())
        return {};
    Cases cases;
    // The sheet's examples mention its misprints, and only fail or hold despite them with its own plants.
    const Stock sheets({});
    if (scenario.catalogue == sheets.scenario.catalogue && stock.scenario.shop == sheets.scenario.shop)
        if (const std::optional<Case> example =
                caseOf(predicate, relate(scenario, *argumentsOf(exampleCall, prolog))))
            cases.push_back(*example);
    return withRandomCases(cases, 6, [&](Random& random, int size) {
        const Values arguments = draw(stock, random, size);
        return arguments.empty() ? std::nullopt : caseOf(predicate, relate(scenario, arguments));
    });
}

QString ignoredTerms(const Scenario& scenario) {
    QString facts = "ignored(seaShooter(_)).\n";
    for (const QString& optional : optionalNames(scenario))
        facts += showCall("ignored", {termOf(Plant{optional})}, prolog) + '\n';
    return facts + '\n';
}

QString starterFacts(const Scenario& scenario) {
    QString plants;
    QString prices;
    QString hitters;
    QString zombies;
    for (const QString& species : scenario.shop) {
        const PlantStats stats = statsOf(scenario.catalogue, {species});
        const Value term = termOf(Plant{species});
        plants += showCall("planta", {termOf(stats.medium), term}, prolog) + '\n';
        const std::optional<PlantStats> usual = species == "sunflower" || species == "nut"
                                                    ? std::nullopt
                                                    : findSpecies(builtInCatalogue(), species);
        if (!usual || usual->cost != stats.cost || usual->medium != stats.medium)
            prices += showCall("precio", {term, number(stats.cost)}, prolog) + '\n';
        if (stats.hitsAir)
            hitters += showCall("antiaerea", {term}, prolog) + '\n';
    }
    for (const QString& zombie : zombieNames(scenario.catalogue))
        zombies +=
            showCall("zombie", {termOf(scenario.catalogue.zombies[zombie].medium), name(zombie)}, prolog) +
            '\n';
    return ":- encoding(utf8).\n:- discontiguous planta/2.\n:- dynamic precio/2, antiaerea/1.\n\n" + plants +
           '\n' + zombies + '\n' + commented(Message::tr("The plants that hit air.").translated(), prolog) +
           hitters +
           (prices.isEmpty()
                ? QString()
                : '\n' + commented(Message::tr("These prices stand in place of T2's.").translated(), prolog) +
                      prices);
}

Values spelledOutTerms(const std::any& scenario, const Function& function, Values arguments) {
    Arguments reader(std::any_cast<const Scenario&>(scenario), prolog);
    for (qsizetype index = 0; index < std::ssize(arguments); ++index) {
        Value& argument = arguments[index];
        const QString& parameter = function.parameters[index];
        if (argument.isWord() && parameter == "Linea")
            argument = lineTerm(reader.scene(argument).row().terrain, reader.line(argument));
        else if (argument.isWord() && parameter == "Plantas")
            argument = termOf(reader.line(argument));
        else if (argument.isWord() && parameter == "Zombies")
            argument = listOf(reader.horde(argument), [](const QString& zombie) { return name(zombie); });
    }
    return arguments;
}

using SuggestedCalls = std::function<std::vector<Values>(const std::any&)>;

template <class Make>
SuggestedCalls forEachPlant(Make make) {
    return onScenario<Scenario>([make](const Scenario& scenario) {
        std::vector<Values> calls;
        for (const Lane& lane : scenario.lanes)
            for (const Plant& plant : lane.line())
                calls.push_back(make(termOf(plant)));
        return calls;
    });
}

Function predicate(const QString& item, const QString& signature, Relating relate, Drawing draw,
                   const QString& arguments, const SuggestedCalls& suggest, const Message& question,
                   const Message& rule) {
    const QString name = signature.section(' ', 0, 0);
    const QString exampleCall = name + '(' + arguments + ").";
    Function function{item,
                      name,
                      signature.split(' ').mid(1),
                      question,
                      rule,
                      exampleCall,
                      onScenario<Scenario>([relate](const Scenario& scenario, const Values& values) {
                          return answerOf(relate(scenario, values));
                      }),
                      suggest};
    if (draw)
        function.cases = onScenario<Scenario>(
            [=](const Scenario& scenario) { return casesFor(scenario, name, exampleCall, relate, draw); });
    return function;
}

std::vector<Function> predicates() {
    const SuggestedCalls lines =
        forEachLane([](const Scenario& scenario, int lane) { return Values{lineName(scenario, lane)}; });
    const auto linesWith = [](const Values& more) -> SuggestedCalls {
        return forEachLane([more](const Scenario& scenario, int lane) {
            Values arguments = more;
            arguments.insert(arguments.begin(), lineName(scenario, lane));
            return arguments;
        });
    };
    const QString roof = "linea(techo, [maceta(cactus), maceta(wallNut(10)), puffShroom, maceta(seaShroom)])";
    return {
        predicate("T1", "planta Terreno Planta", plantsOfTerrain, drawPlacing, "agua, Planta",
                  forEachLane([](const Scenario& s, int lane) {
                      return Values{termOf(s.lanes[lane].terrain), variable("Planta")};
                  }),
                  Message::tr("What can be planted on a terrain?"),
                  Message::tr("tierra takes land plants; agua takes water plants, and lilyPad(X) for each "
                              "land plant X; techo takes maceta(X).")),
        predicate(
            "T2", "costo Planta Costo", plantCosts, drawCost, "maceta(peaShooter(1)), Costo",
            forEachPlant([](const Value& plant) { return Values{plant, variable("Costo")}; }),
            Message::tr("What does a plant cost?"),
            Message::tr(
                "lilyPad and maceta cost 30 plus what they carry. Unless the scenario sets another price: "
                "peaShooter(N) 100 × N, wallNut(R) 50 + R, puffShroom 5, cactus 125, a water plant 25.")),
        predicate("T3", "puedePlantarse Terreno Planta Costo", plantable, drawPlantable,
                  "agua, lilyPad(wallNut(10)), 90", forEachPlant([](const Value& plant) {
                      return Values{variable("Terreno"), plant, variable("Costo")};
                  }),
                  Message::tr("Where can a plant go, and for how much?"),
                  Message::tr("It relates a terrain, a plant that suits it, and that plant's cost.")),
        predicate("T4", "bienArmada Linea", wellBuiltLine, drawBuilt, roof, lines,
                  Message::tr("Is a line well built?"),
                  Message::tr("linea(Terreno, Plantas) is well built when every plant suits the terrain.")),
        predicate("T4", "esCreciente Linea", increasingLine, drawRising,
                  "linea(tierra, [cactus, peaShooter(3), puffShroom])", lines,
                  Message::tr("Do a line's costs increase?"),
                  Message::tr("Each plant must cost more than the one before it.")),
        predicate("T5", "valor Linea Valor", lineValue, drawValue,
                  "linea(agua, [tangleKelp, lilyPad(peaShooter(2)), seaShroom]), Valor",
                  linesWith({variable("Valor")}), Message::tr("What does a line cost?"),
                  Message::tr("The sum of its plants' costs.")),
        predicate("T6", "enQueInvierto Presupuesto Terreno Plantas", investments, drawInvestment,
                  "10, tierra, Plantas", forEachLane([](const Scenario& s, int lane) {
                      return Values{number(s.budget), termOf(s.lanes[lane].terrain), variable("Plantas")};
                  }),
                  Message::tr("What can a budget buy for a terrain?"),
                  Message::tr("Any list of plants that suit the terrain and cost no more than the budget, "
                              "with repeats or empty. Order does not matter.")),
        predicate(
            "T7", "puedeSerAtacadoPor Zombie Planta", attacks, drawAttack, "balloonZombie, cactus",
            forEachPlant([](const Value& plant) { return Values{variable("Zombie"), plant}; }),
            Message::tr("Which plants can attack a zombie?"),
            Message::tr("Those of its own medium or, if it flies, those that hit air, such as the cactus.")),
        predicate(
            "T8", "queTePashaDrShombossh Plantas Zombies", pairedAttacks, drawPairs,
            "[cactus, puffShroom, tangleKelp], [balloonZombie, flagZombie, snorkelZombie]",
            forEachLane(
                [](const Scenario& s, int lane) { return Values{lineName(s, lane), hordeName(s, lane)}; }),
            Message::tr("Can each plant attack the zombie at its own index?"),
            Message::tr(
                "Pair the lists off, first with first, and each plant must be able to attack its zombie.")),
        predicate("T9", "eshtashNervioshoHumano Presupuesto Zombies", nervousHuman, drawNerves,
                  "130, [dolphinRiderZombie, balloonZombie, snorkelZombie]",
                  forEachLane([](const Scenario& s, int lane) {
                      return Values{number(s.budget), hordeName(s, lane)};
                  }),
                  Message::tr("Is the human nervous?"),
                  Message::tr("Yes if every purchase within the budget has fewer plants than zombies, or "
                              "fewer air-hitters than air zombies, or at most two water plants.")),
        predicate("T10", "unaQueSirva Linea Criterios Planta", servingPlant, nullptr,
                  roof + ", [sirvePara(techo), cuestaHasta(100)], Planta",
                  linesWith({list({name("ataca", {name("balloonZombie")})}), variable("Planta")}),
                  Message::tr("Which plant of a line meets a list of criteria?"),
                  Message::tr("unaQueSirva(Linea, Criterios, Planta), with criteria of your own design. Ours "
                              "are sirvePara(Terreno), ataca(Zombie) and cuestaHasta(Soles).")),
        predicate("T11", "consulta Linea Algo", servingPlants, nullptr, roof + ", Algo",
                  linesWith({variable("Algo")}),
                  Message::tr("Which plants of a line suit it, and can attack a balloonZombie?"),
                  Message::tr("One query, with no new predicate, gathers T10's solutions into a list."))};
}

ExerciseSheet withTerrainDemands(ExerciseSheet sheet) {
    sheet.demands = {Message::tr("Make each predicate invertible where you can: it should also find the "
                                 "arguments that a query leaves as variables.")};
    for (Function& function : sheet.functions)
        function.showsCase = function.item == "T6" || function.item == "T9";
    return sheet;
}

} // namespace

const ExerciseSheet& terrainSheet() {
    static const ExerciseSheet sheet = withTerrainDemands(
        {"terrain", "lawn", Message::tr("Plants against zombies: terrain and prices"), prolog, "lawn-zomboss",
         predicates(), argumentNames, onScenario<Scenario>(starterFacts), onScenario<Scenario>(ignoredTerms),
         spelledOutTerms});
    return sheet;
}

} // namespace playbench::lawn
