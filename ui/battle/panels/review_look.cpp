#include "ui/battle/panels/review_look.h"

#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include <span>

namespace playbench::battle {
namespace {

/// Less than this may be the search's own noise.
constexpr double leastCost = 0.04;
constexpr size_t mostFlags = 3;

double chanceIn(const Table& table, qint64 row, const QString& column) {
    return table.cell(row, column).as<Chance>()->value;
}

QString wholePercent(double chance) {
    return QString::number(qRound(chance * 100)) + '%';
}

} // namespace

TableLook adviceLook() {
    const auto decorate = [](const Table& table, qint64 row, const QString& column, const Cell& cell,
                             int role) -> QVariant {
        if (role != Qt::DisplayRole)
            return {};
        if (column == "move" && fixedText(cell).isEmpty())
            return "→ " + fixedText(table.cell(row, "switch"));
        return cell.as<Chance>() ? wholePercent(cell.as<Chance>()->value) : QVariant();
    };
    return {.decorator = decorate, .hiddenColumns = {"switch"}};
}

TableLook reviewLook() {
    return {.decorator = [](const Table& table, qint64 row, const QString& column, const Cell& cell,
                            int role) -> QVariant {
        const bool isCostly = chanceIn(table, row, "cost") >= leastCost;
        if (role == Qt::ForegroundRole && (column == "cost" || column == "better"))
            return isCostly ? theme().bad : theme().quietText;
        return role == Qt::DisplayRole && cell.as<Chance>() ? wholePercent(cell.as<Chance>()->value)
                                                            : QVariant();
    }};
}

ChartData reviewChart(const Table& review, Outcome outcome) {
    ChartData data{.title = Ui::tr("Your chance by turn, and the costliest choices"), .isChance = true};
    Series chances{Ui::tr("You"), theme().accent};
    std::vector<std::pair<double, int>> costs;
    for (int row = 0; row < review.rowCount; ++row) {
        data.steps << fixedText(review.cell(row, "turn"));
        data.stepNames << Ui::tr("Turn %1: %2").arg(data.steps.last(), fixedText(review.cell(row, "choice")));
        chances.values.push_back(chanceIn(review, row, "win_chance"));
        if (const double cost = chanceIn(review, row, "cost"); cost >= leastCost)
            costs.emplace_back(cost, row);
    }
    std::ranges::sort(costs, std::greater());
    for (const auto& [cost, row] : std::span(costs).first(std::min(mostFlags, costs.size())))
        data.flags[row] = fixedText(review.cell(row, "choice")) + " −" + wholePercent(cost);
    if (outcome != Outcome::Ongoing) {
        data.steps << QString();
        data.stepNames << Ui::tr("The result");
        chances.values.push_back(outcome == Outcome::PlayerWins ? 1 : 0);
    }
    data.series = {chances};
    return data;
}

} // namespace playbench::battle
