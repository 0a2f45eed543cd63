#include "ui/battle/battle_page.h"

#include "core/battle/explanation.h"
#include "core/battle/subject.h"
#include "ui/battle/battle_palette.h"
#include "ui/battle/creature_art.h"
#include "ui/battle/odds_line.h"
#include "ui/battle/table_looks.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/stage/line_chart.h"
#include "ui/common/stage/playback_bar.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/visibility.h"

#include <QRandomGenerator>
#include <QtMath>

namespace playbench::battle {

BattlePage::BattlePage()
    : GamePage("battle", {"log", "damage", "knockout"}), replay_(replay(scenario())),
      playback_([this](qint64 step) { return FieldView::pace(replay_.events[step]); }),
      field_(new FieldView(replay_, playback_)), commands_(new CommandPanel),
      arithmetic_(makeWrappedLabel({}, "quiet")),
      knockouts_(new LineChart("knockoutChart", Ui::tr("Chart of knockout chances"))),
      attacker_(makeComboBox("attacker", Ui::tr("Attacker"),
                             {Ui::tr("Your moves"), Ui::tr("The rival's moves")}, [this](int) {
                                 drawKnockouts();
                                 results().recompute();
                             })) {
    document().follow(field_, [this] { refreshBattle(); });
    document().follow(knockouts_, [this] { drawKnockouts(); });
    connect(commands_, &CommandPanel::chosen, this, &BattlePage::takeChoice);
    connect(commands_, &CommandPanel::rematchRequested, this, &BattlePage::rematch);
    for (int button = 0; button < maxTeam - 1; ++button)
        addAction(makeAction(
            this, "choice" + QString::number(button + 1), Ui::tr("Choice %1").arg(button + 1), {},
            static_cast<Qt::Key>(Qt::Key_1 + button), [this, button] { commands_->press(button); }));
    const auto followLog = [this] { results().follow("log", qCeil(playback_.time()) - 1); };
    connect(&playback_, &Playback::timeChanged, this, followLog);
    connect(&results(), &ResultsPanel::tableShown, this, followLog);
    dressTables();
    assemble(Ui::tr("Choose a move, or press 1 to 4. Click a Pokémon on the left to edit it. Undo takes back "
                    "a turn."),
             makeBattlePalette(setupEditor()), makeStage(), Qt::Horizontal, 40);
}

void BattlePage::dressTables() {
    results().setLook(
        "log", {.hiddenColumns = {"side", "pokemon", "move", "damage", "player_hp", "rival_hp", "pp_left"},
                .wrappedColumn = "event"});
    results().setCompanions("log", {.below = makeArithmetic()});
    results().setChangingLook("damage", [this] { return damageLook(replay(scenario())); });
    results().setCompanions("damage", {.below = knockouts_});
    results().setChangingLook("knockout", [this] { return knockoutLook(replay(scenario()), attacker()); });
    results().setCompanions("knockout", {.above = attacker_, .below = knockouts_});
    results().setLook("odds", listLook());
    results().setLook("move_odds", {.firstColumns = {"move", "switch", "win_chance"}});
}

QWidget* BattlePage::makeArithmetic() {
    connect(&playback_, &Playback::timeChanged, arithmetic_,
            refreshWhenShown(arithmetic_, [this] { showArithmetic(); }));
    arithmetic_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    arithmetic_->setObjectName("arithmetic");
    arithmetic_->setAlignment(Qt::AlignTop);
    arithmetic_->setMinimumHeight(fontMetrics().height() * 7);
    return makeColumn({makeLabel(Ui::tr("How the damage was worked out"), "heading"), arithmetic_});
}

/// The last hit's sum stays up through the rest of its turn.
void BattlePage::showArithmetic() {
    const int eventsShown = qCeil(playback_.time());
    for (int index = eventsShown - 1;
         index >= 0 && replay_.events[index].after.turn == replay_.events[eventsShown - 1].after.turn;
         --index) {
        const Event& event = replay_.events[index];
        if (const std::vector<Message> steps = explainHit(replay_.setup, event); !steps.empty())
            return arithmetic_->setText(Ui::tr("%1, by %2:")
                                            .arg(replay_.setup.moveNames[event.move],
                                                 activeBuild(replay_.setup, event.after, event.user).name) +
                                        '\n' + joinSteps(steps).translated());
    }
    arithmetic_->setText(Ui::tr("Each hit's arithmetic appears here, step by step."));
}

QWidget* BattlePage::makeStage() {
    QToolButton* bench = makeMenuButton("switch", Ui::tr("Switch"), "refresh", [this](QMenu& menu) {
        for (const Choice choice : switchChoices(replay_.state, Player)) {
            const Build& build = replay_.setup.teams[Player][choice.index];
            const QString hp = Ui::tr("%1 of %2 HP")
                                   .arg(replay_.state.sides[Player].members[choice.index].hp)
                                   .arg(build.maxHp);
            menu.addAction(creatureIcon(build.species, build.types[0]), plainCaption(build.name) + '\t' + hp,
                           this, [this, choice] { takeChoice(choice); });
        }
    });
    auto* odds = new OddsLine(document());
    connect(odds, &OddsLine::chanceFound, commands_, &CommandPanel::showChance);
    odds_ = odds;
    QWidget* footer = makeRow({odds, bench});
    static_cast<QBoxLayout*>(footer->layout())->setStretch(0, 1);
    // The footer has nothing to say in the exercise's battle, and cannot follow the document while hidden.
    document().follow(commands_, [=, this] {
        const State state = replay(scenario()).state;
        const bool hasBench = scenario().teams[Player].size() > 1;
        footer->setVisible(hasBench || scenario().plays[Rival] != Policy::Never);
        bench->setVisible(hasBench);
        bench->setEnabled(outcomeOf(state) == Outcome::Ongoing && switchChoices(state, Player).count > 0);
    });
    return makeColumn({field_, commands_, footer, makePlaybackBar(playback_, [this](double time) {
                           const int index =
                               std::min(qCeil(time), static_cast<int>(replay_.events.size())) - 1;
                           return Ui::tr("Turn %1 of %2")
                               .arg(index < 0 ? 0 : replay_.events[index].after.turn)
                               .arg(replay_.state.turn);
                       })});
}

void BattlePage::refreshBattle() {
    playback_.rewind();
    replay_ = replay(scenario());
    playback_.setLength(std::ssize(replay_.events));
    playback_.seek(static_cast<double>(playback_.length()));
    commands_->offer(replay_);
}

Side BattlePage::attacker() const {
    return static_cast<Side>(attacker_->currentIndex());
}

void BattlePage::drawKnockouts() {
    knockouts_->setData(knockoutChart(replay(scenario()), attacker()));
}

void BattlePage::resizeEvent(QResizeEvent*) {
    // The tables have ten rows at most, so a tall window has room to spare for the chart.
    knockouts_->setMaximumHeight(
        std::max(knockouts_->minimumHeight(), height() - fontMetrics().height() * 26));
}

void BattlePage::takeChoice(Choice choice) {
    const auto turnStart = static_cast<double>(playback_.length());
    const QString label =
        choice.kind == Choice::Switch
            ? Ui::tr("Send out %1").arg(replay_.setup.teams[Player][choice.index].name)
            : Ui::tr("Use %1").arg(
                  replay_.setup.moveNames[chosenMove(replay_.setup, replay_.state.sides[Player], choice)]);
    document().commit(takeTurn(scenario(), choice), label);
    if (static_cast<double>(playback_.length()) > turnStart) {
        playback_.seek(turnStart);
        playback_.play();
    }
}

void BattlePage::rematch() {
    setupEditor().edit(Ui::tr("Rematch"), [](Scenario& next) {
        next.seed += QRandomGenerator::global()->bounded(1U, std::numeric_limits<quint32>::max());
    });
    notice().hide();
}

void BattlePage::showItem(const classroom::Item* item) {
    odds_->setVisible(!item);
}

void BattlePage::showSpotlight(const classroom::Spotlight& spotlight) {
    // A turn that has just been taken plays to its end.
    if (playback_.isPlaying() && spotlight.time <= 0)
        return;
    playback_.pause();
    playback_.seek(static_cast<double>(spotlight.time < 0 ? playback_.length() : spotlight.time));
}

void BattlePage::showRow(const Table& table, qint64 row, const QString& column) {
    const auto subject = table.subjectAt<detail::Subject>(row, column);
    if (subject.event) {
        playback_.pause();
        playback_.seek(*subject.event + 1);
        return;
    }
    if (subject.move != 0 && subject.side != attacker()) {
        showValue(attacker_, subject.side);
        drawKnockouts();
    }
    knockouts_->highlight(QString::number(subject.move));
}

} // namespace playbench::battle
