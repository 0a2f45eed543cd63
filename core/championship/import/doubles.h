#pragma once

#include "core/championship/import/source.h"

/// A place that two drivers have, or a driver with two places. Either may be a slip, and both change points.
namespace playbench::championship {

/// The exam counts its rows as printed, and until 1964 drivers really shared cars.
bool areDoublesUsual(int year, const Settings& settings);

// Each follows its setting, `tied` or `twice`, or else asks. No row is moved or taken out.
void settleTies(Session& session, const QList<Driver>& drivers, const Message& where,
                const Settings& settings, Problems& problems);
void settleTwiceListed(Session& session, const QList<Driver>& drivers, const Message& where,
                       const Settings& settings, Problems& problems);

} // namespace playbench::championship
