#pragma once

#include "core/files/json/json_reader.h"
#include "core/maze/model/scenario.h"

#include <QCborMap>

namespace playbench::maze {

Scenario readScenario(JsonNode& root);
QCborMap writeScenario(const Scenario& scenario);

} // namespace playbench::maze
