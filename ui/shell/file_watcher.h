#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace playbench {

class FileActions;
class Page;

/// Tells a page when another program changes, moves or deletes its file, or a folder that it is in. The
/// document then counts as unsaved, since it is the only place left that holds its version.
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
    QString watched_;
    bool wasThere_ = false;
};

} // namespace playbench
