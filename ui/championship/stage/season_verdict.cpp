#include "ui/championship/stage/season_verdict.h"

#include "core/championship/search/outlook.h"
#include "ui/common/look/ui_text.h"

namespace playbench::championship {

QString seasonVerdict(const Scenario& season, int afterRound) {
    constexpr int mostNames = 3;
    const int round = std::min(afterRound, roundsRun(season));
    if (round == 0)
        return roundsRun(season) == 0
                   ? Ui::tr("No race has been run: add a round, or open a file of results.")
                   : Ui::tr("Before the first round.");
    QStringList leaders;
    Fraction points;
    for (const Standing& standing : standings(season, Title::Drivers, afterRound)) {
        if (standing.position == 1) {
            leaders << shortName(season, standing.index);
            points = standing.points;
        }
    }
    if (leaders.isEmpty() || leaders.size() > mostNames)
        return Ui::tr("After round %1 of %2, nobody is ahead.").arg(round).arg(season.rounds.size());
    if (season.isCalendarOpen)
        return Message::tr("After round %1, the lead is with %2, on %3 points.")
            .with(round, leaders, points)
            .translated();
    if (isOver(season, afterRound))
        return Message::tr("With no rounds left to run, the title goes to %1, on %2 points.")
            .with(leaders, points)
            .translated();

    QStringList contenders;
    for (const Contender& contender : titleRace(season, afterRound))
        if (contender.canWin)
            contenders << shortName(season, contender.driver);
    Message sentence = Message::tr("After round %1 of %2 the title is open: %3 can still win it.")
                           .with(round, season.rounds.size(), contenders);
    if (contenders.size() == 1)
        sentence = Message::tr("After round %1 of %2, only %3 can still win the title.")
                       .with(round, season.rounds.size(), contenders);
    else if (contenders.size() > mostNames)
        sentence = Message::tr("After round %1 of %2 the title is open: %3 drivers can still win it.")
                       .with(round, season.rounds.size(), contenders.size());
    return sentence.translated();
}

} // namespace playbench::championship
