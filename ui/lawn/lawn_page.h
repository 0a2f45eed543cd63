#pragma once

#include "ui/common/page/page.h"
#include "ui/lawn/panels/card_tray.h"
#include "ui/lawn/panels/puzzle_bar.h"
#include "ui/lawn/panels/query_builder.h"
#include "ui/lawn/stage/lawn_picture.h"

namespace playbench::lawn {

class LawnPage : public GamePage<Scenario> {
public:
    LawnPage();

    [[nodiscard]] LawnView& garden() const { return *garden_; }
    [[nodiscard]] Playback& playback() { return playback_; }
    [[nodiscard]] QList<std::pair<QString, QString>> stageKeys() const override;
    void extendExamples(QMenu& menu) override;

protected:
    void showItem(const classroom::Item* item) override;
    void showSpotlight(const classroom::Spotlight& spotlight) override;
    [[nodiscard]] PicturePainter picturePainter() const override { return paintPicture; }
    void showRow(const Table& table, qint64 row, const QString& column) override;
    void showAnchor(const QList<int>& anchor) override;

private:
    QWidget* makePalette();
    QWidget* makeQuestions();
    QWidget* makeStage();
    QWidget* makeSwitch(const QString& name, const QString& text, const QString& explanation,
                        bool Scenario::* flag);
    void followPlayhead();
    void addPuzzles(QMenu& menu);
    void openPuzzle(int place);
    void leavePuzzle();

    void showMode();
    [[nodiscard]] bool hidesOutcome() const { return scenario().puzzle && !puzzleBar_->hasPlayed(); }

    Playback playback_;
    LawnView* garden_;
    PuzzleBar* puzzleBar_;
    Puzzle lastPuzzle_; ///< The words of the one that this garden was copied from.
    bool isTeaching_ = false;
    QWidget* gardenTools_ = nullptr;
    QWidget* puzzleTools_ = nullptr;
    QueryBuilder* queries_ = nullptr;
    QWidget* verdicts_ = nullptr;
    QWidget* playbackBar_ = nullptr;
};

} // namespace playbench::lawn
