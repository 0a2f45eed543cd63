#pragma once

#include "core/files/write_guard.h"

#include <functional>

namespace playbench {

/// While one of these lives, no write from the window may land on the files that it names. Each document has
/// one, and so has each check of students' programs.
class FilesInUse {
public:
    explicit FilesInUse(std::function<WriteGuard()> files);
    ~FilesInUse();
    Q_DISABLE_COPY_MOVE(FilesInUse)

    /// For an export. It protects all files in use, and every scenario.
    static WriteGuard exportGuard();
    /// For a scenario, whose file dialog has asked about replacing another. `own` is the file being saved, if
    /// it is open already.
    static WriteGuard scenarioGuard(const QString& own = {});

private:
    std::function<WriteGuard()> files_;
};

} // namespace playbench
