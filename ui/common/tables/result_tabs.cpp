#include "ui/common/tables/result_tabs.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QTabBar>

namespace playbench {
namespace {

constexpr int tablesInSight = 3;

} // namespace

ResultTabs::ResultTabs()
    : bar_(named(new QTabBar, "resultTabs", Ui::tr("Result tables"))),
      more_(makeMenuButton("more", Ui::tr("More"), {}, [this](QMenu& menu) { fillMenu(menu); })) {
    bar_->setExpanding(false);
    bar_->setUsesScrollButtons(false);
    more_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(bar_, &QTabBar::currentChanged, this, [this](int tab) {
        if (tab < std::min<qsizetype>(tablesInSight, names_.size()))
            emit chosen(names_[tab]);
    });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addWidget(more_);
    layout->addStretch(1);
}

void ResultTabs::setTables(const TableSources& sources) {
    QStringList titles;
    for (const TableSource& source : sources)
        titles << plainCaption(source.title.translated());
    if (titles.mid(0, tablesInSight) != titles_.mid(0, tablesInSight)) {
        const QSignalBlocker blocker(bar_);
        while (bar_->count() > 0)
            bar_->removeTab(0);
        for (const QString& title : titles.mid(0, tablesInSight))
            bar_->addTab(title);
        // A tab bar always has a current tab. This hidden one stands for the tables under More.
        bar_->setTabVisible(bar_->addTab({}), false);
    }
    names_ = tableNames(sources);
    titles_ = titles;
    more_->setVisible(names_.size() > tablesInSight);
}

void ResultTabs::setCurrent(const QString& name) {
    current_ = name;
    const QSignalBlocker blocker(bar_);
    bar_->setCurrentIndex(std::min(tablesInSight, static_cast<int>(names_.indexOf(name))));
    setRole(more_, isCurrentFolded() ? "currentTab" : "tab");
}

bool ResultTabs::isCurrentFolded() const {
    return names_.indexOf(current_) >= tablesInSight;
}

void ResultTabs::fillMenu(QMenu& menu) {
    for (int place = tablesInSight; place < names_.size(); ++place) {
        QAction* action =
            menu.addAction(titles_[place], this, [this, name = names_[place]] { emit chosen(name); });
        action->setObjectName(names_[place]);
        action->setCheckable(names_[place] == current_);
        action->setChecked(true);
    }
}

} // namespace playbench
