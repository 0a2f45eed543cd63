#include "ui/lawn/lawn_page.h"

#include "core/lawn/model/subject.h"
#include "core/lawn/rules/rules.h"

#include "core/lawn/tables/tables.h"
#include "ui/common/look/ui_text.h"

#include "ui/common/stage/playback_bar.h"
#include "ui/common/widgets/layouts.h"
#include "ui/lawn/panels/garden_panel.h"
#include "ui/lawn/panels/puzzle_dialog.h"
#include "ui/lawn/panels/question_panels.h"
#include "ui/lawn/panels/table_looks.h"
#include "ui/lawn/stage/garden_export.h"
#include "ui/lawn/stage/lawn_animation.h"

#include <cmath>

#include <QMenu>

namespace playbench::lawn {

LawnPage::LawnPage()
    : GamePage("lawn"), playback_([this](qint64 step) { return attackPace(garden_->attacks(), step); }),
      garden_(new LawnView(document(), playback_)), puzzle_(new PuzzlePanel(*this, playback_, garden_)) {
    connect(puzzle_, &PuzzlePanel::played, this, [this] { refreshTables(); });
    connect(puzzle_, &PuzzlePanel::verdictChanged, this, &LawnPage::setVerdict);
    connect(puzzle_, &PuzzlePanel::keepWanted, this, &LawnPage::keepPlayedGarden);
    connect(&playback_, &Playback::timeChanged, this, &LawnPage::offerVolley);
    connect(garden_, &LawnView::refreshed, this, &LawnPage::showVerdict);
    connect(garden_, &LawnView::statusChanged, this, &Page::statusChanged);
    connect(garden_, &LawnView::refused, &notice(), &NoticeBar::refuse);
    connect(&playback_, &Playback::timeChanged, this, &LawnPage::followPlayhead);
    connect(&results(), &ResultsPanel::tableShown, this, &LawnPage::followPlayhead);
    connect(&document(), &DocumentBase::replaced, this, [this] { lastTry_.reset(); });
    connect(&document(), &DocumentBase::changed, this, [this] {
        if (document().isOnScratch())
            lastTry_ = scenario();
    });
    setUpTables();
    assemble({makeSidePanel(), makeStage(), paintPicture, Qt::Vertical});
}

QWidget* LawnPage::makeSidePanel() {
    return makeColumn(
        {new CardTray(document(), *garden_, false), makeSunCounter(document()),
         showOnlyIn(Mode::Play, puzzle_), new CardTray(document(), *garden_, true),
         showOnlyIn(Mode::Build, makeRulesAndTools(makeGardenRules(document()), makeGardenTools(document()))),
         nullptr});
}

QWidget* LawnPage::makeStage() {
    playbackBar_ = makePlaybackBar(playback_, [this](double time) {
        const qint64 rounds = std::max<qint64>(0, playback_.length() - 1);
        const qint64 round = std::min(static_cast<qint64>(std::ceil(time)), rounds);
        return hidesOutcome() ? Ui::tr("Round %1").arg(round)
                              : Ui::tr("Round %1 of %2").arg(round).arg(rounds);
    });
    QWidget* stage = makeColumn({garden_, playbackBar_});
    static_cast<QBoxLayout*>(stage->layout())->setStretchFactor(garden_, 1);
    return stage;
}

/// The garden takes the height that its lanes need at this width, and the tables all the rest.
double LawnPage::resultsShare(QSize room) const {
    const LawnLayout layout = LawnLayout::fit(scenario(), room, fontMetrics().height());
    const int stage = layout.height() + playbackBar_->sizeHint().height() + 12;
    return std::clamp(1 - (static_cast<double>(stage) / std::max(1, room.height())), 0.38, 0.62);
}

void LawnPage::setUpTables() {
    const auto setLook = [this](const QString& table, const TableLook& look) {
        results().setChangingLook(table,
                                  [=, this] { return mode() == Mode::Exercise ? look : inPlainWords(look); });
    };
    const TableLook untilPlayed{.withheld = Message::tr("Start the attack to see how it ends.")};
    results().setChangingLook("lanes", [=, this] {
        return hidesOutcome() ? untilPlayed : lanesLook(scenario(), mode() == Mode::Exercise);
    });
    results().setChangingLook("rounds", [=, this] {
        const TableLook look = mode() == Mode::Exercise ? TableLook() : inPlainWords({});
        return hidesOutcome() ? untilPlayed : look;
    });
    results().setChangingLook("plants", [this] {
        TableLook look{
            .spareColumns = {"toughness", "hits_air", "medium", "shots", "damage", "period", "sun"}};
        if (mode() == Mode::Exercise)
            return look;
        look.hiddenColumns = {"specialty"};
        look.reshape = mode() == Mode::Play ? onlyOnSale(scenario()) : nullptr;
        return inPlainWords(look);
    });
    setLook("matchups", {});
    setLook("problems", {.hiddenColumns = {"severity", "code"}, .wrappedColumn = "message"});
    setLook("defence", {.firstColumns = {"lane", "possible", "cost", "proven"},
                        .wrappedColumn = "plants",
                        .reshape = withRunsCounted});
    setLook("purchases",
            {.firstColumns = {"terrain", "cost"}, .wrappedColumn = "plants", .reshape = withRunsCounted});
    setLook("zomboss", {.wrappedColumn = "verdict", .reshape = withRunsCounted});

    queries_ = new QueryBuilder(document(), *garden_);
    results().setLook("queries", {.wrappedColumn = "plants", .spareColumns = {"lane"}});
    results().setCompanions("queries", {.beside = queries_});
    results().setCompanions("purchases",
                            {.beside = makeShopPanel(document(), results(), *garden_, notice())});
    results().setCompanions("defence", {.beside = makeDefencePanel(document(), results())});
}

QList<TableEntry> LawnPage::tablesIn(Mode mode) const {
    const TableEntry lanes{"lanes", Ui::tr("How each lane ends, and what its plants cost.")};
    const TableEntry rounds{"rounds", Ui::tr("Each round of the attack. Click one to see it.")};
    const TableEntry plants{"plants", Ui::tr("What each plant costs, and what it does.")};
    if (mode == Mode::Play)
        return {plants, lanes, rounds};
    if (mode == Mode::Build)
        return {lanes,
                rounds,
                {"defence", Ui::tr("The cheapest plants that hold each lane.")},
                plants,
                {"matchups", Ui::tr("Each plant alone against each zombie.")}};
    return {{"lanes", Ui::tr("What the sheets ask about each line.")},
            {"purchases", Ui::tr("Everything that the budget can buy, for each terrain.")},
            {"queries", Ui::tr("The plants that meet your conditions.")},
            {"zomboss", Ui::tr("Whether each lane stands up to Dr. Zomboss.")},
            {"shop", Ui::tr("How many purchases the budget allows.")},
            plants,
            rounds};
}

void LawnPage::showVerdict() {
    if (mode() == Mode::Play)
        return;
    const std::vector<Attack>& attacks = garden_->attacks();
    const auto isUnheld = [](const Attack& attack) { return attack.outcome != Outcome::Defended; };
    const auto unheld = std::ranges::count_if(attacks, isUnheld);
    const qint64 cost = gardenCost(scenario());
    if (std::ranges::all_of(scenario().lanes, &QStringList::isEmpty, &Lane::horde))
        return setVerdict(Ui::tr("No zombies are coming: drag some onto the street, on the right."));
    if (unheld == 0 && cost > scenario().budget)
        return setVerdict(Message::tr("Every lane holds, but the plants cost %1 sun more than the budget.")
                              .with(cost - scenario().budget)
                              .translated(),
                          "caution");
    if (unheld == 0)
        return setVerdict(
            Message::tr("The garden is defended: every lane holds, for %1 sun.").with(cost).translated(),
            "good");

    const auto first = std::ranges::find_if(attacks, isUnheld);
    const auto lane = first - attacks.begin() + 1;
    Message sentence = Message::tr("Lanes that do not hold: %1 of %2, starting with lane %3.")
                           .with(unheld, attacks.size(), lane);
    if (unheld == 1 && first->outcome == Outcome::Eaten)
        sentence = Message::tr("Only lane %1 falls: drag a plant onto it to save the garden.").with(lane);
    else if (unheld == 1)
        sentence = laneVerdict(static_cast<int>(lane), *first);
    setVerdict(sentence.translated(), "caution");
}

/// A puzzle is played as it is. Any other garden is played from bare ground, as its plants would be an
/// answer.
std::any LawnPage::scratchCopy() const {
    Scenario copy = scenario();
    if (!copy.puzzle) {
        copy = uprooted(copy);
        copy.puzzle.emplace();
    }
    // What the player has planted outlasts a change that leaves the problem as it was, such as a new query.
    if (lastTry_ && gardenCost(copy) == 0) {
        Scenario tried = *lastTry_;
        tried.queries = copy.queries;
        if (puzzleKey(tried) == puzzleKey(copy))
            copy.lanes = tried.lanes;
    }
    return copy;
}

QString LawnPage::scenarioName() const {
    return scenario().puzzle.value_or(Puzzle()).title;
}

/// Once, when an attack shows a shooter of the user's own standing idle.
void LawnPage::offerVolley() {
    const auto hasIdleShooter = [this](const Lane& lane) {
        const Line line = lane.line();
        return !lane.horde.isEmpty() && line.size() > 1 &&
               std::any_of(line.begin(), line.end() - 1, [this](const Plant& plant) {
                   return powerOf(statsOf(scenario().catalogue, plant)) > 0;
               });
    };
    if (hasOfferedVolley_ || !playback_.isPlaying() || mode() != Mode::Build || scenario().volley ||
        document().state().effort() == Effort::None || std::ranges::none_of(scenario().lanes, hasIdleShooter))
        return;
    hasOfferedVolley_ = true;
    notice().mention(Ui::tr("By the sheets' rules only the outermost plant fights, and the rest wait."));
    notice().offer("useVolley", Ui::tr("Let every plant fire"), [this] {
        document().edit(Ui::tr("Let every plant fire"), [](Scenario& next) { next.volley = true; });
    });
}

void LawnPage::keepPlayedGarden() {
    const std::vector<Lane> played = scenario().lanes;
    setMode(Mode::Build);
    document().edit(Ui::tr("Keep this garden"), [&played](Scenario& next) { next.lanes = played; });
}

void LawnPage::followMode() {
    showVerdict();
}

QImage LawnPage::picture() const {
    return gardenImage(scenario());
}

void LawnPage::extendExportMenu(QMenu& menu) {
    menu.addAction(Ui::tr("Save as a puzzle…"), this,
                   [this] { saveAsPuzzle(*this, scenario().puzzle.value_or(Puzzle())); });
    addNotationActions(menu, *this);
}

void LawnPage::showItem(const classroom::Item* item) {
    playbackBar_->setVisible(!item || item->function->plays);
    garden_->showVerdicts(!item);
}

void LawnPage::showSpotlight(const classroom::Spotlight& spotlight) {
    const std::vector<Spot> spots = spotsOf(spotlight.places);
    if (!spots.empty())
        garden_->goTo(spots.front());
    garden_->light(spots);
    playback_.pause();
    playback_.seek(static_cast<double>(std::max<qint64>(0, spotlight.time)));
}

/// Follows the current lane, or once that has ended, the first that is still fighting.
void LawnPage::followPlayhead() {
    const std::vector<Attack>& attacks = garden_->attacks();
    // A fast scrub lands beyond the last round, or before the first.
    const qint64 round = std::min({static_cast<qint64>(std::ceil(playback_.time())), playback_.length() - 1,
                                   qint64{defaultRoundsLimit}});
    int lane = garden_->currentLane();
    if (round <= 0 || lane < 0) {
        if (results().currentName() == "rounds") {
            results().view().clearSelection();
            results().view().scrollToTop();
        }
        return;
    }
    if (attacks[lane].rounds < round)
        lane = static_cast<int>(
            std::ranges::find_if(attacks, [round](const Attack& attack) { return attack.rounds >= round; }) -
            attacks.begin());
    if (lane == std::ssize(attacks))
        return;
    qint64 row = round - 1;
    for (int before = 0; before < lane; ++before)
        row += std::min<qint64>(attacks[before].rounds, defaultRoundsLimit);
    if (row < results().table().rowCount)
        results().follow("rounds", row);
}

void LawnPage::showRow(const Table& table, qint64 row, const QString&) {
    const auto subject = table.subjectAt<Subject>(row);
    if (subject.lane)
        garden_->goTo({*subject.lane});
    if (subject.query)
        return queries_->open(*subject.query);
    if (subject.round) {
        playback_.pause();
        // Late in the round, when its damage shows and the loser has yet to vanish.
        playback_.seek(static_cast<double>(*subject.round) - 0.25);
        return;
    }
    // A row about a plant lights it wherever it stands, and one about a lane as it stands lights its plants.
    std::vector<Spot> spots;
    for (int lane = 0; lane < std::ssize(scenario().lanes); ++lane)
        for (int index = 0; index < scenario().columns; ++index)
            if (const Tile& tile = scenario().lanes[lane].tiles[index];
                tile && (tile == subject.plant || (subject.lane == lane && !subject.line)))
                spots.push_back({lane, index});
    garden_->light(spots);
}

void LawnPage::showAnchor(const QList<int>& anchor) {
    garden_->goTo({anchor[0], anchor[1]});
    garden_->light({{anchor[0], anchor[1]}});
}

QList<std::pair<QString, QString>> LawnPage::stageKeys() const {
    return {{Ui::tr("Arrows"), Ui::tr("Move over the tiles and the street")},
            {Ui::tr("Space or Enter"), Ui::tr("Take a card; pick up or put down a plant or zombie")},
            {Ui::tr("Delete"), Ui::tr("Remove a plant or zombie")},
            {Ui::tr("Menu key"), Ui::tr("Open the tile's and the lane's menu")}};
}

} // namespace playbench::lawn
