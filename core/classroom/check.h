#pragma once

#include "core/classroom/programs.h"
#include "core/common/table.h"

#include <QMap>

namespace playbench::classroom {

enum class Status { Pass, Fail, Error, Timeout, Missing, Unchecked };
const Tokens& statusTokens();

struct Verdict {
    const Function* function = nullptr;
    QString name; ///< What it is called in the program.
    Status status = Status::Unchecked;
    int passed = 0;
    int cases = 0;
    /// These three are of the smallest case that went wrong. `got` may also be a compiler's complaint.
    QString call;
    Cell expected;
    Cell got;
    QString stagedCall; ///< That case, as `ask` takes it.

    [[nodiscard]] bool isFault() const { return status != Status::Pass && status != Status::Unchecked; }
};

struct Report {
    Program program;
    std::vector<Verdict> verdicts; ///< One for each of the sheet's functions.

    [[nodiscard]] bool passes() const;
};

using Reports = std::vector<Report>;

struct CheckRequest {
    const ExerciseSheet* sheet = nullptr;
    std::any scenario; ///< Gives the cases their plants, board or roster.
    QStringList paths;
    QMap<QString, QString> names; ///< A function's other names, between commas, by its item or usual name.
    bool isSandboxed = true;      ///< With no sandbox to be had, the check is refused unless this is false.
};

/// Runs the sheet's test file on each program, several at a time. `onReport` hears of each as it is done, on
/// another thread.
Result<Reports> check(const CheckRequest& request, const Cancelled& cancelled = {},
                      const std::function<void(const Report&)>& onReport = {});

/// A row for each program and function.
Table verdictsTable(const Reports& reports);
/// A row for each program, with a status for each checked function and how many of them pass.
Table marksTable(const ExerciseSheet& sheet, const Reports& reports);

} // namespace playbench::classroom
