#pragma once

#include "app/cli_output.h"
#include "core/classroom/check.h"
#include "core/common/csv.h"
#include "core/scenario/kinds.h"

namespace playbench::cli {

/// Prints the bare answer, a line at a time.
ExitStatus printAnswer(const AnyScenario& scenario, const QString& call);
/// Fails unless every checked function passes.
ExitStatus printVerdicts(const classroom::CheckRequest& request, const Output& output,
                         const CsvDialect& dialect);
ExitStatus writeKit(const classroom::ExerciseSheet& sheet, const std::any& scenario, const Output& folder,
                    bool isForced);

} // namespace playbench::cli
