#include "ui/maze/maze_page.h"

#include "core/maze/model/subject.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/stage/playback_bar.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/file_dialogs.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/maze/panels/maze_palette.h"
#include "ui/maze/panels/puzzles.h"
#include "ui/maze/stage/board_export.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QtMath>
#include <ranges>

namespace playbench::maze {

MazePage::MazePage()
    : GamePage("maze"), panes_(new BoardPanes), playtest_(new PlaytestPanel), outcome_(new OutcomePanel),
      card_(new ResultCard(panes_)), guide_(new PuzzleGuide(*this, puzzleGame(), card_)), editor_(document()),
      playback_([this](qint64 step) {
          return showsSearches() || !timeline_
                     ? std::min(0.25, 20.0 / static_cast<double>(playback_.length()))
                     : timeline_->pace(step);
      }),
      planner_(document(), panes_),
      viewing_(
          document(), panes_, [this] { return viewWork(); }, [this](const SharedOverlay&) { showView(); }),
      searchHarder_(
          makeButton("searchHarder", Ui::tr("Search harder"), {}, [this] { planner_.searchHarder(); })) {
    QWidget* stage = makeStage();
    connect(&document(), &DocumentBase::replaced, this, [this] { board().fit(); });
    document().follow(panes_, [this] {
        timeline_.reset();
        backToEditing();
        showCursor();
    });
    // Back from the Library or another tab, the arrows must steer him, and not change the tab.
    onVisibilityChanged(panes_, this, [this](bool isShown) {
        if (isShown && playtest_->isOn())
            QMetaObject::invokeMethod(this, [this] { board().setFocus(); }, Qt::QueuedConnection);
    });
    connect(&planner_, &Planner::planned, this, &MazePage::showPlan);
    connect(&planner_, &Planner::searchStarted, this, &MazePage::showVerdict);
    connect(&playback_, &Playback::timeChanged, this, &MazePage::followTime);
    connect(playtest_, &PlaytestPanel::changed, this, &MazePage::followPlaytest);
    connect(card_, &ResultCard::retryWanted, playtest_, &PlaytestPanel::restart);
    connect(card_, &ResultCard::replayWanted, playtest_, &PlaytestPanel::replay);
    showJobOver(panes_, planner_.job(), "planJob", Ui::tr("Finding a plan…"),
                Qt::AlignBottom | Qt::AlignHCenter);
    showJobOver(panes_, viewing_.job(), "routeJob", Ui::tr("Finding the routes…"),
                Qt::AlignTop | Qt::AlignHCenter);
    for (BoardView* view : panes_->views())
        connectBoard(*view);
    connectEditor();
    setUpTables();
    const QList<QAction*> viewKeys = actions();
    QWidget* palette = makeMazePalette(*this, editor_);
    editingKeys_ = actions().mid(viewKeys.size());
    assemble({makeColumn({showOnlyIn(Mode::Build, palette), showOnlyIn(Mode::Play, playtest_), nullptr,
                          searchHarder_, outcome_}),
              stage, paintPicture});
    searchHarder_->hide();
    setTabOrder(viewBox_, &board());
}

TableSources MazePage::ownTables() const {
    return {{"moves", Message::tr("Your moves"),
             [moves = playtest_->movesTable()](const Cancelled&) { return moves; }}};
}

void MazePage::followMode() {
    const bool isPlay = mode() == Mode::Play;
    for (QAction* key : std::as_const(editingKeys_))
        key->setEnabled(!isPlay);
    editor_.release();
    backToEditing();
    playtest_->stop();
    if (isPlay && scenario().start && scenario().exit)
        playtest_->start(scenario());
    followPlaytest();
}

void MazePage::followPlaytest() {
    showScene();
    showMarks();
    showOutcome();
    board().claimUndo(playtest_->isOn());
    if (!playtest_->isOn())
        return;
    // It would hide the ticks left, and the hint.
    if (notice().isPassing())
        notice().hide();
    if (const Attempt& run = playtest_->attempt();
        run.status == Attempt::Status::Won && !playtest_->isReplaying())
        planner_.learnFrom(playtest_->moves(), run.tick);
    refreshTables();
    board().reveal(playtest_->shown().cell());
    board().setFocus();
}

/// A win waits for its par.
void MazePage::showResult() {
    if (!playtest_->isOn() || !playtest_->attempt().isOver() || playtest_->isReplaying())
        return card_->hide();
    if (playtest_->attempt().status != Attempt::Status::Won)
        return guide_->showResult(0);
    if (!planner_.isCurrent() || !prospect()->plan || planner_.isSearching())
        return card_->hide();
    guide_->showResult(starsFor(playtest_->attempt().tick, prospect()->plan->ticks()));
}

QImage MazePage::picture() const {
    return imageOf(*panes_);
}

void MazePage::extendExportMenu(QMenu& menu) {
    menu.addAction(Ui::tr("Save as a puzzle…"), this,
                   [this] { saveAsPuzzle(*this, scenario(), planner_.isCurrent() ? prospect() : nullptr); });
    menu.addAction(Ui::tr("A worksheet, with no solution…"), this, [this] {
        notice().report(
            exportPng(this, exportName(), [this] { return worksheetImage(scenario()); }).problems());
    });
    menu.addAction(Ui::tr("Copy as a Python matrix"), this, [this] { copy(); });
}

void MazePage::setUpTables() {
    results().setChangingLook("summary", [this] { return reusingPlan("summary", summaryLook(mode())); });
    results().setChangingLook("plan", [this] {
        return reusingPlan("plan", {.firstColumns = {"tick", "action"}, .spareColumns = {"row column"}});
    });
    results().setLook("moves", {.spareColumns = {"row column"}});
    connect(&results(), &ResultsPanel::tableShown, this, [this](const QString& name) {
        if (name == "moves")
            results().view().scrollToBottom();
    });
    results().setLook("search", {.firstColumns = {"step", "distance"}});
    results().setChangingLook("blasts", [this] {
        return TableLook{.reshape = [level = scenario()](const Table&) { return bombsTable(level); }};
    });
    QComboBox* algorithm =
        makeComboBox("algorithm", Ui::tr("Algorithm"), labelsOf(algorithmTokens()), [this](int index) {
            algorithm_ = static_cast<Algorithm>(index);
            refreshTables();
        });
    showValue(algorithm, static_cast<int>(algorithm_));
    results().setCompanions("search", {.above = makeForm({algorithm})});
}

void MazePage::connectBoard(BoardView& view) {
    connect(&view, &BoardView::pressed, this, [this](Position cell, Qt::MouseButton button) {
        if (mode() == Mode::Play)
            return;
        backToEditing();
        editor_.press(cell, button == Qt::RightButton);
    });
    connect(&view, &BoardView::released, &editor_, &BoardEditor::release);
    connect(&view, &BoardView::cursorMoved, this, [this, &view] {
        const std::optional<Position> cell = view.cursorCell();
        if (cell)
            editor_.move(*cell);
        else
            showMarks();
        showCursor();
    });
    view.setKeyHandler([this, &view](const QKeyEvent& key) { return handleKey(view, key); });
}

void MazePage::connectEditor() {
    connect(&editor_, &BoardEditor::marksChanged, this, &MazePage::showMarks);
    connect(&editor_, &BoardEditor::refused, &notice(), &NoticeBar::refuse);

    connect(&editor_, &BoardEditor::pastedAsPiece, this, [this](const Callback& useAsLevel) {
        notice().mention(Ui::tr("Pasted as a piece. Drag it into place."));
        notice().offer("useAsLevel", Ui::tr("Use as the whole level"), useAsLevel);
    });
}

bool MazePage::handleKey(const BoardView& view, const QKeyEvent& key) {
    if (mode() == Mode::Play && key.key() == Qt::Key_Escape) {
        setMode(Mode::Build);
        return true;
    }
    if (mode() == Mode::Play)
        return playtest_->isOn() && playtest_->handleKey(key);
    return editWithKey(editor_, scenario(), view, key);
}

QWidget* MazePage::makeViewBar() {
    const auto action = [this](const QString& name, const QString& text, const QString& icon,
                               const QKeySequence& keys, const Callback& run) {
        QAction* made = makeAction(this, name, text, icon, keys, run);
        addAction(made);
        return made;
    };
    const auto button = [&](auto... parts) { return makeToolButton(action(parts...)); };
    action("playtest", Ui::tr("Play, or go back to Build"), {}, Qt::Key_T,
           [this] { setMode(mode() == Mode::Play ? Mode::Build : Mode::Play); });
    action("heat", Ui::tr("Distances, or a hint in Play"), "heat", Qt::Key_H, [this] {
        if (mode() == Mode::Play)
            playtest_->askForHint();
        else
            setView(view_ == View::Distances ? View::Plan : View::Distances);
    });
    viewBox_ = makeComboBox("view", Ui::tr("View"),
                            {Ui::tr("The plan"), Ui::tr("Shortest route"), Ui::tr("Distances"),
                             Ui::tr("Searches compared"), Ui::tr("The board alone")},
                            [this](int index) { chooseView(static_cast<View>(index)); });

    QWidget* bar = makeRow(
        {makeLabel(Ui::tr("View"), "quiet"), viewBox_, nullptr,
         button("zoomOut", Ui::tr("Zoom out"), "zoom-out", Qt::Key_Minus,
                [this] { board().zoomBy(1 / 1.5); }),
         button("zoomIn", Ui::tr("Zoom in"), "zoom-in", Qt::Key_Plus, [this] { board().zoomBy(1.5); }),
         button("fit", Ui::tr("Fit to the window"), "fit", Qt::Key_0, [this] { board().fit(); })});

    return bar;
}

QWidget* MazePage::makeStage() {
    playbackBar_ = makePlaybackBar(playback_, [this](double time) {
        return showsSearches() ? Ui::tr("Cell %1 of %2").arg(qFloor(time)).arg(playback_.length())
               : timeline_     ? timeline_->describe(time)
                               : QString();
    });
    // The board keeps its size when there is nothing to replay.
    QSizePolicy policy = playbackBar_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    playbackBar_->setSizePolicy(policy);
    return makeColumn({makeViewBar(), panes_, playbackBar_});
}

/// The table follows, if it was the last view's.
void MazePage::chooseView(View view) {
    // By View.
    static const QStringList tables{"plan", "bomb_route", "", "search", ""};
    const QString& table = tables[static_cast<int>(view)];
    const bool follows =
        !table.isEmpty() && (tables.contains(results().currentName()) || results().currentName() == "route");
    setView(view);
    if (follows)
        results().showTable(table);
}

void MazePage::setView(View view) {
    showValue(viewBox_, static_cast<int>(view));
    if (std::exchange(view_, view) == view)
        return;
    viewing_.clear();
    backToEditing();
    viewing_.refresh();
}

void MazePage::showItem(const classroom::Item* item) {
    if (item && !viewBeforeExercise_) {
        viewBeforeExercise_ = view_;
        setView(View::Nothing);
    } else if (!item && viewBeforeExercise_) {
        setView(*std::exchange(viewBeforeExercise_, std::nullopt));
    }
    backToEditing();
    showOutcome();
}

void MazePage::showSpotlight(const classroom::Spotlight& spotlight) {
    lit_ = cellsOf(spotlight.places);
    if (lit_.size() == 1)
        board().reveal(lit_.front());
    showMarks();
}

Derived<SharedOverlay>::Work MazePage::viewWork() const {
    if (view_ == View::Nothing || view_ == View::Plan)
        return {};
    return [level = scenario(), view = view_](const Cancelled& cancelled) {
        return makeOverlay(level, view, cancelled, {effortForAFrame});
    };
}

void MazePage::showPlan() {
    timeline_ = planner_.isCurrent() ? std::optional(Timeline(scenario(), planner_.overlay())) : std::nullopt;
    showOverlays();
    if (planner_.isCurrent())
        results().recompute();
}

void MazePage::showView() {
    if (showsSearches()) {
        qint64 length = 0;
        for (const auto& search : viewing_.value()->searches)
            length = std::max<qint64>(length, std::ssize(search.expansions));
        const QScopedValueRollback guard(isSeekingRow_, true);
        playback_.setLength(length);
        playback_.seek(
            static_cast<double>(std::exchange(wantedSearchStep_, std::nullopt).value_or(length) + 1));
    }
    showOverlays();
}

void MazePage::showOverlays() {
    if (!showsSearches())
        playback_.setLength(timeline_ ? timeline_->length() : 0);
    showScene();
    showOutcome();
}

bool MazePage::showsSearches() const {
    return view_ == View::Searches && viewing_.value() && !viewing_.value()->searches.empty();
}

/// The searches are compared at their end, and anything else at its start.
void MazePage::backToEditing() {
    playback_.pause();
    playback_.seek(showsSearches() ? static_cast<double>(playback_.length()) : 0);
}

void MazePage::followTime() {
    lit_.clear();
    showMarks();
    showScene();
    if (isSeekingRow_)
        return;
    if (notice().isPassing())
        notice().hide();
    const double time = playback_.time();
    if (time == 0)
        results().view().clearSelection();
    else if (showsSearches())
        results().follow("search", std::min<qint64>(qFloor(time), results().table().rowCount) - 1);
    else if (timeline_)
        results().follow("plan", timeline_->actionAt(time));
}

void MazePage::showOutcome() {
    const bool isPlay = mode() == Mode::Play;
    const bool isBare = viewBeforeExercise_ && view_ == View::Nothing;
    playbackBar_->setVisible(!isPlay && !isBare);
    viewBox_->setEnabled(!isPlay);
    outcome_->showLevel(scenario(), isPlay ? nullptr : shownOverlay().get());
    outcome_->showKey(board().scene());
    showResult();
    showVerdict();
}

void MazePage::showVerdict() {
    const Prospect* prospect = this->prospect();
    searchHarder_->setVisible(mode() == Mode::Build && planner_.canSearchHarder());
    // By Attempt::Status.
    static constexpr std::array roles{"strong", "good", "bad", "bad"};
    if (playtest_->isOn())
        setVerdict(playtest_->standing(prospect), roles[static_cast<size_t>(playtest_->attempt().status)]);
    else if (mode() == Mode::Play)
        setVerdict(Ui::tr("Place Bomberman and the exit first, under Build."), "caution");
    else if (!prospect)
        setVerdict({});
    else if (planner_.isSearching())
        setVerdict(prospect->verdict.translated() + ' ' + Ui::tr("Searching…"),
                   prospect->plan ? "good" : "caution");
    else if (prospect->plan)
        setVerdict(prospect->verdict.translated(), "good");
    else
        setVerdict(prospect->verdict.translated(), prospect->isWinnable.has_value() ? "bad" : "caution");
}

void MazePage::showScene() {
    const bool wasInPlay = board().scene().isInPlay;
    if (playtest_->isOn()) {
        panes_->showScene(sceneOf(playtest_->shown()));
    } else if (mode() == Mode::Play) {
        panes_->showScene(sceneOf(scenario(), nullptr));
    } else if (showsSearches()) {
        panes_->showSearches(sceneOf(scenario(), viewing_.value()), qFloor(playback_.time()));
    } else if (timeline_ && playback_.time() > 0) {
        panes_->showScene(timeline_->sceneAt(playback_.time()));
        if (const std::optional<QPointF>& hero = board().scene().hero; hero && prospect()->plan)
            board().reveal({qRound(hero->y()), qRound(hero->x())});
    } else {
        panes_->showScene(sceneOf(scenario(), shownOverlay()));
    }
    if (board().scene().isInPlay != wasInPlay)
        outcome_->showKey(board().scene());
}

std::optional<Position> MazePage::cursorCell() const {
    const auto view = std::ranges::find_if(
        panes_->views(), [](const BoardView* pane) { return pane->isVisible() && pane->cursorCell(); });
    return view == panes_->views().end() ? std::nullopt : (*view)->cursorCell();
}

void MazePage::showCursor() {
    const std::optional<Position> cell = cursorCell();
    emit statusChanged(cell && scenario().grid.contains(*cell) ? describePosition(*cell).translated()
                                                               : QString());
}

void MazePage::showMarks() {
    BoardMarks marks = mode() == Mode::Play ? BoardMarks() : editor_.marks(cursorCell());
    marks.lit = playtest_->hintedCell() ? std::vector{*playtest_->hintedCell()} : lit_;
    for (BoardView* view : panes_->views())
        view->setMarks(marks);
}

Settings MazePage::tableSettings() const {
    return {{"algorithm", tokenOf(algorithmTokens(), algorithm_).id}};
}

/// The same rows as core's own table, but without solving a level that the board has solved already.
TableLook MazePage::reusingPlan(const QString& table, TableLook look) const {
    const TableSources tables =
        allTables(scenario(), viewing_.isCurrent() ? viewing_.value()->solution : nullptr,
                  planner_.isCurrent() ? planner_.overlay()->prospect : nullptr, algorithm_);
    look.make = findTable(tables, table)->make;
    return look;
}

void MazePage::showRow(const Table& table, qint64 row, const QString& column) {
    const QScopedValueRollback guard(isSeekingRow_, true);
    const auto subject = table.subjectAt<Subject>(row, column);
    if (subject.searchStep) {
        setView(View::Searches);
        playback_.pause();
        if (showsSearches())
            playback_.seek(static_cast<double>(*subject.searchStep + 1));
        else
            wantedSearchStep_ = subject.searchStep;
    } else if (subject.tick && timeline_) {
        setView(View::Plan);
        playback_.pause();
        playback_.seek(timeline_->timeOf(*subject.tick));
    } else if (results().currentName() == "route" || results().currentName() == "bomb_route") {
        setView(View::Route);
    }
    showSpotlight({.places = subject.cell ? QList<QList<int>>{{subject.cell->row, subject.cell->column}}
                                          : QList<QList<int>>()});
}

bool MazePage::copy() {
    editor_.copy();
    emit statusChanged(Ui::tr("Copied as a Python matrix."));
    return true;
}

bool MazePage::cut() {
    if (editor_.selection().isEmpty() || mode() == Mode::Play)
        return false;
    editor_.copy();
    editor_.deleteSelection();
    return true;
}

bool MazePage::paste(const QString& text) {
    leavePlay();
    return editor_.paste(text, cursorCell());
}

} // namespace playbench::maze
