#pragma once

#include "ui/battle/battle_editing.h"

class QComboBox;

namespace playbench::battle {

/// Every field of one Pokémon, as far as the rules have it.
class PokemonEditor : public QWidget {
public:
    explicit PokemonEditor(ScenarioPage& page);

    void open(Side side, int member);

private:
    using Change = std::function<void(Pokemon&)>;

    [[nodiscard]] const Pokemon& pokemon() const;
    [[nodiscard]] Rules rules() const { return page_.scenario().rules; }
    void edit(const QString& what, const Change& change);
    void refresh();

    QWidget* makeBasics();
    QWidget* makePracticeFields();
    QWidget* makePracticeMoves();
    QWidget* makeMovePickers();
    QWidget* makeFinePoints();
    QWidget* makeNumber(const QString& name, const QString& label, int least, int most,
                        const std::function<int&(Pokemon&)>& field);
    QComboBox* makePicker(const QString& name, const QString& label,
                          const std::function<void(const QString&)>& onPick);
    /// Shows `part` only under these rules.
    QWidget* under(Rules rules, QWidget* part);

    ScenarioPage& page_;
    NoticeBar* notice_;
    Side side_ = Player;
    int member_ = 0;
    std::vector<std::function<void()>> refreshers_;
};

/// The practice rules' type chart. A click steps a cell through ×2, ×½, ×0 and ×1.
QWidget* makeChartEditor(ScenarioPage& page);

} // namespace playbench::battle
