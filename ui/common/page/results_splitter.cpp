#include "ui/common/page/results_splitter.h"

#include "ui/common/tables/results_panel.h"
#include "ui/common/widgets/layouts.h"

namespace playbench {

ResultsSplitter::ResultsSplitter(Qt::Orientation orientation, QWidget* stage, ResultsPanel& results,
                                 int resultsPercent)
    : QSplitter(orientation), results_(results), percent_(resultsPercent) {
    setChildrenCollapsible(false);
    setHandleWidth(6);
    addWidget(stage);
    addWidget(makeColumn({&results}));
    connect(&results, &ResultsPanel::widthWantedChanged, this, &ResultsSplitter::arrange);
    connect(this, &QSplitter::splitterMoved, this, [this] {
        leastHeight_ = 0;
        chosenShares_[currentKey()] = static_cast<double>(sizes().last()) / room();
        arrange();
    });
}

void ResultsSplitter::makeRoomForResults() {
    leastHeight_ = std::min(fontMetrics().height() * 13, height() * 2 / 5);
    arrange();
}

void ResultsSplitter::favour(const QString& table) {
    favoured_ = table;
    arrange();
}

void ResultsSplitter::cover(QWidget* panel) {
    if (panel && panel->parentWidget() != widget(1))
        widget(1)->layout()->addWidget(panel);
    (cover_ ? cover_ : &results_)->hide();
    cover_ = panel;
    (cover_ ? cover_ : &results_)->show();
    arrange();
}

void ResultsSplitter::setChoices(const QVariantMap& choices) {
    chosenShares_ = choices;
    arrange();
}

void ResultsSplitter::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    arrange();
}

QString ResultsSplitter::currentKey() const {
    return cover_ ? "cover" : keyOf(results_.currentName());
}

QString ResultsSplitter::keyOf(const QString& table) const {
    return orientation() == Qt::Vertical ? "all" : table;
}

int ResultsSplitter::room() const {
    return std::max(1, (orientation() == Qt::Vertical ? height() : width()) - handleWidth());
}

int ResultsSplitter::extentFor(const QString& table) const {
    if (chosenShares_.contains(keyOf(table)))
        return qRound(std::clamp(chosenShares_[keyOf(table)].toDouble(), 0.0, 1.0) * room());
    const int share = room() * percent_ / 100;
    if (orientation() == Qt::Vertical)
        return share;
    return std::min(table == favoured_ ? room() : share, results_.widthWantedBy(table).value_or(share));
}

void ResultsSplitter::arrange() {
    const QString& table = results_.currentName();
    int extent = extentFor(table);
    if (cover_) {
        extent = qRound(std::clamp(chosenShares_.value(currentKey(), 0.4).toDouble(), 0.0, 1.0) * room());
    } else if (orientation() == Qt::Vertical) {
        extent = std::max(extent, leastHeight_);
    } else {
        // The tabs are those that fit over the first table, so that opening another takes none of them away.
        const int resting = chosenShares_.contains(table) ? extent : extentFor(results_.firstName());
        extent = std::max(extent, results_.fitTabsTo(resting));
    }
    extent = std::min(extent, room() - 1);
    setSizes({room() - extent, extent});
}

} // namespace playbench
