#pragma once

#include "ui/battle/battle_picture.h"
#include "ui/battle/command_panel.h"
#include "ui/battle/field_view.h"
#include "ui/battle/setup_editor.h"
#include "ui/common/page/page.h"

class QComboBox;
class QLabel;

namespace playbench {
class LineChart;
}

namespace playbench::battle {

class BattlePage : public GamePage<Scenario> {
public:
    BattlePage();

    [[nodiscard]] FieldView& field() const { return *field_; }
    [[nodiscard]] Playback& playback() { return playback_; }

protected:
    void showItem(const classroom::Item* item) override;
    void showSpotlight(const classroom::Spotlight& spotlight) override;
    [[nodiscard]] PicturePainter picturePainter() const override { return paintPicture; }
    void showRow(const Table& table, qint64 row, const QString& column) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] SetupEditor setupEditor() const { return {document(), notice()}; }
    [[nodiscard]] Side attacker() const;
    QWidget* makeStage();
    QWidget* makeArithmetic();
    void dressTables();
    void refreshBattle();
    void drawKnockouts();
    void showArithmetic();
    void takeChoice(Choice choice);
    void rematch();

    Replay replay_; ///< What the field, the buttons and the playback show.
    Playback playback_;
    FieldView* field_;
    CommandPanel* commands_;
    QWidget* odds_ = nullptr;
    QLabel* arithmetic_;
    LineChart* knockouts_;
    QComboBox* attacker_; ///< The side whose knockout chances are shown.
};

} // namespace playbench::battle
