#include "ui/championship/panels/head_to_head_panel.h"

#include "core/championship/model/subject.h"
#include "core/championship/rules/head_to_head.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QHeaderView>

#include <set>

namespace playbench::championship {
namespace {

std::vector<int> selectedDrivers(const ResultsPanel& results, const Scenario& season) {
    std::set<int> rows;
    for (const QItemSelectionRange& range : results.view().selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    if (results.currentName() != "drivers" || !results.isUpToDate() || rows.size() != 2)
        return {};
    const auto& model = static_cast<const TableModel&>(*results.view().model());
    std::vector<int> drivers;
    for (const int row : rows)
        drivers.push_back(
            indexOfId(season.drivers, results.table().subjectAt<Subject>(model.sourceRow(row)).driver));
    return std::ranges::count(drivers, -1) > 0 ? std::vector<int>() : drivers;
}

} // namespace

QWidget* makeHeadToHead(ResultsPanel& results, const SeasonClock& clock) {
    auto* view = new TableView("headToHead", Ui::tr("Head to head"));
    auto* model = new TableModel(view);
    view->setModel(model);
    view->verticalHeader()->hide();
    const int rowHeight = view->fontMetrics().height() + 4;
    view->verticalHeader()->setDefaultSectionSize(rowHeight);

    QWidget* panel = makeColumn({view});
    const auto refresh = [=, &results, &clock] {
        const Scenario season = clock.shown();
        const std::vector<int> drivers = selectedDrivers(results, season);

        view->setVisible(!drivers.empty());
        if (drivers.empty())
            return;
        model->setTable(headToHeadTable(season, clock.afterRound(), {drivers[0], drivers[1]}));
        view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        view->setFixedHeight((rowHeight * (model->rowCount() + 1)) + 12);
    };
    QObject::connect(results.view().selectionModel(), &QItemSelectionModel::selectionChanged, panel, refresh);
    QObject::connect(&results, &ResultsPanel::tableShown, panel, refresh);
    QObject::connect(&results, &ResultsPanel::withdrawn, view, &QWidget::hide);
    view->hide();
    return panel;
}

} // namespace playbench::championship
