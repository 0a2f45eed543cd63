#include "ui/lawn/panels/garden_panel.h"

#include "core/lawn/model/edits.h"
#include "core/lawn/search/puzzle.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/tool_window.h"
#include "ui/lawn/panels/catalogue_editor.h"
#include "ui/lawn/stage/lane_menu.h"

#include <QBoxLayout>
#include <QMenu>

namespace playbench::lawn {
namespace {

QWidget* makeSwitch(Document<Scenario>& document, const QString& name, const QString& text,
                    const QString& explanation, bool Scenario::* flag) {
    QCheckBox* box = makeCheckBox(name, text, [=, &document](bool isOn) {
        document.edit((isOn ? Ui::tr("Turn on %1") : Ui::tr("Turn off %1")).arg(text),
                      [=](Scenario& next) { next.*flag = isOn; });
    });
    document.follow(box, [=, &document] { showValue(box, document.scenario().*flag); });
    QWidget* column = makeColumn({box, makeWrappedLabel(explanation, "quiet")});
    column->layout()->setSpacing(0);
    return column;
}

} // namespace

QWidget* makeSunCounter(const Document<Scenario>& document) {
    QLabel* sun = makeLabel();
    sun->setPixmap(spriteIcon("lawn/sun").pixmap(sun->fontMetrics().height() + 4));
    QLabel* cost = makeWrappedLabel();
    cost->setObjectName("cost");
    document.follow(cost, [cost, &document] {
        const qint64 spent = gardenCost(document.scenario());
        cost->setText(Message::tr("%1 of %2 spent").with(spent, document.scenario().budget).translated());
        setRole(cost, spent > document.scenario().budget ? "caution" : "");
    });
    QWidget* row = makeRow({sun, cost});
    static_cast<QBoxLayout*>(row->layout())->setStretch(1, 1);
    return row;
}

QWidget* makeGardenRules(Document<Scenario>& document) {
    QSpinBox* budget = makeSpinBox("budget", Ui::tr("Budget"), 0, maxBudget, [&document](int amount) {
        document.edit(Ui::tr("Set the budget"), [amount](Scenario& next) { next.budget = amount; });
    });
    budget->setSingleStep(25);
    document.follow(budget, [budget, &document] { showValue(budget, document.scenario().budget); });
    return makeColumn(
        {makeForm({budget}),
         makeSwitch(document, "reach", Ui::tr("Reach"),
                    Ui::tr("A plant hurts only zombies that it can attack."), &Scenario::reach),
         makeSwitch(document, "volley", Ui::tr("Volley"),
                    Ui::tr("Every plant in a lane fires, not just the outermost."), &Scenario::volley)});
}

QWidget* makeGardenTools(Document<Scenario>& document) {
    QSpinBox* width =
        makeSpinBox("columns", Ui::tr("Tiles per lane"), 1, maxColumns, [&document](int columns) {
            document.edit(Ui::tr("Set the width"), [columns](Scenario& next) { setColumns(next, columns); });
        });
    QToolButton* add = makeMenuButton("addLane", Ui::tr("Add a lane"), "add", [&document](QMenu& menu) {
        for (const Terrain terrain : allTerrains)
            menu.addAction(tokenOf(terrainTokens(), terrain).label.translated(), &document,
                           [terrain, &document] { addLane(document, terrain); });
    });
    add->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document.follow(width, [=, &document] {
        const QSignalBlocker blocker(width);
        width->setMinimum(fewestColumns(document.scenario()));
        showValue(width, document.scenario().columns);
        add->setEnabled(std::ssize(document.scenario().lanes) < maxLanes);
    });
    QWidget* tools = makeColumn({makeForm({width}), add});
    tools->layout()->addWidget(makeButton("editCatalogue", Ui::tr("Catalogue…"), "book",
                                          lazyToolWindow(tools, Ui::tr("Catalogue"), {820, 500}, [&document] {
                                              return makeCatalogueEditor(document);
                                          })));
    return tools;
}

} // namespace playbench::lawn
