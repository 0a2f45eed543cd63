#pragma once

#include "core/classroom/check/test_run.h"

namespace playbench::classroom {

/// One function to mark: a sheet's, or one that the teacher's calls add.
struct Task {
    QString function;
    QString item;
    QStringList names; ///< All that it may go by, with the usual one last.
    QStringList forbidden;
    int bench = 0; ///< Which of the examiner's.
};

/// Turns one student's files into a verdict on each task.
struct Examiner {
    std::vector<TestBench> benches;
    std::vector<Task> tasks;
    bool areNamesOpen = false; ///< See ExerciseSheet::namesNoFunctions.

    [[nodiscard]] Report examine(const Submission& submission, const Cancelled& cancelled) const;
    /// From now on, the benches expect what this submission answers.
    Problems learnFrom(const Submission& model, const Cancelled& cancelled);
};

} // namespace playbench::classroom
