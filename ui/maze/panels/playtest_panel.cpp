#include "ui/maze/panels/playtest_panel.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/maze/panels/puzzles.h"
#include "ui/maze/stage/board_view.h"

#include <QKeyEvent>

namespace playbench::maze {

namespace {

QString describeLimits(const Attempt& attempt) {
    QString text;
    if (const std::optional<int> bombs = attempt.board.bombsAllowed)
        text += ' ' + Ui::tr("Bombs left: %1.").arg(*bombs);
    if (const std::optional<int> ticks = attempt.board.ticksAllowed)
        text += ' ' + Ui::tr("Ticks left: %1.").arg(*ticks - attempt.tick);
    return text;
}

} // namespace

PlaytestPanel::PlaytestPanel()
    : goal_(makeWrappedLabel({}, "strong")), takeBack_(makeButton("takeBack", Ui::tr("Take back"), "undo",
                                                                  [this] { goBackTo(history_.size() - 1); })),
      hint_(makeButton("hint", Ui::tr("Hint"), "wand", [this] { askForHint(); })) {
    takeBack_->setToolTip(Ui::tr("%1 (%2)").arg(
        Ui::tr("Take back"), QKeySequence(Qt::Key_Backspace).toString(QKeySequence::NativeText)));
    hint_->setToolTip(Ui::tr("%1 (%2)").arg(Ui::tr("Hint"), "H"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeColumn(
        {goal_, makeWrappedLabel(Ui::tr("Arrows move.\nSpace drops a bomb.\nEnter waits a tick.")), takeBack_,
         hint_, makeButton("playAgain", Ui::tr("Start again"), "rewind", [this] { goBackTo(1); })}));
    goal_->setObjectName("puzzleGoal");
    replay_.setInterval(300);
    connect(&replay_, &QTimer::timeout, this, [this] {
        if (++replayed_ + 1 >= history_.size())
            replay_.stop();
        emit changed();
    });
    connect(&hintJob_, &LatestJob::statusChanged, this, [this](LatestJob::Status status) {
        if (status == LatestJob::Status::Slow)
            announce(Ui::tr("Working it out…"));
        else if (status == LatestJob::Status::Failed)
            announce(hintJob_.failure().message.translated());
    });
}

void PlaytestPanel::start(const Scenario& level) {
    history_ = {startAttempt(level)};
    goal_->setText((puzzleGame().goalOf({findKind("maze"), level}) + '\n' +
                    Ui::tr("Range: %1. Fuse: %2.").arg(level.range).arg(level.fuse))
                       .trimmed());
    goBackTo(1);
}

void PlaytestPanel::replay() {
    replayed_ = 0;
    replay_.start();
    emit changed();
}

void PlaytestPanel::stop() {
    if (!isOn())
        return;
    history_.clear();
    actions_.clear();
    hintJob_.cancel();
    announce();
}

void PlaytestPanel::announce(const QString& remark, std::optional<Position> cell) {
    replay_.stop();
    remark_ = remark;
    hintedCell_ = cell;
    takeBack_->setEnabled(history_.size() > 1);
    hint_->setEnabled(isOn() && !attempt().isOver() && attempt().board.exit);
    emit changed();
}

void PlaytestPanel::goBackTo(size_t moves) {
    if (!isOn())
        return;
    history_.resize(std::max<size_t>(1, moves));
    actions_.resize(history_.size() - 1);
    hinted_.clear();
    hintJob_.cancel();
    announce();
}

void PlaytestPanel::play(Action action) {
    Attempt next = attempt();
    if (!act(next, action)) {
        if (action == Action::Bomb && !next.isOver())
            announce(next.ownBomb ? Ui::tr("He has one bomb at a time: the last has yet to go off.")
                     : next.board.bombsAllowed == 0 ? Ui::tr("He has no bombs left.")
                                                    : Ui::tr("There is a bomb here already."));
        return;
    }
    history_.push_back(std::move(next));
    actions_.push_back(action);
    if (!hinted_.empty() && hinted_.back() == action)
        hinted_.pop_back();
    else
        hinted_.clear();
    hintJob_.cancel();
    announce();
}

bool PlaytestPanel::handleKey(const QKeyEvent& key) {
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (const std::optional<Position> direction = directionOfKey(key.key()))
        play(actionFor(*direction));
    else if (key.key() == Qt::Key_Space)
        play(Action::Bomb);
    else if (isEnter)
        play(Action::Wait);
    else if (key.key() == Qt::Key_Backspace || key.matches(QKeySequence::Undo))
        goBackTo(history_.size() - 1);

    else
        return false;
    return true;
}

void PlaytestPanel::askForHint() {
    if (!hint_->isEnabled())
        return;
    if (!hinted_.empty())
        return giveHint();
    hintJob_.run([from = attempt()](const Cancelled& cancelled) { return prospectOf(from, cancelled); },
                 [this](const Prospect& prospect) {
                     if (!prospect.plan)
                         return announce(Ui::tr("From here: %1").arg(prospect.verdict.translated()));
                     hinted_.assign(prospect.plan->actions().rbegin(), prospect.plan->actions().rend());
                     giveHint();
                 });
}

void PlaytestPanel::giveHint() {
    const qsizetype ticks = std::ssize(hinted_) - std::ranges::count(hinted_, Action::Bomb);
    announce(Ui::tr("Hint: %1. That way you can win at tick %2.")
                 .arg(tokenOf(actionTokens(), hinted_.back()).label.translated())
                 .arg(attempt().tick + ticks),
             attempt().cell() + directionOf(hinted_.back()));
}

QString PlaytestPanel::standing(const Prospect* prospect) const {
    const int tick = attempt().tick;
    if (!remark_.isEmpty())
        return remark_;
    if (attempt().status == Attempt::Status::Dead)
        return Ui::tr("A blast gets you at tick %1.").arg(tick);
    if (attempt().status == Attempt::Status::Late)
        return Ui::tr("Time runs out at tick %1.").arg(tick);
    if (attempt().status == Attempt::Status::Playing)
        return (tick == 0 && describeLimits(attempt()).isEmpty()
                    ? Ui::tr("Steer him to the exit with the arrow keys, in as few ticks as you can.")
                    : Ui::tr("Tick %1.").arg(tick)) +
               describeLimits(attempt());
    if (!prospect || !prospect->plan)
        return Ui::tr("You reach the exit at tick %1!").arg(tick);
    const int par = prospect->plan->ticks();
    return (tick == par  ? Message::tr("You reach the exit at tick %1, as quick as the plan!")
            : tick < par ? Message::tr("You reach the exit at tick %1, %n tick(s) ahead of the plan!",
                                       nullptr, par - tick)
                         : Message::tr("You reach the exit at tick %1, %n tick(s) behind the plan.", nullptr,
                                       tick - par))
        .with(tick)
        .translated();
}

Table PlaytestPanel::movesTable() const {
    using enum ColumnType;
    std::vector<Row> rows;
    for (size_t move = 0; move < actions_.size(); ++move) {
        const Attempt& before = history_[move];
        rows.push_back(
            {before.tick, tokenOf(actionTokens(), actions_[move]), before.cell().row, before.cell().column});
    }
    Table table = makeTable({{"tick", Number, Message::tr("Tick")},
                             {"action", Text, Message::tr("Action")},
                             {"row", Number, Message::tr("Row")},
                             {"column", Number, Message::tr("Column")}},
                            std::move(rows));
    if (actions_.empty())
        table.note = Message::tr("Press an arrow key to begin.");
    return table;
}

} // namespace playbench::maze
