#pragma once

#include "core/championship/import/formats.h"

/// What the preview says of an import.
namespace playbench::championship {

Message summarise(const Scenario& season);
Change describeChange(const Scenario& before, const Scenario& after);

} // namespace playbench::championship
