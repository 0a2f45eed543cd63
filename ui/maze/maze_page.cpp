#include "ui/maze/maze_page.h"

#include "core/maze/subject.h"
#include "core/maze/tables.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/page/scenario_export.h"
#include "ui/common/stage/playback_bar.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/tool_window.h"
#include "ui/maze/board_dialogs.h"
#include "ui/maze/playtest_session.h"
#include "ui/maze/tool_palette.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QtMath>

namespace playbench::maze {

MazePage::MazePage()
    : GamePage("maze", {"route", "bomb_route", "summary"}), board_(new BoardView), editor_(document()),
      playback_([this](qint64 step) { return timelinePace(*overlay_->solution, step); }),
      routeVerdict_(makeWrappedLabel()), survivalVerdict_(makeWrappedLabel()) {
    connect(&document(), &DocumentBase::replaced, this, [this] {
        forgetSolution();
        board_->fit();
    });
    document().follow(board_, [this] {
        lit_.clear();
        playback_.rewind();
        startSolving();
        showMarks();
    });
    connect(&playback_, &Playback::timeChanged, this, &MazePage::showScene);
    showJobOver(board_, solver_, "routeJob", Ui::tr("Finding the routes…"),
                Qt::AlignBottom | Qt::AlignHCenter);
    connect(&solver_, &LatestJob::statusChanged, this, [this](LatestJob::Status status) {
        if (status != LatestJob::Status::Quick && !isSolved())
            forgetSolution();
    });
    connectBoard();
    results().setLook("summary", listLook());
    // Picking up a tool or pressing Play ends a play-test.
    connect(&editor_, &BoardEditor::toolChanged, this, [this] { setPlaytest({}); });
    connect(&playback_, &Playback::timeChanged, this, [this] { setPlaytest({}); });
    assemble(Ui::tr("Paint with the left button and erase with the right. Drag Bomberman or the exit, and "
                    "watch the route follow."),
             makePalette(), makeStage(), Qt::Horizontal, 34);
}

void MazePage::connectBoard() {
    connect(board_, &BoardView::pressed, this, [this](Position cell, Qt::MouseButton button) {
        if (playtest_)
            return;
        playback_.rewind();
        lit_.clear();
        editor_.press(cell, button == Qt::RightButton);
    });
    connect(board_, &BoardView::released, &editor_, &BoardEditor::release);
    connect(board_, &BoardView::cursorMoved, this, [this] {
        const std::optional<Position> cell = board_->cursorCell();
        if (cell)
            editor_.move(*cell);
        else
            showMarks();
        emit statusChanged(cell && scenario().grid.contains(*cell) ? describePosition(*cell).translated()
                                                                   : QString());
    });
    connect(&editor_, &BoardEditor::marksChanged, this, &MazePage::showMarks);
    connect(&editor_, &BoardEditor::refused, &notice(), &NoticeBar::refuse);
    board_->setKeyHandler([this](const QKeyEvent& key) { return handleKey(key); });
}

void MazePage::setPlaytest(std::optional<Playtest> playtest) {
    playtestAction_->setChecked(playtest.has_value());
    if (!playtest && !playtest_)
        return;
    playtest_ = std::move(playtest);
    outcome_->setVisible(playtest_ || !showsItem_);
    if (playtest_)
        board_->reveal(*playtest_->board.start);
    showScene();
    showMarks();
    showVerdicts();
}

bool MazePage::handleKey(const QKeyEvent& key) {
    if (playtest_) {
        const std::optional<Playtest> next = afterKey(*playtest_, key, scenario());
        const bool isTaken = next || key.key() == Qt::Key_Escape;
        if (isTaken)
            setPlaytest(next);
        return isTaken;
    }
    const std::optional<Position> cursor = board_->cursorCell();
    const bool erases = key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
    if (key.matches(QKeySequence::SelectAll)) {
        editor_.setTool(Tool::Select);
        editor_.select(wholeBoard(scenario()));
    } else if (key.key() == Qt::Key_Escape) {
        editor_.release();
        editor_.select({});
    } else if (erases && !editor_.selection().isEmpty()) {
        editor_.deleteSelection();
    } else if (erases && cursor) {
        editor_.press(*cursor, true);
        editor_.release();
    } else if (cursor &&
               (key.key() == Qt::Key_Space || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)) {
        editor_.tap(*cursor);
    } else {
        return false;
    }
    return true;
}

QWidget* MazePage::makePalette() {
    const auto rule = [this](const QString& name, const QString& label, const QString& help, int least,
                             int most, int Scenario::* field) {
        QSpinBox* box = makeSpinBox(name, label, least, most, [=, this](int value) {
            document().edit(Ui::tr("Change “%1”").arg(label), [=](Scenario& next) { next.*field = value; });
        });
        box->setToolTip(help);
        document().follow(box, [=, this] { showValue(box, scenario().*field); });
        return box;
    };
    QSpinBox* delay = makeSpinBox("delay", Ui::tr("At tick"), 0, maxDelay,
                                  [this](int ticks) { editor_.setBombDelay(ticks); });
    delay->setToolTip(Ui::tr("The tick at which the bombs that you place or click go off."));
    QPushButton* apply = makeButton("applyBombs", Ui::tr("Apply the blasts"), "bomb", [this] {
        document().commit(afterBombs(scenario()), Ui::tr("Apply the blasts"));
        emit statusChanged(Ui::tr("The bombs are spent, and the bricks that they reached are gone."));
    });
    apply->setToolTip(Ui::tr("Make the board what the placed bombs leave of it."));
    document().follow(apply, [=, this] { apply->setEnabled(!scenario().bombs.isEmpty()); });
    return makeColumn(
        {makeToolPalette(editor_, *this), makeLabel(Ui::tr("Bombs"), "heading"),
         makeForm({rule("range", Ui::tr("Range in cells"), Ui::tr("How many cells a blast covers each way."),
                        1, maxRange, &Scenario::range),
                   rule("fuse", Ui::tr("Fuse in steps"),
                        Ui::tr("The steps that Bomberman has to get clear of his own bomb."), minFuse,
                        maxFuse, &Scenario::fuse),
                   delay}),
         apply, makeLabel(Ui::tr("Level"), "heading"), makeLevelTools(), nullptr});
}

QWidget* MazePage::makeLevelTools() {
    QToolButton* share = makeMenuButton("share", Ui::tr("Copy or export"), "export", [this](QMenu& menu) {
        menu.addAction(lineIcon("copy"), Ui::tr("Copy as a Python matrix"), this, [this] { copy(); });
        menu.addAction(lineIcon("paste"), Ui::tr("Paste a matrix"), this, [this] {
            if (const QString text = QApplication::clipboard()->text(); !paste(text))
                document().requestAddition(text);
        });
        addExportActions(menu, *this);
        menu.addAction(lineIcon("image"), Ui::tr("Export PNG…"), this, [this] {
            notice().report(
                exportPng(this, document().baseName(), [this] { return boardImage(board_->scene()); }));
        });
    });
    return makeColumn({makeButton("openGenerator", Ui::tr("Generate…"), "dice",
                                  lazyToolWindow(
                                      this, Ui::tr("Generate a level"), {300, 240},
                                      [this] {
                                          return makeGenerator(document(), notice(),
                                                               [this] { results().showTable("bomb_route"); });
                                      },
                                      &results())),
                       makeButton("openResizer", Ui::tr("Resize…"), "resize",
                                  lazyToolWindow(
                                      this, Ui::tr("Resize the board"), {280, 240},
                                      [this] { return makeResizer(document(), notice()); }, &results())),
                       share});
}

QWidget* MazePage::makeViewBar() {
    const auto button = [this](const QString& name, const QString& text, const QString& icon,
                               const QKeySequence& keys, const Callback& run) {
        QAction* action = makeAction(this, name, text, icon, keys, run);
        addAction(action);
        return makeToolButton(action);
    };
    QToolButton* test = button("playtest", Ui::tr("Play-test"), "gamepad", Qt::Key_T, [this] {
        const bool starts = !playtest_ && scenario().start;
        if (!scenario().start)
            notice().refuse(Ui::tr("Place Bomberman first."));
        playback_.rewind();
        setPlaytest(starts ? std::optional(startPlaytest(scenario())) : std::nullopt);
        board_->setFocus();
    });
    QToolButton* heat = button("heat", Ui::tr("Distances"), "heat", Qt::Key_H, [this] {
        showsHeat_ = !showsHeat_;
        setPlaytest({});
        startSolving();
    });
    playtestAction_ = test->defaultAction();
    for (QToolButton* toggle : {test, heat}) {
        toggle->defaultAction()->setCheckable(true);
        toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    QWidget* bar = makeRow(
        {test, heat, nullptr,
         button("flipSideways", Ui::tr("Flip left and right"), "flip-horizontal", Qt::Key_X,
                [this] { editor_.flip(Qt::Horizontal); }),
         button("flipOver", Ui::tr("Flip top and bottom"), "flip-vertical", Qt::Key_Y,
                [this] { editor_.flip(Qt::Vertical); }),
         button("zoomOut", Ui::tr("Zoom out"), "zoom-out", Qt::Key_Minus,
                [this] { board_->zoomBy(1 / 1.5); }),
         button("zoomIn", Ui::tr("Zoom in"), "zoom-in", Qt::Key_Plus, [this] { board_->zoomBy(1.5); }),
         button("fit", Ui::tr("Fit to the window"), "fit", Qt::Key_0, [this] { board_->fit(); })});
    bar->layout()->setSpacing(1);
    return bar;
}

QWidget* MazePage::makeStage() {
    routeVerdict_->setObjectName("verdict");
    survivalVerdict_->setObjectName("survival");
    // A verdict that wrapped onto another line would move the board in mid-stroke.
    QWidget* verdicts = makeColumn({routeVerdict_, survivalVerdict_, nullptr});
    verdicts->layout()->setSpacing(1);
    verdicts->setFixedHeight(fontMetrics().height() * 4 + 2);
    outcome_ = makeColumn(
        {makePlaybackBar(playback_, [this](double time) { return describeTime(time); }), verdicts});
    return makeColumn({makeViewBar(), board_, outcome_});
}

void MazePage::showItem(const classroom::Item* item) {
    showsItem_ = item != nullptr;
    playback_.rewind();
    setPlaytest({});
    outcome_->setVisible(!showsItem_);
    showScene();
}

void MazePage::showSpotlight(const classroom::Spotlight& spotlight) {
    lit_ = cellsOf(spotlight.places);
    if (lit_.size() == 1)
        board_->reveal(lit_.front());
    showMarks();
}

QString MazePage::describeTime(double time) const {
    const qint64 ticks = overlay_ ? bombTicks(*overlay_->solution) : 0;
    if (ticks > 0 && time <= static_cast<double>(ticks))
        return time == 0 ? Ui::tr("Before tick 0")
                         : Ui::tr("Tick %1 of %2").arg(qCeil(time) - 1).arg(ticks - 1);
    return Ui::tr("Step %1 of %2").arg(qCeil(time) - ticks).arg(playback_.length() - ticks);
}

void MazePage::startSolving() {
    solver_.run(
        [board = scenario(), heat = showsHeat_](const Cancelled& cancelled) {
            return std::make_shared<const Overlay>(makeOverlay(board, heat, cancelled));
        },
        [this, revision = document().revision()](std::shared_ptr<const Overlay> overlay) {
            showSolution(std::move(overlay), revision);
        },
        document().urgency());
}

void MazePage::showSolution(std::shared_ptr<const Overlay> overlay, quint64 revision) {
    overlay_ = std::move(overlay);
    solvedRevision_ = revision;
    showVerdicts();
    playback_.setLength(timelineLength(*overlay_->solution));
    showScene();
    if (isSolved())
        refreshTables();
}

void MazePage::forgetSolution() {
    overlay_.reset();
    solvedRevision_ = 0;
    showVerdicts();
    playback_.setLength(0);
    showScene();
}

void MazePage::showVerdicts() {
    if (!overlay_) {
        routeVerdict_->clear();
        survivalVerdict_->clear();
    }
    if (playtest_) {
        routeVerdict_->setText(describe(*playtest_));
        setRole(routeVerdict_, playtest_->status == Playtest::Status::Playing ? "strong"
                               : playtest_->status == Playtest::Status::Won   ? "good"
                                                                              : "bad");
    }
    if (playtest_ || !overlay_)
        return;
    const Solution& solution = *overlay_->solution;
    routeVerdict_->setText(routeVerdict(scenario(), solution).translated());
    setRole(routeVerdict_, solution.hasFreeRoute() ? "good" : solution.route.empty() ? "bad" : "caution");
    const QString shading =
        overlay_->shades.empty() ? QString()
        : showsHeat_ ? Message::tr("Yellow is near; purple is %n step(s) away.", nullptr, overlay_->farthest)
                           .translated()
                     : Ui::tr("Blue is where he can walk.");
    survivalVerdict_->setText((survivalVerdict(scenario(), solution).translated() + ' ' + shading).trimmed());
    setRole(survivalVerdict_, solution.survival.reachesExit || solution.route.empty() ? "quiet" : "caution");
}

TableSources MazePage::tableSources() const {
    TableSources sources = tables(scenario(), isSolved() ? overlay_->solution : nullptr);
    sources.push_back(Page::tableSources().back());
    return sources;
}

void MazePage::showScene() {
    if (playtest_)
        return board_->setScene(sceneOf(*playtest_));
    if (showsItem_ && !showsHeat_)
        return board_->setScene(sceneOf(scenario(), nullptr));
    const double time = isSolved() ? playback_.time() : 0;
    board_->setScene(sceneAt(scenario(), overlay_, time));
    const qint64 step = time > 0 ? qFloor(time) - bombTicks(*overlay_->solution) : -1;
    if (step < 0 || overlay_->solution->route.empty())
        return;
    board_->reveal(overlay_->solution->route[step]);
    results().follow("route", step);
    results().follow("bomb_route", step);
}

void MazePage::showMarks() {
    BoardMarks marks = editor_.marks(board_->cursorCell());
    marks.lit = lit_;
    board_->setMarks(playtest_ ? BoardMarks() : marks);
}

void MazePage::showRow(const Table& table, qint64 row, const QString& column) {
    lit_.clear();
    if (const std::optional<Position> cell = table.subjectAt<detail::Subject>(row, column).cell) {
        lit_.push_back(*cell);
        board_->reveal(*cell);
    }
    showMarks();
}

bool MazePage::copy() {
    editor_.copy();
    emit statusChanged(Ui::tr("Copied as a Python matrix."));
    return true;
}

bool MazePage::cut() {
    if (editor_.selection().isEmpty())
        return false;
    editor_.copy();
    editor_.deleteSelection();
    return true;
}

bool MazePage::paste(const QString& text) {
    return editor_.paste(text, board_->cursorCell());
}

QList<std::pair<QString, QString>> MazePage::stageKeys() const {
    return {{Ui::tr("Arrows"), Ui::tr("Move the cursor; with Shift, ten cells")},
            {Ui::tr("Space or Enter"), Ui::tr("Use the tool; twice for a line, rectangle or selection")},
            {Ui::tr("Delete"), Ui::tr("Erase the selection or the cell")},
            {Ui::tr("Wheel"), Ui::tr("Zoom about the pointer")},
            {Ui::tr("Middle button, or Ctrl and drag"), Ui::tr("Pan")}};
}

} // namespace playbench::maze
