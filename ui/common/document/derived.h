#pragma once

#include "ui/common/document/document.h"
#include "ui/common/widgets/visibility.h"

namespace playbench {

/// A slow result that follows a document. It is worked out off the window's thread after each change, while
/// `view` is in sight. An old result stays for a moment, so that quick edits do not flicker, and is then
/// cleared.
template <class Value>
class Derived {
public:
    /// Runs on another thread, so it must own what it uses.
    using Work = std::function<Value(const Cancelled&)>;

    /// `compute` runs on this thread, and returns the work for the scenario as it is now: empty if there is
    /// none. `show` gets each result, and `Value()` when the one in view must go.
    Derived(const DocumentBase& document, QWidget* view, std::function<Work()> compute,
            std::function<void(const Value&)> show)
        : document_(document), compute_(std::move(compute)), show_(std::move(show)), job_(view),
          refreshWhenShown_(refreshWhenShown(view, [this] { start(); })) {
        QObject::connect(&document, &DocumentBase::replaced, &job_, [this] { clear(); });
        QObject::connect(&document, &DocumentBase::changed, &job_, [this] { refresh(document_.urgency()); });
        QObject::connect(&job_, &LatestJob::statusChanged, &job_, [this](LatestJob::Status status) {
            if (status != LatestJob::Status::Quick && !isCurrent())
                clear();
        });
    }

    /// For when something other than the document, such as a slider, has changed what `compute` would give.
    void refresh(LatestJob::Running running = LatestJob::Cancel) {
        ++wanted_;
        running_ = running;
        refreshWhenShown_();
    }
    void clear() { take({}, 0); }
    /// A better answer to the same request, found by other means.
    void improve(Value value) { take(std::move(value), shown_); }

    /// The last result, which may be of an earlier scenario.
    [[nodiscard]] const Value& value() const { return value_; }
    [[nodiscard]] bool isCurrent() const { return shown_ == wanted_ && revision_ == document_.revision(); }
    [[nodiscard]] LatestJob& job() { return job_; }

private:
    void start() {
        const Work work = compute_();
        if (!work)
            return job_.cancel();
        revision_ = document_.revision();
        // With nothing in view, there is no picture to keep moving.
        job_.run(
            work, [this, request = wanted_](Value value) { take(std::move(value), request); },
            shown_ == 0 ? LatestJob::Cancel : running_);
    }

    void take(Value value, quint64 request) {
        value_ = std::move(value);
        shown_ = request;
        show_(value_);
    }

    const DocumentBase& document_;
    std::function<Work()> compute_;
    std::function<void(const Value&)> show_;
    LatestJob job_;
    Callback refreshWhenShown_;
    Value value_{};
    quint64 wanted_ = 1;   ///< Counts the requests.
    quint64 shown_ = 0;    ///< The request that `value_` answers; 0 for none.
    quint64 revision_ = 0; ///< The document's, when the last work was started.
    LatestJob::Running running_ = LatestJob::Cancel;
};

} // namespace playbench
