#pragma once

#include "core/maze/playtest.h"
#include "ui/common/page.h"
#include "ui/common/playback.h"
#include "ui/maze/board_editor.h"

class QLabel;

namespace playbench::maze {

class MazePage : public GamePage<Scenario> {
public:
    MazePage();

    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] Playback& playback() { return playback_; }

    bool copy() override;
    bool cut() override;
    bool paste(const QString& text) override;
    [[nodiscard]] QList<std::pair<QString, QString>> stageKeys() const override;

protected:
    void showRow(const QString& name, const Table& table, qint64 row) override;
    [[nodiscard]] TableSources tableSources() const override;

private:
    QWidget* makePalette();
    QWidget* makeStage();
    QWidget* makeViewBar();
    QWidget* makeLevelTools();
    void connectBoard();
    void setPlaytest(std::optional<Playtest> playtest);
    void showVerdicts();
    bool handleKey(const QKeyEvent& key);
    void startSolving();
    void showSolution(std::shared_ptr<const Overlay> overlay, bool isCurrent);
    void showScene();
    void showMarks();
    [[nodiscard]] QString describeTime(double time) const;

    BoardView* board_;
    BoardEditor editor_;
    Playback playback_;
    LatestJob solver_;
    std::shared_ptr<const Overlay> overlay_;
    bool isSolved_ = false; ///< Whether `overlay_` is of the scenario as it stands.
    bool showsHeat_ = false;
    std::vector<Position> lit_;
    std::optional<Playtest> playtest_;
    QAction* playtestAction_ = nullptr;
    QLabel* routeVerdict_;
    QLabel* survivalVerdict_;
};

} // namespace playbench::maze
