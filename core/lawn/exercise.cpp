#include "core/lawn/exercise.h"

#include "core/lawn/combat.h"
#include "core/lawn/rules.h"
#include "core/lawn/shop.h"
#include "core/lawn/tables.h"

// Each answer is worked out from the item's example, with the same rules as the tables.
namespace playbench::lawn {
namespace {

constexpr auto combat = "lawn-exercise";
constexpr auto legion = "lawn-legion";
constexpr auto terrain = "lawn-zomboss";

/// As Haskell prints the sheet's tuples.
QString tupleOf(const PlantStats& stats) {
    return QString("(%1,%2,%3,%4,%5)")
        .arg(stats.shots)
        .arg(stats.toughness)
        .arg(stats.sun)
        .arg(stats.damage)
        .arg(stats.period);
}

QString tupleOf(const ZombieStats& stats) {
    return QString("(%1,%2)").arg(stats.bites).arg(stats.defence);
}

/// The lane's plants and zombies after its first round, the dead among them.
std::pair<QStringList, QStringList> afterOneRound(const Scenario& scenario, const Lane& lane) {
    const Duel duel = simulate(scenario, lane).duels.front();
    std::pair<QStringList, QStringList> tuples;
    for (int tile = 0; tile <= duel.tile; ++tile) {
        PlantStats stats = statsOf(scenario.catalogue, *lane.tiles[tile]);
        stats.toughness = tile == duel.tile ? duel.toughnessAfter(1) : stats.toughness;
        tuples.first << tupleOf(stats);
    }
    for (const QString& zombie : lane.horde) {
        ZombieStats stats = scenario.catalogue.zombies[zombie];
        stats.defence = tuples.second.isEmpty() ? duel.defenceAfter(1) : stats.defence;
        tuples.second << tupleOf(stats);
    }
    return tuples;
}

template <class Describe>
CellList eachPlant(const Scenario& scenario, int lane, Describe describe) {
    CellList cells;
    for (const Plant& plant : scenario.lanes[lane].line())
        cells.emplace_back(describe(statsOf(scenario.catalogue, plant)));
    return cells;
}

CellList specialtiesIn(const Scenario& scenario, int lane) {
    return eachPlant(scenario, lane,
                     [](const PlantStats& stats) { return tokenOf(specialtyTokens(), specialtyOf(stats)); });
}

CellList costsIn(const Scenario& scenario, int lane) {
    return eachPlant(scenario, lane, [](const PlantStats& stats) { return stats.cost; });
}

Message yesOrNo(bool answer) {
    return answer ? Message::tr("Yes") : Message::tr("No");
}

Message specialty(const Scenario& s) {
    const auto of = [&s](const QString& name) {
        return Message::tr("%1 is %2").with(name, explainSpecialty(statsOf(s.catalogue, {name})));
    };
    return Message::tr("%1 %2 %3").with(of("sunflower"), of("peaShooter(1)"), of("nut"));
}

Message needsDefending(const Scenario& s) {
    return Message::tr("It does when every plant is a provider. linea1: %1 (%2). linea3: %3 (%4).")
        .with(yesOrNo(needsDefence(s.catalogue, s.lanes[0].line())), specialtiesIn(s, 0),
              yesOrNo(needsDefence(s.catalogue, s.lanes[2].line())), specialtiesIn(s, 2));
}

Message power(const Scenario& s) {
    return Message::tr("nut: %1 puffShroom: %2 linea4's powers are %3, so its total is %4.")
        .with(explainPower(statsOf(s.catalogue, {"nut"})), explainPower(statsOf(s.catalogue, {"puffShroom"})),
              eachPlant(s, 3, powerOf), totalPower(s.catalogue, s.lanes[3].line()));
}

Message counts(const Scenario& s) {
    const auto count = [&s](int query) { return matchingTiles(s, s.queries[query]).size(); };
    return Message::tr("Giving sun in linea1: %1. Power over 3 in linea2: %2. Toughness over 5 in linea2: "
                       "%3. Damage − period even in linea3: %4.")
        .with(count(0), count(1), count(2), count(3));
}

Message mixed(const Scenario& s) {
    return Message::tr("It takes two or more plants, and no neighbours of one specialty. linea2: %1 (%2).")
        .with(yesOrNo(isMixed(s.catalogue, s.lanes[1].line())), specialtiesIn(s, 1));
}

Message round(const Scenario& s) {
    const auto [plants, zombies] = afterOneRound(s, s.lanes[0]);
    const Duel duel = simulate(s, s.lanes[0]).duels.front();
    return Message::tr("The pair (plant, zombie) becomes (%1, %2). Both strike at once: the plant takes %3 "
                       "bites, down to no less than 0, and "
                       "the zombie loses %4. The sheet "
                       "prints (1,0,0,1,1) for the plant, but a round does not change its shots.")
        .with(plants.last(), zombies.first(), duel.bites, duel.power);
}

Message massAttack(const Scenario& s) {
    const auto [plants, zombies] = afterOneRound(s, s.lanes[2]);
    return Message::tr("([%1], [%2]). Only the last plant and the first zombie fight, and one that reached 0 "
                       "would leave its list.")
        .with(plants.join(','), zombies.join(','));
}

Message brains(const Scenario& s) {
    const Attack attack = simulate(s, s.lanes[0]);
    return Message::tr("%1. %2. Rounds repeat until one side is gone; if both go at once, the lane is safe.")
        .with(yesOrNo(attack.outcome == Outcome::Eaten), laneVerdict(1, attack));
}

Message combinations(const Scenario& s) {
    return Message::tr("Water takes: %1. A roof takes each of the %2 land plants in a flower pot.")
        .with(namesOf(plantsFor(s.catalogue, s.shop, Terrain::Water)),
              plantsFor(s.catalogue, s.shop, Terrain::Roof).size());
}

Message carriedCost(const Scenario& s, const Plant& plant) {
    return Message::tr("%1 costs %2 + %3 = %4.")
        .with(plant.name(), carrierCost, statsOf(s.catalogue, {plant.species}).cost,
              statsOf(s.catalogue, plant).cost);
}

Message cost(const Scenario& s) {
    return carriedCost(s, {"peaShooter(1)", Carrier::FlowerPot});
}

Message plantable(const Scenario& s) {
    const Plant plant{"wallNut(10)", Carrier::LilyPad};
    return Message::tr("%1: a lily pad lets a land plant stand on water. %2")
        .with(yesOrNo(suits(s.catalogue, plant, Terrain::Water) && statsOf(s.catalogue, plant).cost == 90),
              carriedCost(s, plant));
}

Message wellBuilt(const Scenario& s) {
    const auto fault = [&s](int tile) {
        return misplacement(s.catalogue, *s.lanes[0].tiles[tile], Terrain::Roof);
    };
    return Message::tr("Lane 1 well built: %1. %2 %3\nLane 2 increasing: %4, since its costs are %5.")
        .with(yesOrNo(isWellBuilt(s.catalogue, s.lanes[0])), fault(2), fault(3),
              yesOrNo(isIncreasing(s.catalogue, s.lanes[1].line())), costsIn(s, 1));
}

Message value(const Scenario& s) {
    return Message::tr("Lane 3's plants cost %1, which add up to %2.")
        .with(costsIn(s, 2), costOf(s.catalogue, s.lanes[2].line()));
}

Message investments(const Scenario& s) {
    const PurchaseList purchases(s, Terrain::Land, defaultPurchasesLimit);
    QStringList lists;
    for (qint64 index = 0; index < purchases.size(); ++index)
        lists << '[' + namesOf(purchases.at(index)).join(", ") + ']';
    return Message::tr("%1 purchases: %2. Order does not matter, and buying nothing counts. Raise the budget "
                       "to see more.")
        .with(countPurchases(s, Terrain::Land), lists);
}

Message attackable(const Scenario& s) {
    const auto can = [&s](const QString& plant, const QString& zombie) {
        return yesOrNo(canAttack(s.catalogue, {plant}, s.catalogue.zombies[zombie].medium));
    };
    return Message::tr("It takes the same medium, or an air zombie and a cactus. cactus on balloonZombie: "
                       "%1. tangleKelp on snorkelZombie: %2.")
        .with(can("cactus", "balloonZombie"), can("tangleKelp", "snorkelZombie"));
}

Message counters(const Scenario& s) {
    return Message::tr("%1: in lane 4, %2 are matched in turn with %3.")
        .with(yesOrNo(countersHorde(s.catalogue, s.lanes[3])), namesOf(s.lanes[3].line()), s.lanes[3].horde);
}

Message nervous(const Scenario& s) {
    return Message::tr("%1 That cheapest purchase is: %2.")
        .with(zombossVerdict(s, s.lanes[0].horde), namesOf(cheapestReassurance(s, s.lanes[0].horde).value()));
}

Message criteria(const Scenario& s) {
    const Query& query = s.queries.front();
    CellList findings;
    for (const Plant& plant : s.lanes[query.lane].line())
        findings.emplace_back(
            Message::tr("%1 meets %2")
                .with(plant.name(),
                      std::ranges::count_if(query.conditions, std::bind_front(meets, s.catalogue, plant))));
    return Message::tr("A plant serves when it meets every condition. Of this query's %1: %2. Change the "
                       "conditions below to try others.")
        .with(query.conditions.size(), findings);
}

Message serving(const Scenario& s) {
    return Message::tr("[%1]. Of lane 1's plants, it alone both suits a roof and reaches the air.")
        .with(queriesTable(s).cell(0, "plants"));
}

} // namespace

std::vector<ExerciseItem> exerciseItems() {
    const auto by = onScenario<Scenario, Message (*)(const Scenario&)>;
    return {
        {"C1",
         "especialidad",
         Message::tr("What is a plant's specialty?"),
         combat,
         {"plants", 3, "specialty"},
         by(specialty)},
        {"C2",
         "necesitaSerDefendida",
         Message::tr("Does a line need defending?"),
         combat,
         {"lanes", 0, "needs_defence"},
         by(needsDefending)},
        {"C3",
         "potenciaTotal",
         Message::tr("What is the power of a plant, and of a line?"),
         combat,
         {"lanes", 3, "total_power"},
         by(power)},
        {"C4",
         "consultas",
         Message::tr("How many plants of a line meet a condition?"),
         combat,
         {"queries", 0, "count"},
         by(counts)},
        {"C5", "lineaMixta", Message::tr("Is a line mixed?"), combat, {"lanes", 1, "mixed"}, by(mixed)},
        {"C6",
         "rondaDeAtaque",
         Message::tr("What does one round do to a puffShroom and a gargantuar?"),
         "lawn-round",
         {"rounds", 0},
         by(round)},
        {"C7",
         "resultadoDeAtaque",
         Message::tr("What does one round do to linea3 and septimoRegimiento?"),
         combat,
         {"rounds", 33},
         by(massAttack)},
        {"C8",
         "theZombiesAteYourBrains",
         Message::tr("Does the legion eat linea1?"),
         legion,
         {"lanes", 0, "outcome"},
         by(brains)},
        {"T1",
         "planta",
         Message::tr("What can be planted on water and on a roof?"),
         terrain,
         {"plants", 9, "plant"},
         by(combinations)},
        {"T2", "costo", Message::tr("What does a plant cost?"), terrain, {"plants", 20, "cost"}, by(cost)},
        {"T3",
         "puedePlantarse",
         Message::tr("Can lilyPad(wallNut(10)) go on water for 90 sun?"),
         terrain,
         {"plants", 16},
         by(plantable)},
        {"T4",
         "bienArmada, esCreciente",
         Message::tr("Is a line well built? Do its costs increase?"),
         terrain,
         {"lanes", 0, "well_built"},
         by(wellBuilt)},
        {"T5", "valor", Message::tr("What does a line cost?"), terrain, {"lanes", 2, "cost"}, by(value)},
        {"T6",
         "enQueInvierto",
         Message::tr("What can 10 sun buy for land?"),
         terrain,
         {"purchases", 2},
         by(investments),
         {{"budget", "10"}}},
        {"T7",
         "puedeSerAtacadoPor",
         Message::tr("Which plants can attack a zombie?"),
         terrain,
         {"matchups", 56, "can_attack"},
         by(attackable)},
        {"T8",
         "queTePashaDrShombossh",
         Message::tr("Can each plant attack the zombie at its own index?"),
         terrain,
         {"lanes", 3, "counters_horde"},
         by(counters)},
        {"T9",
         "eshtashNervioshoHumano",
         Message::tr("Does every purchase within 130 sun fall short of the horde?"),
         terrain,
         {"zomboss", 0, "nervous"},
         by(nervous)},
        {"T10",
         "unaQueSirva",
         Message::tr("Which plant of a line meets a list of criteria?"),
         terrain,
         {"queries", 0},
         by(criteria)},
        {"T11",
         "consulta",
         Message::tr("Which plants of T4's roof line suit it, and can attack a balloonZombie?"),
         terrain,
         {"queries", 0, "plants"},
         by(serving)}};
}

} // namespace playbench::lawn
