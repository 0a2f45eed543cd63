#pragma once

#include "core/maze/playtest.h"
#include "ui/common/page/page.h"
#include "ui/common/stage/playback.h"
#include "ui/maze/board_editor.h"
#include "ui/maze/maze_picture.h"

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
    void showItem(const classroom::Item* item) override;
    void showSpotlight(const classroom::Spotlight& spotlight) override;
    [[nodiscard]] PicturePainter picturePainter() const override { return paintPicture; }
    void showRow(const Table& table, qint64 row, const QString& column) override;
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
    void showSolution(std::shared_ptr<const Overlay> overlay, quint64 revision);
    [[nodiscard]] bool isSolved() const { return solvedRevision_ == document().revision(); }
    void forgetSolution();
    void showScene();
    void showMarks();
    [[nodiscard]] QString describeTime(double time) const;

    BoardView* board_;
    BoardEditor editor_;
    Playback playback_;
    LatestJob solver_{this};
    std::shared_ptr<const Overlay> overlay_;
    quint64 solvedRevision_ = 0; ///< The document's revision that `overlay_` is of.
    bool showsHeat_ = false;
    bool showsItem_ = false;
    QWidget* outcome_ = nullptr; ///< The playback bar and the verdicts.
    std::vector<Position> lit_;
    std::optional<Playtest> playtest_;
    QAction* playtestAction_ = nullptr;
    QLabel* routeVerdict_;
    QLabel* survivalVerdict_;
};

} // namespace playbench::maze
