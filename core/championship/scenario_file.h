#pragma once

#include "core/championship/scenario.h"
#include "core/common/json_reader.h"

#include <QCborMap>

namespace playbench::championship {

Scenario readScenario(JsonNode& root);
QCborMap writeScenario(const Scenario& season);

} // namespace playbench::championship
