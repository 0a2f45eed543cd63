#include "core/championship/exercise/lists.h"

#include "core/championship/model/edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/tables/tables.h"

namespace playbench::championship {
namespace {

QList<int> numbersOf(const QList<Driver>& drivers) {
    QList<int> numbers;
    for (const Driver& driver : drivers)
        numbers << (numbers.contains(driver.number.toInt()) ? 0 : driver.number.toInt());
    int free = 1;
    for (int& each : numbers) {
        while (each <= 0 && numbers.contains(free))
            ++free;
        each = each > 0 ? each : free;
    }
    return numbers;
}

const Values& fieldsOf(const Value& row, const std::vector<Value::Kind>& kinds, const Message& wanted) {
    if (!std::ranges::equal(row.items, kinds, {}, &Value::kind))
        refuseValue(row, python, wanted);
    return row.items;
}

} // namespace

Value driverList(const Scenario& season) {
    const QList<Driver> drivers = driversAsOf(season);
    const QList<int> numbers = numbersOf(drivers);
    Value rows = list({});
    for (qsizetype index = 0; index < drivers.size(); ++index) {
        Driver driver = drivers[index];
        if (driver.surname.isEmpty())
            rename(driver, driver.name);
        rows.items.push_back(list({number(numbers[index]), string(driver.surname), string(driver.givenName),
                                   string(nameOfId(season.teams, driver.team)), string(driver.country)}));
    }
    return rows;
}

Value raceList(const Scenario& season) {
    const QList<int> numbers = numbersOf(driversAsOf(season));
    const QHash<QString, int> indexes = indexById(season.drivers);
    Value rows = list({});
    for (const Round& round : season.rounds) {
        for (const Session& race : racesOf(round)) {
            QList<Entry> placed = race.results;
            placed.removeIf([](const Entry& entry) { return entry.position == 0; });
            std::ranges::stable_sort(placed, {}, &Entry::position);
            if (!placed.isEmpty())
                rows.items.push_back(list({string(round.name), listOf(placed, [&](const Entry& entry) {
                                               return number(numbers[indexes[entry.driver]]);
                                           })}));
        }
    }
    return rows;
}

Scenario seasonOf(const Value& drivers, const Value& races, const PointsByPlace& points) {
    if (drivers.kind != Value::List || races.kind != Value::List)
        throw Refusal{Message::tr("Give pilotos and carreras by those names, or both as lists.")};
    Scenario season{.ownSystem = plainSystem(points), .system = plainSystem(points)};
    for (const Value& row : drivers.items) {
        const Values& fields =
            fieldsOf(row, {Value::Number, Value::String, Value::String, Value::String, Value::String},
                     Message::tr("[number, surname, name, team, country]"));
        const QString id = QString::number(fields[0].number);
        if (indexOfId(season.drivers, id) >= 0)
            throw Refusal{Message::tr("Two drivers have the number %1.").with(id)};
        season.drivers.append({id, (fields[2].text + ' ' + fields[1].text).trimmed(), fields[2].text,
                               fields[1].text, fields[4].text, id, teamNamed(season, fields[3].text)});
    }
    for (const Value& row : races.items) {
        const Values& fields = fieldsOf(row, {Value::String, Value::List}, Message::tr("[race, [numbers]]"));
        addRound(season, fields[0].text);
        Session& race = season.rounds.last().race();
        for (const Value& car : fields[1].items) {
            const int driver =
                car.kind == Value::Number ? indexOfId(season.drivers, QString::number(car.number)) : -1;
            if (driver < 0)
                refuseValue(car, python, Message::tr("one of the drivers' numbers"));
            race.results << entryFor(season.drivers[driver]);
            race.results.last().position = static_cast<int>(race.results.size());
        }
    }
    if (const std::optional<Problem> mistake = sizeMistake(season))
        throw Refusal{mistake->message};
    return season;
}

} // namespace playbench::championship
