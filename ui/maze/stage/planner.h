#pragma once

#include "ui/common/document/derived.h"
#include "ui/maze/stage/board_overlay.h"

namespace playbench::maze {

/// Keeps a plan for the level: a first one within a frame, and then better ones from the background.
class Planner : public QObject {
    Q_OBJECT

public:
    Planner(const Document<Scenario>& document, QWidget* view);

    /// These two may be of an earlier level, or null.
    [[nodiscard]] const SharedOverlay& overlay() const { return first_.value(); }
    [[nodiscard]] const Prospect* prospect() const { return overlay() ? overlay()->prospect.get() : nullptr; }
    [[nodiscard]] bool isCurrent() const { return first_.isCurrent(); }
    [[nodiscard]] bool isSearching() const { return !improving_.isDone(); }
    [[nodiscard]] LatestJob& job() { return first_.job(); }

    [[nodiscard]] bool canSearchHarder() const;
    void searchHarder();
    /// A player's win becomes the plan, if it is quicker.
    void learnFrom(const Actions& run, int ticks);

signals:
    void planned();
    void searchStarted();

private:
    /// What the last longer search found. It outlives a change of mode, or an edit that is undone.
    struct Best {
        Scenario level;
        SharedOverlay overlay;
        qint64 effort = 0;
    };

    [[nodiscard]] bool hasBest() const { return best_.overlay && best_.level == document_.scenario(); }
    [[nodiscard]] Derived<SharedOverlay>::Work firstWork() const;
    void improve(qint64 effort, const Actions& known);

    const Document<Scenario>& document_;
    Best best_;
    Derived<SharedOverlay> first_;
    LatestJob improving_;
    qint64 effortSpent_ = 0; ///< On the plan in view.
};

} // namespace playbench::maze
