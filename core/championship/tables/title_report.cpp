#include "core/championship/tables/title_report.h"

#include "core/championship/model/calendar.h"
#include "core/championship/model/placing.h"
#include "core/championship/model/sessions.h"
#include "core/championship/model/subject.h"
#include "core/championship/rules/to_come.h"
#include "core/championship/search/chances.h"
#include "core/championship/search/clinch.h"
#include "core/championship/search/needs.h"
#include "core/championship/search/outlook.h"
#include "core/championship/tables/tables.h"

#include <span>

namespace playbench::championship {
namespace {

constexpr size_t mostListed = 20;
constexpr size_t mostDiscussed = 4;

bool dropsResults(const Scenario& season) {
    return !season.system.bestResults.isEmpty() || season.system.dropWorst > 0;
}

Table contendersTable(const Scenario& season, int afterRound, const std::vector<Need>& needs,
                      const TitleChances& chances) {
    const std::vector<Contender> race = titleRace(season, afterRound);
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const Need& need : needs) {
        const Contender& contender = *std::ranges::find(race, need.driver, &Contender::driver);
        const Driver& driver = season.drivers[need.driver];
        rows.push_back(
            {driver.name, contender.points, roughChance(chances.byDriver[need.driver]), contender.maxPoints});
        subjects.push_back({driver.id});
    }
    return withSubjects(
        makeTable(columnsNamed({"driver", "points", "chance", "max_points"}), std::move(rows)),
        std::move(subjects));
}

/// Who needs how many points, whether winning is enough, and when it can be over.
void describeRunIn(TitleReport& report, const Scenario& season, const std::vector<Need>& needs) {
    const Fraction leaders = *report.contenders.cell(0, "points").as<Fraction>();
    QStringList inControl;
    QStringList dependent;
    for (size_t row = 0; row < needs.size(); ++row) {
        const Need& need = needs[row];
        const QString name = shortName(season, need.driver);
        (need.isWinningEnough ? inControl : dependent) << name;
        const Fraction gap =
            leaders - *report.contenders.cell(static_cast<qint64>(row), "points").as<Fraction>();
        if (need.points && need.mustExceed)
            report.sentences.push_back(
                Message::tr("%1 is sure of the title by ending on more than %2 points.")
                    .with(name, *need.points));
        else if (need.points)
            report.sentences.push_back(
                Message::tr("%1 is sure of the title by ending on %2 points.").with(name, *need.points));
        else if (gap > 0 && row < mostDiscussed)
            report.sentences.push_back(Message::tr("%1 must make up %2 points on %3.")
                                           .with(name, gap, shortName(season, needs.front().driver)));
    }
    if (inControl.isEmpty())
        report.sentences.push_back(
            Message::tr("Winning every race left is not, by itself, enough for anybody."));
    else if (dependent.isEmpty())
        report.sentences.push_back(Message::tr("Winning every race left is enough for any of them."));
    else
        report.sentences.push_back(
            Message::tr("Winning every race left is enough for: %1. The others need help.").with(inControl));

    const Need& soonest = *std::ranges::min_element(
        needs, {}, [](const Need& need) { return need.earliestRound.value_or(maxRounds); });
    if (soonest.earliestRound)
        report.sentences.push_back(Message::tr("The earliest that it can be settled: %1.")
                                       .with(describeRound(season, *soonest.earliestRound)));
}

/// "by outscoring Ann by more than 8": one sentence for what would take many in places. Empty where results
/// are dropped, or rulings are pending, since no one margin then decides it.
Message describeMargins(const Scenario& season, int afterRound, const TitleOutlook& outlook, int driver) {
    const bool isAnyPending = std::ranges::any_of(season.rulings, [&](const Ruling& ruling) {
        return ruling.title == Title::Drivers && !ruling.isOverturned &&
               !isInForce(season, ruling, afterRound);
    });
    if (dropsResults(season) || (isAnyPending && afterRound >= roundsRun(season)))
        return {};
    Fraction atStake;
    for (const Upcoming& session : sessionsToCome(season, afterRound))
        if (session.round == outlook.round)
            atStake += session.pointsFor(1, true, true);
    const std::vector<Contender> race = titleRace(season, afterRound);
    const Fraction own = std::ranges::find(race, driver, &Contender::driver)->points;
    Message all;
    for (const Contender& rival : race) {
        const Fraction margin = rival.maxPoints - atStake - own;
        if (rival.driver == driver || !rival.canWin || margin < -atStake)
            continue;
        const QString name = shortName(season, rival.driver);
        Message one = Message::tr("outscoring %1").with(name);
        if (margin > 0)
            one = Message::tr("outscoring %1 by more than %2").with(name, margin);
        else if (margin < 0)
            one = Message::tr("losing fewer than %1 points to %2").with(-margin, name);
        all = all.isEmpty() ? one : Message::tr("%1 and %2").with(all, one);
    }
    return all.isEmpty()
               ? all
               : Message::tr("%1 is champion in this round by %2.").with(shortName(season, driver), all);
}

void describeNextRace(TitleReport& report, const Scenario& season, int afterRound,
                      const TitleOutlook& outlook, const std::vector<Need>& needs) {
    constexpr size_t mostSentencesEach = 3;
    for (const Need& need : std::span(needs).first(std::min(needs.size(), mostDiscussed))) {
        TitleOutlook own = outlook;
        std::erase_if(own.clinches, [&need](const Clinch& each) { return each.driver != need.driver; });
        if (own.clinches.empty())
            continue;
        std::vector<Message> sentences = describeClinches(season, own);
        const Message margins = describeMargins(season, afterRound, outlook, need.driver);
        if (sentences.size() > mostSentencesEach && !margins.isEmpty()) {
            // A finish that is enough whatever the others do is still worth saying.
            sentences.resize(own.clinches.front().conditions.empty() ? 1 : 0);
            sentences.push_back(margins);
        }
        std::ranges::copy(sentences, std::back_inserter(report.sentences));
    }
    if (const Message given = describeAssumptions(season, afterRound, outlook); !given.isEmpty())
        report.assumptions.push_back(given);
}

} // namespace

QString roughChance(double chance) {
    if (chance > 0 && chance < 0.01)
        return "<1%";
    if (chance < 1 && chance > 0.99)
        return ">99%";
    return QString::number(qRound(chance * 100)) + '%';
}

TitleReport titleReport(const Scenario& season, int afterRound, const Cancelled& cancelled) {
    const TitleOutlook outlook = titleOutlook(season, afterRound);
    const std::vector<Need> needs = titleNeeds(season, afterRound, mostListed);
    if (season.isCalendarOpen && (needs.size() < 2 || !outlook.round))
        return {.sentences = {Message::tr("Who can win depends on how many rounds are left. Add them, and "
                                          "then say that the calendar is whole.")}};
    const TitleChances chances = titleChances(season, afterRound, cancelled);
    TitleReport report{.contenders = contendersTable(season, afterRound, needs, chances)};
    if (!outlook.round) {
        report.sentences = describeClinches(season, outlook);
        return report;
    }

    const auto races = static_cast<int>(
        std::ranges::count(sessionsToCome(season, afterRound), SessionType::Race, &Upcoming::type));
    report.heading = Message::tr("%n race(s) left. Next: %1", nullptr, races)
                         .with(describeSession(season, *outlook.round, outlook.session));
    if (needs.size() == 1)
        report.sentences.push_back(
            Message::tr("%1 is already champion.").with(season.drivers[needs.front().driver].name));
    if (needs.size() > 1 && (races > 1 || outlook.clinches.empty()))
        describeRunIn(report, season, needs);
    if (needs.size() > 1)
        describeNextRace(report, season, afterRound, outlook, needs);
    if (!season.isCalendarOpen)
        std::ranges::copy(describeTeamMargins(season, outlook), std::back_inserter(report.sentences));
    if (season.isCalendarOpen)
        report.assumptions.push_back(describeOpenCalendar(season));
    if (chances.simulations > 0)
        report.assumptions.push_back(Message::tr("Chances are from %1 simulated endings, in which drivers "
                                                 "finish as they have so far, and all retire equally often.")
                                         .with(chances.simulations));
    return report;
}

} // namespace playbench::championship
