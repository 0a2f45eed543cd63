#include "core/maze/model/scenario_file.h"

#include "core/files/json_writer.h"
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

Bomb readBomb(JsonNode node, const Grid& grid) {
    Bomb bomb{
        {node.required("row").integer(0, maxSide - 1, 0), node.required("column").integer(0, maxSide - 1, 0)},
        node["delay"].integer(0, maxDelay, 0),
        node.unknownFields()};
    if (const std::optional<Problem> mistake = bombMistake(grid, bomb.position); mistake && !node.hasFailed())
        node.report({*mistake});
    return bomb;
}

QCborMap writeBomb(const Bomb& bomb) {
    return jsonRecord({{"row", bomb.position.row}, {"column", bomb.position.column}, {"delay", bomb.delay}},
                      bomb.unknown);
}

} // namespace

Scenario readScenario(JsonNode& root) {
    Scenario scenario = readGrid(root.required("grid"));
    scenario.range = root["range"].integer(1, maxRange, scenario.range);
    scenario.fuse = root["fuse"].integer(minFuse, maxFuse, scenario.fuse);
    for (const JsonNode& node : root["bombs"].items(maxBombs, Message::tr("bombs")))
        scenario.bombs << readBomb(node, scenario.grid);
    scenario.unknown = root.unknownFields();
    if (!root.hasFailed())
        root.report(validate(scenario));
    return scenario;
}

QCborMap writeScenario(const Scenario& scenario) {
    QCborArray rows;
    for (int row = 0; row < scenario.grid.rows(); ++row)
        rows.append(matrixRow(scenario, row));
    return jsonRecord({{"range", scenario.range},
                       {"fuse", scenario.fuse},
                       {"grid", oneALine(rows)},
                       {"bombs", oneALine(jsonList(scenario.bombs, writeBomb))}},
                      scenario.unknown);
}

} // namespace playbench::maze
