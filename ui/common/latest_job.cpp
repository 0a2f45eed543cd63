#include "ui/common/latest_job.h"

#include "ui/common/ui_text.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace playbench {
namespace {

int busyJobs = 0;
/// A wait shorter than this is not worth showing.
constexpr int patienceMs = 250;

} // namespace

LatestJob::LatestJob(QThreadPool* pool) : pool_(pool ? pool : QThreadPool::globalInstance()) {
    staleTimer_.setSingleShot(true);
    staleTimer_.setInterval(patienceMs);
    connect(&staleTimer_, &QTimer::timeout, this, [this] { setStale(true); });
    connect(&watcher_, &QFutureWatcherBase::finished, this, &LatestJob::finish);
}

LatestJob::~LatestJob() {
    watcher_.cancel();
    busyJobs -= isBusy();
}

bool LatestJob::anyBusy() {
    return busyJobs > 0;
}

void LatestJob::cancel() {
    waiting_.reset();
    if (isBusy())
        watcher_.cancel();
}

void LatestJob::request(Request next, Running running) {
    if (running == Cancel)
        cancel();
    waiting_ = std::move(next);
    if (!isBusy())
        startWaiting();
}

void LatestJob::startWaiting() {
    running_ = std::exchange(waiting_, std::nullopt);
    ++busyJobs;
    if (!staleTimer_.isActive())
        staleTimer_.start();
    watcher_.setFuture(QtConcurrent::run(pool_, [work = running_->work](QPromise<std::any>& promise) {
        promise.addResult(work([&promise] { return promise.isCanceled(); }));
    }));
}

void LatestJob::finish() {
    const Request finished = *std::exchange(running_, std::nullopt);
    --busyJobs;
    // Not takeResult, which makes the future unfinished again, so that its dying promise finishes it twice.
    std::any value = watcher_.isCanceled() ? std::any() : watcher_.result();
    if (value.has_value() || !waiting_)
        staleTimer_.stop();
    if (waiting_)
        startWaiting();
    else
        setStale(false);
    if (value.has_value())
        finished.done(std::move(value));
}

void LatestJob::setStale(bool isStale) {
    if (std::exchange(isStale_, isStale) != isStale)
        emit staleChanged(isStale);
}

bool runWithProgress(QWidget* parent, const QString& label,
                     const std::function<void(const Cancelled&)>& work) {
    // A pool of its own, so that saving never queues behind a slow table.
    static QThreadPool pool;
    QEventLoop loop;
    LatestJob job(&pool);
    bool isDone = false;
    job.run(
        [work](const Cancelled& cancelled) {
            work(cancelled);
            return true;
        },
        [&](bool) {
            isDone = true;
            loop.quit();
        });
    // Until the dialog is up to block it, input waits, so that nothing is edited meanwhile.
    QObject::connect(&job, &LatestJob::staleChanged, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (isDone)
        return true;

    QProgressDialog dialog({}, Ui::tr("Cancel"), 0, 0, parent);
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog.setLabelText(label);
    dialog.setWindowModality(Qt::ApplicationModal);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    dialog.show();
    loop.exec();
    return isDone;
}

} // namespace playbench
