#pragma once

#include "core/common/json_reader.h"
#include "core/lawn/scenario.h"

#include <QCborMap>

namespace playbench::lawn {

Scenario readScenario(JsonNode& root);
QCborMap writeScenario(const Scenario& scenario);

} // namespace playbench::lawn
