#include "ui/battle/panels/review_look.h"

#include "core/battle/tables/review.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"

namespace playbench::battle {
namespace {

/// Less than this may be the search's own noise.
constexpr double leastCost = 0.04;
/// Their words need room, so those near a larger one are left out.
constexpr qsizetype mostFlags = 3;

double chanceIn(const Table& table, qint64 row, const QString& column) {
    const Cell cell = table.cell(row, column);
    return cell.as<Chance>() ? cell.as<Chance>()->value : 0;
}

QString wholePercent(double chance) {
    return QString::number(qRound(chance * 100)) + '%';
}

QString signedPoints(double change) {
    const int points = qRound(change * 100);
    return points == 0 ? "0" : (points > 0 ? "+" : "−") + QString::number(std::abs(points));
}

/// "56%", or "41–70%" when it is not settled.
QString chanceOrRange(const Table& table, qint64 row) {
    return table.cell(row, "win_low").as<Chance>()
               ? describeRange(chanceIn(table, row, "win_low"), chanceIn(table, row, "win_high"))
               : wholePercent(chanceIn(table, row, "win_chance"));
}

/// "→ Chansey" for a switch, and "Surf?" for what a replay never shows.
QString markedText(const Table& table, qint64 row, const QString& column) {
    const QStringList tags = table.tags(row, column);
    return (tags.contains("switch") ? "→ " : "") + displayText(table.cell(row, column)) +
           (tags.contains("guess") ? "?" : "");
}

/// All that the columns out of view would say of a turn.
QString describeTurn(const Table& table, qint64 row) {
    const auto text = [&](const char* column) { return markedText(table, row, column); };
    QStringList lines{Ui::tr("You: %1. The rival: %2.").arg(text("choice"), text("rival_choice"))};
    if (chanceIn(table, row, "cost") >= leastCost)
        lines << Ui::tr("Better for you: %1.").arg(text("better"));
    if (chanceIn(table, row, "rival_cost") >= leastCost)
        lines << Ui::tr("Better for the rival: %1.").arg(text("rival_better"));
    lines << text("dice");
    return lines.join('\n').trimmed();
}

QVariant decorateReview(const Table& table, qint64 row, const QString& column, const Cell& cell, int role) {
    if (role == Qt::ToolTipRole)
        return plainToolTip(describeTurn(table, row));
    if (role == Qt::ForegroundRole && (column == "cost" || column == "better"))
        return chanceIn(table, row, "cost") >= leastCost ? theme().bad : theme().quietText;
    if (role == Qt::ForegroundRole && (column == "rival_cost" || column == "rival_better"))
        return chanceIn(table, row, "rival_cost") >= leastCost ? theme().good : theme().quietText;
    if (role == Qt::ForegroundRole && column == "luck")
        return std::abs(chanceIn(table, row, "luck")) >= leastCost ? theme().text : theme().quietText;
    if (role == Qt::DisplayRole && !table.tags(row, column).isEmpty())
        return markedText(table, row, column);
    if (role != Qt::DisplayRole || !cell.as<Chance>())
        return {};
    if (column == "win_chance")
        return chanceOrRange(table, row);
    return signedPoints(column == "luck" ? cell.as<Chance>()->value : -cell.as<Chance>()->value);
}

} // namespace

QString describeRange(double low, double high) {
    const QString least = QString::number(qRound(std::max(0.0, low) * 100));
    const QString most = wholePercent(std::min(1.0, high));
    return most == least + '%' ? most : least + "–" + most;
}

TableLook adviceLook() {
    const auto decorate = [](const Table& table, qint64 row, const QString& column, const Cell& cell,
                             int role) -> QVariant {
        if (role != Qt::DisplayRole)
            return {};
        if (column == "move" && fixedText(cell).isEmpty())
            return "→ " + fixedText(table.cell(row, "switch"));
        if (column == "win_chance")
            return chanceOrRange(table, row);
        return cell.as<Chance>() ? wholePercent(cell.as<Chance>()->value) : QVariant();
    };
    return {.decorator = decorate, .hiddenColumns = {"switch", "win_low", "win_high"}};
}

TableLook reviewLook(const Scenario& scenario, const Replay& battle) {
    const auto draft = [scenario, battle](const Cancelled& cancelled) {
        Table table = reviewTable(scenario, battle, ReviewDepth::Quick, cancelled);
        table.note = Message::tr("A first look. The figures are being refined…");
        return table;
    };
    return {.decorator = decorateReview,
            .hiddenColumns = {"win_low", "win_high"},
            .draft = draft,
            .spareColumns = {"better", "win_chance", "rival_choice rival_cost", "rival_better", "dice"}};
}

ChartData reviewChart(const Table& review, Outcome outcome) {
    ChartData data{.title = Ui::tr("Your chance by turn, and where it turned"), .isChance = true};
    Series chances{Ui::tr("You"), theme().accent};
    // Each turn's largest swing, its row, and what made it.
    std::vector<std::tuple<double, int, QString>> swings;
    for (int row = 0; row < review.rowCount; ++row) {
        const QString choice = displayText(review.cell(row, "choice"));
        data.steps << fixedText(review.cell(row, "turn"));
        data.stepNames << Ui::tr("Turn %1: %2").arg(data.steps.last(), choice);
        chances.values.push_back(chanceIn(review, row, "win_chance"));
        const auto [swing, cause] = std::ranges::max(
            {std::pair(-chanceIn(review, row, "cost"), choice),
             std::pair(chanceIn(review, row, "rival_cost"),
                       Ui::tr("Rival: %1").arg(displayText(review.cell(row, "rival_choice")))),
             std::pair(chanceIn(review, row, "luck"), Ui::tr("Luck"))},
            {}, [](const auto& each) { return std::abs(each.first); });
        if (std::abs(swing) >= leastCost)
            swings.emplace_back(std::abs(swing), row, cause + ' ' + signedPoints(swing));
    }
    std::ranges::sort(swings, std::greater());
    for (const auto& [swing, row, text] : swings) {
        const auto isNear = [&review, at = row](int other) {
            return std::abs(other - at) < review.rowCount / 5;
        };
        if (data.flags.size() < mostFlags && std::ranges::none_of(data.flags.keys(), isNear))
            data.flags[row] = text;
    }
    if (outcome != Outcome::Ongoing) {
        data.steps << QString();
        data.stepNames << Ui::tr("The result");
        chances.values.push_back(
            outcome == Outcome::Tie ? 0.5 : static_cast<double>(outcome == Outcome::PlayerWins));
    }
    data.series = {chances};
    return data;
}

} // namespace playbench::battle
