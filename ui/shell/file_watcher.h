#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace playbench {

class FileActions;
class Page;

/// Tells a page when another program changes or deletes its file. The document then counts as unsaved, since
/// it is the only place left that holds its version.
class FileWatcher : public QObject {
public:
    FileWatcher(Page& page, FileActions& files);

private:
    void watch();
    void check();

    Page& page_;
    FileActions& files_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace playbench
