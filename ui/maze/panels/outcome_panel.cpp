#include "ui/maze/panels/outcome_panel.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"
#include "ui/maze/panels/board_key.h"
#include "ui/maze/panels/playtest_panel.h"

#include <QBoxLayout>

namespace playbench::maze {
namespace {

QString describeView(const Scenario& level, const Overlay& overlay) {
    if (!level.start || !level.exit)
        return {};
    if (overlay.view == View::Searches && overlay.searches.empty())
        return Ui::tr("The searches are drawn on boards of up to 1,024 × 1,024 cells. The Search table has "
                      "no such limit.");
    if (overlay.view == View::Searches && !overlay.searches.front().findsExit)
        return Ui::tr("The searches look for a free route, and break no bricks.");
    if (overlay.view != View::Route)
        return {};
    const QString route = routeVerdict(level, *overlay.solution).translated();
    if (!overlay.death)
        return route;
    return route + ' ' +
           (overlay.drops.empty() ? Ui::tr("Following it kills him at tick %1.")
                                  : Ui::tr("Following it without hiding kills him at tick %1."))
               .arg(overlay.death->second);
}

} // namespace

OutcomePanel::OutcomePanel()
    : verdict_(makeWrappedLabel()), detail_(makeWrappedLabel()), key_(makeWrappedLabel({}, "quiet")) {
    verdict_->setObjectName("verdict");
    detail_->setObjectName("detail");
    key_->setObjectName("key");
    key_->setTextFormat(Qt::RichText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QLabel* label : {verdict_, detail_, key_})
        layout->addWidget(label);
    layout->addStretch();
    showLines({}, "", {}, 4);
}

/// The height goes by the view alone: a verdict that wrapped onto another line would move the board in
/// mid-stroke.
void OutcomePanel::showLines(const QString& verdict, const char* role, const QString& detail, int lines) {
    verdict_->setText(verdict);
    setRole(verdict_, role);
    detail_->setText(detail);
    detail_->setVisible(!detail.isEmpty());
    setFixedHeight((fontMetrics().height() + 2) * lines);
}

void OutcomePanel::showLevel(const Scenario& level, View view, const Overlay* plan, const Overlay* shown) {
    const char* role = !plan                                    ? ""
                       : plan->prospect->plan                   ? "good"
                       : plan->prospect->isWinnable.has_value() ? "bad"
                                                                : "caution";
    showLines(plan ? plan->prospect->verdict.translated() : QString(), role,
              shown ? describeView(level, *shown) : QString(), view == View::Route ? 6 : 4);
}

void OutcomePanel::showPlaytest(const PlaytestPanel& playtest, const Overlay* plan) {
    static constexpr std::array roles{"strong", "good", "bad"};
    showLines(playtest.standing(plan ? plan->prospect.get() : nullptr),
              roles[static_cast<size_t>(playtest.attempt().status)], playtest.advice(), 5);
}

void OutcomePanel::showKey(const Scene& scene) {
    if (!std::exchange(isKeyOfPlay_, scene.isInPlay) || !scene.isInPlay)
        key_->setText(keyTo(scene));
}

} // namespace playbench::maze
