#pragma once

#include "core/classroom/gradebook/gradebook.h"
#include "core/files/json/json_reader.h"

#include <QCborMap>

namespace playbench::classroom {

Gradebook readGradebook(JsonNode& root);
QCborMap writeGradebook(const Gradebook& book);

} // namespace playbench::classroom
