#include "core/classroom/check/scratch_folder.h"

#include <QUuid>

namespace playbench::classroom {
namespace {

constexpr auto scratchPrefix = "playbench-scratch-";

} // namespace

ScratchFolder::ScratchFolder()
    : dir_(QDir::temp().filePath(scratchPrefix + QUuid::createUuid().toString(QUuid::Id128))),
      lock_(dir_.path() + ".lock"),
      // The lock comes first, so that no other process ever sees the folder without it.
      isMade_(lock_.tryLock() &&
              QDir().mkdir(dir_.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)) {}

ScratchFolder::~ScratchFolder() {
    if (isMade_)
        dir_.removeRecursively();
}

void clearAbandonedScratch() {
    const QStringList pattern{scratchPrefix + QString('*')};
    for (const QFileInfo& folder : QDir::temp().entryInfoList(pattern, QDir::Dirs | QDir::NoSymLinks)) {
        QLockFile lock(folder.filePath() + ".lock");
        // A lock is only ever stale because its process is gone, never by age.
        lock.setStaleLockTime(0);
        if (lock.tryLock())
            QDir(folder.filePath()).removeRecursively();
    }
}

} // namespace playbench::classroom
