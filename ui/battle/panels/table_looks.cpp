#include "ui/battle/panels/table_looks.h"

#include "core/battle/model/move_names.h"
#include "core/battle/model/subject.h"
#include "core/battle/rules/forecast.h"
#include "core/battle/tables/tables.h"
#include "core/battle/tables/targets.h"
#include "ui/battle/stage/creature_art.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"

namespace playbench::battle {
namespace {

/// On screen, the column `least` stands for both ends.
struct Range {
    QString least;
    QString most;
    Message title;
};

const std::vector<Range>& damageRanges() {
    static const std::vector<Range> ranges{{"min", "max", Message::tr("Damage")},
                                           {"min_share", "max_share", Message::tr("% HP")},
                                           {"fewest_hits", "most_hits", Message::tr("Hits")},
                                           {"critical_min", "critical_max", Message::tr("Critical")}};
    return ranges;
}

QString rangeText(const Cell& least, const Cell& most) {
    const auto text = [](const Cell& cell) {
        // Rounded down, so that 100 always means a knockout from full health.
        const auto* share = cell.as<Chance>();
        return displayText(share ? Cell(static_cast<int>(share->value * 100 + 1e-9)) : cell);
    };
    return text(least) == text(most) ? text(least) : text(least) + "–" + text(most);
}

Table titleRanges(Table table) {
    for (const Range& range : damageRanges())
        table.columns[table.columnIndex(range.least)].title = range.title;
    table.columns[table.columnIndex("hit_chance")].title = Message::tr("Acc.");
    table.columns[table.columnIndex("min")].help =
        Message::tr("Of one hit: a critical one, if the move usually lands those.");
    return table;
}

Message noKnockout() {
    return Message::tr("None of these moves can knock the foe out within %1 uses.").with(knockoutUses);
}

} // namespace

TableLook logLook(const Replay& replay) {
    const auto decorate = [events = replay.events,
                           teams = replay.setup.teams](const Table&, qint64 row, const QString& column,
                                                       const Cell&, int role) -> QVariant {
        if (row >= std::ssize(events))
            return {};
        const Event& event = events[row];
        const Side side = event.move != 0 ? event.user : event.side;
        const Build& build = teams[side][event.after.sides[side].active];
        if (column == "event" && role == Qt::BackgroundRole)
            return blend(theme().surface, side == Rival ? theme().bad : theme().accent, 0.08);
        if (column == "event" && role == Qt::DecorationRole)
            return creatureIcon(build.species, build.types[0]);
        if (column == "turn" && role == Qt::BackgroundRole)
            return blend(theme().surface, theme().text, event.after.turn % 2 == 0 ? 0.09 : 0);
        if (column == "turn" && role == Qt::DisplayRole && row > 0 &&
            events[row - 1].after.turn == event.after.turn)
            return QString("");
        return {};
    };
    return {.decorator = decorate,
            .hiddenColumns = {"side", "pokemon", "move", "damage", "player_hp", "rival_hp", "pp_left", "user",
                              "user_side"},
            .wrappedColumn = "event"};
}

TableLook damageLook(const Replay& replay) {
    std::array<QIcon, 2> icons;
    for (const Side side : bothSides) {
        const Build& build = activeBuild(replay.setup, replay.state, side);
        icons[side] = creatureIcon(build.species, build.types[0]);
    }
    QSet<std::pair<int, int>> critical;
    for (const Side side : bothSides)
        for (const MoveId move : knownMoves(replay.setup, replay.state, side))
            if (isUsuallyCritical(replay.setup, replay.state, side, move))
                critical.insert({side, move});
    const auto decorate = [icons, critical](const Table& table, qint64 row, const QString& column,
                                            const Cell& cell, int role) -> QVariant {
        const Side side = table.subjectAt<Subject>(row).side;
        if (role == Qt::BackgroundRole && side == Rival)
            return blend(theme().surface, theme().bad, 0.08);
        if (column == "move" && role == Qt::DecorationRole)
            return icons[side];
        if (column == "move" && role == Qt::ToolTipRole)
            return plainToolTip(Message::tr("%1 against %2, which has %3 HP")
                                    .with(table.cell(row, "attacker"), table.cell(row, "defender"),
                                          table.cell(row, "defender_hp"))
                                    .translated());
        if (column == "critical_min" && role == Qt::ToolTipRole)
            return Ui::tr("%1 of its hits are critical.")
                .arg(displayText(table.cell(row, "critical_chance")));
        if (column == "hit_chance" && role == Qt::DisplayRole)
            return QString::number(qRound(cell.as<Chance>()->value * 100)) + '%';
        if (column == "min" && role == Qt::DisplayRole &&
            critical.contains({side, table.subjectAt<Subject>(row).move}))
            return Ui::tr("%1 crit.").arg(rangeText(cell, table.cell(row, "max")));
        const auto range = std::ranges::find(damageRanges(), column, &Range::least);
        if (range != damageRanges().end() && role == Qt::DisplayRole)
            return rangeText(cell, table.cell(row, range->most));
        return {};
    };
    QStringList hidden{"side", "attacker", "defender", "defender_hp", "critical_chance"};
    for (const Range& range : damageRanges())
        hidden << range.most;
    if (replay.setup.rules == Rules::Practice)
        hidden += {"hit_chance", "critical_min"};
    return {.decorator = decorate,
            .hiddenColumns = hidden,
            .firstColumns = {"move", "min", "min_share", "fewest_hits", "hit_chance"},
            .reshape = [position = Replay{.setup = replay.setup, .state = replay.state}](
                           const Table&) { return titleRanges(damageTable(position, true)); },
            .spareColumns = {"min_share", "fewest_hits", "hit_chance", "critical_min"},
            .hasOwnFigures = !critical.isEmpty()};
}

TableLook targetsLook(const Replay& replay, Side side, int member) {
    const auto decorate = [foes = replay.setup.teams[other(side)],
                           side](const Table& table, qint64 row, const QString& column, const Cell& cell,
                                 int role) -> QVariant {
        if (column == "defender" && role == Qt::DecorationRole) {
            const Build& foe =
                foes[table.subjectAt<Subject>(row).members.value_or(std::array{0, 0})[other(side)]];
            return creatureIcon(foe.species, foe.types[0]);
        }
        const auto* chance = cell.as<Chance>();
        if (chance && role == Qt::BackgroundRole)
            return blend(theme().surface, theme().good, 0.3 * chance->value);
        const auto range = std::ranges::find(damageRanges(), column, &Range::least);
        return range != damageRanges().end() && role == Qt::DisplayRole
                   ? rangeText(cell, table.cell(row, range->most))
                   : QVariant();
    };
    const auto make = [position = Replay{.setup = replay.setup, .state = replay.state}, side,
                       member](const Cancelled&) {
        Table table = targetsTable(position, side, member);
        table.columns[table.columnIndex("min")].title = Message::tr("Damage");
        table.columns[table.columnIndex("critical_min")].title = Message::tr("Critical");
        return table;
    };
    return {.decorator = decorate,
            .hiddenColumns = {"attacker", "max", "critical_max", "defender_hp"},
            .make = make,
            .spareColumns = {"knockout_1", "critical_min", "knockout_2", "knockout_3"}};
}

ChartData knockoutChart(const Replay& replay, Side side) {
    ChartData data{.title = side == Player ? Ui::tr("Your chance of a knockout, by uses")
                                           : Ui::tr("The rival's chance of a knockout, by uses"),
                   .isChance = true,
                   .placeholder = awaitsReplacement(replay.state) ? QString() : noKnockout().translated()};
    for (int uses = 1; uses <= knockoutUses; ++uses) {
        data.steps << QString::number(uses);
        data.stepNames << Message::tr("Within %n use(s)", nullptr, uses).translated();
    }
    // Okabe and Ito's colours, which most colour-blind people can tell apart. The types' own are often too
    // alike.
    static constexpr std::array<QRgb, 5> colours{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00};
    for (const MoveId id : knownMoves(replay.setup, replay.state, side)) {
        const std::vector<double> chances = knockoutChances(replay.setup, replay.state, side, id);
        if (chances.empty() || chances.back() == 0 || awaitsReplacement(replay.state))
            continue;
        // A line that hides this one gets gaps.
        for (Series& above : data.series)
            above.isDashed |= std::ranges::equal(
                above.values, chances, [](double one, double other) { return std::abs(one - other) < 0.08; });
        data.series.push_back({displayText(moveLabel(replay.setup.moveNames[id])),
                               colours[data.series.size()], false, chances, QString::number(id)});
    }
    return data;
}

} // namespace playbench::battle
