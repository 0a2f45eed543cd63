#include "ui/common/page/results_splitter.h"

#include <algorithm>

namespace playbench {

ResultsSplitter::ResultsSplitter(Qt::Orientation orientation, QWidget* stage, QWidget* results,
                                 UsualShare usualShare)
    : QSplitter(orientation), usualShare_(std::move(usualShare)) {
    setChildrenCollapsible(false);
    setHandleWidth(8);
    addWidget(stage);
    addWidget(results);
    connect(this, &QSplitter::splitterMoved, this,
            [this] { choice_ = static_cast<double>(sizes().last()) / room(); });
}

void ResultsSplitter::setChoice(std::optional<double> share) {
    choice_ = share;
    arrange();
}

void ResultsSplitter::arrange() {
    const int extent = qRound(std::clamp(choice_.value_or(usualShare_(size())), 0.05, 0.95) * room());
    setSizes({room() - extent, extent});
}

void ResultsSplitter::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    arrange();
}

int ResultsSplitter::room() const {
    return std::max(1, (orientation() == Qt::Vertical ? height() : width()) - handleWidth());
}

} // namespace playbench
