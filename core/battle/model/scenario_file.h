#pragma once

#include "core/battle/model/scenario.h"
#include "core/files/json/json_reader.h"

#include <QCborMap>

namespace playbench::battle {

Scenario readScenario(JsonNode& root);
QCborMap writeScenario(const Scenario& scenario);

} // namespace playbench::battle
