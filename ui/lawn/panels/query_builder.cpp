#include "ui/lawn/panels/query_builder.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/layouts.h"

#include <QHideEvent>

namespace playbench::lawn {

QueryBuilder::QueryBuilder(Document<Scenario>& document, LawnView& garden)
    : document_(document), garden_(garden),
      name_(makeLineEdit("queryName", Ui::tr("Name of the query"),
                         [this](const QString& name) { edit([&](Query& query) { query.name = name; }); })),
      lane_(makeSpinBox("queryLane", Ui::tr("Lane"), 1, maxLanes,
                        [this](int lane) { edit([lane](Query& query) { query.lane = lane - 1; }); })),
      conditions_(makeColumn({})) {
    lane_->setPrefix(Ui::tr("Lane") + ' ');
    name_->setMinimumWidth(50);
    QPushButton* addCondition = makeButton("addCondition", Ui::tr("Condition"), "add", [this] {
        edit([](Query& query) { query.conditions.emplace_back(); });
    });
    QToolButton* remove = makeIconButton("removeQuery", Ui::tr("Remove the query"), "trash", [this] {
        document_.edit(Ui::tr("Remove the query"),
                       [this](Scenario& next) { next.queries.erase(next.queries.begin() + query_); });
    });
    details_ = makeRow({name_, lane_, addCondition, remove});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(makeRow(
        {makeMenuButton("newQuery", Ui::tr("New query"), {}, [this](QMenu& menu) { fillNewMenu(menu); }),
         details_}));
    layout->addWidget(makeScrolling(makeColumn({conditions_, nullptr})), 1);
    setFixedWidth(fontMetrics().horizontalAdvance('x') * 68);
    // The garden is not refreshed while an item's own picture stands in its place.
    document.follow(this, [this] { refresh(); });
    connect(&garden, &LawnView::refreshed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void QueryBuilder::open(int query) {
    query_ = query;
    refresh();
}

void QueryBuilder::showEvent(QShowEvent*) {
    refresh();
}

void QueryBuilder::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        garden_.light({});
}

void QueryBuilder::refresh() {
    const Scenario& scenario = document_.scenario();
    details_->setEnabled(!scenario.queries.empty());
    query_ = std::max(0, std::min(query_, static_cast<int>(scenario.queries.size()) - 1));
    const Query query = scenario.queries.empty() ? Query() : scenario.queries[query_];
    const QSignalBlocker blocker(lane_);
    lane_->setMaximum(std::max(1, static_cast<int>(scenario.lanes.size())));
    showValue(lane_, query.lane + 1);
    showValue(name_, query.name);
    while (rows_.size() < query.conditions.size())
        conditions_->layout()->addWidget(makeConditionRow(static_cast<int>(rows_.size())));
    for (const auto& show : rows_)
        show(query);
    if (scenario.queries.empty())
        return;
    std::vector<Spot> spots;
    for (const int tile : matchingTiles(scenario, query))
        spots.push_back({query.lane, tile});
    garden_.goTo({query.lane});
    garden_.light(spots);
}

void QueryBuilder::fillNewMenu(QMenu& menu) {
    const QStringList meanings{Ui::tr("gives sun"), Ui::tr("power over 3"), Ui::tr("toughness over 5"),
                               Ui::tr("damage − period is even"),
                               Ui::tr("suits a roof, and can attack a balloonZombie")};
    menu.addAction(Ui::tr("Blank"), this, [this] {
        add({Ui::tr("Query %1").arg(document_.scenario().queries.size() + 1),
             garden_.currentLane(),
             {Condition()}});
    });
    menu.addSeparator();
    for (int index = 0; index < meanings.size(); ++index)
        menu.addAction(Ui::tr("%1: %2").arg(sheetQueries()[index].name, meanings[index]), this,
                       [this, index] { add(sheetQueries()[index]); });
    for (QAction* action : menu.actions())
        action->setEnabled(!document_.scenario().lanes.empty() &&
                           std::ssize(document_.scenario().queries) < maxQueries);
}

void QueryBuilder::add(Query query) {
    query.lane = std::min(query.lane, static_cast<int>(document_.scenario().lanes.size()) - 1);
    query_ = static_cast<int>(document_.scenario().queries.size());
    document_.edit(Ui::tr("Add a query"), [&query](Scenario& next) { next.queries.push_back(query); });
}

void QueryBuilder::edit(const std::function<void(Query&)>& change) {
    if (!document_.scenario().queries.empty())
        document_.edit(Ui::tr("Edit the query"), [&](Scenario& next) { change(next.queries[query_]); });
}

QWidget* QueryBuilder::makeConditionRow(int index) {
    const auto change = [this, index](const std::function<void(Condition&, int)>& apply) {
        return [=, this](int value) {
            edit([&](Query& query) {
                if (index < std::ssize(query.conditions))
                    apply(query.conditions[index], value);
            });
        };
    };
    const auto name = [index](const QString& part) { return part + QString::number(index + 1); };
    const auto zombies = [this] { return zombieNames(document_.scenario().catalogue); };
    // The first box lists the stats, and then the three other kinds of condition.
    const int stats = static_cast<int>(statTokens().size());
    QComboBox* subject =
        makeComboBox(name("subject"), Ui::tr("What is tested"),
                     labelsOf(statTokens()) << Ui::tr("Specialty") << Ui::tr("Suits") << Ui::tr("Can attack"),
                     change([=](Condition& condition, int item) {
                         if (item >= stats || condition.type != Condition::Value)
                             condition = {.type = static_cast<Condition::Type>(std::max(0, item - stats + 1)),
                                          .unknown = condition.unknown};
                         condition.stat = item < stats ? static_cast<Stat>(item) : condition.stat;
                         condition.zombie =
                             condition.type == Condition::CanAttack ? zombies().first() : QString();
                     }));
    QComboBox* operation =
        makeComboBox(name("operation"), Ui::tr("Joined to a second stat by"),
                     QStringList{Ui::tr("alone")} + labelsOf(operationTokens()),
                     change([](Condition& condition, int item) {
                         condition.operation =
                             item == 0 ? std::nullopt : std::optional(static_cast<Operation>(item - 1));
                     }));
    operation->setToolTip(operation->accessibleName());
    QComboBox* object = makeComboBox(name("object"), Ui::tr("The second stat, specialty, terrain or zombie"),
                                     {}, change([=](Condition& condition, int item) {
                                         switch (condition.type) {
                                         case Condition::Value:
                                             condition.secondStat = static_cast<Stat>(item);
                                             break;
                                         case Condition::HasSpecialty:
                                             condition.specialty = static_cast<Specialty>(item);
                                             break;
                                         case Condition::Suits:
                                             condition.terrain = static_cast<Terrain>(item);
                                             break;
                                         case Condition::CanAttack: condition.zombie = zombies()[item]; break;
                                         }
                                     }));
    object->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QComboBox* test = makeComboBox(
        name("test"), Ui::tr("Test"), labelsOf(testTokens()),
        change([](Condition& condition, int item) { condition.test = static_cast<Test>(item); }));
    QSpinBox* than = makeSpinBox(name("than"), Ui::tr("Compared with"), -maxComparand, maxComparand,
                                 change([](Condition& condition, int value) { condition.than = value; }));
    than->setFixedWidth(fontMetrics().horizontalAdvance("000000") + 18);
    QWidget* row = makeRow(
        {subject, operation, object, test, than, nullptr,
         makeIconButton(name("removeCondition"), Ui::tr("Remove the condition"), "close", [this, index] {
             edit([index](Query& query) { query.conditions.erase(query.conditions.begin() + index); });
         })});
    row->layout()->setSpacing(2);

    rows_.emplace_back([=](const Query& query) {
        row->setVisible(index < std::ssize(query.conditions));
        if (row->isHidden())
            return;
        const Condition& condition = query.conditions[index];
        const bool isValue = condition.type == Condition::Value;
        showValue(subject, isValue ? static_cast<int>(condition.stat) : stats - 1 + condition.type);
        showValue(operation, condition.operation ? static_cast<int>(*condition.operation) + 1 : 0);
        const std::pair<QStringList, int> objects[] = {
            {labelsOf(statTokens()), static_cast<int>(condition.secondStat)},
            {labelsOf(specialtyTokens()), static_cast<int>(condition.specialty)},
            {labelsOf(terrainTokens()), static_cast<int>(condition.terrain)},
            {zombies(), static_cast<int>(zombies().indexOf(condition.zombie))}};
        showValue(object, objects[condition.type].first, objects[condition.type].second);
        showValue(test, static_cast<int>(condition.test));
        showValue(than, condition.than);
        operation->setVisible(isValue);
        object->setVisible(!isValue || condition.operation);
        test->setVisible(isValue);
        than->setVisible(isValue && condition.test < Test::Even);
    });
    return row;
}

} // namespace playbench::lawn
