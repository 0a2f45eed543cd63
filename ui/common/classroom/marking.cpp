#include "ui/common/classroom/marking.h"

#include "ui/common/widgets/visibility.h"

#include <QFileInfo>
#include <QMutex>

namespace playbench {

/// Carries reports from the job's threads, which may outlive the window.
struct Marking::Mailbox {
    QMutex mutex;
    classroom::Reports reports;
};

Marking::Marking(QWidget* view) {
    // An editor may save in several steps.
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    collector_.setInterval(200);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, signal, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, refreshWhenShown(view, [this] { lookForSaves(); }));
    connect(&collector_, &QTimer::timeout, this, &Marking::collect);
}

void Marking::start(classroom::CheckRequest request, const std::vector<classroom::Program>& programs) {
    entries_.clear();
    for (const classroom::Program& program : programs)
        entries_.push_back({{program}});
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    restart(std::move(request));
}

void Marking::restart(classroom::CheckRequest request) {
    request_ = std::move(request);
    for (Entry& entry : entries_)
        entry.report.verdicts.clear();
    runPending();
}

classroom::Reports Marking::reports() const {
    classroom::Reports done;
    for (const Entry& entry : entries_)
        if (!entry.report.verdicts.empty())
            done.push_back(entry.report);
    return done;
}

void Marking::runPending() {
    request_.paths.clear();
    for (Entry& entry : entries_)
        if (const QFileInfo file(entry.report.program.path); entry.report.verdicts.empty() && file.exists()) {
            entry.saved = file.lastModified();
            request_.paths << file.filePath();
            // Saving by renaming drops the watch on the file, but shows in its folder.
            watcher_.addPaths({file.filePath(), file.path()});
        }
    mailbox_ = std::make_shared<Mailbox>();
    collector_.start();
    emit changed();
    job_.run(
        [request = request_, mailbox = mailbox_](const Cancelled& cancelled) {
            return classroom::check(request, cancelled,
                                    [&mailbox](const classroom::Report& report) {
                                        const QMutexLocker lock(&mailbox->mutex);
                                        mailbox->reports.push_back(report);
                                    })
                .problems();
        },
        [this](const Problems& problems) {
            collector_.stop();
            collect();
            if (!problems.empty())
                emit failed(problems);
        });
}

void Marking::collect() {
    QMutexLocker lock(&mailbox_->mutex);
    const classroom::Reports arrived = std::exchange(mailbox_->reports, {});
    lock.unlock();
    for (const classroom::Report& report : arrived)
        for (Entry& entry : entries_)
            if (entry.report.program.path == report.program.path)
                entry.report.verdicts = report.verdicts;
    if (!arrived.empty())
        emit changed();
}

void Marking::lookForSaves() {
    if (mailbox_)
        collect();
    bool isAnySaved = false;
    for (Entry& entry : entries_)
        if (const QFileInfo file(entry.report.program.path);
            file.exists() && file.lastModified() != entry.saved) {
            entry.report.verdicts.clear();
            isAnySaved = true;
        }
    if (isAnySaved)
        runPending();
}

} // namespace playbench
