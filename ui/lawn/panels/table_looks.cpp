#include "ui/lawn/panels/table_looks.h"

#include "core/lawn/model/subject.h"
#include "core/lawn/rules/combat.h"
#include "ui/lawn/stage/plain_names.h"

namespace playbench::lawn {
namespace {

CellList countRuns(const CellList& items) {
    CellList runs;
    for (auto first = items.begin(); first != items.end();) {
        const QString name = fixedText(*first);
        const auto end =
            std::find_if(first, items.end(), [&name](const Cell& item) { return fixedText(item) != name; });
        runs.emplace_back(end - first == 1 ? name : displayText(end - first) + " × " + name);
        first = end;
    }
    return runs;
}

} // namespace

Table withRunsCounted(const Table& table) {
    Table counted = table;
    counted.row = [make = table.row](qint64 index) {
        Row row = make(index);
        for (Cell& cell : row)
            if (const auto* items = cell.as<CellList>())
                cell = countRuns(*items);
        return row;
    };
    return counted;
}

std::function<Table(const Table&)> onlyOnSale(const Scenario& scenario) {
    QSet<QString> terrains;
    for (const Lane& lane : scenario.lanes)
        terrains << tokenOf(terrainTokens(), lane.terrain).id;
    return [terrains, shop = scenario.shop](const Table& plants) {
        std::vector<Row> rows;
        std::vector<Subject> subjects;
        for (qint64 row = 0; row < plants.rowCount; ++row) {
            const auto subject = plants.subjectAt<Subject>(row);
            if (!shop.contains(subject.plant->species) ||
                !terrains.contains(fixedText(plants.cell(row, "terrain"))))
                continue;
            rows.push_back(plants.row(row));
            subjects.push_back(subject);
        }
        return withSubjects(makeTable(plants.columns, std::move(rows)), std::move(subjects));
    };
}

TableLook inPlainWords(TableLook look) {
    look.reshape = [before = look.reshape](const Table& table) {
        Table plain = before ? before(table) : table;
        plain.row = [make = plain.row, columns = plain.columns](qint64 index) {
            Row row = make(index);
            for (size_t column = 0; column < row.size(); ++column)
                // A lane's name is the user's own, even if it is "nut".
                if (columns[column].type == ColumnType::Text && columns[column].name != "name" &&
                    !row[column].isNone())
                    row[column] = plainNames(displayText(row[column]));
            return row;
        };
        return plain;
    };
    return look;
}

TableLook lanesLook(const Scenario& scenario, bool isInExercise) {
    if (isInExercise)
        return {.hiddenColumns = {"terrain", "plants", "horde", "outcome", "rounds", "plants_left",
                                  "zombies_left"}};
    const auto addVerdicts = [scenario](const Table& table) {
        Table told = table;
        told.columns.push_back({"verdict", ColumnType::Text, Message::tr("Verdict")});
        told.row = [make = table.row, attacks = simulate(scenario)](qint64 lane) {
            Row row = make(lane);
            row.emplace_back(laneVerdict(static_cast<int>(lane) + 1, attacks[lane]));
            return row;
        };
        return told;
    };
    return inPlainWords(
        {.hiddenColumns = {"lane", "terrain", "plants", "outcome", "rounds", "plants_left", "zombies_left",
                           "needs_defence", "mixed", "well_built", "increasing", "counters_horde"},
         .firstColumns = {"verdict", "cost", "total_power"},
         .reshape = addVerdicts,
         .wholeColumn = "verdict",
         .spareColumns = {"cost", "total_power", "horde"}});
}

} // namespace playbench::lawn
