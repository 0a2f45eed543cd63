#include "core/lawn/tables/tables.h"

#include "core/common/cancelled.h"
#include "core/lawn/model/subject.h"
#include "core/lawn/rules/rules.h"
#include "core/lawn/rules/shop.h"
#include "core/lawn/search/defence.h"

namespace playbench::lawn {
namespace {

using enum ColumnType;

Column plantsColumn(const Message& help) {
    return {"plants", Text, Message::tr("Plants"), help};
}

Column costColumn() {
    return {"cost", Number, Message::tr("Cost")};
}

} // namespace

Table shopTable(const Scenario& scenario, const Cancelled& cancelled) {
    std::vector<Row> rows;
    for (const Terrain terrain : allTerrains)
        rows.push_back({tokenOf(terrainTokens(), terrain), scenario.budget,
                        countPurchases(scenario, terrain,
                                       partOf(cancelled, std::ssize(rows), std::ssize(allTerrains)))});
    return makeTable({terrainColumn(),
                      {"budget", Number, Message::tr("Budget")},
                      {"purchases", Number, Message::tr("Purchases"),
                       Message::tr("T6: every choice of shop plants that suit the terrain, within the "
                                   "budget. Buying nothing counts.")}},
                     std::move(rows));
}

Table purchasesTable(const Scenario& scenario, qint64 limit) {
    Table table{
        {terrainColumn(), plantsColumn(Message::tr("T6: the cheapest purchases come first.")), costColumn()}};
    const auto lists = std::make_shared<std::vector<PurchaseList>>();
    for (const Terrain terrain : allTerrains) {
        lists->emplace_back(scenario, terrain, limit);
        table.rowCount += lists->back().size();
        table.isCut |= lists->back().isCut();
    }
    if (table.isCut)
        table.note = Message::tr("The list is cut at %1 purchases a terrain.").with(limit);
    const auto locate = [lists](qint64 index) {
        size_t terrain = 0;
        for (; index >= (*lists)[terrain].size(); ++terrain)
            index -= (*lists)[terrain].size();
        return std::pair(terrain, index);
    };
    table.subject = [lists, locate](qint64 row, const QString&) {
        const auto [terrain, index] = locate(row);
        return Subject{.line = (*lists)[terrain].at(index), .terrain = allTerrains[terrain]};
    };
    table.row = [lists, locate](qint64 row) -> Row {
        const auto [terrain, index] = locate(row);
        return {terrainTokens()[terrain], namesOf((*lists)[terrain].at(index)),
                (*lists)[terrain].costAt(index)};
    };
    return table;
}

Table defenceTable(const Scenario& scenario, const Cancelled& cancelled) {
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Lane& lane : scenario.lanes) {
        const auto index = static_cast<int>(rows.size());
        const Defence defence =
            cheapestDefence(scenario, lane, partOf(cancelled, index, std::ssize(scenario.lanes)));
        subjects.push_back({.lane = index, .line = defence.line, .terrain = lane.terrain});
        rows.push_back({rows.size() + 1, defence.line.has_value(), namesOf(defence.line.value_or(Line())),
                        defence.line ? Cell(defence.cost) : Cell(), defence.isProven});
    }
    Table table =
        makeTable({laneColumn(),
                   {"possible", Flag, Message::tr("Possible"),
                    Message::tr("Some line of shop plants fits the lane and defends it.")},
                   plantsColumn(Message::tr("The cheapest such line, from the house outward.")),
                   costColumn(),
                   {"proven", Flag, Message::tr("Proven"),
                    Message::tr("No: the search was too large to finish, so a cheaper line may exist.")}},
                  std::move(rows));
    return withSubjects(std::move(table), std::move(subjects));
}

Message zombossVerdict(const Scenario& scenario, const QStringList& horde) {
    const std::optional<Line> line = cheapestReassurance(scenario, horde);
    if (!line)
        return Message::tr("Nervous at any budget: the shop lacks the air-hitters or water plants that this "
                           "horde calls for.");
    const qint64 cost = costOf(scenario.catalogue, *line);
    return (cost > scenario.budget ? Message::tr("Nervous: enough plants, enough air-hitters and three water "
                                                 "plants cost at least %1, and the budget is %2.")
                                   : Message::tr("Not nervous: %1 of the %2 sun buy enough plants, enough "
                                                 "air-hitters and three water plants."))
        .with(cost, scenario.budget);
}

Table zombossTable(const Scenario& scenario) {
    std::vector<Row> rows;
    for (const Lane& lane : scenario.lanes) {
        const std::optional<Line> line = cheapestReassurance(scenario, lane.horde);
        const qint64 cost = line ? costOf(scenario.catalogue, *line) : 0;
        const bool isNervous = !line || cost > scenario.budget;
        rows.push_back({rows.size() + 1, isNervous, isNervous ? Cell() : Cell(namesOf(*line)),
                        isNervous ? Cell() : Cell(cost), zombossVerdict(scenario, lane.horde)});
    }
    Table table = makeTable(
        {laneColumn(),
         {"nervous", Flag, Message::tr("Human is nervous"),
          Message::tr(
              "T9: every purchase has too few plants, too few air-hitters, or at most two water plants.")},
         {"counterexample", Text, Message::tr("Counterexample"),
          Message::tr("The cheapest purchase with none of those faults.")},
         {"counterexample_cost", Number, Message::tr("Its cost")},
         {"verdict", Text, Message::tr("Verdict")}},
        std::move(rows));
    table.subject = laneOfRow;
    return table;
}

Table queriesTable(const Scenario& scenario) {
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Query& query : scenario.queries) {
        subjects.push_back({.lane = query.lane, .query = static_cast<int>(rows.size())});
        QStringList names;
        for (const int tile : matchingTiles(scenario, query))
            names << scenario.lanes[query.lane].tiles[tile]->name();
        rows.push_back({query.name, query.lane + 1, names.size(), names});
    }
    Table table = makeTable({{"query", Text, Message::tr("Query")},
                             laneColumn(),
                             {"count", Number, Message::tr("Count")},
                             plantsColumn(Message::tr("C4, T10: those that meet every condition."))},
                            std::move(rows));
    if (scenario.queries.empty())
        table.note = Message::tr("There are no queries yet.");
    return withSubjects(std::move(table), std::move(subjects));
}

} // namespace playbench::lawn
