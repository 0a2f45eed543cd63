#include "core/championship/exercise/sheet.h"

#include "core/championship/exercise/lists.h"
#include "core/championship/model/sessions.h"
#include "core/championship/tables/tables.h"
#include "core/classroom/kit.h"
#include "core/common/names.h"
#include "core/files/import_options.h"

namespace playbench::championship {
namespace {

constexpr int examRaces = 19;

/// The season that a call is about.
struct Subjects {
    Scenario season;
    bool isOwn = false; ///< It is the call's, not the user's.
    Values drivers = driverList(season).items;

    [[nodiscard]] Spotlight light(const QList<QList<int>>& places, qint64 time = 1) const {
        return {isOwn ? std::any(season) : std::any(), places, time};
    }
    /// Name, surname, team, country and points.
    [[nodiscard]] QString lineOf(const Standing& standing) const {
        const Values& fields = drivers[standing.index].items;
        return QStringList{fields[2].text, fields[1].text, fields[3].text, fields[4].text,
                           fixedText(standing.points)}
            .join(' ')
            .simplified();
    }
};

Subjects subjectsOf(const Scenario& scenario, const Values& arguments) {
    if (foldName(arguments[0].text) == "pilotos" && foldName(arguments[1].text) == "carreras")
        return {scenario};
    const auto either = [](const Value& given, const char* name, const Value& own) {
        return foldName(given.text) == name ? own : given;
    };
    return {seasonOf(either(arguments[0], "pilotos", driverList(scenario)),
                     either(arguments[1], "carreras", raceList(scenario)), scenario.system.racePoints),
            true};
}

Step pointsStep(const Subjects& subjects, const Standing& standing) {
    const Scenario& season = subjects.season;
    QMap<int, int> finishes;
    for (const Round& round : season.rounds)
        for (const Session& race : racesOf(round))
            for (const Entry& entry : race.results)
                if (entry.driver == season.drivers[standing.index].id && entry.position >= 1 &&
                    entry.position <= season.system.racePoints.size())
                    ++finishes[entry.position];
    QStringList terms;
    Fraction sum;
    for (auto [place, count] : finishes.asKeyValueRange()) {
        terms << QString::number(count) + " × " + fixedText(season.system.racePoints[place - 1]);
        sum += season.system.racePoints[place - 1] * count;
    }
    const Message text = sum != standing.points
                             ? Message::tr("%1: places give %3, and this season's other rules make it %4.")
                         : terms.isEmpty() ? Message::tr("%1: never in the points, so 0.")
                                           : Message::tr("%1: %2 = %3.");
    return {text.with(season.drivers[standing.index].name, terms.join(" + "), sum, standing.points),
            subjects.light({{standing.index}})};
}

Answer points(const Scenario& scenario, const Values& arguments) {
    const Subjects subjects = subjectsOf(scenario, arguments);
    Standings table = standings(subjects.season, Title::Drivers);
    const Lazy<Step> steps(std::ssize(table),
                           [subjects, table](qint64 place) { return pointsStep(subjects, table[place]); });
    std::ranges::sort(table, {}, &Standing::index);
    std::vector<QString> lines;
    for (const Standing& standing : table)
        lines.push_back(QString::number(subjects.drivers[standing.index].items[0].number) + ' ' +
                        subjects.lineOf(standing));
    return {lines, steps, subjects.light({}, 0), subjects.light({})};
}

Answer champions(const Scenario& scenario, const Values& arguments) {
    const Subjects subjects = subjectsOf(scenario, arguments);
    const Scenario& season = subjects.season;
    if (roundsRun(season) == 0)
        throw Refusal{Message::tr("No race has been run yet.")};
    std::vector<QString> lines;
    Steps steps;
    for (const Standing& standing : standings(season, Title::Drivers))
        if (standing.position == 1) {
            lines.push_back(subjects.lineOf(standing));
            steps.push_back(pointsStep(subjects, standing));
            steps.push_back({Message::tr("No driver has more."), steps.back().spotlight});
        }
    const QList<Driver> drivers = driversAsOf(season);
    for (const Standing& standing : standings(season, Title::Teams))
        if (const Team& team = season.teams[standing.index]; standing.position == 1) {
            lines.push_back(team.name + ' ' + fixedText(standing.points));
            QList<QList<int>> members;
            QStringList names;
            for (int driver = 0; driver < drivers.size(); ++driver)
                if (drivers[driver].team == team.id) {
                    members.append(QList{driver});
                    names << drivers[driver].name;
                }
            steps.push_back({Message::tr("%1 (%2) gathers %3, and no team has more.")
                                 .with(team.name, names, standing.points),
                             subjects.light(members)});
        }
    if (!isOver(season))
        steps.push_back({Message::tr("Races remain, so these are only the leaders."), subjects.light({})});
    return {lines, steps, subjects.light({}, 0),
            steps.empty() ? subjects.light({}) : steps.front().spotlight};
}

/// Those whose surname can be told from all else that a program prints, filled up to a small grid.
Values distinctDrivers(const Scenario& season) {
    Values all = driverList(season).items;
    all.resize(std::min<size_t>(all.size(), 40));
    QStringList words;
    for (const Value& row : all)
        for (const Value& field : row.items)
            words << ' ' +
                         field.text.toCaseFolded()
                             .normalized(QString::NormalizationForm_KD)
                             .removeIf([](QChar c) { return c.isMark(); }) +
                         ' ';
    Values drivers;
    for (size_t index = 0; index < all.size(); ++index) {
        const Values& fields = all[index].items;
        const auto isPlain = [](const QString& text) {
            return text.size() > 1 && std::ranges::none_of(text, [](QChar c) { return c.isDigit(); });
        };
        if (isPlain(fields[1].text) && isPlain(fields[3].text) &&
            words.filter(words[static_cast<qsizetype>(index) * 5 + 1]).size() == 1)
            drivers.push_back(all[index]);
    }
    const QStringList spares{"Abreu",   "Bustos",  "Cifuentes", "Duarte",
                             "Escobar", "Fajardo", "Galindo",   "Higuera"};
    for (qsizetype spare = 0; std::ssize(drivers) < spares.size(); ++spare)
        drivers.push_back(list({number(9'001 + spare), string(spares[spare]), string("Ana"),
                                string(spare % 2 == 0 ? "Ventisca" : "Centella"), string("Colombia")}));
    return drivers;
}

template <class Items>
void shuffle(Items& items, Random& random) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
        std::swap(items[last], items[random.below(last + 1)]);
}

Value pointsValue(Fraction points) {
    return name(fixedText(points));
}

/// None when a title is tied, which the exam leaves open.
std::optional<Value> championsOf(const Scenario& season) {
    const Standings drivers = standings(season, Title::Drivers);
    const Standings teams = standings(season, Title::Teams);
    if (teams.size() < 2 || drivers[0].points == drivers[1].points || teams[0].points == teams[1].points)
        return std::nullopt;
    return list({number(drivers[0].index), pointsValue(drivers[0].points),
                 string(season.teams[teams[0].index].name), pointsValue(teams[0].points)});
}

std::optional<Value> everyonesPoints(const Scenario& season) {
    Standings table = standings(season, Title::Drivers);
    std::ranges::sort(table, {}, &Standing::index);
    return listOf(table, [](const Standing& standing) { return pointsValue(standing.points); });
}

Cases casesFor(const Scenario& scenario, const QString& function,
               std::optional<Value> (*expectedOf)(const Scenario&)) {
    const Values roster = distinctDrivers(scenario);
    const auto caseOf = [&](const Value& drivers, const Value& races) -> std::optional<Case> {
        const std::optional<Value> expected =
            expectedOf(seasonOf(drivers, races, scenario.system.racePoints));
        if (!expected)
            return std::nullopt;
        return Case{showCall(function, {drivers, races}, python),
                    show(list({drivers, races, *expected}), python),
                    std::ssize(drivers.items) * std::ssize(races.items)};
    };
    // Everyone finishes every race, and every paying place is filled, as in the exam.
    const auto draw = [&](Random& random, int size, int raceCount) {
        Values drivers = roster;
        shuffle(drivers, random);
        const int least = std::max(5, static_cast<int>(scenario.system.racePoints.size()) + 1);
        drivers.resize(std::min<size_t>(drivers.size(), least + random.below(size)));
        std::ranges::sort(drivers, {}, [](const Value& row) { return row.items[0].number; });
        Value order = listOf(drivers, [](const Value& row) { return row.items[0]; });
        Value races = list({});
        for (int race = 0; race < raceCount; ++race) {
            shuffle(order.items, random);
            races.items.push_back(list({string(QString("GP ") + QChar('A' + race)), order}));
        }
        return caseOf(list(drivers), races);
    };
    Cases cases;
    if (const Value races = raceList(scenario);
        list(roster) == driverList(scenario) && !races.items.empty() && races.items.size() <= 30)
        if (const std::optional<Case> own = caseOf(list(roster), races))
            cases.push_back(*own);
    cases = withRandomCases(cases, 6, [&](Random& random, int size) { return draw(random, size, size); }, 50);
    return withRandomCases(
        cases, 6, [&](Random& random, int size) { return draw(random, size, examRaces); }, 100);
}

QString starterData(const Scenario& season) {
    const auto definition = [](const QString& name, const Message& help, const Value& rows) {
        QString text = commented(help.translated(), python) + name + " = [\n";
        for (const Value& row : rows.items)
            text += "    " + show(row, python) + ",\n";
        return text + "]\n\n";
    };
    return definition("pilotos", Message::tr("[number, surname, name, team, country]"), driverList(season)) +
           definition("carreras", Message::tr("[race, [numbers]]"), raceList(season)) +
           commented(Message::tr("The first places of each race get, in turn: %1. Nothing else scores.")
                         .with(formatPoints(season.system.racePoints))
                         .translated(),
                     python);
}

ExerciseSheet withDemands(ExerciseSheet sheet) {
    sheet.demands = {Message::tr("Give each function a contract: what it takes, and what it gives. That is a "
                                 "fifth of each question's points.")};
    sheet.namesNoFunctions = true;
    for (Function& function : sheet.functions)
        function.points = 15;
    return sheet;
}

} // namespace

const ExerciseSheet& exerciseSheet() {
    const auto lists = [](const std::any&) {
        return std::vector<Values>{{name("pilotos"), name("carreras")}};
    };
    static const ExerciseSheet sheet = withDemands(
        {"championship",
         "championship",
         Message::tr("The Formula 1 championship"),
         python,
         "championship-exercise",
         {{"4",
           "puntos",
           {"pilotos", "carreras"},
           Message::tr("How many points does each driver have?"),
           Message::tr("Print a line for each driver, in any order: number, name, surname, team, country and "
                       "points."),
           "puntos(pilotos, carreras)",
           onScenario<Scenario>(points),
           lists,
           onScenario<Scenario>(
               [](const Scenario& season) { return casesFor(season, "puntos", everyonesPoints); })},
          {"5",
           "campeones",
           {"pilotos", "carreras"},
           Message::tr("Which driver and which team are champions?"),
           Message::tr(
               "Print the driver with the most points (name, surname, team, country and points), then "
               "the team whose drivers have the most, with its total."),
           "campeones(pilotos, carreras)",
           onScenario<Scenario>(champions),
           lists,
           onScenario<Scenario>(
               [](const Scenario& season) { return casesFor(season, "campeones", championsOf); })}},
         [](const std::any&) { return QStringList{"pilotos", "carreras"}; },
         onScenario<Scenario>(starterData),
         {},
         [](const std::any&, const Function&, Values arguments) { return arguments; }});
    return sheet;
}

} // namespace playbench::championship
