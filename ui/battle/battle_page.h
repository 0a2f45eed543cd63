#pragma once

#include "core/battle/odds.h"
#include "ui/battle/battle_editing.h"
#include "ui/battle/command_panel.h"
#include "ui/battle/field_view.h"

#include <QThreadPool>

class QComboBox;
class QLabel;

namespace playbench {
class LineChart;
}

namespace playbench::battle {

class PokemonEditor;

class BattlePage : public ScenarioPage {
public:
    BattlePage();

    [[nodiscard]] FieldView& field() const { return *field_; }
    [[nodiscard]] Playback& playback() { return playback_; }

protected:
    void showRow(const QString& name, const Table& table, qint64 row) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makePalette();
    QWidget* makeSettings();
    QWidget* makeStage();
    QWidget* makeAnalysis();
    void refreshBattle();
    void dressAnalysis();
    void showArithmetic(int eventsShown);
    void takeChoice(Choice choice);
    void rematch();
    void openEditor(Side side, int member);
    void startOdds();
    void estimate(std::vector<std::optional<Choice>> openings);

    Replay replay_;
    Playback playback_;
    QThreadPool simulations_;
    LatestJob oddsJob_{&simulations_};
    FieldView* field_;
    CommandPanel* commands_;
    QLabel* odds_;
    QLabel* arithmetic_;
    LineChart* knockouts_;
    QComboBox* attacker_; ///< The side whose knockout chances are shown.
    PokemonEditor* editor_ = nullptr;
    std::function<void()> showEditor_;
};

} // namespace playbench::battle
