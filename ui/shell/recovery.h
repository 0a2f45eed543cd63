#pragma once

#include "ui/common/latest_job.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>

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
    /// Drops the copies, once the user has saved or discarded everything.
    void discard();
    /// For a window that has taken over the other's documents. Its copies go once this one has its own.
    void takeOver(Recovery& other);

    /// Holds one folder for each running copy.
    static QString rootFolder();

private:
    void autosave();
    /// Returns whether the folder has been dealt with, and can go.
    bool offer(const QDir& folder);

    MainWindow& window_;
    QDir folder_;
    QLockFile lock_;
    QSet<Page*> pending_;
    bool hasWarned_ = false;
    QTimer timer_;
    QThreadPool pool_;
    LatestJob job_{&pool_};
};

} // namespace playbench
