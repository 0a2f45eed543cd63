#include "ui/maze/maze_page.h"

#include "core/maze/tables.h"
#include "ui/common/playback_bar.h"
#include "ui/common/widgets.h"
#include "ui/maze/tool_palette.h"

#include <QKeyEvent>
#include <QtMath>

namespace playbench::maze {

MazePage::MazePage()
    : GamePage("maze", {"route", "bomb_route", "summary"}), board_(new BoardView), editor_(document()),
      playback_([this](qint64 step) { return timelinePace(*overlay_->solution, step); }),
      routeVerdict_(makeWrappedLabel()), survivalVerdict_(makeWrappedLabel()) {
    connect(&document(), &DocumentBase::replaced, this, [this] {
        overlay_.reset();
        board_->fit();
    });
    onRefresh([this] {
        isSolved_ = false;
        lit_.clear();
        playback_.rewind();
        startSolving();
        showMarks();
    });
    connect(&playback_, &Playback::timeChanged, this, &MazePage::showScene);
    connect(&solver_, &LatestJob::staleChanged, this, [this](bool isStale) {
        routeVerdict_->setEnabled(!isStale);
        survivalVerdict_->setEnabled(!isStale);
    });
    connectBoard();
    addActions({makeAction(this, "flipSideways", Ui::tr("Flip left and right"), "flip-horizontal", Qt::Key_X,
                           [this] { editor_.flip(Qt::Horizontal); }),
                makeAction(this, "flipOver", Ui::tr("Flip top and bottom"), "flip-vertical", Qt::Key_Y,
                           [this] { editor_.flip(Qt::Vertical); })});
    assemble(Ui::tr("Paint with the left button and erase with the right. Drag Bomberman or the exit, and "
                    "watch the route follow."),
             makePalette(), makeStage(), Qt::Horizontal, 34);
}

void MazePage::connectBoard() {
    connect(board_, &BoardView::pressed, this, [this](Position cell, Qt::MouseButton button) {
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

bool MazePage::handleKey(const QKeyEvent& key) {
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
        onRefresh([=, this] { showValue(box, scenario().*field); });
        return box;
    };
    QSpinBox* delay = makeSpinBox("delay", Ui::tr("Delay"), 0, maxDelay,
                                  [this](int ticks) { editor_.setBombDelay(ticks); });
    delay->setToolTip(Ui::tr("The tick at which the bombs that you place or click go off."));
    return makeColumn(
        {makeToolPalette(editor_, *this), makeLabel(Ui::tr("Bombs"), "heading"),
         makeForm({rule("range", Ui::tr("Range"), Ui::tr("How many cells a blast covers each way."), 1,
                        maxRange, &Scenario::range),
                   rule("fuse", Ui::tr("Fuse"),
                        Ui::tr("The steps that Bomberman has to get clear of his own bomb."), minFuse,
                        maxFuse, &Scenario::fuse),
                   delay}),
         nullptr});
}

QWidget* MazePage::makeStage() {
    routeVerdict_->setObjectName("verdict");
    survivalVerdict_->setObjectName("survival");
    // A verdict that wrapped onto another line would move the board in mid-stroke.
    QWidget* verdicts = makeColumn({routeVerdict_, survivalVerdict_, nullptr});
    verdicts->layout()->setSpacing(1);
    verdicts->setFixedHeight(fontMetrics().height() * 4 + 2);
    return makeColumn(
        {board_, makePlaybackBar(playback_, [this](double time) { return describeTime(time); }), verdicts});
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
        [this](std::shared_ptr<const Overlay> overlay) {
            showSolution(std::move(overlay), !solver_.isBusy());
        },
        urgency());
}

void MazePage::showSolution(std::shared_ptr<const Overlay> overlay, bool isCurrent) {
    overlay_ = std::move(overlay);
    isSolved_ = isCurrent;
    const Solution& solution = *overlay_->solution;
    routeVerdict_->setText(routeVerdict(scenario(), solution).translated());
    setRole(routeVerdict_, solution.hasFreeRoute() ? "good" : solution.route.empty() ? "bad" : "caution");
    survivalVerdict_->setText(survivalVerdict(scenario(), solution).translated());
    setRole(survivalVerdict_, solution.survival.reachesExit || solution.route.empty() ? "quiet" : "bad");
    playback_.setLength(timelineLength(solution));
    showScene();
    if (isSolved_)
        refreshTables();
}

TableSources MazePage::tableSources() const {
    TableSources sources = tables(scenario(), isSolved_ ? overlay_->solution : nullptr);
    sources.push_back(Page::tableSources().back());
    return sources;
}

void MazePage::showScene() {
    const double time = isSolved_ ? playback_.time() : 0;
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
    board_->setMarks(marks);
}

void MazePage::showRow(const QString& name, const Table& table, qint64 row) {
    lit_.clear();
    if (table.columnIndex("row") >= 0)
        lit_.push_back(
            {static_cast<int>(table.integer(row, "row")), static_cast<int>(table.integer(row, "column"))});
    else if (name == "summary" && scenario().start)
        lit_.push_back(*scenario().start);
    else if (!table.hasHeader)
        lit_.push_back({static_cast<int>(row), results().view().currentIndex().column()});
    if (!lit_.empty())
        board_->reveal(lit_.front());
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
