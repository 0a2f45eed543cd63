#include "ui/battle/battle_page.h"

#include "core/battle/import/showdown.h"
#include "core/battle/model/edits.h"
#include "core/battle/model/guesses.h"
#include "core/battle/model/ladder.h"
#include "core/battle/model/move_names.h"
#include "core/scenario/load.h"
#include "ui/battle/panels/battle_palette.h"
#include "ui/battle/panels/ladder_entries.h"
#include "ui/battle/stage/creature_art.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/stage/playback_bar.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/layouts.h"

#include <QApplication>
#include <QClipboard>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QtMath>

namespace playbench::battle {

BattlePage::BattlePage()
    : GamePage("battle"), replay_(replay(scenario())), position_(replay_),
      playback_([this](qint64 step) { return FieldView::pace(replay_.events[step]); }),
      analysis_(document(), results(), replay_, position_, playback_),
      field_(new FieldView(replay_, playback_)), commands_(new CommandPanel) {
    QWidget* stage = makeStage();
    // The tables need it too, and they may be in view when the field is not.
    connect(&document(), &DocumentBase::changed, this, &BattlePage::refreshBattle);
    connect(commands_, &CommandPanel::chosen, this, &BattlePage::takeChoice);
    connect(commands_, &CommandPanel::rematchRequested, this, &BattlePage::rematch);
    connect(commands_, &CommandPanel::realBattleRequested, this,
            [this] { emit exampleWanted("battle-starters"); });
    connect(commands_, &CommandPanel::nextRivalRequested, this,
            [this] { ladderEntries()[rungOf(document()) + 1].open(*this); });
    connect(commands_, &CommandPanel::reviewRequested, this, &BattlePage::showReview);
    connect(&analysis_, &Analysis::attackerChosen, this, [this] { refreshTables(); });
    connect(&document(), &DocumentBase::opened, this, [this] {
        if (rungOf(document()) >= 0)
            setMode(Mode::Play);
        else if (scenario().isImported())
            showReview();
    });
    connect(&adviser_, &Adviser::advised, this, [this] {
        commands_->showAdvice(adviser_.advice());
        showVerdict();
    });
    for (int button = 0; button < maxTeam - 1; ++button)
        addAction(makeAction(
            this, "choice" + QString::number(button + 1), Ui::tr("Choice %1").arg(button + 1), {},
            static_cast<Qt::Key>(Qt::Key_1 + button), [this, button] { commands_->press(button); }));
    connect(&playback_, &Playback::timeChanged, this, &BattlePage::followTime);
    // Cancel gives the choice back.
    connect(&rivalJob_, &LatestJob::statusChanged, this, [this](LatestJob::Status status) {
        if (status == LatestJob::Status::Stopped || status == LatestJob::Status::Failed)
            commands_->offer(position_, std::nullopt);
    });
    showJobOver(field_, rivalJob_, "rivalJob", Ui::tr("The rival is thinking…"));
    QWidget* side =
        makeColumn({showOnlyIn(Mode::Build, makeBattlePalette(setupEditor(), replay_, playback_)),
                    showOnlyIn(Mode::Play, makeFairTeamLists(replay_, playback_)),
                    showOnlyIn(Mode::Play, makeButton("ladder", Ui::tr("Climb the ladder…"), "up",
                                                      [this] { ladderEntries()[nextRung()].open(*this); })),
                    nullptr});
    assemble({side, stage, paintPicture});
    refreshBattle();
}

/// The command line plays teams at random, for quick odds. That would flatter the chances shown here.
void BattlePage::prepareImport(std::any& imported) const {
    std::any_cast<Scenario&>(imported).plays[Rival] = Policy::Expert;
}

QWidget* BattlePage::makeStage() {
    bench_ =
        makeMenuButton("switch", Ui::tr("Switch"), "refresh", [this](QMenu& menu) { fillSwitchMenu(menu); });
    resume_ = makeButton("playFromHere", Ui::tr("Play from here"), {}, [this] { playFromHere(); });
    connect(rivalChoice_, &QComboBox::activated, this, [this] {
        if (awaitsOnlyTheRival())
            takeChoice({});
    });
    resume_->setToolTip(Ui::tr("Drop the later turns, and choose again. Undo brings them back."));

    return makeColumn(
        {field_, commands_, makeRow({bench_, showOnlyIn(Mode::Build, rivalChoice_), nullptr, resume_}),
         makePlaybackBar(playback_, [this](double time) {
             const int index = std::min(qFloor(time), static_cast<int>(replay_.events.size()) - 1);
             return Ui::tr("Turn %1 of %2")
                 .arg(index < 0 ? 0 : replay_.events[index].after.turn)
                 .arg(replay_.state.turn);
         })});
}

void BattlePage::fillSwitchMenu(QMenu& menu) {
    const SideState& own = position_.state.sides[Player];
    const Choices open = switchChoices(position_.state, Player);
    const std::vector<Option>& options = adviser_.advice().options;
    if (isInThePast())
        menu.addAction(Ui::tr("Play from here"), this, [this] { playFromHere(); });
    for (int member = 0; member < std::ssize(position_.setup.teams[Player]); ++member) {
        const Build& build = position_.setup.teams[Player][member];
        const Choice choice{Choice::Switch, static_cast<quint8>(member)};
        QString remark = describeCondition(build, own.members[member]);
        if (const auto option = std::ranges::find(options, choice, &Option::choice); option != options.end())
            remark += " · " + describeChance(*option);
        else if (member == own.active && own.member().hp > 0)
            remark += " · " + Ui::tr("in battle");
        menu.addAction(creatureIcon(build.species, build.types[0]), plainCaption(build.name) + '\t' + remark,
                       this, [this, choice] { takeChoice(choice); })
            ->setEnabled(!isInThePast() && std::ranges::count(open, choice) > 0);
    }
}

void BattlePage::refreshBattle() {
    const QScopedValueRollback guard(isRefreshing_, true);
    rivalJob_.cancel();
    newTurnStart_.reset();
    playback_.rewind();
    replay_ = replay(scenario(), std::exchange(replacing_, Replacing::ByPolicy));
    playback_.setLength(std::ssize(replay_.events));
    showPosition(static_cast<int>(replay_.turns.size()));
    playback_.seek(static_cast<double>(playback_.length()));
}

void BattlePage::followTime() {
    const double time = playback_.time();
    if (isRefreshing_ || (playback_.isPlaying() && newTurnStart_ && time >= newTurnStart_))
        return;
    newTurnStart_.reset();
    // The turn that is being shown or, between two, the next in which the player has a choice.
    const std::vector<Decision>& decisions = replay_.decisions;
    auto turn = std::ranges::upper_bound(decisions, time, {}, &Decision::firstEvent);
    if (time < static_cast<double>(playback_.length()))
        --turn;
    turn = std::find_if(turn, decisions.end(),
                        [](const Decision& each) { return each.choices[Player].kind != Choice::Pass; });
    if (turn - decisions.begin() == position_.turns.size())
        return;
    rivalJob_.cancel();
    showPosition(static_cast<int>(turn - decisions.begin()));
    if (analysis_.followsPosition(results().currentName()))
        results().recompute();
}

void BattlePage::showPosition(int turns) {
    const Decision* past = turns < replay_.turns.size() ? &replay_.decisions[turns] : nullptr;
    position_ = {.setup = replay_.setup,
                 .state = past ? past->state : replay_.state,
                 .turns = replay_.turns.first(turns)};

    std::optional<Choice> taken;
    if (past) // Where a replay does not show the choice, no button is ticked.
        taken = replay_.turns[turns].orders[Player].isUnseen ? Choice{Choice::Pass} : past->choices[Player];
    commands_->offer(position_, taken);
    commands_->markGuesses(position_, scenario().teams[Player]);
    if (const int rung = rungOf(document());
        rung >= 0 && mode() == Mode::Play && outcomeOf(position_.state) == Outcome::PlayerWins) {
        rememberWin(rung);
        if (rung + 1 < std::ssize(ladder()))
            commands_->offerNextRival();
    }
    rivalChoice_->offer(position_, scenario().teams[Rival]);
    rivalChoice_->setEnabled(!past);
    if (mode() == Mode::Build && !awaitsOnlyTheRival())
        adviser_.advise(scenario(), position_);
    else
        adviser_.forget();
    showVerdict();
    analysis_.followPosition();
    resume_->setVisible(past != nullptr);
    bench_->setEnabled(scenario().teams[Player].size() > 1 && outcomeOf(position_.state) == Outcome::Ongoing);
}

void BattlePage::showVerdict() {
    const State& state = position_.state;
    switch (outcomeOf(state)) {
    case Outcome::PlayerWins: return setVerdict(Ui::tr("You win, on turn %1.").arg(state.turn), "good");
    case Outcome::RivalWins: return setVerdict(Ui::tr("The rival wins, on turn %1.").arg(state.turn), "bad");
    case Outcome::Tie:
        return setVerdict(Ui::tr("The battle ends in a tie, on turn %1.").arg(state.turn), "caution");
    case Outcome::Ongoing: break;
    }
    if (!isInThePast() && resultOf(replay_) != Outcome::Ongoing)
        return setVerdict(narrate(replay_.setup, replay_.events.back()).translated());
    if (!adviser_.sentence().isEmpty())
        setVerdict(adviser_.sentence());
    else if (isInThePast())
        setVerdict(Ui::tr("Looking back at turn %1.").arg(state.turn + 1));
    else if (awaitsOnlyTheRival())
        setVerdict(Ui::tr("Choose who the rival sends out, in the list under the buttons."));
    else if (awaitsReplacement(state))
        setVerdict(Ui::tr("Choose who comes out next."));
    else
        setVerdict(Ui::tr("Turn %1: choose a move, or press 1 to 4.").arg(state.turn + 1));
}

QList<TableEntry> BattlePage::tablesIn(Mode mode) const {
    const TableEntry log{"log", Ui::tr("All that has happened. Click a line to see it again.")};
    const TableEntry damage{"damage", Ui::tr("What each move of the two in battle would do now.")};
    if (mode == Mode::Play)
        return {log};
    if (mode == Mode::Exercise)
        return {damage, log};
    QList<TableEntry> entries{
        damage,
        log,
        {"advice", Ui::tr("Your chance after each choice, and how often an expert would make it.")},
        {"matchups", Ui::tr("Each of yours against each of theirs, one on one.")},
        {"targets", Ui::tr("One attacker against each of the other team.")}};
    if (!scenario().turns.isEmpty())
        entries.insert(scenario().isImported() ? 0 : 3,
                       {"review", Ui::tr("Cost and luck are in points of your chance.")});
    if (scenario().isImported())
        entries.append({"positions", Ui::tr("Who stood in battle as each turn began.")});
    return entries;
}

void BattlePage::followMode() {
    if (awaitsOnlyTheRival())
        return refreshBattle();
    showPosition(static_cast<int>(position_.turns.size()));
}

/// One team, pasted, fills in a replay's guesses. Once the user's own team is in, the next is the rival's.
bool BattlePage::paste(const QString& text) {
    const auto* example = std::any_cast<Scenario>(&document().state().original);
    const auto isAsInExample = [&](Side side) {
        return std::ranges::equal(scenario().teams[side], example->teams[side], {}, &Pokemon::species,
                                  &Pokemon::species);
    };
    const bool lacksRival = example ? !isAsInExample(Player) && isAsInExample(Rival)
                                    : scenario().teams[Player] == scenario().teams[Rival];
    if (!lacksRival && !scenario().isImported())
        return false;
    const Result<AnyScenario> pasted = loadScenario({pastedInput(text)});
    const Scenario* battle = pasted ? std::any_cast<Scenario>(&pasted->value) : nullptr;
    if (!battle || battle->isImported() || battle->teams[Player] != battle->teams[Rival])
        return false;
    const auto fits = [&](Side side) {
        return static_cast<bool>(withRealTeam(scenario(), side, battle->teams[Player]));
    };
    if (scenario().isImported() && !fits(Player) && !fits(Rival))
        return false;
    if (scenario().isImported())
        document().requestAddition(text, {});
    else
        setupEditor().pasteTeam(Rival, text);
    return true;
}

QImage BattlePage::picture() const {
    constexpr QSize size(800, 600);
    constexpr int sharpness = 2;
    FieldView view(replay_, playback_, false);
    view.resize(size);
    QImage image(size * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    view.render(&image);
    image.setDevicePixelRatio(1);
    return image;
}

void BattlePage::extendExportMenu(QMenu& menu) {
    const auto addTeam = [&](const QString& text, Side side) {
        menu.addAction(text, this, [this, side] {
            QApplication::clipboard()->setText(formatTeam(scenario().teams[side]));
            emit statusChanged(Ui::tr("The text is on the clipboard."));
        });
    };
    addTeam(Ui::tr("Copy your team for Showdown"), Player);
    if (mode() != Mode::Play)
        addTeam(Ui::tr("Copy the rival's team for Showdown"), Rival);
}

void BattlePage::takeChoice(Choice choice) {
    const MoveId move = chosenMove(replay_.setup, replay_.state.sides[Player], choice);
    QString label = Ui::tr("Use %1").arg(displayText(moveLabel(replay_.setup.moveNames[move])));
    if (choice.kind == Choice::Switch)
        label = Ui::tr("Send out %1").arg(replay_.setup.teams[Player][choice.index].name);
    else if (choice.kind == Choice::Pass)
        label = Ui::tr("The rival's choice");
    if (const std::optional<Choice> rivals = rivalChoice_->choice()) {
        replacing_ = Replacing::ByUser;
        return showTurn(takeTurn(scenario(), {choice, rivals}), label);
    }
    if (choice.kind == Choice::Pass)
        return refreshBattle();
    if (scenario().plays[Rival] != Policy::Expert)
        return showTurn(takeTurn(scenario(), choice), label);
    adviser_.forget();
    commands_->offer(position_, choice);
    rivalJob_.run([before = scenario(),
                   choice](const Cancelled& cancelled) { return takeTurn(before, choice, cancelled); },
                  [this, label](const Scenario& next) { showTurn(next, label); });
}

void BattlePage::showTurn(const Scenario& next, const QString& label) {
    const auto turnStart = static_cast<double>(playback_.length());
    document().commit(next, label);
    if (static_cast<double>(playback_.length()) <= turnStart)
        return;
    const QScopedValueRollback guard(isRefreshing_, true);
    newTurnStart_ = turnStart;
    playback_.seek(turnStart);
    playback_.play();
}

void BattlePage::showReview() {
    setMode(Mode::Build);
    if (!scenario().turns.isEmpty())
        results().showTable("review");
}

void BattlePage::playFromHere() {
    document().commit(upTo(scenario(), static_cast<int>(position_.turns.size())), Ui::tr("Play from here"));
    notice().mention(Ui::tr("The later turns are dropped. Undo brings them back."));
}

void BattlePage::rematch() {
    setupEditor().edit(Ui::tr("Rematch"), [](Scenario& next) {
        next.seed += QRandomGenerator::global()->bounded(1U, std::numeric_limits<quint32>::max());
    });
    notice().hide();
}

void BattlePage::showSpotlight(const classroom::Spotlight& spotlight) {
    // A turn that has just been taken plays to its end.
    if (playback_.isPlaying() && spotlight.time <= 0)
        return;
    playback_.pause();
    playback_.seek(static_cast<double>(spotlight.time < 0 ? playback_.length() : spotlight.time));
}

} // namespace playbench::battle
