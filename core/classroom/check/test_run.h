#pragma once

#include "core/classroom/check/sandbox.h"
#include "core/classroom/check/submissions.h"
#include "core/classroom/check/verdict.h"
#include "core/classroom/kit.h"

namespace playbench::classroom {

/// A test file works through groups of cases. "potencia" is the sheet's for that function, and "potencia+"
/// the teacher's calls to it.
inline QString callsGroup(const QString& function) {
    return function + '+';
}

/// One sheet's test file, and all that it needs besides a program.
struct TestBench {
    Language language = Language::Python;
    Interpreter interpreter;
    bool isSandboxed = true;
    TestFile test;
    QMap<QString, QStringList> calls;  ///< By function.
    std::optional<QByteArray> answers; ///< A model solution's, as the test file printed them.

    /// With a model, only those that it answered.
    [[nodiscard]] int casesIn(const QString& group) const;
    [[nodiscard]] int allCasesIn(const QString& group) const;
};

struct TestRun {
    QMap<QString, Verdict> verdicts; ///< By group, without names or item.
    QList<Slip> slips;
};

/// `names` has what the program calls each function.
TestRun runTests(const TestBench& bench, const Inputs& files, QStringList groups,
                 const QMap<QString, QString>& names, const Cancelled& cancelled);

/// What a model solution answers, for TestBench::answers. Its slips come as warnings.
Result<QByteArray> recordAnswers(const TestBench& bench, const Inputs& files, const QStringList& groups,
                                 const QMap<QString, QString>& names, const Cancelled& cancelled);

} // namespace playbench::classroom
