#include "core/lawn/search/puzzle_course.h"

#include "core/common/random.h"
#include "core/lawn/search/puzzle.h"

namespace playbench::lawn {
namespace {

struct Wave {
    Terrain terrain;
    QStringList horde;
};

Scenario garden(int columns, int budget, const QStringList& shop, const std::vector<Wave>& waves,
                const std::vector<bool Scenario::*>& rules = {}) {
    Scenario scenario{.columns = columns, .budget = budget, .shop = shop, .puzzle = Puzzle()};
    for (const Wave& wave : waves)
        scenario.lanes.push_back(makeLane(wave.terrain, columns, {}, wave.horde));
    for (const auto rule : rules)
        scenario.*rule = true;
    return scenario;
}

std::vector<CoursePuzzle<Scenario>> makeCourse() {
    using enum Terrain;
    const QString pea1 = "peaShooter(1)";
    const QString pea2 = "peaShooter(2)";
    const QString pea3 = "peaShooter(3)";
    const QString puff = "puffShroom";
    const QString wall10 = "wallNut(10)";
    const QString wall20 = "wallNut(20)";
    const QString flag = "flagZombie";
    const QString balloon = "balloonZombie";
    const QString newspaper = "newspaperZombie";
    const QString football = "footballZombie";
    const QString dolphin = "dolphinRiderZombie";
    const QString snorkel = "snorkelZombie";
    return {
        {Message::tr("First shots"),
         Message::tr(
             "Each round, the zombie loses the plant's power, and the plant loses the zombie's bites."),
         100, garden(3, 200, {pea1, pea2, "sunflower"}, {{Land, {flag}}})},
        {Message::tr("Small and many"), Message::tr("A plant still fires in the round in which it falls."),
         20, garden(4, 150, {pea1, puff, wall10}, {{Land, {newspaper}}})},
        {Message::tr("Short of room"),
         Message::tr("Cheap plants are the best value, until the tiles run out."), 510,
         garden(4, 650, {pea1, pea2, pea3, puff}, {{Land, {football}}})},
        {Message::tr("Who goes first"),
         Message::tr(
             "Only the plant nearest the street fights. A tough one lasts longest against weak bites."),
         320, garden(5, 450, {pea1, pea3, puff}, {{Land, {flag, flag, newspaper, newspaper}}})},
        {Message::tr("One purse"),
         Message::tr("The lanes share the budget. Spend it where the horde is worst."), 415,
         garden(4, 550, {pea1, pea2, pea3, puff},
                {{Land, {flag}}, {Land, {flag, newspaper, newspaper}}, {Land, {}}})},
        {Message::tr("The pool"),
         Message::tr("Water plants swim free. A land plant needs a lily pad, for 30 more."), 75,
         garden(3, 200, {pea1, puff, "tangleKelp", "seaShroom"}, {{Water, {dolphin, snorkel, snorkel}}})},
        {Message::tr("The roof"),
         Message::tr("Every plant needs a pot, for 30 more, so one good plant may beat many cheap ones."),
         155, garden(6, 230, {pea1, pea2, puff, "cactus"}, {{Roof, {balloon, balloon}}})},
        {Message::tr("Out of reach"),
         Message::tr("Only a cactus hurts a balloon, and it must be in front when the balloon comes."), 145,
         garden(7, 400, {pea1, puff, "cactus"}, {{Land, {flag, balloon, newspaper}}}, {&Scenario::reach})},
        {Message::tr("All together"), Message::tr("When every plant fires, a wall buys them time."), 175,
         garden(6, 400, {pea3, puff, "nut", wall20}, {{Land, {"gargantuar"}}}, {&Scenario::volley})},
        {Message::tr("Behind a wall"),
         Message::tr("Put the wall nearest the street, and the shooter behind it."), 170,
         garden(3, 250, {pea1, pea2, wall10, wall20}, {{Land, {newspaper, newspaper}}}, {&Scenario::volley})},
        {Message::tr("The long siege"), Message::tr("With enough time, the weakest shooter will do."), 250,
         garden(4, 320, {pea1, pea2, wall10, "nut"}, {{Land, {football, football}}}, {&Scenario::volley})},
        {Message::tr("Covering fire"), Message::tr("Keep alive the one plant that reaches a balloon."), 185,
         garden(4, 260, {pea1, puff, "cactus", wall10}, {{Land, {balloon, newspaper, balloon}}},
                {&Scenario::volley, &Scenario::reach})},
        {Message::tr("Deep water"),
         Message::tr("The hardest hitter is the frailest, so it belongs at the back."), 75,
         garden(3, 150, {pea1, "seaShroom", "tangleKelp", wall10},
                {{Water, {dolphin, dolphin, snorkel, snorkel, dolphin}}}, {&Scenario::volley})},
        {Message::tr("Under cover"),
         Message::tr("Even a mushroom is a gun, while something else takes the bites."), 170,
         garden(4, 230, {pea1, puff, wall10, wall20, "cactus"}, {{Roof, {football, newspaper}}},
                {&Scenario::volley})},
        {Message::tr("One bite each"), Message::tr("A giant eats a wall as fast as a mushroom."), 330,
         garden(7, 420, {pea2, pea3, puff, wall10}, {{Land, {"gargantuar"}}}, {&Scenario::volley})},
        {Message::tr("The whole garden"),
         Message::tr("Land, pool and roof, with the whole shop and no sun to spare."), 990,
         garden(5, 990, plantNames(builtInCatalogue()),
                {{Land, {flag, balloon, newspaper}},
                 {Water, {dolphin, snorkel, balloon}},
                 {Roof, {football, flag}}},
                {&Scenario::reach})}};
}

/// The least that it costs to hold each lane with plants of one kind, if that can be done.
std::optional<qint64> costOfOneKind(const Scenario& puzzle) {
    qint64 total = 0;
    for (const Lane& lane : puzzle.lanes) {
        Scenario alone = puzzle;
        std::optional<qint64> least;
        for (const QString& species : puzzle.shop) {
            alone.lanes = {lane};
            for (int column = 0; column < puzzle.columns; ++column) {
                alone.lanes[0].tiles[column] = Plant{species};
                if (judge(alone, {}).stars > 0)
                    least = std::min(least.value_or(maxBudget), gardenCost(alone));
            }
        }
        if (!least)
            return std::nullopt;
        total += *least;
    }
    return total;
}

} // namespace

Scenario newPuzzle(Difficulty difficulty, quint32 seed) {
    const QStringList zombies{"flagZombie", "newspaperZombie", "balloonZombie", "footballZombie"};
    const int level = static_cast<int>(difficulty);
    for (Random random(seed);;) {
        std::vector<Wave> waves(level + 1, {Terrain::Land, {}});
        for (Wave& wave : waves)
            for (int count = random.between(1 + (level > 0 ? 1 : 0), 2 + level); count > 0; --count)
                wave.horde << zombies[random.below(static_cast<int>(zombies.size()))];
        Scenario puzzle =
            garden(random.between(4, 6), maxBudget,
                   {"peaShooter(1)", "peaShooter(2)", "peaShooter(3)", "puffShroom", "cactus"}, waves);
        puzzle.reach = difficulty == Difficulty::Hard;
        // The cheapest win by the sheets' rules spends every plant, so half are for shooters behind a wall.
        puzzle.volley = seed % 2 == 0;
        if (puzzle.volley)
            puzzle.shop = {"peaShooter(1)", "peaShooter(2)", "cactus", "wallNut(10)", "wallNut(20)"};
        const Solution solution = solve(puzzle);
        if (!solution.exists() || !solution.isProven() ||
            (puzzle.volley && !leavesPlantsStanding(puzzle, solution)))
            continue;
        const std::optional<qint64> obvious = costOfOneKind(puzzle);
        // By Difficulty: the budget, in percent of the cheapest win.
        constexpr std::array slack{150, 115, 100};
        puzzle.budget = static_cast<int>(solution.cost() * slack[level] / 100);
        if ((obvious && *obvious <= puzzle.budget) == (difficulty == Difficulty::Easy))
            return puzzle;
    }
}

const std::vector<CoursePuzzle<Scenario>>& puzzleCourse() {
    static const std::vector<CoursePuzzle<Scenario>> course = makeCourse();
    return course;
}

} // namespace playbench::lawn
