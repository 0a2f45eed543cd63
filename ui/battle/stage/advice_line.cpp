#include "ui/battle/stage/advice_line.h"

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

AdviceLine::AdviceLine() {
    setObjectName("odds");
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setWordWrap(true);
    setMinimumWidth(40);
    setFixedHeight(fontMetrics().height() * 2);
    connect(&job_, &LatestJob::statusChanged, this, [this](LatestJob::Status status) {
        if (status == LatestJob::Status::Failed)
            setText(job_.failure().message.translated());
    });
}

void AdviceLine::say(const QString& text) {
    job_.cancel();
    advice_ = {};
    setText(text);
}

void AdviceLine::advise(const Scenario& scenario, const Replay& position) {
    constexpr int firstIterations = 4'000;
    say({});
    if (scenario.plays[Rival] != Policy::Never && outcomeOf(position.state) == Outcome::Ongoing)
        refine(scenario, {.setup = position.setup, .state = position.state},
               std::min(firstIterations, scenario.thinking));
}

void AdviceLine::refine(const Scenario& scenario, const Replay& position, int iterations) {
    job_.run(
        [=](const Cancelled& cancelled) {
            return adviceFor(scenario, position.setup, position.state, iterations, 0, cancelled,
                             iterations == scenario.thinking ? trialsOfAdvice : Trials());
        },
        [=, this](const Advice& advice) {
            advice_ = advice;
            const QString best = nameOf(position.setup, position.state, advice.best().choice);
            const bool isFinal = iterations == scenario.thinking;
            setText(Ui::tr("Your estimated chance: %1. Best: %2.")
                        .arg(percent(advice.chance()), advice.best().choice.kind == Choice::Switch
                                                           ? Ui::tr("switch to %1").arg(best)
                                                           : best) +
                    ' ' + (isFinal ? QString() : Ui::tr("Thinking…")));
            setToolTip(Message::tr("Estimates, if you play well and the rival %1.")
                           .with(describePlay(scenario.plays[Rival]))
                           .translated());
            emit advised();
            if (!isFinal)
                refine(scenario, position,
                       iterations * 16 > scenario.thinking ? scenario.thinking : iterations * 8);
        });
}

} // namespace playbench::battle
