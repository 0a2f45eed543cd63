#pragma once

#include "core/championship/model/scenario.h"

namespace playbench::championship {

struct PointsChange {
    QString name; ///< Of a driver or a team, with their class if the season has classes.
    Fraction before;
    Fraction after;
};

/// Whose points would change if a driver's results were erased: the other drivers', and then the teams'.
std::vector<PointsChange> changesOnErasing(const Scenario& season, const QString& driver);

} // namespace playbench::championship
