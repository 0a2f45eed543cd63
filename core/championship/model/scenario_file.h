#pragma once

#include "core/championship/model/scenario.h"
#include "core/files/json/json_reader.h"

#include <QCborMap>

namespace playbench::championship {

Scenario readScenario(JsonNode& root);
QCborMap writeScenario(const Scenario& season);

} // namespace playbench::championship
