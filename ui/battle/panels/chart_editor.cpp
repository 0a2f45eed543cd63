#include "ui/battle/panels/pokemon_editor.h"

#include "ui/battle/stage/creature_art.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/tables/table_model.h"
#include "ui/common/tables/table_view.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QHeaderView>

namespace playbench::battle {
namespace {

Table tableOf(const TypeChart& chart) {
    std::vector<Column> columns{{"move", ColumnType::Text, Message::tr("Move")}};
    std::vector<Row> rows;
    for (int move = 0; move < typeCount; ++move) {
        columns.push_back({typeTokens()[move].id, ColumnType::Mark, typeTokens()[move].label});
        rows.push_back({typeTokens()[move]});
        for (int defender = 0; defender < typeCount; ++defender)
            rows.back().emplace_back(
                Fraction(chart.tenths(static_cast<Type>(move), static_cast<Type>(defender)), 10));
    }
    return makeTable(columns, rows);
}

QVariant decorate(const Table&, qint64 row, const QString&, const Cell& cell, int role) {
    const Fraction* factor = cell.as<Fraction>();
    if (factor && *factor == Fraction(1, 2) && role == Qt::DisplayRole)
        return QString("½");
    if (factor && *factor == 1)
        return role == Qt::DisplayRole ? QString() : QVariant();
    const QColor colour = !factor        ? typeColour(static_cast<Type>(row))
                          : *factor == 2 ? QColor(0xa8e0a4)
                          : *factor == 0 ? inkColour
                                         : QColor(0xffc0b8);
    return role == Qt::BackgroundRole   ? colour
           : role == Qt::ForegroundRole ? textColourOn(colour)
                                        : QVariant();
}

} // namespace

QWidget* makeChartEditor(const SetupEditor& setup) {
    auto* view = new TableView("typeChart", Ui::tr("Type chart"));
    auto* model = new TableModel(view);
    model->setDecorator(decorate);
    model->setUprightTitles(true);
    view->setModel(model);
    view->setShowGrid(true);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    const auto step = [setup](const QModelIndex& index) {
        static const QHash<int, int> following{{10, 20}, {20, 5}, {5, 0}, {0, 10}};
        if (index.column() < 1 || setup.scenario().rules != Rules::Practice)
            return;
        const auto move = static_cast<Type>(index.row());
        const auto defender = static_cast<Type>(index.column() - 1);
        setup.edit(Ui::tr("Change the type chart"), [=](Scenario& next) {
            next.chart.set(move, defender, following[next.chart.tenths(move, defender)]);
        });
    };
    QObject::connect(view, &QTableView::clicked, view, step);
    QObject::connect(view, &QTableView::activated, view, step);
    QPushButton* reset =
        makeButton("resetChart", Ui::tr("Back to the first games' chart"), "refresh", [setup] {
            setup.edit(Ui::tr("Change the type chart"), [](Scenario& next) { next.chart = {}; });
        });
    const auto refresh = [=] { model->setTable(tableOf(setup.scenario().chart)); };
    setup.document.follow(view, refresh);
    refresh();
    view->fitColumns(TableView::Exactly);
    // All fifteen types share whatever width there is.
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    view->setTextElideMode(Qt::ElideNone);
    return makeColumn({makeWrappedLabel(Ui::tr("Rows attack columns. Under the practice rules, a click steps "
                                               "a cell through ×2, ×½, ×0 and ×1."),
                                        "quiet"),
                       view, makeRow({reset, nullptr})});
}

} // namespace playbench::battle
