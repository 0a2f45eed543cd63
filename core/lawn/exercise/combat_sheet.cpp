#include "core/lawn/exercise/sheets.h"

#include "core/classroom/kit.h"
#include "core/lawn/exercise/combat_answers.h"
#include "core/lawn/exercise/haskell_source.h"
#include "core/lawn/model/presets.h"
#include "core/lawn/rules/combat.h"

namespace playbench::lawn {
namespace {

using Answering = Answer (*)(const Scenario&, const Values&);

/// What a function takes.
enum class Shape { Plant, Line, Duel, Fight };

/// Draws plants and zombies: the catalogue's, and small made-up ones, which often sit on a rule's edge.
class Dealer {
public:
    explicit Dealer(const Catalogue& catalogue) : catalogue_(catalogue) {}

    [[nodiscard]] Values deal(Shape shape, Random& random, int size) const {
        const auto some = [&](auto draw) {
            Value items = list({});
            for (int count = random.between(1, 1 + size / 2); count > 0; --count)
                items.items.push_back((this->*draw)(random, size));
            return items;
        };
        switch (shape) {
        case Shape::Plant: return {plant(random, size)};
        case Shape::Line: return {some(&Dealer::plant)};
        case Shape::Duel: return {plant(random, size), zombie(random, size)};
        case Shape::Fight: break;
        }
        return {some(&Dealer::plant), some(&Dealer::zombie)};
    }

private:
    [[nodiscard]] Value plant(Random& random, int size) const {
        if (random.below(3) == 0)
            return tupleOf(catalogue_.plants[anyOf(plants_, random)]);
        return tupleOf(PlantStats{Medium::Land, random.below(2 + size / 2), random.between(1, 2 * size + 1),
                                  std::max(0, random.between(-3, 2)), random.below(2 + size),
                                  random.below(4)});
    }

    [[nodiscard]] Value zombie(Random& random, int size) const {
        if (random.below(4) == 0)
            return tupleOf(catalogue_.zombies[anyOf(zombies_, random)]);
        return tupleOf(
            ZombieStats{Medium::Land, random.between(1, 1 + size / 2), random.between(1, 2 * size + 1)});
    }

    const Catalogue& catalogue_;
    QStringList plants_ = plantNames(catalogue_);
    QStringList zombies_ = zombieNames(catalogue_);
};

/// The sheet's own data, the scenario's, and the edges of each rule.
std::vector<Values> fixedArguments(const Scenario& scenario, Shape shape) {
    const Catalogue& catalogue = scenario.catalogue;
    const auto made = [](int shots, int toughness, int sun, int damage, int period) {
        return tupleOf(PlantStats{Medium::Land, shots, toughness, sun, damage, period});
    };
    const Value provider = made(1, 1, 1, 1, 1);
    const Value attacker = made(1, 1, 0, 1, 1);
    const Value defender = made(1, 2, 0, 1, 1);
    const Value weakling = tupleOf(ZombieStats{Medium::Land, 1, 1});
    Values plants{provider,           attacker, defender, made(2, 6, 0, 3, 4), made(2, 1, 0, 3, 0),
                  made(0, 1, 2, 0, 1)};
    Values zombies{weakling};
    Values lines{list({provider}),
                 list({attacker}),
                 list({provider, defender}),
                 list({attacker, defender, attacker}),
                 list({provider, attacker, attacker}),
                 list({provider, attacker, defender, defender}),
                 list({provider, provider, attacker}),
                 list({provider, attacker, provider}),
                 list({provider, attacker, defender, provider, attacker})};
    Values hordes{list({weakling}), list({weakling, weakling})};
    for (const QString& name : plantNames(catalogue).mid(0, 40))
        plants.push_back(tupleOf(catalogue.plants[name]));
    for (const QString& name : zombieNames(catalogue).mid(0, 3))
        zombies.push_back(tupleOf(catalogue.zombies[name]));
    const auto lineOf = [&](const Line& line) {
        return listOf(line, [&](const Plant& plant) { return tupleOf(statsOf(catalogue, plant)); });
    };
    const auto hordeOf = [&](const QStringList& horde) {
        return listOf(horde, [&](const QString& name) { return tupleOf(catalogue.zombies[name]); });
    };
    for (const LinePreset& preset : linePresets())
        if (preset.name.startsWith("linea"))
            lines.push_back(lineOf(preset.line));
    for (const HordePreset& preset : hordePresets())
        if (isIdentifier(preset.name, haskell))
            hordes.push_back(hordeOf(preset.horde));

    std::vector<Values> calls;
    for (const Value& first : shape == Shape::Plant || shape == Shape::Duel ? plants : lines) {
        if (shape == Shape::Plant || shape == Shape::Line)
            calls.push_back({first});
        else
            for (const Value& second : shape == Shape::Duel ? zombies : hordes)
                calls.push_back({first, second});
    }
    for (const Lane& lane : scenario.lanes)
        if (shape == Shape::Line || shape == Shape::Fight)
            calls.push_back(shape == Shape::Line
                                ? Values{lineOf(lane.line())}
                                : Values{lineOf(lane.line()), hordeOf(lane.horde.mid(0, 20))});
    return calls;
}

/// The sheet says nothing of empty lists or of a stalemate.
bool isLeftOpen(const Scenario& scenario, Shape shape, const Values& arguments) {
    constexpr qint64 mostRounds = 1'000;
    if (std::ranges::count(arguments, list({})) > 0)
        return true;
    if (shape != Shape::Fight)
        return false;
    const Scene scene = Arguments(scenario, haskell).scene(arguments[0], arguments[1]);
    const Attack attack = simulate(scene.garden, scene.row());
    return attack.outcome == Outcome::Stalemate || attack.rounds > mostRounds;
}

qint64 weightOf(const Value& value) {
    qint64 weight = value.kind == Value::Tuple ? 100'000 : value.number;
    for (const Value& item : value.items)
        weight += weightOf(item);
    return weight;
}

Cases casesFor(const Scenario& scenario, const QString& function, Shape shape, Answering answer) {
    // A case's numbers are all in its call, so looking them up in a large catalogue would only cost time.
    const Scenario plain;
    const auto caseOf = [&](const Values& arguments) -> std::optional<Case> {
        if (isLeftOpen(plain, shape, arguments))
            return std::nullopt;
        const Value pair = tuple({string(showCall({}, arguments, haskell).trimmed()),
                                  string(answer(plain, arguments).lines.at(0))});
        return Case{showCall(function, arguments, haskell), show(pair, haskell), weightOf(list(arguments))};
    };
    Cases cases;
    for (const Values& arguments : fixedArguments(scenario, shape))
        if (const std::optional<Case> each = caseOf(arguments))
            cases.push_back(*each);
    const Dealer dealer(scenario.catalogue);
    return withRandomCases(
        cases, 8, [&](Random& random, int size) { return caseOf(dealer.deal(shape, random, size)); }, 100);
}

/// As a call writes it: peaShooter(1) is the sheet's peaShooter, and a name with spaces goes in quotes.
Value nameOf(const QString& entry) {
    return entry == "peaShooter(1)"                              ? name("peaShooter")
           : entry.contains('(') || isIdentifier(entry, haskell) ? name(entry)
                                                                 : string(entry);
}

std::vector<Values> suggestions(const Scenario& scenario, Shape shape) {
    std::vector<Values> calls;
    for (int lane = 0; lane < std::ssize(scenario.lanes); ++lane) {
        const Line line = scenario.lanes[lane].line();
        const QStringList& horde = scenario.lanes[lane].horde;
        for (const Plant& plant : shape == Shape::Plant ? line : Line())
            calls.push_back({nameOf(plant.species)});
        if (shape == Shape::Line)
            calls.push_back({lineName(scenario, lane)});
        if (shape == Shape::Fight)
            calls.push_back({lineName(scenario, lane), hordeName(scenario, lane)});
        if (shape == Shape::Duel && !line.empty() && !horde.isEmpty())
            calls.push_back({nameOf(line.back().species), nameOf(horde.first())});
    }
    return calls;
}

Function checked(const QString& item, const QString& name, Shape shape, Answering answer,
                 const QString& arguments, const Message& question, const Message& rule,
                 const QString& example = {}) {
    const QList<QStringList> parameters{{"planta"}, {"linea"}, {"planta", "zombie"}, {"linea", "horda"}};
    return {item,
            name,
            parameters[static_cast<int>(shape)],
            question,
            rule,
            name + ' ' + arguments,
            onScenario<Scenario>(answer),
            onScenario<Scenario>([shape](const Scenario& scenario) { return suggestions(scenario, shape); }),
            onScenario<Scenario>(
                [=](const Scenario& scenario) { return casesFor(scenario, name, shape, answer); }),
            example,
            shape == Shape::Duel || shape == Shape::Fight};
}

Values spelledOutValues(const std::any& scenario, const Function& function, Values arguments) {
    Arguments reader(std::any_cast<const Scenario&>(scenario), haskell);
    const Catalogue& catalogue = reader.scenario().catalogue;
    for (qsizetype index = 0; index < std::ssize(arguments); ++index) {
        Value& argument = arguments[index];
        if (argument.kind == Value::Name && argument.items.empty() && isFreeInHaskell(argument.text))
            continue;
        if (function.parameters[index] == "planta")
            argument = tupleOf(statsOf(catalogue, reader.plant(argument)));
        else if (function.parameters[index] == "zombie")
            argument = tupleOf(catalogue.zombies.value(reader.zombie(argument)));
        else if (function.parameters[index] == "linea")
            argument = listOf(reader.line(argument),
                              [&](const Plant& plant) { return tupleOf(statsOf(catalogue, plant)); });
    }
    return arguments;
}

QString starterData(const Scenario& scenario) {
    HaskellSource file;
    QHash<QString, QString> plants;
    QHash<QString, QString> zombies;
    QStringList species = plantNames(scenario.catalogue);
    for (const Lane& lane : scenario.lanes)
        for (const Plant& plant : lane.line())
            species << plant.species;
    species.removeDuplicates();
    file.text +=
        commented(Message::tr("A plant is (shots, toughness, sun, damage, period).").translated(), haskell);
    for (const QString& each : std::as_const(species))
        plants[each] = file.define(each, "planta", tupleOf(statsOf(scenario.catalogue, {each})));
    file.text += '\n' + commented(Message::tr("A zombie is (bites, defence).").translated(), haskell);
    for (const QString& each : zombieNames(scenario.catalogue))
        zombies[each] = file.define(each, "zombie", tupleOf(scenario.catalogue.zombies[each]));
    file.text += '\n';
    QMap<QString, QStringList> hordes{{"legion", hordePresets()[1].horde},
                                      {"septimoRegimiento", hordePresets()[0].horde}};
    for (int lane = 0; lane < std::ssize(scenario.lanes); ++lane) {
        file.define(laneName(scenario, lane), "carril",
                    listOf(scenario.lanes[lane].line(),
                           [&](const Plant& plant) { return name(plants[plant.species]); }));
        hordes[hordeName(scenario, lane).text] = scenario.lanes[lane].horde;
    }
    for (auto [wanted, horde] : hordes.asKeyValueRange())
        file.define(wanted, "ola",
                    listOf(horde, [&](const QString& zombie) { return name(zombies[zombie]); }));
    return file.text + "\ncantidadDeDisparos (n,_,_,_,_) = n\n"
                       "cantidadDeMordiscos (_,n,_,_,_) = n\n"
                       "cantidadDeSoles (_,_,n,_,_) = n\n"
                       "daño (_,_,_,n,_) = n\n"
                       "frecuencia (_,_,_,_,n) = n\n"
                       "mordiscosPorTurno (n,_) = n\n"
                       "defensa (_,n) = n\n";
}

ExerciseSheet withCombatDemands(ExerciseSheet sheet) {
    sheet.demands = {
        Message::tr("Use each of these at least once: a list comprehension, recursion, a higher-order "
                    "function, composition, pattern matching and partial application.")};
    std::ranges::find(sheet.functions, QString("C5"), &Function::item)->forbidden = {"length",
                                                                                     "genericLength"};
    sheet.caveat = onScenario<Scenario>([](const Scenario& scenario) {
        return scenario.reach || scenario.volley
                   ? Message::tr(
                         "These answers follow the sheet, which has no Reach or Volley. Build uses them.")
                   : Message();
    });
    return sheet;
}

} // namespace

const ExerciseSheet& combatSheet() {
    static const ExerciseSheet sheet = withCombatDemands(
        {"combat",
         "lawn",
         Message::tr("Plants against zombies: combat"),
         haskell,
         "lawn-exercise",
         {checked("C1", "especialidad", Shape::Plant, specialty, "sunflower",
                  Message::tr("What is a plant's specialty?"),
                  Message::tr("\"Proveedora\" if it gives sun; else \"Ataque\" if shots × damage is at least "
                              "its toughness; else \"Defensa\".")),
          checked("C2", "necesitaSerDefendida", Shape::Line, needsDefending, "linea1",
                  Message::tr("Does a line need defending?"),
                  Message::tr("It does when every plant in it is a provider.")),
          checked("C3", "potencia", Shape::Plant, plantPower, "puffShroom",
                  Message::tr("What is a plant's power?"),
                  Message::tr("Shots × damage div period, or 0 when the period is 0.")),
          checked("C3", "potenciaTotal", Shape::Line, linePower, "linea4",
                  Message::tr("What is a line's power?"), Message::tr("The sum of its plants' powers.")),
          {"C4",
           "consultas",
           {},
           Message::tr("How many plants of a line meet a condition?"),
           Message::tr("Given a condition and a line, count the plants that meet it, once for each of the "
                       "garden's queries."),
           "consultas",
           onScenario<Scenario>(queryCounts),
           [](const std::any&) { return std::vector<Values>(); },
           {},
           {},
           false,
           onScenario<Scenario>(describeQueries)},
          checked("C5", "lineaMixta", Shape::Line, mixedLine, "linea2", Message::tr("Is a line mixed?"),
                  Message::tr("It is when it has two or more plants, and no neighbours share a specialty. Do "
                              "not use length, or anything else that counts them.")),
          checked("C6", "rondaDeAtaque", Shape::Duel, duelRound, "puffShroom gargantuar",
                  Message::tr("What does one round do to a plant and a zombie?"),
                  Message::tr("The pair (plant, zombie) after toughness loses the zombie's bites and defence "
                              "loses the plant's power, neither below 0."),
                  "lawn-round"),
          checked("C7", "resultadoDeAtaque", Shape::Fight, laneRound, "linea3 septimoRegimiento",
                  Message::tr("What does one round do to a line and a horde?"),
                  Message::tr("The pair (line, horde) after the last plant and the first zombie fight a "
                              "round. Whoever reaches 0 leaves.")),
          checked("C8", "theZombiesAteYourBrains", Shape::Fight, brainsEaten, "linea1 legion",
                  Message::tr("Does a horde get through a line?"),
                  Message::tr("Rounds repeat until one side is gone. True if only zombies are left; if both "
                              "go at once, False."),
                  "lawn-legion")},
         argumentNames,
         onScenario<Scenario>(starterData),
         {},
         spelledOutValues});
    return sheet;
}

} // namespace playbench::lawn
