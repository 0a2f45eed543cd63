#pragma once

#include "ui/common/page/page.h"
#include "ui/common/puzzle/puzzle_guide.h"
#include "ui/common/stage/playback.h"
#include "ui/maze/panels/outcome_panel.h"
#include "ui/maze/panels/playtest_panel.h"
#include "ui/maze/panels/table_looks.h"
#include "ui/maze/stage/board_editor.h"
#include "ui/maze/stage/board_keys.h"
#include "ui/maze/stage/board_panes.h"
#include "ui/maze/stage/maze_picture.h"
#include "ui/maze/stage/planner.h"
#include "ui/maze/stage/timeline.h"

class QComboBox;

namespace playbench::maze {

class MazePage : public GamePage<Scenario> {
public:
    MazePage();

    [[nodiscard]] BoardView& board() const { return *panes_->views().front(); }
    [[nodiscard]] Playback& playback() { return playback_; }

    [[nodiscard]] QImage picture() const override;
    void extendExportMenu(QMenu& menu) override;
    bool copy() override;
    bool cut() override;
    bool paste(const QString& text) override;
    [[nodiscard]] QList<std::pair<QString, QString>> stageKeys() const override {
        return describeBoardKeys();
    }

protected:
    void showItem(const classroom::Item* item) override;
    void showSpotlight(const classroom::Spotlight& spotlight) override;
    [[nodiscard]] QList<TableEntry> tablesIn(Mode mode) const override {
        return listTables(mode, scenario());
    }
    void followMode() override;
    [[nodiscard]] QString scenarioName() const override { return scenario().puzzle.value_or(Puzzle()).title; }
    [[nodiscard]] TableSources ownTables() const override;
    [[nodiscard]] double resultsShare(QSize) const override { return 0.4; }
    /// Play never edits it. The copy only keeps Undo from the level.
    [[nodiscard]] std::any scratchCopy() const override { return scenario(); }
    void showRow(const Table& table, qint64 row, const QString& column) override;
    [[nodiscard]] Settings tableSettings() const override;

private:
    QWidget* makeStage();
    QWidget* makeViewBar();
    void setUpTables();
    [[nodiscard]] TableLook reusingPlan(const QString& table, TableLook look) const;
    void connectBoard(BoardView& view);
    void connectEditor();
    bool handleKey(const BoardView& view, const QKeyEvent& key);
    void followPlaytest();
    void showResult();
    void setView(View view);
    void chooseView(View view);
    [[nodiscard]] Derived<SharedOverlay>::Work viewWork() const;
    void showPlan();
    [[nodiscard]] const Prospect* prospect() const { return planner_.prospect(); }
    void showView();
    void showOverlays();
    [[nodiscard]] const SharedOverlay& shownOverlay() const {
        return view_ == View::Plan ? planner_.overlay() : viewing_.value();
    }
    [[nodiscard]] bool showsSearches() const;
    [[nodiscard]] std::optional<Position> cursorCell() const;
    void backToEditing();
    void followTime();
    void showOutcome();
    void showVerdict();
    void showScene();
    void showCursor();
    void showMarks();

    BoardPanes* panes_;
    PlaytestPanel* playtest_;
    OutcomePanel* outcome_;
    ResultCard* card_;
    PuzzleGuide* guide_;
    QWidget* playbackBar_ = nullptr;
    QComboBox* viewBox_ = nullptr;
    QList<QAction*> editingKeys_;
    BoardEditor editor_;
    Playback playback_;
    Planner planner_;
    Derived<SharedOverlay> viewing_; ///< For the views other than the plan.
    QWidget* searchHarder_;
    std::optional<Timeline> timeline_;
    View view_ = View::Plan;
    std::optional<View> viewBeforeExercise_;
    Algorithm algorithm_ = Algorithm::Breadth;
    std::optional<qint64> wantedSearchStep_; ///< To go to when the searches are ready.
    bool isSeekingRow_ = false;
    std::vector<Position> lit_;
};

} // namespace playbench::maze
