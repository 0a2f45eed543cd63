#pragma once

#include <QDir>
#include <QLockFile>

namespace playbench::classroom {

/// A private temporary folder for a student's code, which goes when this does. A lock beside it names the
/// process, so that a folder whose owner was killed can be told from one that is in use.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();

    [[nodiscard]] bool isMade() const { return isMade_; }
    [[nodiscard]] const QDir& dir() const { return dir_; }

private:
    QDir dir_;
    QLockFile lock_;
    bool isMade_;
};

/// Removes the scratch folders that killed processes left behind. Both programs call it as they start.
void clearAbandonedScratch();

} // namespace playbench::classroom
