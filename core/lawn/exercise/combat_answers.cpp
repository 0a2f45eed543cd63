#include "core/lawn/exercise/combat_answers.h"

#include "core/lawn/rules/combat.h"
#include "core/lawn/rules/rules.h"

namespace playbench::lawn {
namespace {

Answer answerOf(const Value& value, Lazy<Step> steps, const Spotlight& question,
                const std::optional<Spotlight>& result = {}) {
    return {std::vector{show(value, haskell)}, std::move(steps), question, result.value_or(question)};
}

QString specialtyWord(const PlantStats& stats) {
    static const QStringList words{"Proveedora", "Ataque", "Defensa"};
    return words[static_cast<int>(specialtyOf(stats))];
}

/// "nut = (0,100,0,0,0)", or only the tuple for one that has no other name.
QString spelledOut(const QString& name, const Value& tuple) {
    const QString text = show(tuple, haskell);
    return name == text ? text : name + " = " + text;
}

Steps eachPlant(const Scene& scene, Message (*explain)(const PlantStats&)) {
    Steps steps;
    for (qsizetype index = 0; index < scene.tiles.size(); ++index)
        steps.push_back(
            {Message::tr("%1. %2").with(spelledOut(scene.plant(index).name(), tupleOf(scene.stats(index))),
                                        explain(scene.stats(index))),
             scene.light({index})});
    return steps;
}

Message describeCondition(const Condition& condition) {
    switch (condition.type) {
    case Condition::HasSpecialty:
        return Message::tr("the specialty %1").with(tokenOf(specialtyTokens(), condition.specialty));
    case Condition::Suits:
        return Message::tr("the terrain %1").with(tokenOf(terrainTokens(), condition.terrain));
    case Condition::CanAttack: return Message::tr("an attack on %1").with(condition.zombie);
    case Condition::Value: break;
    }
    Message text = tokenOf(statTokens(), condition.stat).label;
    const auto add = [&text](const Cell& word) { text = Message::tr("%1 %2").with(text, word); };
    if (condition.operation) {
        add(tokenOf(operationTokens(), *condition.operation));
        add(tokenOf(statTokens(), condition.secondStat));
    }
    add(tokenOf(testTokens(), condition.test));
    if (condition.test != Test::Even && condition.test != Test::Odd)
        add(condition.than);
    return text;
}

/// The line and the horde after so many rounds, without the fallen.
Values sidesAfter(const Scene& scene, const Attack& attack, qint64 round) {
    const Duel* duel = round > 0 ? &attack.duelAt(round) : nullptr;
    Values sides{list({}), list({})};
    for (qsizetype index = 0; index < scene.tiles.size() && (!duel || scene.tiles[index] <= duel->tile);
         ++index) {
        PlantStats stats = scene.stats(index);
        if (duel && scene.tiles[index] == duel->tile)
            stats.toughness = duel->toughnessAfter(round);
        if (stats.toughness > 0)
            sides[0].items.push_back(tupleOf(stats));
    }
    for (int index = duel ? duel->zombie : 0; index < scene.row().horde.size(); ++index) {
        ZombieStats stats = scene.garden.catalogue.zombies[scene.row().horde[index]];
        if (duel && index == duel->zombie)
            stats.defence = duel->defenceAfter(round);
        if (stats.defence > 0)
            sides[1].items.push_back(tupleOf(stats));
    }
    return sides;
}

Scene fightScene(const Scenario& scenario, const Values& arguments) {
    const Scene scene = Arguments(scenario, haskell).scene(arguments[0], arguments[1]);
    const Values sides = sidesAfter(scene, {}, 0);
    if (std::ssize(sides[0].items) < scene.tiles.size() ||
        std::ssize(sides[1].items) < scene.row().horde.size())
        throw Refusal{Message::tr("A plant or zombie at 0 has already fallen, and cannot be in a list.")};
    return scene;
}

/// Between the scene's last plant and its first zombie, even if it changes nothing.
Duel firstDuel(const Scene& scene) {
    const PlantStats plant = scene.stats(scene.tiles.size() - 1);
    const ZombieStats zombie = scene.garden.catalogue.zombies[scene.row().horde.first()];
    return {.rounds = 1,
            .toughness = plant.toughness,
            .defence = zombie.defence,
            .power = powerOf(plant),
            .bites = zombie.bites};
}

Steps roundSteps(const Scene& scene) {
    const qsizetype last = scene.tiles.size() - 1;
    const QString zombie = scene.row().horde.first();
    const Duel duel = firstDuel(scene);
    return {{Message::tr("%1 meets %2.")
                 .with(spelledOut(scene.plant(last).name(), tupleOf(scene.stats(last))),
                       spelledOut(zombie, tupleOf(scene.garden.catalogue.zombies[zombie]))),
             scene.light({last}, {0})},
            {explainPower(scene.stats(last)), scene.light({last})},
            {Message::tr("The plant: toughness %1 − bites %2 leaves %3.")
                 .with(duel.toughness, duel.bites, duel.toughnessAfter(1)),
             scene.afterRound(1)},
            {Message::tr("The zombie: defence %1 − power %2 leaves %3.")
                 .with(duel.defence, duel.power, duel.defenceAfter(1)),
             scene.afterRound(1)}};
}

Message ending(const Attack& attack) {
    switch (attack.outcome) {
    case Outcome::Eaten: return Message::tr("No plant is left, and zombies are: True.");
    case Outcome::Defended: return Message::tr("No zombie is left: False.");
    case Outcome::Stalemate: break;
    }
    return Message::tr(
        "Neither side can hurt the other. The sheet leaves this open; the plants stand, so: False.");
}

} // namespace

Answer specialty(const Scenario& scenario, const Values& arguments) {
    Arguments reader(scenario, haskell);
    const Plant plant = reader.plant(arguments[0]);
    const Scene scene = plantScene(reader.scenario(), plant);
    return answerOf(string(specialtyWord(scene.stats(0))), eachPlant(scene, explainSpecialty),
                    scene.lightAll());
}

Answer needsDefending(const Scenario& scenario, const Values& arguments) {
    const Scene scene = Arguments(scenario, haskell).scene(arguments[0]);
    Steps steps = eachPlant(scene, explainSpecialty);
    const bool needs = needsDefence(scene.garden.catalogue, scene.row().line());
    steps.push_back({scene.tiles.isEmpty()
                         ? Message::tr("The line is empty, so no plant is anything but a provider.")
                     : needs ? Message::tr("They are all providers.")
                             : Message::tr("They are not all providers."),
                     scene.lightAll()});
    return answerOf(truth(needs), steps, scene.lightAll());
}

Answer plantPower(const Scenario& scenario, const Values& arguments) {
    Arguments reader(scenario, haskell);
    const Plant plant = reader.plant(arguments[0]);
    const Scene scene = plantScene(reader.scenario(), plant);
    return answerOf(number(powerOf(scene.stats(0))), eachPlant(scene, explainPower), scene.lightAll());
}

Answer linePower(const Scenario& scenario, const Values& arguments) {
    const Scene scene = Arguments(scenario, haskell).scene(arguments[0]);
    Steps steps = eachPlant(scene, explainPower);
    QStringList terms;
    for (qsizetype index = 0; index < scene.tiles.size(); ++index)
        terms << QString::number(powerOf(scene.stats(index)));
    const qint64 total = totalPower(scene.garden.catalogue, scene.row().line());
    if (terms.size() > 1)
        steps.push_back({Message::tr("%1 = %2").with(terms.join(" + "), total), scene.lightAll()});
    return answerOf(number(total), steps, scene.lightAll());
}

std::vector<Message> describeQueries(const Scenario& scenario) {
    std::vector<Message> texts;
    for (const Query& query : scenario.queries) {
        CellList conditions;
        for (const Condition& condition : query.conditions)
            conditions.emplace_back(describeCondition(condition));
        texts.push_back(Message::tr("In %1, with %2").with(laneName(scenario, query.lane), conditions));
    }
    return texts;
}

Answer queryCounts(const Scenario& scenario, const Values&) {
    const std::vector<Message> queries = describeQueries(scenario);
    Steps steps;
    Values counts;
    for (const Query& query : scenario.queries) {
        Spotlight spotlight;
        for (const int tile : matchingTiles(scenario, query))
            spotlight.places.append({query.lane, tile, 0});
        counts.push_back(number(spotlight.places.size()));
        steps.push_back({Message::tr("%1: %n plant(s).", nullptr, static_cast<int>(spotlight.places.size()))
                             .with(queries[steps.size()]),
                         spotlight});
    }
    if (steps.empty())
        steps.push_back({Message::tr("This garden has no queries. Make one with Query, under Build.")});
    return answerOf(list(counts), steps, {});
}

Answer mixedLine(const Scenario& scenario, const Values& arguments) {
    const Scene scene = Arguments(scenario, haskell).scene(arguments[0]);
    Steps steps;
    if (scene.tiles.size() < 2)
        steps.push_back({Message::tr("It has fewer than two plants."), scene.lightAll()});
    for (qsizetype next = 1; next < scene.tiles.size(); ++next) {
        const bool isSame = specialtyOf(scene.stats(next - 1)) == specialtyOf(scene.stats(next));
        const Message pair = isSame ? Message::tr("%1 (%2) and %3 (%4) are alike: False.")
                             : next + 1 == scene.tiles.size()
                                 ? Message::tr("%1 (%2) and %3 (%4) differ, and are the last two: True.")
                                 : Message::tr("%1 (%2) and %3 (%4) differ, so ask again without the first.");
        steps.push_back({pair.with(scene.plant(next - 1).name(), specialtyWord(scene.stats(next - 1)),
                                   scene.plant(next).name(), specialtyWord(scene.stats(next))),
                         scene.light({next - 1, next}), static_cast<int>(next - 1)});
        if (isSame)
            break;
    }
    return answerOf(truth(isMixed(scene.garden.catalogue, scene.row().line())), steps, scene.lightAll());
}

Answer duelRound(const Scenario& scenario, const Values& arguments) {
    const Scene scene = Arguments(scenario, haskell).scene(list({arguments[0]}), list({arguments[1]}));
    PlantStats plant = scene.stats(0);
    ZombieStats zombie = scene.garden.catalogue.zombies[scene.row().horde.first()];
    plant.toughness = firstDuel(scene).toughnessAfter(1);
    zombie.defence = firstDuel(scene).defenceAfter(1);
    Steps steps = roundSteps(scene);
    if (scene.plant(0).species == "puffShroom" && scene.row().horde.first() == "gargantuar")
        steps.push_back(
            {Message::tr(
                 "The sheet prints (1,0,0,1,1), a misprint: a round does not change a plant's shots."),
             scene.afterRound(1)});
    return answerOf(tuple({tupleOf(plant), tupleOf(zombie)}), steps, scene.afterRound(0),
                    scene.afterRound(1));
}

Answer laneRound(const Scenario& scenario, const Values& arguments) {
    const Scene scene = fightScene(scenario, arguments);
    const Attack attack = simulate(scene.garden, scene.row());
    const bool isEmpty = scene.tiles.isEmpty() || scene.row().horde.isEmpty();
    Steps steps = isEmpty ? Steps{{Message::tr("One side is empty, so nobody fights."), scene.lightAll()}}
                          : roundSteps(scene);
    if (!isEmpty && (firstDuel(scene).toughnessAfter(1) == 0 || firstDuel(scene).defenceAfter(1) == 0))
        steps.push_back({Message::tr("Whoever is at 0 leaves the list."), scene.afterRound(1)});
    const qint64 round = std::min<qint64>(1, attack.rounds);
    return answerOf(tuple(sidesAfter(scene, attack, round)), steps, scene.lightAll(),
                    scene.afterRound(round));
}

Answer brainsEaten(const Scenario& scenario, const Values& arguments) {
    const Scene scene = fightScene(scenario, arguments);
    const Attack attack = simulate(scene.garden, scene.row());
    const auto step = [scene, attack](qint64 round) -> Step {
        if (round > attack.rounds)
            return {ending(attack), scene.afterRound(round)};
        return {
            Message::verbatim(showCall("theZombiesAteYourBrains", sidesAfter(scene, attack, round), haskell)),
            scene.afterRound(round)};
    };
    return answerOf(truth(attack.outcome == Outcome::Eaten), {attack.rounds + 2, step}, scene.lightAll(),
                    scene.afterRound(attack.rounds + 1));
}

} // namespace playbench::lawn
