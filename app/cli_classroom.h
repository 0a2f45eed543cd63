#pragma once

#include "app/cli_output.h"
#include "core/classroom/check/check.h"
#include "core/common/csv.h"
#include "core/scenario/kinds.h"

namespace playbench::cli {

/// Prints the bare answer, a line at a time.
ExitStatus printAnswer(const AnyScenario& scenario, const QString& call);
/// Fails unless every checked function passes.

struct CheckTable {
    QString name; ///< "marks", or else the verdicts.
    int scale = 0;
    CsvDialect dialect;
};

ExitStatus printCheck(const classroom::CheckRequest& request, const CheckTable& wanted, const Output& output);
ExitStatus writeKit(const classroom::ExerciseSheet& sheet, const std::any& scenario, const Output& folder,
                    bool isForced);

} // namespace playbench::cli
