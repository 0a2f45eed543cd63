#pragma once

#include "core/championship/rules/standings.h"
#include "core/classroom/answer.h"

namespace playbench::championship {

using namespace playbench::classroom;

inline constexpr Language python = Language::Python;

/// The exam's `Pilotos`. A driver whose number is missing or taken gets a free one.
Value driverList(const Scenario& season);
/// The exam's `Carreras`: each race that has been run, with the numbers of those who were placed.
Value raceList(const Scenario& season);
/// The season of two such lists, with nothing but `points` for the places.
Scenario seasonOf(const Value& drivers, const Value& races, const PointsByPlace& points);

} // namespace playbench::championship
