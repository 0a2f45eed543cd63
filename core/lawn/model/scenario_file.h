#pragma once

#include "core/files/json/json_reader.h"
#include "core/lawn/model/scenario.h"

#include <QCborMap>

namespace playbench::lawn {

Scenario readScenario(JsonNode& root);
QCborMap writeScenario(const Scenario& scenario);

} // namespace playbench::lawn
