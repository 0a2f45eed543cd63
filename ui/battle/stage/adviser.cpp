#include "ui/battle/stage/adviser.h"

#include "core/battle/tables/tables.h"
#include "ui/common/look/ui_text.h"

namespace playbench::battle {
namespace {

QString percent(double chance) {
    return (chance >= 0.995 ? ">99" : chance < 0.005 ? "<1" : QString::number(qRound(chance * 100))) + '%';
}

} // namespace

QString describeChance(double chance) {
    return Ui::tr("wins %1").arg(percent(chance));
}

Adviser::Adviser(QWidget* view) : job_(view) {
    connect(&job_, &LatestJob::statusChanged, this, [this](LatestJob::Status status) {
        if (status != LatestJob::Status::Failed)
            return;
        sentence_ = job_.failure().message.translated();
        emit advised();
    });
}

void Adviser::forget() {
    job_.cancel();
    advice_ = {};
    sentence_.clear();
}

void Adviser::advise(const Scenario& scenario, const Replay& position) {
    constexpr int firstIterations = 4'000;
    forget();
    if (scenario.plays[Rival] != Policy::Never && outcomeOf(position.state) == Outcome::Ongoing)
        refine(scenario, {.setup = position.setup, .state = position.state},
               std::min(firstIterations, scenario.thinking));
}

void Adviser::refine(const Scenario& scenario, const Replay& position, int iterations) {
    job_.run(
        [=](const Cancelled& cancelled) {
            return adviceFor(scenario, position.setup, position.state, iterations, 0, cancelled);
        },
        [=, this](const Advice& advice) {
            advice_ = advice;
            const QString best = nameOf(position.setup, position.state, advice.best().choice);
            const bool isFinal = iterations == scenario.thinking;
            const bool isSwitch = advice.best().choice.kind == Choice::Switch;
            sentence_ =
                (isSwitch ? Ui::tr("Your chance is about %1, and your best choice is to switch to %2.")
                          : Ui::tr("Your chance is about %1, and your best move is %2."))
                    .arg(percent(advice.chance()), best);
            if (!isFinal)
                sentence_ += ' ' + Ui::tr("Thinking…");
            emit advised();
            if (!isFinal)
                refine(scenario, position,
                       iterations * 16 > scenario.thinking ? scenario.thinking : iterations * 8);
        });
}

} // namespace playbench::battle
