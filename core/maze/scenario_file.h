#pragma once

#include "core/common/json_reader.h"
#include "core/maze/scenario.h"

#include <QCborMap>

namespace playbench::maze {

Scenario readScenario(JsonNode& root);
QCborMap writeScenario(const Scenario& scenario);

} // namespace playbench::maze
