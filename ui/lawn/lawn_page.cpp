#include "ui/lawn/lawn_page.h"

#include "core/lawn/model/subject.h"
#include "core/lawn/rules/rules.h"
#include "core/lawn/search/puzzle_course.h"
#include "core/lawn/tables/tables.h"
#include "ui/common/look/sprites.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/stage/playback_bar.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/tool_window.h"
#include "ui/lawn/panels/catalogue_editor.h"
#include "ui/lawn/panels/puzzle_dialog.h"
#include "ui/lawn/panels/question_panels.h"
#include "ui/lawn/panels/table_looks.h"
#include "ui/lawn/stage/garden_export.h"
#include "ui/lawn/stage/lane_menu.h"
#include "ui/lawn/stage/lawn_animation.h"

#include <cmath>

namespace playbench::lawn {

LawnPage::LawnPage()
    : GamePage("lawn", {"lanes", "rounds", "plants", "defence", "purchases", "queries", "zomboss"}),
      playback_([this](qint64 step) { return attackPace(garden_->attacks(), step); }),
      garden_(new LawnView(document(), playback_)), puzzleBar_(new PuzzleBar(document(), playback_)) {
    connect(puzzleBar_, &PuzzleBar::played, this, [this] { refreshTables(); });
    connect(puzzleBar_, &PuzzleBar::coursePuzzleWanted, this, &LawnPage::openPuzzle);
    connect(&document(), &DocumentBase::replaced, this, [this] { lastPuzzle_ = {}; });
    connect(garden_, &LawnView::statusChanged, this, &Page::statusChanged);
    connect(garden_, &LawnView::refused, &notice(), &NoticeBar::refuse);
    connect(&playback_, &Playback::timeChanged, this, &LawnPage::followPlayhead);
    connect(&results(), &ResultsPanel::tableShown, this, &LawnPage::followPlayhead);
    const TableLook untilPlayed = withheldLook(Message::tr("Press Play to see how it ends."));
    results().setChangingLook("lanes",
                              [=, this] { return hidesOutcome() ? untilPlayed : lanesLook(scenario()); });
    results().setChangingLook("rounds", [=, this] { return hidesOutcome() ? untilPlayed : TableLook(); });
    queries_ = new QueryBuilder(document(), *garden_);
    results().setCompanions("queries", {.beside = queries_});
    results().setLook("purchases", {.firstColumns = {"terrain", "cost"}, .reshape = withRunsCounted});
    results().setCompanions("purchases",
                            {.beside = makeShopPanel(document(), results(), *garden_, notice())});
    results().setChangingLook("defence", [this] {
        if (scenario().puzzle)
            return withheldLook(Message::tr("In a puzzle, that is for you to find. Try a hint."));
        return TableLook{.firstColumns = {"lane", "possible", "cost", "proven"}, .reshape = withRunsCounted};
    });
    results().setCompanions("defence", {.beside = makeDefencePanel(document(), results())});
    results().setLook("zomboss", {.wrappedColumn = "verdict", .reshape = withRunsCounted});
    assemble(Ui::tr("Drag cards onto the garden, then press Play."), makePalette(), makeStage(), Qt::Vertical,
             26);
    document().follow(this, [this] { showMode(); });
}

void LawnPage::showMode() {
    const bool isPuzzle = scenario().puzzle.has_value();
    gardenTools_->setVisible(!isPuzzle);
    puzzleTools_->setVisible(isPuzzle);
    verdicts_->setVisible(!isPuzzle && !isTeaching_);
    puzzleBar_->setVisible(isPuzzle && !isTeaching_);
}

void LawnPage::extendExamples(QMenu& menu) {
    menu.addSeparator();
    addPuzzles(*menu.addMenu(Ui::tr("Puzzles")));
}

void LawnPage::addPuzzles(QMenu& menu) {
    const std::vector<CoursePuzzle>& course = puzzleCourse();
    for (int place = 0; place < std::ssize(course); ++place)
        menu.addAction(QString("%1. %2\t%3")
                           .arg(place + 1)
                           .arg(course[place].title.translated(), starsEarned(course[place].scenario)),
                       this, [this, place] { openPuzzle(place); });
}

/// The garden is a copy, so that saving it leaves the puzzle's file alone.
void LawnPage::leavePuzzle() {
    Scenario garden = scenario();
    const Puzzle words = std::exchange(garden.puzzle, std::nullopt).value_or(Puzzle());

    emit scenarioRead(
        {&document().kind(), garden},
        {gardenCost(garden) > 0 ? Origin::Type::Import : Origin::Type::Blank, Ui::tr("Untitled")});
    lastPuzzle_ = words;
}

void LawnPage::openPuzzle(int place) {

    emit scenarioRead({&document().kind(), puzzleCourse()[place].scenario},
                      {Origin::Type::Puzzle, Ui::tr("Puzzle %1").arg(place + 1), QString::number(place + 1)});
    // What a player needs to know of each plant.
    if (scenario().puzzle)
        results().showTable("plants");
}

QWidget* LawnPage::makeSwitch(const QString& name, const QString& text, const QString& explanation,
                              bool Scenario::* flag) {
    QCheckBox* box = makeCheckBox(name, text, [=, this](bool isOn) {
        document().edit((isOn ? Ui::tr("Turn on %1") : Ui::tr("Turn off %1")).arg(text),
                        [=](Scenario& next) { next.*flag = isOn; });
    });
    document().follow(box, [=, this] { showValue(box, scenario().*flag); });
    QWidget* column = makeColumn({box, makeWrappedLabel(explanation, "quiet")});
    column->layout()->setSpacing(0);
    return column;
}

QWidget* LawnPage::makePalette() {
    auto* plants = new CardTray(document(), *garden_, false);
    auto* zombies = new CardTray(document(), *garden_, true);
    QSpinBox* width = makeSpinBox("columns", Ui::tr("Tiles per lane"), 1, maxColumns, [this](int columns) {
        document().edit(Ui::tr("Set the width"), [columns](Scenario& next) { setColumns(next, columns); });
    });
    QToolButton* add = makeMenuButton("addLane", Ui::tr("Add a lane"), "add", [this](QMenu& menu) {
        for (const Terrain terrain : allTerrains)
            menu.addAction(tokenOf(terrainTokens(), terrain).label.translated(), this,
                           [=, this] { addLane(document(), terrain); });
    });
    document().follow(width, [=, this] {
        const QSignalBlocker blocker(width);
        width->setMinimum(fewestColumns(scenario()));
        showValue(width, scenario().columns);
        add->setEnabled(std::ssize(scenario().lanes) < maxLanes);
    });
    puzzleTools_ = makeColumn(
        {makeButton("leavePuzzle", Ui::tr("Edit as a garden"), "edit", [this] { leavePuzzle(); })});
    gardenTools_ = makeColumn(
        {makeQuestions(), makeLabel(Ui::tr("Garden"), "heading"), makeForm({width}), add,
         makeButton("editCatalogue", Ui::tr("Catalogue…"), "book",
                    lazyToolWindow(this, Ui::tr("Catalogue"), {820, 500},
                                   [this] { return makeCatalogueEditor(document()); })),
         makeLabel(Ui::tr("Extra rules"), "heading"),
         makeSwitch("reach", Ui::tr("Reach"), Ui::tr("A plant hurts only zombies that it can attack."),
                    &Scenario::reach),
         makeSwitch("volley", Ui::tr("Volley"),
                    Ui::tr("Every plant in a lane fires, not just the outermost."), &Scenario::volley)});
    return makeColumn({plants, zombies, gardenTools_, puzzleTools_, nullptr});
}

QWidget* LawnPage::makeQuestions() {
    const auto ask = [this](const QString& name, const QString& text, const QString& icon,
                            const QString& table) {
        return makeButton(name, text, icon, [this, table] {
            results().showTable(table);
            splitter().makeRoomForResults();
        });
    };
    QWidget* row = makeRow({ask("askShop", Ui::tr("Shop"), {}, "purchases"),
                            ask("askQuery", Ui::tr("Query"), {}, "queries"),
                            ask("askZomboss", Ui::tr("Zomboss"), {}, "zomboss")});
    row->setStyleSheet("QPushButton { padding: 5px 2px; }");
    return makeColumn({ask("askDefence", Ui::tr("Find cheapest defence"), "wand", "defence"), row});
}

QWidget* LawnPage::makeStage() {
    QLabel* sun = makeLabel();
    sun->setPixmap(spriteIcon("lawn/sun").pixmap(24));
    QLabel* cost = makeLabel();
    cost->setObjectName("cost");
    QSpinBox* budget = makeSpinBox("budget", Ui::tr("Budget"), 0, maxBudget, [this](int amount) {
        document().edit(Ui::tr("Set the budget"), [amount](Scenario& next) { next.budget = amount; });
    });
    budget->setSingleStep(25);
    QLabel* verdict = makeWrappedLabel();
    verdict->setObjectName("verdict");
    verdict->setAlignment(Qt::AlignCenter);
    connect(garden_, &LawnView::refreshed, verdict, [=, this] {
        const qint64 spent = gardenCost(scenario());
        const bool isOver = spent > scenario().budget;
        cost->setText((isOver ? Ui::tr("%1 spent, over the budget of") : Ui::tr("%1 spent, of a budget of"))
                          .arg(displayText(spent)));
        setRole(cost, isOver ? "caution" : "");
        showValue(budget, scenario().budget);
        const bool hasZombies = !std::ranges::all_of(scenario().lanes, &QStringList::isEmpty, &Lane::horde);
        verdict->setText(hasZombies && !scenario().puzzle ? gardenVerdict(garden_->attacks()).translated()
                                                          : QString());
        setRole(verdict, std::ranges::count(garden_->attacks(), Outcome::Eaten, &Attack::outcome) > 0
                             ? "bad"
                             : "good");
    });
    verdicts_ = makeRow({sun, cost, budget, verdict});
    static_cast<QBoxLayout*>(verdicts_->layout())->setStretchFactor(verdict, 1);
    QWidget* playback = makePlaybackBar(playback_, [this](double time) {
        const qint64 rounds = std::max<qint64>(0, playback_.length() - 1);
        if (hidesOutcome())
            return Ui::tr("Round %1").arg(std::min(static_cast<qint64>(std::ceil(time)), rounds));
        return Ui::tr("Round %1 of %2")
            .arg(std::min(static_cast<qint64>(std::ceil(time)), rounds))
            .arg(rounds);
    });
    QWidget* heading = makeColumn({verdicts_, puzzleBar_});
    auto* menus = makeRow(
        {makeMenuButton("puzzles", Ui::tr("Puzzles"), "gamepad", [this](QMenu& menu) { addPuzzles(menu); }),
         makeMenuButton("shareGarden", Ui::tr("Share"), "image", [this](QMenu& menu) {
             addExportActions(menu, *this);
             menu.addSeparator();
             menu.addAction(Ui::tr("Save as a puzzle…"), this,
                            [this] { saveAsPuzzle(*this, scenario().puzzle.value_or(lastPuzzle_)); });
         })});
    playbackBar_ = makeRow({playback, menus});
    static_cast<QBoxLayout*>(playbackBar_->layout())->setStretchFactor(playback, 1);
    QWidget* stage = makeColumn({heading, garden_, playbackBar_});
    static_cast<QBoxLayout*>(stage->layout())->setStretchFactor(garden_, 1);
    return stage;
}

void LawnPage::showItem(const classroom::Item* item) {
    isTeaching_ = item != nullptr;
    showMode();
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
