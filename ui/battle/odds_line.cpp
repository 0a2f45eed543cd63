#include "ui/battle/odds_line.h"

#include "core/common/progress.h"
#include "ui/common/jobs/job_card.h"
#include "ui/common/look/ui_text.h"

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

OddsLine::OddsLine(const Document<Scenario>& document) : document_(document) {
    setObjectName("odds");
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setWordWrap(true);
    setMinimumWidth(40);
    setFixedHeight(fontMetrics().height() * 2);
    showJobOver(this, job_, "oddsJob", Ui::tr("Simulating battles…"), Qt::AlignVCenter | Qt::AlignJustify);
    document.follow(this, [this] { start(); });
}

void OddsLine::start() {
    job_.cancel();
    clear();
    const Replay position = replay(document_.scenario());
    if (document_.scenario().plays[Rival] == Policy::Never || outcomeOf(position.state) != Outcome::Ongoing)
        return;
    Openings openings;
    for (const Choice choice : awaitsReplacement(position.state) ? switchChoices(position.state, Player)
                                                                 : moveChoices(position.state, Player))
        openings.emplace_back(choice);
    openings.emplace_back();
    estimate({.setup = position.setup, .state = position.state}, openings, 0);
}

/// One opening at a time, so that each figure appears as soon as it is known.
void OddsLine::estimate(const Replay& position, const Openings& openings, size_t index) {
    const Scenario& scenario = document_.scenario();
    const Simulation simulation{scenario.plays, scenario.seed, scenario.battles, openings[index]};
    job_.run(
        [=](const Cancelled& cancelled) {
            return simulate(
                position.setup, position.state, simulation,
                playbench::detail::partOf(cancelled, static_cast<qint64>(index), std::ssize(openings)));
        },
        [=, this](const Odds& odds) {
            if (simulation.opening)
                emit chanceFound(*simulation.opening, odds.winChance());
            else
                setText(describeOdds(odds, simulation.plays[Player]));
            if (index + 1 < openings.size())
                estimate(position, openings, index + 1);
        });
}

} // namespace playbench::battle
