#pragma once

#include "core/classroom/check.h"
#include "ui/common/document/files_in_use.h"
#include "ui/common/jobs/latest_job.h"

#include <QDateTime>
#include <QFileSystemWatcher>

namespace playbench {

/// Checks programs in the background, and each again whenever it is saved.
class Marking : public QObject {
    Q_OBJECT

public:
    /// A program that is saved while `view` is out of sight waits for it. The first check does not.
    explicit Marking(QWidget* view);

    /// The request's paths are ignored.
    void start(classroom::CheckRequest request, const std::vector<classroom::Program>& programs);
    void restart(classroom::CheckRequest request);

    [[nodiscard]] const classroom::CheckRequest& request() const { return request_; }
    /// Those that are done, in the programs' order.
    [[nodiscard]] classroom::Reports reports() const;
    [[nodiscard]] qsizetype programCount() const { return std::ssize(entries_); }
    [[nodiscard]] LatestJob& job() { return job_; }

signals:
    void changed();
    void failed(const playbench::Problems& problems);

private:
    struct Entry {
        classroom::Report report; ///< Without verdicts until it is done.
        QDateTime saved;
    };

    void runPending();
    void take(const classroom::Report& report);
    void lookForSaves();

    classroom::CheckRequest request_;
    std::vector<Entry> entries_;
    QStringList programFiles_;
    FilesInUse filesInUse_{[this] { return WriteGuard{programFiles_}; }};
    QFutureWatcher<classroom::Report> arrivals_; ///< Each program's report, as soon as it is done.
    QFileSystemWatcher watcher_;
    QTimer settling_;

    LatestJob job_;
};

} // namespace playbench
