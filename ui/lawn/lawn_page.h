#pragma once

#include "ui/common/page/page.h"
#include "ui/lawn/panels/card_tray.h"
#include "ui/lawn/panels/puzzle_panel.h"
#include "ui/lawn/panels/query_builder.h"
#include "ui/lawn/stage/lawn_picture.h"

namespace playbench::lawn {

class LawnPage : public GamePage<Scenario> {
public:
    LawnPage();

    [[nodiscard]] LawnView& garden() const { return *garden_; }
    [[nodiscard]] Playback& playback() { return playback_; }
    [[nodiscard]] QList<std::pair<QString, QString>> stageKeys() const override;
    [[nodiscard]] QImage picture() const override;
    void extendExportMenu(QMenu& menu) override;

protected:
    void showItem(const classroom::Item* item) override;
    void showSpotlight(const classroom::Spotlight& spotlight) override;
    [[nodiscard]] QList<TableEntry> tablesIn(Mode mode) const override;
    void followMode() override;
    [[nodiscard]] double resultsShare(QSize room) const override;
    [[nodiscard]] std::any scratchCopy() const override;
    [[nodiscard]] QString scenarioName() const override;
    void showRow(const Table& table, qint64 row, const QString& column) override;
    void showAnchor(const QList<int>& anchor) override;

private:
    QWidget* makeSidePanel();
    QWidget* makeStage();
    void setUpTables();
    void followPlayhead();
    void showVerdict();
    void keepPlayedGarden();
    void offerVolley();
    [[nodiscard]] bool hidesOutcome() const { return mode() == Mode::Play && !puzzle_->hasPlayed(); }

    Playback playback_;
    LawnView* garden_;
    PuzzlePanel* puzzle_;
    bool hasOfferedVolley_ = false;
    std::optional<Scenario> lastTry_; ///< The garden as Play last had it.
    QueryBuilder* queries_ = nullptr;

    QWidget* playbackBar_ = nullptr;
};

} // namespace playbench::lawn
