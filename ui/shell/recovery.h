#pragma once

#include "ui/common/jobs/latest_job.h"

#include <QDir>
#include <QLockFile>

namespace playbench {

class MainWindow;
class Page;

/// Keeps a copy of each tab's unsaved work, in a folder that this process holds locked. A folder whose owner
/// has died is offered back; one whose owner lives is left alone.
class Recovery : public QObject {
public:
    explicit Recovery(MainWindow& window);
    ~Recovery() override;

    /// Asks about what earlier runs left behind.
    void offerLeftovers();
    /// Brings the copies up to date before it returns, for when the process is about to end.
    void flush();
    /// Drops the copies, once the user has saved or discarded everything.
    void discard();
    /// For a window that has taken over the other's documents. Its copies go once this one has its own.
    void takeOver(Recovery& other);

    /// Holds one folder for each running copy.
    static QString rootFolder();

private:
    void autosave();
    void warn(const Problems& failures);
    /// False if any page could not be copied.
    bool storeAll();
    /// Returns whether the folder has been dealt with, and can go.
    bool offer(const QDir& folder);
    bool bringBack(const QFileInfo& copy);

    MainWindow& window_;
    QDir folder_;
    QLockFile lock_;
    QSet<Page*> pending_;
    bool hasWarned_ = false;
    QTimer timer_;
    LatestJob job_;
};

} // namespace playbench
