#include "ui/lawn/question_panels.h"

#include "core/common/names.h"
#include "core/lawn/import.h"
#include "core/lawn/shop.h"
#include "ui/common/widgets.h"

namespace playbench::lawn {
namespace {

/// A row's `plants`, as far as the catalogue still has them.
Line lineIn(const Catalogue& catalogue, const Table& table, qint64 row) {
    const Cell cell = table.cell(row, "plants");
    Line line;
    for (const Cell& name : cell.as<CellList>() ? *cell.as<CellList>() : CellList())
        if (const Result<Plant> plant = parsePlant(catalogue, fixedText(name)))
            line.push_back(*plant);
    return line;
}

void plantPurchase(GamePage<Scenario>& page, int lane) {
    const Table& table = page.results().table();
    const qint64 row = page.results().currentRow();
    if (row < 0 || lane < 0)
        return page.notice().refuse(Ui::tr("Click a lane, then select a purchase in the list."));
    const Line line = lineIn(page.scenario().catalogue, table, row);
    if (std::ssize(line) > maxColumns)
        return page.notice().refuse(
            overLimit({}, Message::tr("tiles in a lane"), maxColumns).message.translated());
    const auto terrain =
        static_cast<Terrain>(findToken(terrainTokens(), fixedText(table.cell(row, "terrain"))).value_or(0));
    const bool changesTerrain = page.scenario().lanes[lane].terrain != terrain;
    page.document().edit(Ui::tr("Plant a purchase"), [&](Scenario& next) {
        next.lanes[lane].terrain = terrain;
        plantLine(next, lane, line);
    });
    if (changesTerrain)
        page.notice().mention(Message::tr("Lane %1 is now %2, the terrain of that purchase.")
                                  .with(lane + 1, tokenOf(terrainTokens(), terrain))
                                  .translated());
}

QWidget* makePurchaseCheck(GamePage<Scenario>& page) {
    auto* list = new QLineEdit;
    list->setObjectName("checkList");
    list->setAccessibleName(Ui::tr("A list of plants to check"));
    list->setPlaceholderText(Ui::tr("Can I buy…? cactus, puffShroom"));
    QComboBox* terrain =
        makeComboBox("checkTerrain", Ui::tr("Terrain"), labelsOf(terrainTokens()), [](int) {});
    QLabel* verdict = makeWrappedLabel();
    verdict->setObjectName("checkVerdict");
    const auto check = [=, &page] {
        const Result<std::vector<Tile>> tiles =
            parseTiles(page.scenario().catalogue, list->text(), maxBudget);
        const PurchaseCheck result =
            tiles ? checkPurchase(page.scenario(), static_cast<Terrain>(terrain->currentIndex()),
                                  Lane{.tiles = *tiles}.line())
                  : PurchaseCheck{false, tiles.problems().back().message};
        verdict->setText(list->text().isEmpty() ? QString() : result.reason.translated());
        setRole(verdict, result.isPurchase ? "good" : "bad");
    };
    QObject::connect(list, &QLineEdit::textChanged, list, check);
    QObject::connect(terrain, &QComboBox::activated, list, check);
    page.onRefresh(check);
    return makeColumn({makeRow({list, terrain}), verdict});
}

} // namespace

QWidget* makeShopPanel(GamePage<Scenario>& page, LawnView& garden) {
    QLabel* counts = makeWrappedLabel();
    counts->setObjectName("purchaseCounts");
    counts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* job = new LatestJob;
    job->setParent(counts);
    QObject::connect(job, &LatestJob::staleChanged, counts, &QWidget::setDisabled);
    QObject::connect(&page.results(), &ResultsPanel::tableShown, counts, [=, &page](const QString& name) {
        if (name != "purchases")
            return;
        job->run(findTable(page.results().sources(), "shop")->make, [counts](const Table& shop) {
            counts->setText(
                Message::tr("With %1 sun there are %2 purchases for land, %3 for water and %4 for a roof.")
                    .with(shop.cell(0, "budget"), shop.cell(0, "purchases"), shop.cell(1, "purchases"),
                          shop.cell(2, "purchases"))
                    .translated());
        });
    });
    QPushButton* plant = makeButton("plantPurchase", {}, "lawn",
                                    [&page, &garden] { plantPurchase(page, garden.currentLane()); });
    const auto nameLane = [plant, &garden] {
        plant->setText(
            Ui::tr("Plant the selected row in lane %1").arg(std::max(1, garden.currentLane() + 1)));
    };
    QObject::connect(&garden, &LawnView::currentLaneChanged, plant, nameLane);
    nameLane();
    QWidget* panel = makeScrolling(makeColumn({counts, plant, makePurchaseCheck(page), nullptr}));
    panel->setFixedWidth(panel->fontMetrics().horizontalAdvance('x') * 52);
    return panel;
}

QWidget* makeDefencePanel(GamePage<Scenario>& page) {
    QLabel* total = makeWrappedLabel();
    total->setObjectName("defenceTotal");
    QPushButton* plant = makeButton("plantDefence", Ui::tr("Plant these lines"), {}, [&page] {
        const Table table = page.results().table();
        page.document().edit(Ui::tr("Plant the cheapest defence"), [&table](Scenario& next) {
            for (int lane = 0; lane < table.rowCount; ++lane)
                if (*table.cell(lane, "possible").as<bool>())
                    plantLine(next, lane, lineIn(next.catalogue, table, lane));
        });
    });
    plant->setProperty("role", "primary");
    // The lines in view are only this scenario's once they have been found again.
    page.onRefresh([plant] { plant->setEnabled(false); });
    QObject::connect(
        &page.results(), &ResultsPanel::tableShown, total,
        [=, &page](const QString& name, const Table& table) {
            qint64 cost = 0;
            int hopeless = 0;
            for (int lane = 0; name == "defence" && lane < table.rowCount; ++lane) {
                cost += table.integer(lane, "cost");
                hopeless += !*table.cell(lane, "possible").as<bool>();
            }
            const int budget = page.scenario().budget;
            QString text = (cost <= budget ? Message::tr("%1 sun in all, within the budget of %2.")
                                           : Message::tr("%1 sun in all, over the budget of %2."))
                               .with(cost, budget)
                               .translated();
            if (hopeless > 0)
                text +=
                    ' ' + Message::tr("No defence was found for %n lane(s).", nullptr, hopeless).translated();
            total->setText(text);
            setRole(total, cost <= budget && hopeless == 0 ? "good" : "caution");
            plant->setEnabled(name == "defence" && hopeless < table.rowCount && !page.results().isBusy());
        });
    QWidget* panel = makeColumn({plant, total, nullptr});
    panel->setFixedWidth(panel->fontMetrics().horizontalAdvance('x') * 28);
    return panel;
}

} // namespace playbench::lawn
