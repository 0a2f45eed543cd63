#include "ui/maze/panels/outcome_panel.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"
#include "ui/maze/panels/board_key.h"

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

OutcomePanel::OutcomePanel() : detail_(makeWrappedLabel()), key_(makeWrappedLabel({}, "quiet")) {
    detail_->setObjectName("detail");
    key_->setObjectName("key");
    key_->setTextFormat(Qt::RichText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(key_);
    layout->addWidget(detail_);
    layout->addStretch();
}

void OutcomePanel::showLevel(const Scenario& level, const Overlay* shown) {
    detail_->setText(shown ? describeView(level, *shown) : QString());
    detail_->setVisible(!detail_->text().isEmpty());
}

void OutcomePanel::showKey(const Scene& scene) {
    if (!std::exchange(isKeyOfPlay_, scene.isInPlay) || !scene.isInPlay || scene.tick == 0)
        key_->setText(keyTo(scene));
}

} // namespace playbench::maze
