#pragma once

#include "ui/battle/panels/setup_editor.h"

class QComboBox;

namespace playbench::battle {

/// Every field of one Pokémon, as far as the rules have it.
class PokemonEditor : public QWidget {
    Q_OBJECT

public:
    explicit PokemonEditor(const SetupEditor& setup);

    void open(Side side, int member);

signals:
    /// It has another Pokémon to show, or that has changed.
    void shownChanged();

private:
    using Change = std::function<void(Pokemon&)>;

    [[nodiscard]] const Pokemon& pokemon() const;
    [[nodiscard]] Rules rules() const { return setup_.scenario().rules; }
    void edit(const QString& what, const Change& change);
    void refresh();
    void onShownChanged(const Callback& show);

    QWidget* makeBasics();
    QWidget* makePracticeFields();
    QWidget* makePracticeMoves();
    QWidget* makeMovePickers();
    QWidget* makeConditions();
    QWidget* makeFinePoints();
    QWidget* makeNumber(const QString& name, const QString& label, int least, int most,
                        const std::function<int&(Pokemon&)>& field);
    QComboBox* makePicker(const QString& name, const QString& label,
                          const std::function<void(const QString&)>& onPick);
    /// Shows `part` only under these rules.
    QWidget* under(Rules rules, QWidget* part);

    SetupEditor setup_;
    NoticeBar* notice_;
    Side side_ = Player;
    int member_ = 0;
};

/// The practice rules' type chart. A click steps a cell through ×2, ×½, ×0 and ×1.
QWidget* makeChartEditor(const SetupEditor& setup);

} // namespace playbench::battle
