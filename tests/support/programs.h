#pragma once

#include "core/classroom/check/sandbox.h"
#include "tests/support/scenarios.h"

namespace playbench::test {

/// A student's program, or a folder of them.
inline QString programPath(const QString& path) {
    return PLAYBENCH_SOURCE_DIR "/tests/fixtures/programs/" + path;
}

inline QString written(const QString& path, const QByteArray& bytes) {
    if (writeFile(path, {.replacesScenarios = true}, bytes))
        throw std::runtime_error("Could not write " + path.toStdString());
    return path;
}

} // namespace playbench::test

/// The interpreters are optional, except in CI.
#define NEEDS_INTERPRETER(language)                                                                          \
    if (!playbench::classroom::findInterpreter(language) &&                                                  \
        qEnvironmentVariableIsEmpty("PLAYBENCH_RUNS_PROGRAMS"))                                              \
    QSKIP("Its interpreter is not installed; see docs/classroom.md.")
