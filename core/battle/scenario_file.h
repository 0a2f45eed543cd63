#pragma once

#include "core/battle/scenario.h"
#include "core/common/json_reader.h"

#include <QCborMap>

namespace playbench::battle {

Scenario readScenario(JsonNode& root);
QCborMap writeScenario(const Scenario& scenario);

} // namespace playbench::battle
