#include "core/lawn/model/validation.h"

#include "core/common/validation.h"

namespace playbench::lawn {
namespace {

template <class Stats, class Fields>
void checkEntries(Validation& check, const QMap<QString, Stats>& entries, const Fields& fields) {
    check.atMost(entries.size(), maxCatalogue, Message::tr("catalogue entries"));
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (const std::optional<Message> mistake = nameMistake(entry.key()))
            check.add(error("bad-name", {}, *mistake));
        for (const StatField<Stats>& field : fields)
            check.within(entry.value().*field.member, field.least, maxStat);
    }
}

} // namespace

Problems validate(const Scenario& scenario) {
    Validation check;
    checkEntries(check, scenario.catalogue.plants, plantFields);
    checkEntries(check, scenario.catalogue.zombies, zombieFields);
    check.within(scenario.budget, 0, maxBudget);
    check.atMost(scenario.shop.size(), maxShop, Message::tr("plants in the shop"));
    check.atMost(scenario.columns, maxColumns, Message::tr("tiles in a lane"));
    check.atMost(std::ssize(scenario.lanes), maxLanes, Message::tr("lanes"));
    for (const Lane& lane : scenario.lanes)
        check.atMost(lane.horde.size(), maxHorde, Message::tr("zombies in a lane"));
    check.atMost(std::ssize(scenario.queries), maxQueries, Message::tr("queries"));
    for (const Query& query : scenario.queries) {
        check.within(query.lane + 1, 1, std::ssize(scenario.lanes));
        check.atMost(std::ssize(query.conditions), maxConditions, Message::tr("conditions"));
    }
    return check.problems();
}

LongNames longNames(const Scenario& scenario) {
    LongNames names;
    for (const QString& name : scenario.catalogue.plants.keys() + scenario.catalogue.zombies.keys())
        names.check(name, Message::tr("Catalogue"));
    for (int number = 0; const Lane& lane : scenario.lanes)
        names.check(lane.name, Message::tr("Lane %1"), ++number);
    for (int number = 0; const Query& query : scenario.queries)
        names.check(query.name, Message::tr("Query %1"), ++number);
    if (scenario.puzzle) {
        names.check(scenario.puzzle->title, Message::tr("Puzzle"));
        names.check(scenario.puzzle->goal, Message::tr("Puzzle"), 0, maxRemarkLength);
    }
    names.checkAliases(scenario.aliases);
    return names;
}

} // namespace playbench::lawn
