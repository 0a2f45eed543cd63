#include "core/maze/model/scenario_file.h"

#include "core/files/json/json_writer.h"
#include "core/maze/model/matrix.h"
#include "core/maze/model/validation.h"

namespace playbench::maze {
namespace {

Scenario readGrid(const JsonNode& node) {
    const std::vector<JsonNode> rows = node.items(maxSide, Message::tr("rows"));
    const auto symbols = [](const JsonNode& row) { return row.text().remove(' '); };
    const qsizetype columns = rows.empty() ? 0 : symbols(rows.front()).size();
    if (node.hasFailed())
        return {};
    if (const std::optional<Problem> mistake = sizeMistake(std::ssize(rows), columns)) {
        node.report({*mistake});
        return {};
    }
    MatrixReader reader(static_cast<int>(rows.size()), static_cast<int>(columns));
    for (const JsonNode& row : rows) {
        if (row.failIfCancelled())
            return {};
        if (const std::optional<Problem> mistake = reader.addRow(symbols(row)))
            row.report({*mistake});
    }
    return reader.scenario();
}

std::optional<int> readIfGiven(const JsonNode& node, int least, int most) {
    return node.exists() ? std::optional(node.integer(least, most, least)) : std::nullopt;
}

QCborValue writeIfGiven(std::optional<int> value) {
    return onlyIf(value.has_value(), value.value_or(0));
}

/// Release 1.1 would open a level with these rules, and ignore them.
bool needsVersion2(const Scenario& scenario) {
    return scenario.bombsAllowed || scenario.ticksAllowed ||
           std::ranges::any_of(scenario.bombs, [](const Bomb& bomb) { return bomb.range.has_value(); });
}

Bomb readBomb(JsonNode node, const Grid& grid) {
    Bomb bomb{
        {node.required("row").integer(0, maxSide - 1, 0), node.required("column").integer(0, maxSide - 1, 0)},
        node["delay"].integer(0, maxDelay, 0)};
    bomb.range = readIfGiven(node["range"], 1, maxRange);
    bomb.unknown = node.unknownFields();
    if (const std::optional<Problem> mistake = bombMistake(grid, bomb.position); mistake && !node.hasFailed())
        node.report({*mistake});
    return bomb;
}

QCborMap writeBomb(const Bomb& bomb) {
    return jsonRecord({{"row", bomb.position.row},
                       {"column", bomb.position.column},
                       {"delay", bomb.delay},
                       {"range", writeIfGiven(bomb.range)}},
                      bomb.unknown);
}

} // namespace

Scenario readScenario(JsonNode& root) {
    Scenario scenario = readGrid(root.required("grid"));
    scenario.range = root["range"].integer(1, maxRange, scenario.range);
    scenario.fuse = root["fuse"].integer(minFuse, maxFuse, scenario.fuse);
    scenario.bombsAllowed = readIfGiven(root["bombsAllowed"], 0, maxBombs);
    scenario.ticksAllowed = readIfGiven(root["ticksAllowed"], 1, maxTicksAllowed);
    for (const JsonNode& node : root["bombs"].items(maxBombs, Message::tr("bombs")))
        scenario.bombs << readBomb(node, scenario.grid);
    scenario.puzzle = readPuzzle(root);
    scenario.unknown = root.unknownFields();
    if (!root.hasFailed())
        root.report(validate(scenario));
    return scenario;
}

QCborMap writeScenario(const Scenario& scenario) {
    QCborArray rows;
    for (int row = 0; row < scenario.grid.rows(); ++row)
        rows.append(matrixRow(scenario, row));
    return jsonRecord({{"version", onlyIf(needsVersion2(scenario), 2)},
                       {"puzzle", writePuzzle(scenario.puzzle)},
                       {"range", scenario.range},
                       {"fuse", scenario.fuse},
                       {"bombsAllowed", writeIfGiven(scenario.bombsAllowed)},
                       {"ticksAllowed", writeIfGiven(scenario.ticksAllowed)},
                       {"grid", oneALine(rows)},
                       {"bombs", oneALine(jsonList(scenario.bombs, writeBomb))}},
                      scenario.unknown);
}

} // namespace playbench::maze
