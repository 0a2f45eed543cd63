#pragma once

#include "ui/battle/panels/setup_editor.h"
#include "ui/battle/stage/adviser.h"
#include "ui/battle/stage/analysis.h"
#include "ui/battle/stage/battle_picture.h"
#include "ui/battle/stage/command_panel.h"
#include "ui/battle/stage/field_view.h"
#include "ui/battle/stage/rival_chooser.h"
#include "ui/common/page/page.h"

namespace playbench::battle {

class BattlePage : public GamePage<Scenario> {
public:
    BattlePage();

    [[nodiscard]] FieldView& field() const { return *field_; }
    [[nodiscard]] Playback& playback() { return playback_; }

    bool paste(const QString& text) override;
    [[nodiscard]] QImage picture() const override;
    void prepareImport(std::any& imported) const override;
    void extendExportMenu(QMenu& menu) override;
    [[nodiscard]] bool showsThePast() const override {
        return isInThePast() && analysis_.followsPosition(results().currentName());
    }

protected:
    void showSpotlight(const classroom::Spotlight& spotlight) override;
    [[nodiscard]] QList<TableEntry> tablesIn(Mode mode) const override;
    void followMode() override;
    [[nodiscard]] Settings tableSettings() const override { return analysis_.settings(); }
    void showRow(const Table& table, qint64 row, const QString& column) override {
        analysis_.showRow(table, row, column);
    }

private:
    [[nodiscard]] SetupEditor setupEditor() const { return {document(), notice()}; }
    [[nodiscard]] bool isInThePast() const { return position_.turns.size() < replay_.turns.size(); }
    [[nodiscard]] bool awaitsOnlyTheRival() const {
        return awaitsReplacement(position_.state) && position_.state.sides[Player].member().hp > 0;
    }
    QWidget* makeStage();
    void fillSwitchMenu(QMenu& menu);
    void refreshBattle();
    void followTime();
    void showVerdict();
    void showPosition(int turns);
    void takeChoice(Choice choice);
    void showTurn(const Scenario& next, const QString& label);
    void showReview();
    void playFromHere();
    void rematch();

    Replay replay_; ///< What the field and the playback show.
    Replay
        position_; ///< The same up to the turn in view, without its events: for the buttons and the analysis.
    /// While the turn just taken plays, the buttons are already the next one's.
    std::optional<double> newTurnStart_;
    bool isRefreshing_ = false;
    Playback playback_;
    Analysis analysis_;
    LatestJob rivalJob_{this};
    FieldView* field_;
    CommandPanel* commands_;
    Adviser adviser_{this};

    RivalChooser* rivalChoice_ = new RivalChooser;
    /// Whoever chose the rival's last move also chooses its replacement.
    Replacing replacing_ = Replacing::ByPolicy;
    QWidget* bench_ = nullptr;
    QWidget* resume_ = nullptr;
};

} // namespace playbench::battle
