#include "ui/battle/panels/matchup_panel.h"

#include "core/battle/model/subject.h"
#include "core/battle/search/pairings.h"
#include "ui/battle/panels/review_look.h"
#include "ui/battle/panels/table_looks.h"
#include "ui/battle/stage/creature_art.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace playbench::battle {
namespace {

Table asGrid(const Table& pairs, int rivals) {
    std::vector<Column> columns{pairs.columns.front()};
    std::vector<Row> rows;
    for (qint64 index = 0; index < pairs.rowCount; ++index) {
        if (index < rivals)
            columns.push_back({QString::number(index), ColumnType::Number,
                               Message::verbatim(fixedText(pairs.cell(index, "rival")))});
        if (index % rivals == 0)
            rows.push_back({pairs.cell(index, "player")});
        const Cell low = pairs.cell(index, "win_low");
        const Cell high = pairs.cell(index, "win_high");
        rows.back().push_back(
            low.as<Chance>() && high.as<Chance>()
                ? describeRange(low.as<Chance>()->value, high.as<Chance>()->value).chopped(1)
                : pairs.cell(index, "win_chance"));
    }
    Table grid = makeTable(columns, std::move(rows));
    grid.note = pairs.note;
    grid.subject = [](qint64 row, const QString& column) {
        return Subject{.members = std::array{static_cast<int>(row), column.toInt()}};
    };
    return grid;
}

} // namespace

TableLook matchupsLook(const Replay& replay) {
    const auto decorate = [team = replay.setup.teams[Player]](const Table&, qint64 row, const QString& column,
                                                              const Cell& cell, int role) -> QVariant {
        if (column == "player" && role == Qt::DecorationRole && row < std::ssize(team))
            return creatureIcon(team[row].species, team[row].types[0]);
        const auto* chance = cell.as<Chance>();
        if (!chance)
            return {};
        // Blue and orange, which also differ for those who cannot tell red from green.
        if (role == Qt::BackgroundRole)
            return blend(theme().surface, chance->value > 0.5 ? 0x2b83e0 : 0xe8702a,
                         std::abs(chance->value - 0.5) * 1.15);
        if (role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        return role == Qt::DisplayRole ? QString::number(qRound(chance->value * 100)) : QVariant();
    };
    return {.decorator = decorate,
            .reshape = [rivals = static_cast<int>(replay.setup.teams[Rival].size())](
                           const Table& pairs) { return asGrid(pairs, rivals); },
            .hasUprightTitles = replay.setup.teams[Rival].size() > 3,
            .sharesWidth = true};
}

PairDamage::PairDamage()
    : title_(makeWrappedLabel({}, "strong")), view_(new TableView("pairDamage", Ui::tr("Damage"))) {
    title_->setObjectName("pair");
    view_->setModel(&model_);
    view_->verticalHeader()->hide();
    const int rowHeight = fontMetrics().height() + 5;
    view_->verticalHeader()->setDefaultSectionSize(rowHeight);
    view_->setFixedHeight((rowHeight * ((2 * maxMoves) + 1)) + 10);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(title_);
    layout->addWidget(view_);
}

void PairDamage::showPair(const Replay& replay, std::array<int, 2> members) {
    const Replay pair{.setup = replay.setup, .state = withOnField(replay.setup, replay.state, members)};
    title_->setText(Ui::tr("%1 against %2")
                        .arg(activeBuild(pair.setup, pair.state, Player).name,
                             activeBuild(pair.setup, pair.state, Rival).name));
    const TableLook look = damageLook(pair);
    model_.setDecorator(look.decorator);
    model_.setTable(look.reshape({}));
    for (int column = 0; column < model_.columnCount(); ++column)
        view_->setColumnHidden(column,
                               !look.firstColumns.first(4).contains(model_.table().columns[column].name));
    view_->fitColumns(TableView::Exactly);
}

} // namespace playbench::battle
