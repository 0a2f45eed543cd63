#include "ui/common/jobs/latest_job.h"

#include "core/common/cancelled.h"
#include "ui/common/widgets/visibility.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace playbench {
namespace {

QSet<const LatestJob*> runningJobs;
/// A wait shorter than this is not worth showing.
constexpr int patienceMs = 250;
constexpr int progressSteps = 10'000;

/// Not the global pool, through which Qt paints. It has more threads than there can be jobs, so that a save
/// or a quick table never queues behind a slow one.
QThreadPool* jobPool() {
    static QThreadPool* const pool = [] {
        auto* threads = new QThreadPool(QCoreApplication::instance());
        threads->setMaxThreadCount(256);
        return threads;
    }();
    return pool;
}

Result<std::any> attempt(const std::function<std::any(const Cancelled&)>& work, const Cancelled& cancelled) {
    Message cause = Message::tr("an unknown error");
    try {
        return {work(cancelled), {}};
    } catch (const std::bad_alloc&) {
        cause = Message::tr("there is not enough memory");
    } catch (const std::exception& thrown) {
        cause = Message::verbatim(thrown.what());
    } catch (...) { // It keeps the cause above.
    }
    return error("job-failed", {}, Message::tr("This could not be finished: %1.").with(cause));
}

} // namespace

LatestJob::LatestJob(QWidget* view) : QObject(view), view_(view) {
    patience_.setSingleShot(true);
    patience_.setInterval(patienceMs);
    connect(&patience_, &QTimer::timeout, this, [this] { setStatus(Status::Slow); });
    connect(&watcher_, &QFutureWatcherBase::finished, this, &LatestJob::finish);
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this, &LatestJob::progressed);
    if (view)
        onVisibilityChanged(view, this, [this](bool isShown) { followView(isShown); });
}

LatestJob::~LatestJob() {
    watcher_.cancel();
    runningJobs.remove(this);
}

bool LatestJob::anyBusy() {
    return std::ranges::any_of(std::as_const(runningJobs), [](const LatestJob* job) {
        return !job->isPaused_ || job->watcher_.isCanceled();
    });
}

std::optional<double> LatestJob::progress() const {
    if (!running_ || watcher_.progressValue() == 0)
        return std::nullopt;
    return static_cast<double>(watcher_.progressValue()) / progressSteps;
}

void LatestJob::cancel() {
    putBack();
    waiting_.reset();
    setStatus(Status::Quick);
}

void LatestJob::stop() {
    putBack();
    if (waiting_)
        setStatus(Status::Stopped);
}

void LatestJob::resume() {
    if (status_ == Status::Stopped || status_ == Status::Failed)
        setStatus(Status::Slow);
    startIfAllowed();
}

void LatestJob::request(Request next, Running running) {
    if (running == Cancel && running_)
        watcher_.cancel();
    waiting_ = std::move(next);
    resume();
}

void LatestJob::putBack() {
    patience_.stop();
    if (!running_ || watcher_.isCanceled())
        return;
    watcher_.cancel();
    if (!waiting_)
        waiting_ = running_;
}

void LatestJob::followView(bool isShown) {
    if (running_) {
        isPaused_ = !isShown;
        watcher_.future().setSuspended(isPaused_);
    }
    if (isShown)
        startIfAllowed();
}

void LatestJob::startIfAllowed() {
    if (!waiting_ || status_ == Status::Stopped || status_ == Status::Failed ||
        (view_ && !view_->isVisible()))
        return;
    if (!patience_.isActive())
        patience_.start();
    if (running_)
        return;
    running_ = std::exchange(waiting_, std::nullopt);
    runningJobs.insert(this);
    watcher_.setFuture(
        QtConcurrent::run(jobPool(), [work = running_->work](QPromise<Result<std::any>>& promise) {
            const auto poll = [&promise] {
                promise.suspendIfRequested();
                return promise.isCanceled();
            };
            const auto report = [&promise](double share) {
                promise.setProgressValue(std::max(1, qRound(share * progressSteps)));
            };
            promise.setProgressRange(0, progressSteps);
            promise.addResult(attempt(work, {poll, report}));
        }));
}

void LatestJob::finish() {
    const Request finished = *std::exchange(running_, std::nullopt);
    runningJobs.remove(this);
    isPaused_ = false;
    if (watcher_.isCanceled())
        return startIfAllowed();
    // Not takeResult, which makes the future unfinished again, so that its dying promise finishes it twice.
    Result<std::any> outcome = watcher_.result();
    patience_.stop();
    if (!outcome && !waiting_) {
        failure_ = outcome.problems().front();
        waiting_ = finished;
        return setStatus(Status::Failed);
    }
    startIfAllowed();
    if (outcome)
        finished.done(std::move(*outcome));
    // Only now, since `done` may have asked for the next piece of a long task.
    if (isDone())
        setStatus(Status::Quick);
}

void LatestJob::setStatus(Status status) {
    if (std::exchange(status_, status) != status)
        emit statusChanged(status);
}

} // namespace playbench
