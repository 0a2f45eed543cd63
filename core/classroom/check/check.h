#pragma once

#include "core/classroom/check/submissions.h"
#include "core/classroom/check/verdict.h"

namespace playbench::classroom {

inline constexpr int maxCalls = 1'000;

struct CheckRequest {
    struct Part {
        const ExerciseSheet* sheet = nullptr;
        std::any scenario; ///< Gives the cases their plants, board or roster.
    };

    std::vector<Part> parts; ///< One sheet, or the exam's two.
    QStringList paths;
    QMap<QString, QString> names; ///< A function's other names, between commas, by its item or usual name.
    bool isSandboxed = true;      ///< With no sandbox to be had, the check is refused unless this is false.
    QString model;                ///< A solution whose answers are the ones expected. May be empty.
    QString calls;                ///< A file of further calls, which needs a model. May be empty.

    [[nodiscard]] ExerciseSheets sheets() const;
};

/// Runs the sheets' test files on each student's program, several at a time.
Result<Reports> check(const CheckRequest& request, const Cancelled& cancelled = {});

/// Every file on disk that the check reads.
QStringList filesReadBy(const CheckRequest& request);

} // namespace playbench::classroom
