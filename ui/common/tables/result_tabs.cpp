#include "ui/common/tables/result_tabs.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QStyleOptionTab>
#include <QTabBar>

namespace playbench {
namespace {

/// However narrow the panel.
constexpr int fewestTabs = 2;

} // namespace

class ResultTabs::Bar : public QTabBar {
public:
    using QTabBar::tabSizeHint;

protected:
    // Qt paints the current tab even when it is hidden, in a corner.
    void initStyleOption(QStyleOptionTab* option, int tab) const override {
        QTabBar::initStyleOption(option, tab);
        if (!isTabVisible(tab) && isPainting_)
            option->text.clear();
    }
    void paintEvent(QPaintEvent* event) override {
        const QScopedValueRollback guard(isPainting_, true);
        QTabBar::paintEvent(event);
    }

private:
    bool isPainting_ = false;
};

ResultTabs::ResultTabs(QStringList first)
    : first_(std::move(first)), current_(first_.first()),
      bar_(named(new Bar, "resultTabs", Ui::tr("Result tables"))),
      more_(makeMenuButton("more", Ui::tr("More"), {}, [this](QMenu& menu) { fillMenu(menu); })) {
    bar_->setExpanding(false);
    bar_->setUsesScrollButtons(false);
    more_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(bar_, &QTabBar::currentChanged, this, [this](int tab) { emit chosen(names_[tab]); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(bar_);
    layout->addWidget(more_);
    layout->addStretch(1);
}

void ResultTabs::setTables(const TableSources& sources) {
    QStringList names = first_ + tableNames(sources);
    names.removeDuplicates();
    if (names == names_)
        return;
    names_ = names;
    {
        const QSignalBlocker blocker(bar_);
        while (bar_->count() > 0)
            bar_->removeTab(0);
        for (const QString& name : std::as_const(names_))
            bar_->addTab(plainCaption(findTable(sources, name)->title.translated()));
    }
    updateGeometry();
    arrange();
}

void ResultTabs::setCurrent(const QString& name) {
    current_ = name;
    arrange();
}

void ResultTabs::setMostWidth(int width) {
    if (std::exchange(mostWidth_, width) != width)
        arrange();
}

int ResultTabs::widthOf(int count) const {
    bar_->ensurePolished();
    int width = count < bar_->count() ? more_->sizeHint().width() : 0;
    for (int tab = 0; tab < std::min(count, bar_->count()); ++tab)
        width += bar_->tabSizeHint(tab).width();
    return width;
}

int ResultTabs::countWithin(int width) const {
    int count = bar_->count();
    while (count > fewestTabs && widthOf(count) > width)
        --count;
    return count;
}

QSize ResultTabs::minimumSizeHint() const {
    return {widthOf(fewestTabs), bar_->sizeHint().height()};
}

void ResultTabs::resizeEvent(QResizeEvent*) {
    arrange();
}

void ResultTabs::arrange() {
    shown_ = countWithin(std::min(width(), mostWidth_));
    {
        const QSignalBlocker blocker(bar_);
        for (int tab = 0; tab < bar_->count(); ++tab)
            bar_->setTabVisible(tab, tab < shown_);
        bar_->setCurrentIndex(static_cast<int>(names_.indexOf(current_)));
        // Qt does not measure the bar again when only the tabs' visibility has changed.
        bar_->setIconSize(bar_->iconSize());
    }
    more_->setVisible(shown_ < bar_->count());
    setRole(more_, isCurrentFolded() ? "currentTab" : "tab");
    emit arranged();
}

void ResultTabs::fillMenu(QMenu& menu) {
    for (int tab = shown_; tab < bar_->count(); ++tab) {
        QAction* action = menu.addAction(bar_->tabText(tab), this, [this, tab] { emit chosen(names_[tab]); });
        action->setObjectName(names_[tab]);
        action->setCheckable(names_[tab] == current_);
        action->setChecked(true);
    }
}

} // namespace playbench
