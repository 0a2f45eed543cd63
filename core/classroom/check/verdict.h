#pragma once

#include "core/common/table.h"

#include <QMap>

namespace playbench::classroom {

/// Review is for what Playbench cannot judge. It is never counted as zero.
enum class Status { Pass, Fail, Error, Timeout, Missing, Unchecked, Review };
const Tokens& statusTokens();

/// How one student did on one function. All is plain text, so that a class can be saved and then shown in
/// either language: a `got` that starts with "@" is a reason, which `describeGot` puts into words.
struct Verdict {
    QString function; ///< Its usual name.
    QString item;
    QString name;    ///< What it is called in the program.
    QString program; ///< The file that it was looked for in.
    Status status = Status::Unchecked;
    int passed = 0;
    int cases = 0;
    int leftOut = 0; ///< Cases that the model solution could not answer.

    /// These are of the smallest case that went wrong.
    QString call;
    QString expected;
    QString got;
    QString stagedCall;      ///< As `ask` takes it. Empty if the sheet's answer is not the one expected.
    bool isProperty = false; ///< `expected` is a sentence, and not a value.

    int line = 0;             ///< Where the function starts. 0 if that is not known.
    QStringList forbiddenUse; ///< The helpers through which it uses what the sheet forbids, and then that.

    [[nodiscard]] bool isFault() const { return status != Status::Pass && status != Status::Unchecked; }
    /// It is missing, but the sheet names no functions, and the program has some that nothing accounts for.
    [[nodiscard]] bool mayHaveAnotherName() const { return got.startsWith("@names "); }
    bool operator==(const Verdict&) const = default;
};

/// A mistake that kept part of a program from loading.
struct Slip {
    QString program;
    int line = 0;
    QString words; ///< The interpreter's. They may start with a reason, as `got` may.
    bool operator==(const Slip&) const = default;
};

struct Report {
    QString student;
    QString moodleId;
    QList<Verdict> verdicts; ///< One for each item.
    QList<Slip> slips;
    QMap<QString, QString> sources; ///< By program.

    [[nodiscard]] bool passes() const;
    bool operator==(const Report&) const = default;
};

using Reports = std::vector<Report>;

/// What the program gave, or why it gave nothing and what to do about that.
Cell describeGot(const Verdict& verdict);
/// In the user's language.
QString describeExpected(const Verdict& verdict);
/// What else a teacher should know: a forbidden function, or the program's slips.
CellList remarksOn(const Verdict& verdict, const Report& report);

/// A row for each student and function.
Table verdictsTable(const Reports& reports);

} // namespace playbench::classroom
