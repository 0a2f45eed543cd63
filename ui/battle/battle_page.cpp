#include "ui/battle/battle_page.h"

#include "core/battle/explanation.h"
#include "ui/battle/creature_art.h"
#include "ui/battle/pokemon_editor.h"
#include "ui/battle/table_looks.h"
#include "ui/battle/team_list.h"
#include "ui/common/line_chart.h"
#include "ui/common/playback_bar.h"
#include "ui/common/table_shapes.h"
#include "ui/common/widgets.h"

#include <QRandomGenerator>
#include <QtMath>

namespace playbench::battle {
namespace {

QString describeOdds(const Odds& odds, Policy policy) {
    const auto [least, most] = odds.winInterval();
    const double ties = static_cast<double>(odds.ties) / static_cast<double>(odds.battles);
    const Message sentence =
        ties < 0.01 ? Message::tr("You win %1 of %2 battles from here (95% sure: %3 to %4), playing %5.")
                    : Message::tr("You win %1 (95% sure: %3 to %4) and tie %6 of %2 battles, playing %5.");
    return sentence
        .with(Chance{odds.winChance()}, odds.battles, Chance{least}, Chance{most},
              policy == Policy::Smart ? Message::tr("smartly") : Message::tr("at random"), Chance{ties})
        .translated();
}

} // namespace

BattlePage::BattlePage()
    : ScenarioPage("battle", {"log", "damage", "knockout"}), replay_(replay(scenario())),
      playback_([this](qint64 step) { return FieldView::pace(replay_.events[step]); }),
      field_(new FieldView(replay_, playback_)), commands_(new CommandPanel), odds_(makeWrappedLabel()),
      arithmetic_(makeWrappedLabel({}, "quiet")),
      knockouts_(new LineChart("knockoutChart", Ui::tr("Chart of knockout chances"))),
      attacker_(makeComboBox("attacker", Ui::tr("Attacker"),
                             {Ui::tr("Your moves"), Ui::tr("The rival's moves")}, [this](int) {
                                 dressAnalysis();
                                 refreshTables();
                             })) {
    showEditor_ = lazyToolWindow(this, {}, {500, 500}, [this] { return editor_ = new PokemonEditor(*this); });
    connect(&document(), &DocumentBase::replaced, this, [this] {
        if (editor_)
            editor_->window()->hide();
    });
    onRefresh([this] { refreshBattle(); });
    connect(commands_, &CommandPanel::chosen, this, &BattlePage::takeChoice);
    connect(commands_, &CommandPanel::rematchRequested, this, &BattlePage::rematch);
    for (int button = 0; button < maxTeam - 1; ++button)
        addAction(makeAction(
            this, "choice" + QString::number(button + 1), Ui::tr("Choice %1").arg(button + 1), {},
            static_cast<Qt::Key>(Qt::Key_1 + button), [this, button] { commands_->press(button); }));
    const auto followLog = [this] { results().follow("log", qCeil(playback_.time()) - 1); };
    connect(&playback_, &Playback::timeChanged, this, followLog);
    connect(&results(), &ResultsPanel::tableShown, this, followLog);
    connect(&playback_, &Playback::timeChanged, this, [this](double time) { showArithmetic(qCeil(time)); });
    results().setLook(
        "log", {.hiddenColumns = {"side", "pokemon", "move", "damage", "player_hp", "rival_hp", "pp_left"},
                .below = makeAnalysis(),
                .wrappedColumn = "event"});
    results().setLook("odds", listLook());
    results().setLook("move_odds", {.firstColumns = {"move", "switch", "win_chance"}});
    assemble(Ui::tr("Choose a move, or press 1 to 4. Click a Pokémon on the left to edit it. Undo takes back "
                    "a turn."),
             makePalette(), makeStage(), Qt::Horizontal, 40);
}

QWidget* BattlePage::makeAnalysis() {
    arithmetic_->setObjectName("arithmetic");
    arithmetic_->setAlignment(Qt::AlignTop);
    arithmetic_->setMinimumHeight(fontMetrics().height() * 7);
    return makeColumn({makeLabel(Ui::tr("How the damage was worked out"), "heading"), arithmetic_});
}

/// The last hit's sum stays up through the rest of its turn.
void BattlePage::showArithmetic(int eventsShown) {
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

QWidget* BattlePage::makePalette() {
    QComboBox* rules = makeComboBox("rules", Ui::tr("Rules"), labelsOf(rulesTokens()), [this](int index) {
        editSetup(*this, Ui::tr("Change the rules"),
                  [index](Scenario& next) { changeRules(next, static_cast<Rules>(index)); });
    });
    QComboBox* rival =
        makeComboBox("rivalPlays", Ui::tr("Rival"), labelsOf(policyTokens()), [this](int index) {
            document().edit(Ui::tr("Change how the rival plays"), [this, index](Scenario& next) {
                // The turns so far keep the choices that were made in them.
                next.turns = replay_.turns + next.turns.mid(replay_.savedTurnsPlayed);
                next.plays[Rival] = static_cast<Policy>(index);
            });
        });
    QPushButton* chart = makeButton(
        "editChart", Ui::tr("Type chart…"), {},
        lazyToolWindow(this, Ui::tr("Type chart"), {660, 560}, [this] { return makeChartEditor(*this); }));
    onRefresh([=, this] {
        showValue(rules, static_cast<int>(scenario().rules));
        showValue(rival, static_cast<int>(scenario().plays[Rival]));
    });
    const auto team = [this](Side side) {
        return makeTeamList(*this, side, [this, side](int member) { openEditor(side, member); });
    };
    return makeColumn({makeForm({rules, rival}), team(Player), team(Rival), chart,
                       makeFolded("simulation", Ui::tr("Luck and odds"), makeSettings()), nullptr});
}

QWidget* BattlePage::makeSettings() {
    QLineEdit* seed = makeLineEdit("seed", Ui::tr("Seed"), [this](const QString& text) {
        SettingsReader settings({{"seed", text}});
        const qint64 value =
            settings.wideInteger("seed", 0, std::numeric_limits<quint32>::max(), scenario().seed);
        editSetup(*this, Ui::tr("Change the seed"),
                  [value](Scenario& next) { next.seed = static_cast<quint32>(value); });
        notice().report(settings.problems());
    });
    QSpinBox* battles = makeSpinBox("battles", Ui::tr("Battles"), 1, maxBattles, [this](int count) {
        document().edit(Ui::tr("Change “%1”").arg(Ui::tr("Battles")),
                        [count](Scenario& next) { next.battles = count; });
    });
    battles->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    battles->setToolTip(Ui::tr("How many battles are simulated for the odds."));
    QComboBox* player =
        makeComboBox("playerPlays", Ui::tr("You"), labelsOf(policyTokens()).mid(1), [this](int index) {
            document().edit(Ui::tr("Change how you play in the odds"),
                            [index](Scenario& next) { next.plays[Player] = static_cast<Policy>(index + 1); });
        });
    player->setToolTip(Ui::tr("How your side goes on in the simulated battles."));
    onRefresh([=, this] {
        showValue(seed, QString::number(scenario().seed));
        showValue(battles, scenario().battles);
        showValue(player, static_cast<int>(scenario().plays[Player]) - 1);
    });
    return makeForm({seed, battles, player});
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
    odds_->setObjectName("odds");
    odds_->setFixedHeight(fontMetrics().height() * 2);
    connect(&oddsJob_, &LatestJob::staleChanged, this, [this](bool isStale) {
        if (isStale && !odds_->isEnabled())
            odds_->setText(Ui::tr("Simulating %1 battles… Any change starts afresh.")
                               .arg(displayText(scenario().battles)));
    });
    QWidget* footer = makeRow({odds_, bench});
    static_cast<QBoxLayout*>(footer->layout())->setStretch(0, 1);
    onRefresh([=, this] {
        const bool hasBench = scenario().teams[Player].size() > 1;
        footer->setVisible(hasBench || scenario().plays[Rival] != Policy::Never);
        bench->setVisible(hasBench);
        bench->setEnabled(outcomeOf(replay_.state) == Outcome::Ongoing &&
                          switchChoices(replay_.state, Player).count > 0);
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
    dressAnalysis();
    startOdds();
}

void BattlePage::dressAnalysis() {
    const auto side = static_cast<Side>(attacker_->currentIndex());
    knockouts_->setData(knockoutChart(replay_, side));
    ResultsPanel::Look damage = damageLook(replay_);
    ResultsPanel::Look knockout = knockoutLook(replay_, side);
    knockout.controls = attacker_;
    damage.below = knockout.below = knockouts_;
    results().setLook("damage", damage);
    results().setLook("knockout", knockout);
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
    editSetup(*this, Ui::tr("Rematch"), [](Scenario& next) {
        next.seed += QRandomGenerator::global()->bounded(1U, std::numeric_limits<quint32>::max());
    });
    notice().hide();
}

void BattlePage::openEditor(Side side, int member) {
    showEditor_();
    editor_->open(side, member);
}

void BattlePage::startOdds() {
    oddsJob_.cancel();
    const bool isWanted =
        scenario().plays[Rival] != Policy::Never && outcomeOf(replay_.state) == Outcome::Ongoing;
    odds_->setEnabled(false);
    if (!isWanted)
        odds_->clear();
    if (!isWanted || !isVisible())
        return;
    std::vector<std::optional<Choice>> openings{std::nullopt};
    for (const Choice choice : awaitsReplacement(replay_.state) ? switchChoices(replay_.state, Player)
                                                                : moveChoices(replay_.state, Player))
        openings.emplace_back(choice);
    estimate(openings);
}

/// One opening at a time, so that each figure appears as soon as it is known.
void BattlePage::estimate(std::vector<std::optional<Choice>> openings) {
    const std::optional<Choice> opening = openings.front();
    openings.erase(openings.begin());
    const Simulation simulation{scenario().plays, scenario().seed, scenario().battles, opening};
    oddsJob_.run([setup = replay_.setup, state = replay_.state, simulation](
                     const Cancelled& cancelled) { return simulate(setup, state, simulation, cancelled); },
                 [=, this](const Odds& odds) {
                     if (opening) {
                         commands_->showChance(*opening, odds.winChance());
                     } else {
                         odds_->setText(describeOdds(odds, simulation.plays[Player]));
                         odds_->setEnabled(true);
                     }
                     if (!openings.empty())
                         estimate(openings);
                 });
}

void BattlePage::hideEvent(QHideEvent*) {
    oddsJob_.cancel();
}

void BattlePage::showEvent(QShowEvent*) {
    startOdds();
}

void BattlePage::showRow(const QString& name, const Table& table, qint64 row) {
    if (name == "log") {
        playback_.pause();
        playback_.seek(static_cast<double>(row + 1));
    } else if (name == "knockout") {
        knockouts_->highlight(table.columns[std::max(0, results().view().currentIndex().column())].name);
    } else if (name == "damage") {
        const Side side =
            fixedText(table.cell(row, "side")) == tokenOf(sideTokens(), Rival).id ? Rival : Player;
        if (attacker_->currentIndex() != side) {
            showValue(attacker_, side);
            dressAnalysis();
        }
        knockouts_->highlight(fixedText(table.cell(row, "move")));
    }
}

} // namespace playbench::battle
