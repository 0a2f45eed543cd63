#include "ui/classroom/marking.h"

#include "ui/common/widgets/visibility.h"

#include <QFileInfo>
#include <QPromise>

namespace playbench {

Marking::Marking(QWidget* view) {
    // An editor may save in several steps.
    settling_.setSingleShot(true);
    settling_.setInterval(250);

    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, signal, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, refreshWhenShown(view, [this] { lookForSaves(); }));
    connect(&arrivals_, &QFutureWatcherBase::resultsReadyAt, this, [this](int begin, int end) {
        for (int index = begin; index < end; ++index)
            take(arrivals_.resultAt(index));
        emit changed();
    });
}

void Marking::start(classroom::CheckRequest request, const std::vector<classroom::Program>& programs) {
    programFiles_ = classroom::filesOf(programs, request.sheet->language);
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
    // Shared with the job's threads, which may outlive the window.
    const auto reports = std::make_shared<QPromise<classroom::Report>>();
    reports->start();
    arrivals_.setFuture(reports->future());
    emit changed();
    job_.run(
        [request = request_, reports](const Cancelled& cancelled) {
            const auto send = [&reports](const classroom::Report& report) { reports->addResult(report); };
            Problems problems = classroom::check(request, cancelled, send).problems();
            reports->finish();
            return problems;
        },
        [this](const Problems& problems) {
            if (!problems.empty())
                emit failed(problems);
        });
}

void Marking::take(const classroom::Report& report) {
    for (Entry& entry : entries_)
        if (entry.report.program.path == report.program.path)
            entry.report.verdicts = report.verdicts;
}

void Marking::lookForSaves() {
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
