#pragma once

#include "core/championship/rules/standings.h"

namespace playbench::championship {

using TableMaker = std::function<Table(const Scenario&, const Cancelled&)>;

/// A table of the chosen class. With none chosen it is of the whole field, if there is an overall order, and
/// otherwise has each class's rows in turn, with a `class` column.
Table tableByClass(const Scenario& season, const QString& carClass, const TableMaker& make,
                   const Cancelled& cancelled);

} // namespace playbench::championship
