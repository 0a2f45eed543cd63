#include "ui/maze/stage/planner.h"

namespace playbench::maze {

Planner::Planner(const Document<Scenario>& document, QWidget* view)
    : document_(document), first_(
                               document, view, [this] { return firstWork(); },
                               [this](const SharedOverlay&) {
                                   if (isCurrent() && prospect()->canSearchHarder && effortSpent_ == 0)
                                       improve(usualEffort, {});
                                   emit planned();
                               }),
      improving_(view) {
    connect(&document, &DocumentBase::changed, this, [this] {
        improving_.cancel();
        effortSpent_ = hasBest() ? best_.effort : 0;
    });
}

Derived<SharedOverlay>::Work Planner::firstWork() const {
    if (hasBest())
        return [best = best_.overlay](const Cancelled&) { return best; };
    return [level = document_.scenario()](const Cancelled& cancelled) {
        return makeOverlay(level, View::Plan, cancelled, {effortForAFrame});
    };
}

bool Planner::canSearchHarder() const {
    // The search keeps all that it has seen, so its memory grows with its effort.
    constexpr qint64 mostEffort = usualEffort * 16;
    return isCurrent() && prospect()->canSearchHarder && !isSearching() && effortSpent_ < mostEffort;
}

void Planner::searchHarder() {
    if (canSearchHarder())
        improve(effortSpent_ * 4, prospect()->plan ? prospect()->plan->actions() : Actions());
}

void Planner::learnFrom(const Actions& run, int ticks) {
    if (isCurrent() && (!prospect()->plan || ticks < prospect()->plan->ticks()))
        improve(std::max(effortSpent_, usualEffort), run);
}

void Planner::improve(qint64 effort, const Actions& known) {
    effortSpent_ = effort;
    improving_.run(
        [level = document_.scenario(), searching = Searching{effort, known}](const Cancelled& cancelled) {
            return makeOverlay(level, View::Plan, cancelled, searching);
        },
        [this](const SharedOverlay& better) {
            best_ = {document_.scenario(), better, effortSpent_};
            first_.improve(better);
        });
    emit searchStarted();
}

} // namespace playbench::maze
