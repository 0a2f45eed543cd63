#pragma once

#include "core/classroom/value.h"
#include "core/common/table.h"
#include "core/files/files.h"

namespace playbench::classroom {

struct Interpreter {
    QString path;
    QStringList folders; ///< Those outside the system's that it needs to see.
};

/// The machine's own ghc, swipl or python3, or an error with the command that installs it.
Result<Interpreter> findInterpreter(Language language);
/// Why programs cannot be shut in with bubblewrap here. None if they can.
std::optional<Problem> sandboxObstacle();

struct Run {
    /// Greedy: it passed a limit on memory, processes or output. Waiting: it had not ended after ten minutes.
    enum Ending { Finished, Greedy, Waiting };
    QString output;
    QString errors;
    Ending ending = Finished;
};

/// Runs the interpreter in a scratch folder that holds `files`, within limits on all that it starts. In
/// the sandbox it has no network, and sees only the system's programs.
Result<Run> runInScratch(const Interpreter& interpreter, const QStringList& arguments, const Inputs& files,
                         bool isSandboxed, const Cancelled& cancelled);

} // namespace playbench::classroom
