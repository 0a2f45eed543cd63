#include "ui/battle/stage/adviser.h"

#include "core/battle/model/move_names.h"
#include "core/battle/search/solver.h"
#include "core/battle/tables/tables.h"
#include "ui/battle/panels/review_look.h"
#include "ui/common/look/ui_text.h"

namespace playbench::battle {
namespace {

QString percent(double chance, double doubt) {
    if (doubt > 0)
        return describeRange(chance - doubt, chance + doubt);
    return (chance >= 0.995 ? ">99" : chance < 0.005 ? "<1" : QString::number(qRound(chance * 100))) + '%';
}

QString describeAdvice(const Advice& advice, const Replay& position) {
    const Choice best = advice.best().choice;
    const QString chance = percent(advice.chance(), advice.doubt());
    const QString name = nameOf(position.setup, position.state, best);
    if (best.kind == Choice::Switch)
        return Ui::tr("Your chance is about %1, and your best choice is to switch to %2.").arg(chance, name);
    if (mustStay(position.state, Player))
        return Ui::tr("Your chance is about %1, and your best choice is to stay.").arg(chance);
    return Ui::tr("Your chance is about %1, and your best move is %2.")
        .arg(chance, displayText(moveLabel(name)));
}

} // namespace

QString describeChance(const Option& option) {
    return Ui::tr("wins %1").arg(percent(option.chance, option.doubt));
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
            const bool isFinal = iterations == scenario.thinking ||
                                 (isSmallBattle(position.state) && iterations >= iterationsToSolve);
            sentence_ = describeAdvice(advice, position);
            // The figure means little without knowing that the rival is a weak one.
            if (scenario.plays[Rival] != Policy::Expert)
                sentence_ =
                    Ui::tr("Against %1: %2")
                        .arg(tokenOf(policyTokens(), scenario.plays[Rival]).label.translated(), sentence_);
            if (!isFinal)
                sentence_ += ' ' + Ui::tr("Thinking…");
            emit advised();
            if (!isFinal)
                refine(scenario, position,
                       iterations * 16 > scenario.thinking ? scenario.thinking : iterations * 8);
        });
}

} // namespace playbench::battle
