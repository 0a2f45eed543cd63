#include "ui/battle/stage/analysis.h"

#include "core/battle/model/move_names.h"
#include "core/battle/model/subject.h"
#include "core/battle/rules/explanation.h"
#include "ui/battle/panels/review_look.h"
#include "ui/battle/panels/table_looks.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/visibility.h"

#include <QtMath>

namespace playbench::battle {

Analysis::Analysis(const Document<Scenario>& document, ResultsPanel& results, const Replay& battle,
                   const Replay& position, Playback& playback)
    : document_(document), results_(results), battle_(battle), position_(position), playback_(playback),
      arithmetic_(makeWrappedLabel({}, "quiet")),
      knockouts_(new LineChart("knockoutChart", Ui::tr("Chart of knockout chances"))),
      chances_(new LineChart("chanceChart", Ui::tr("Chart of your chance by turn"))), pair_(new PairDamage),
      attacker_(makeComboBox("attacker", Ui::tr("Attacker"), {}, [this](int) { emit attackerChosen(); })),
      refreshKnockouts_(refreshWhenShown(knockouts_, [this] { drawKnockouts(); })) {
    results.setChangingLook("log", [this] { return logLook(battle_); });
    results.setCompanions("log", {.below = makeArithmetic()});
    setPositionLook("damage", [this] { return damageLook(position_); });
    results.setCompanions("damage", {.below = knockouts_});
    setPositionLook("targets",
                    [this] { return targetsLook(position_, attacker().first, attacker().second); });
    results.setCompanions("targets", {.above = attacker_});
    setPositionLook("matchups", [this] { return matchupsLook(position_); });
    results.setCompanions("matchups", {.below = pair_});
    results.setChangingLook("review", [this] { return reviewLook(document_.scenario(), battle_); });
    results.setCompanions("review", {.below = chances_});
    setPositionLook("advice", adviceLook);
    // The window has no tab for these. Export all tables leaves out, at first, what is withheld.
    for (const char* odds : {"odds", "move_odds"})
        results.setChangingLook(odds, [this] {
            const bool isSlow = std::ranges::count(document_.scenario().plays, Policy::Expert) > 0;
            return TableLook{.withheld =
                                 isSlow ? Message::tr("An expert's battles take seconds each.") : Message()};
        });

    // The tables above them have ten rows or fewer, or scroll.
    knockouts_->setMaximumHeight(knockouts_->fontMetrics().height() * 16);
    chances_->setMaximumHeight(chances_->fontMetrics().height() * 11);
    chances_->onStepClicked([this](int step) { goToReviewRow(step); });
    connect(&playback, &Playback::timeChanged, this, &Analysis::followTime);
    connect(&results, &ResultsPanel::withdrawn, this, [this] { chances_->setData({}); });
    connect(&results, &ResultsPanel::tableShown, this, [this](const QString& name, const Table& table) {
        if (name == "review") {
            ChartData chart = reviewChart(table, resultOf(battle_));
            // A draft is too rough to call anything a mistake.
            if (!results_.isFinal())
                chart.flags.clear();
            chances_->setData(std::move(chart));
        }
        followTime();
        followTurn();
    });
}

void Analysis::setPositionLook(const QString& table, const std::function<TableLook()>& look) {
    positionTables_ << table;
    results_.setChangingLook(table, [=, this] {
        const auto makeAtTurn = [table, whole = document_.scenario(), &kind = document_.kind(),
                                 turns =
                                     static_cast<int>(position_.turns.size())](const Cancelled& cancelled) {
            const TableSources tables = tablesOf({&kind, upTo(whole, turns)});
            return findTable(tables, table)->make(cancelled);
        };
        TableLook atTurn = look();
        if (!atTurn.make)
            atTurn.make = makeAtTurn;
        return atTurn;
    });
}

void Analysis::followPosition() {
    QStringList attackers{Ui::tr("Yours in battle")};
    for (const Side side : bothSides)
        for (const Build& build : position_.setup.teams[side])
            attackers << (side == Player ? Ui::tr("Your %1") : Ui::tr("The rival's %1")).arg(build.name);
    showValue(attacker_, attackers,
              std::clamp(attacker_->currentIndex(), 0, static_cast<int>(attackers.size()) - 1));
    refreshKnockouts_();
    pair_->showPair(position_, {position_.state.sides[Player].active, position_.state.sides[Rival].active});
    followTurn();
}

void Analysis::followTime() {
    results_.follow("log", qCeil(playback_.time()) - 1);
}

void Analysis::followTurn() {
    if (results_.currentName() != "review" || !results_.isUpToDate())
        return;
    const Table& review = results_.table();
    int row = 0;
    while (row < review.rowCount && review.subjectAt<Subject>(row).decision < std::ssize(position_.turns))
        ++row;
    chances_->markStep(row);
    if (row != results_.currentRow())
        results_.follow("review", row);
}

void Analysis::goToReviewRow(qint64 row) {
    if (!results_.isUpToDate())
        return;
    const std::optional<int> decision = results_.table().subjectAt<Subject>(row).decision;
    playback_.pause();
    playback_.seek(decision ? battle_.decisions[*decision].firstEvent
                            : static_cast<double>(playback_.length()));
}

QWidget* Analysis::makeArithmetic() {
    connect(&playback_, &Playback::timeChanged, arithmetic_,
            refreshWhenShown(arithmetic_, [this] { showArithmetic(); }));
    arithmetic_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    arithmetic_->setObjectName("arithmetic");
    arithmetic_->setAlignment(Qt::AlignTop);
    arithmetic_->setMinimumHeight(arithmetic_->fontMetrics().height() * 7);
    return makeColumn({makeLabel(Ui::tr("How the damage was worked out"), "heading"), arithmetic_});
}

/// The last hit's sum stays up through the rest of its turn.
void Analysis::showArithmetic() {
    const int eventsShown = qCeil(playback_.time());
    for (int index = eventsShown - 1;
         index >= 0 && battle_.events[index].after.turn == battle_.events[eventsShown - 1].after.turn;
         --index) {
        const Event& event = battle_.events[index];
        if (const std::vector<Message> steps = explainHit(battle_.setup, event); !steps.empty())
            return arithmetic_->setText(Ui::tr("%1, by %2:")
                                            .arg(displayText(moveLabel(battle_.setup.moveNames[event.move])),
                                                 activeBuild(battle_.setup, event.after, event.user).name) +
                                        '\n' + joinSteps(steps).translated());
    }
    arithmetic_->setText(Ui::tr("Each hit's arithmetic appears here, step by step."));
}

std::pair<Side, int> Analysis::attacker() const {
    const int member = attacker_->currentIndex() - 1;
    const auto players = static_cast<int>(position_.setup.teams[Player].size());
    if (member < 0)
        return {Player, position_.state.sides[Player].active};
    return member < players ? std::pair(Player, member) : std::pair(Rival, member - players);
}

Settings Analysis::settings() const {
    if (attacker_->currentIndex() <= 0)
        return {};
    const auto [side, member] = attacker();
    return {{"attacker", (side == Rival ? "rival:" : "") + position_.setup.teams[side][member].name}};
}

void Analysis::drawKnockouts() {
    knockouts_->setData(knockoutChart(position_, charted_));
}

void Analysis::showRow(const Table& table, qint64 row, const QString& column) {
    const auto subject = table.subjectAt<Subject>(row, column);
    if (subject.members)
        return pair_->showPair(position_, *subject.members);
    if (subject.decision)
        return goToReviewRow(row);
    if (subject.event) {
        playback_.pause();
        playback_.seek(*subject.event + 1);
        return;
    }
    if (subject.move != 0 && std::exchange(charted_, subject.side) != subject.side)
        drawKnockouts();
    knockouts_->highlight(QString::number(subject.move));
}

} // namespace playbench::battle
