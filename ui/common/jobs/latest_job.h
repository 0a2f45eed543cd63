#pragma once

#include "core/common/table.h"

#include <QFutureWatcher>
#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <any>
#include <atomic>

namespace playbench {

/// Runs work off the window's thread, one piece at a time, and skips to the newest when it falls behind.
class LatestJob : public QObject {
    Q_OBJECT

public:
    /// What a new request does to the running one. Letting it finish keeps the picture moving during a
    /// gesture.
    enum Running { Cancel, LetFinish };
    /// Quick: idle, or not at work for long enough to be worth showing. In the others, any result in view is
    /// out of date.
    enum class Status { Quick, Slow, Stopped, Failed };

    /// A job with a `view` belongs to it, and only runs while it is in sight: hiding it pauses the work, and
    /// showing it lets that go on.
    explicit LatestJob(QWidget* view = nullptr);
    ~LatestJob() override;

    /// `work(cancelled)` runs on another thread and must own what it uses. `done(result)` runs on this one.
    template <class Work, class Done>
    void run(Work work, Done done, Running running = Cancel) {
        using Value = std::invoke_result_t<Work, const Cancelled&>;
        request({[work](const Cancelled& cancelled) { return std::any(work(cancelled)); },
                 [done](std::any value) mutable { done(std::any_cast<Value>(std::move(value))); }},
                running);
    }
    /// Forgets the request.
    void cancel();
    /// The user's Cancel. The request is kept for `resume`, which also tries a failed one again.
    void stop();
    void resume();
    /// Blocks until the work that is running has returned.
    void wait() { watcher_.waitForFinished(); }

    /// Whether the last request has had its result, or been cancelled.
    [[nodiscard]] bool isDone() const { return (!running_ || watcher_.isCanceled()) && !waiting_; }
    [[nodiscard]] Status status() const { return status_; }
    /// From 0 to 1, if the work says.
    [[nodiscard]] std::optional<double> progress() const;
    /// What the work threw.
    [[nodiscard]] const Problem& failure() const { return failure_; }
    /// Whether any job in the program is running, and not paused.
    static bool anyBusy();

signals:
    void statusChanged(playbench::LatestJob::Status status);
    void progressed();

private:
    struct Request {
        std::function<std::any(const Cancelled&)> work;
        std::function<void(std::any)> done;
    };

    void request(Request next, Running running);
    /// Cancels the running request, and has it wait instead, unless a newer one does.
    void putBack();
    void followView(bool isShown);
    void startIfAllowed();
    void finish();
    void setStatus(Status status);

    QPointer<QWidget> view_;
    bool isPaused_ = false;
    std::optional<Request> running_;
    std::optional<Request> waiting_;
    QFutureWatcher<Result<std::any>> watcher_;

    QTimer patience_;
    Status status_ = Status::Quick;
    Problem failure_;
};

} // namespace playbench
