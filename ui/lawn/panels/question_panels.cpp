#include "ui/lawn/panels/question_panels.h"

#include "core/lawn/import/import.h"
#include "core/lawn/model/subject.h"
#include "core/lawn/rules/rules.h"
#include "core/lawn/rules/shop.h"
#include "core/lawn/tables/tables.h"
#include "ui/common/document/derived.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

namespace playbench::lawn {
namespace {

void plantPurchase(Document<Scenario>& document, NoticeBar& notice, const Subject& purchase, int lane) {
    if (!purchase.line || lane < 0)
        return notice.refuse(Ui::tr("Click a lane, then select a purchase in the list."));
    const Terrain terrain = purchase.terrain;
    const bool changesTerrain = document.scenario().lanes[lane].terrain != terrain;
    const bool isPlanted = document.edit(Ui::tr("Plant a purchase"), [&](Scenario& next) {
        next.lanes[lane].terrain = terrain;
        plantLine(next, lane, *purchase.line);
    });
    if (isPlanted && changesTerrain)
        notice.mention(Message::tr("Lane %1 is now %2, the terrain of that purchase.")
                           .with(lane + 1, tokenOf(terrainTokens(), terrain))
                           .translated());
}

QWidget* makePurchaseCheck(const Document<Scenario>& document) {
    auto* list = new QLineEdit;
    list->setObjectName("checkList");
    list->setAccessibleName(Ui::tr("A list of plants to check"));
    list->setPlaceholderText(Ui::tr("Can I buy…? cactus, nut"));
    QComboBox* terrain =
        makeComboBox("checkTerrain", Ui::tr("Terrain"), labelsOf(terrainTokens()), [](int) {});
    QLabel* verdict = makeWrappedLabel();
    verdict->setObjectName("checkVerdict");
    const auto check = [=, &document] {
        const Result<std::vector<Tile>> tiles =
            parseTiles(document.scenario().catalogue, list->text(), maxBudget);
        const PurchaseCheck result =
            tiles ? checkPurchase(document.scenario(), static_cast<Terrain>(terrain->currentIndex()),
                                  Lane{.tiles = *tiles}.line())
                  : PurchaseCheck{false, tiles.problems().back().message};
        verdict->setText(list->text().isEmpty() ? QString() : result.reason.translated());
        setRole(verdict, result.isPurchase ? "good" : "bad");
    };
    QObject::connect(list, &QLineEdit::textChanged, list, check);
    QObject::connect(terrain, &QComboBox::activated, list, check);
    document.follow(list, check);
    return makeColumn({makeRow({list, terrain}), verdict});
}

/// How many purchases the budget allows.
class PurchaseCounts : public QLabel {
public:
    explicit PurchaseCounts(const Document<Scenario>& document)
        : shop_(
              document, this, [&document] { return std::bind_front(shopTable, document.scenario()); },
              [this](const Table& shop) {
                  setText(shop.rowCount == 0 ? QString() : describe(shop).translated());
              }) {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
    }

    [[nodiscard]] LatestJob& job() { return shop_.job(); }

private:
    static Message describe(const Table& shop) {
        return Message::tr("With %1 sun there are %2 purchases for land, %3 for water and %4 for a roof.")
            .with(shop.cell(0, "budget"), shop.cell(0, "purchases"), shop.cell(1, "purchases"),
                  shop.cell(2, "purchases"));
    }

    Derived<Table> shop_;
};

struct DefenceSum {
    qint64 cost = 0;
    int hopelessLanes = 0;
};

DefenceSum sumOf(const Catalogue& catalogue, const Table& defence) {
    DefenceSum sum;
    for (qint64 row = 0; row < defence.rowCount; ++row) {
        const std::optional<Line> line = defence.subjectAt<Subject>(row).line;
        sum.cost += costOf(catalogue, line.value_or(Line()));
        sum.hopelessLanes += !line;
    }
    return sum;
}

QString describe(const DefenceSum& sum, qint64 lanes, int budget) {
    QStringList sentences;
    if (sum.hopelessLanes > 0)
        sentences
            << Message::tr("No defence was found for %n lane(s).", nullptr, sum.hopelessLanes).translated();
    const bool isWithin = sum.cost <= budget;
    const Message total = sum.hopelessLanes == 0
                              ? (isWithin ? Message::tr("%1 sun in all, within the budget of %2.")
                                          : Message::tr("%1 sun in all, over the budget of %2."))
                              : (isWithin ? Message::tr("%1 sun for the rest, within the budget of %2.")
                                          : Message::tr("%1 sun for the rest, over the budget of %2."));
    if (sum.hopelessLanes < lanes)
        sentences << total.with(sum.cost, budget).translated();
    return sentences.join(' ');
}

} // namespace

QWidget* makeShopPanel(Document<Scenario>& document, const ResultsPanel& results, const LawnView& garden,
                       NoticeBar& notice) {
    auto* counts = new PurchaseCounts(document);
    counts->setObjectName("purchaseCounts");
    counts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* plant = makeButton("plantPurchase", {}, "lawn", [&] {
        const qint64 row = results.isUpToDate() ? results.currentRow() : -1;
        plantPurchase(document, notice, results.table().subjectAt<Subject>(row), garden.currentLane());
    });
    const auto nameLane = [plant, &garden] {
        plant->setText(
            Ui::tr("Plant the selected row in lane %1").arg(std::max(1, garden.currentLane() + 1)));
    };
    QObject::connect(&garden, &LawnView::currentLaneChanged, plant, nameLane);
    nameLane();
    QWidget* panel = makeScrolling(makeColumn({counts, plant, makePurchaseCheck(document), nullptr}));
    panel->setFixedWidth(panel->fontMetrics().horizontalAdvance('x') * 44);
    showJobOver(panel, counts->job(), "shopJob", Ui::tr("Counting the purchases…"),
                Qt::AlignTop | Qt::AlignLeft);
    return panel;
}

QWidget* makeDefencePanel(Document<Scenario>& document, const ResultsPanel& results) {
    QLabel* total = makeWrappedLabel();
    total->setObjectName("defenceTotal");
    QPushButton* plant = makeButton("plantDefence", Ui::tr("Plant these lines"), {}, [&] {
        document.edit(Ui::tr("Plant the cheapest defence"), [&table = results.table()](Scenario& next) {
            for (qint64 row = 0; row < table.rowCount; ++row)
                if (const auto defence = table.subjectAt<Subject>(row); defence.line)
                    plantLine(next, *defence.lane, *defence.line);
        });
    });
    plant->setProperty("role", "primary");
    // The lines in view are only this scenario's once they have been found again.
    QObject::connect(&results, &ResultsPanel::outdated, total, [=] {
        plant->setEnabled(false);
        total->clear();
    });
    QObject::connect(&results, &ResultsPanel::tableShown, total,
                     [=, &document, &results](const QString& name, const Table& table) {
                         if (name != "defence" || !results.isUpToDate())
                             return;
                         const int budget = document.scenario().budget;
                         const DefenceSum sum = sumOf(document.scenario().catalogue, table);
                         total->setText(describe(sum, table.rowCount, budget));
                         setRole(total, sum.cost <= budget && sum.hopelessLanes == 0 ? "good" : "caution");
                         plant->setEnabled(sum.hopelessLanes < table.rowCount);
                     });
    QWidget* panel = makeColumn({plant, total, nullptr});
    panel->setFixedWidth(panel->fontMetrics().horizontalAdvance('x') * 28);
    return panel;
}

} // namespace playbench::lawn
