#pragma once

#include "core/files/json/json_reader.h"
#include "core/lawn/model/scenario.h"

#include <QCborMap>

namespace playbench::lawn {

/// `scenario` has its lanes and catalogue already, and the queries before this one.
Query readQuery(JsonNode node, const Scenario& scenario);
QCborMap writeQuery(const Query& query);

} // namespace playbench::lawn
