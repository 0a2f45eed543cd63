#pragma once

#include "core/common/files.h"

namespace playbench::cli {

enum ExitStatus { Success = 0, BadInput = 1, WrongCall = 2 };

void printError(const Message& message);
void printProblems(const Problems& problems);
ExitStatus wrongCall(const Message& message);

/// Writes to the file, or to standard output when there is none.
ExitStatus deliver(const QString& path, const std::function<bool(QIODevice&)>& write);
ExitStatus deliver(const QString& path, const QByteArray& bytes);
ExitStatus printLines(const QStringList& lines);

} // namespace playbench::cli
