#pragma once

#include "core/files/files.h"
#include "core/files/write_guard.h"

namespace playbench::cli {

enum ExitStatus { Success = 0, BadInput = 1, WrongCall = 2 };

/// Where a command's result goes, and what it must not land on.
struct Output {
    QString path; ///< Empty or "-" for standard output.
    WriteGuard guard;

    [[nodiscard]] bool isFile() const { return !path.isEmpty() && path != "-"; }
};

void printError(const Message& message);
void printProblems(const Problems& problems);
ExitStatus wrongCall(const Message& message);

ExitStatus deliver(const Output& output, const std::function<bool(QIODevice&)>& write);
ExitStatus deliver(const Output& output, const QByteArray& bytes);
ExitStatus printLines(const QStringList& lines);

} // namespace playbench::cli
