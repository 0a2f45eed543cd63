#pragma once

#include "core/common/table.h"

#include <QFutureWatcher>
#include <QTimer>

#include <any>

class QThreadPool;

namespace playbench {

/// Runs work off the window's thread, one piece at a time, and skips to the newest when it falls behind.
class LatestJob : public QObject {
    Q_OBJECT

public:
    /// What a new request does to the running one. Letting it finish keeps the picture moving during a
    /// gesture.
    enum Running { Cancel, LetFinish };

    /// `pool` defaults to the global one.
    explicit LatestJob(QThreadPool* pool = nullptr);
    ~LatestJob() override;

    /// `work(cancelled)` runs on another thread and must own what it uses. `done(result)` runs on this one.
    template <class Work, class Done>
    void run(Work work, Done done, Running running = Cancel) {
        using Value = std::invoke_result_t<Work, const Cancelled&>;
        request({[work](const Cancelled& cancelled) { return std::any(work(cancelled)); },
                 [done](std::any value) mutable { done(std::any_cast<Value>(std::move(value))); }},
                running);
    }
    void cancel();

    [[nodiscard]] bool isBusy() const { return running_.has_value(); }
    /// Whether the result in view has been out of date for long enough to be worth dimming.
    [[nodiscard]] bool isStale() const { return isStale_; }
    /// Whether any job in the program is busy.
    static bool anyBusy();

signals:
    void staleChanged(bool isStale);

private:
    struct Request {
        std::function<std::any(const Cancelled&)> work;
        std::function<void(std::any)> done;
    };

    void request(Request next, Running running);
    void startWaiting();
    void finish();
    void setStale(bool isStale);

    QThreadPool* pool_;
    std::optional<Request> running_;
    std::optional<Request> waiting_;
    QFutureWatcher<std::any> watcher_;
    QTimer staleTimer_;
    bool isStale_ = false;
};

/// Runs `work` off the window's thread, behind a progress dialog if it takes a while. False if the user
/// cancelled, in which case it may still be running, so it must own what it uses.
bool runWithProgress(QWidget* parent, const QString& label,
                     const std::function<void(const Cancelled&)>& work);

/// The same for work with a result.
template <class Work>
auto resultWithProgress(QWidget* parent, const QString& label, Work work) {
    using Value = std::optional<std::invoke_result_t<Work, const Cancelled&>>;
    const auto value = std::make_shared<Value>();
    const bool isDone =
        runWithProgress(parent, label, [=](const Cancelled& cancelled) { value->emplace(work(cancelled)); });
    return isDone ? std::move(*value) : Value();
}

} // namespace playbench
