#include "core/championship/search/clinch.h"

#include "core/championship/model/subject.h"
#include "core/championship/rules/session_score.h"
#include "core/championship/rules/to_come.h"
#include "core/championship/tables/tables.h"

namespace playbench::championship {
namespace {

Cell placeCell(Place place, const TitleOutlook& outlook) {
    return place == outlook.unplaced ? Cell(QString("DNF")) : Cell(place);
}

Message describeFinishes(Place first, Place last, Place unplaced) {
    if (last == unplaced)
        return first == 1      ? Message::tr("any result")
               : first == last ? Message::tr("no finish")
                               : Message::tr("P%1 or worse").with(first);
    return first == last ? Message::tr("P%1").with(first)
           : first == 1  ? Message::tr("P%1 or better").with(last)
                         : Message::tr("P%1 to P%2").with(first, last);
}

Message describeConditions(const Scenario& season, const Clinch& clinch, Place unplaced) {
    Message all;
    for (const auto& [rival, atBest] : clinch.conditions) {
        const QString name = shortName(season, rival);
        const Message one = atBest == unplaced ? Message::tr("%1 does not finish").with(name)
                                               : Message::tr("%1 is P%2 at best").with(name, atBest);
        all = all.isEmpty() ? one : Message::tr("%1 and %2").with(all, one);
    }
    return all;
}

using Clinches = std::vector<Clinch>::const_iterator;

/// The short way to say a driver's clinches from `first` on, if they start with a win and come down to
/// finishing ahead of one rival. It moves `first` past those that it has said.
std::optional<Message> describeDuel(const Scenario& season, const TitleOutlook& outlook, Clinches& first) {
    const int driver = first->driver;
    const auto end = std::find_if(first, outlook.clinches.end(),
                                  [driver](const Clinch& each) { return each.driver != driver; });
    if (first->finish != 1 || !first->conditions.empty() || end - first < 2 ||
        first[1].conditions.size() != 1)
        return std::nullopt;
    const int rival = first[1].conditions.front().rival;
    const auto needsRivalFrom = [&](Clinches clinch, Place place) {
        return clinch != end && clinch->finish == clinch - first + 1 &&
               clinch->conditions == std::vector<Condition>{{rival, std::min(place, outlook.unplaced)}};
    };
    const Session& race = season.rounds[*outlook.round].sessions[outlook.session];
    const auto paying = static_cast<Place>(pointsByPlace(race, season.system, Title::Drivers).size());

    auto next = first + 1;
    while (next != end && next->finish <= paying && needsRivalFrom(next, next->finish + 1))
        ++next;
    const Place worstAhead = (next - 1)->finish;
    if (worstAhead < std::min(3, paying))
        return std::nullopt;

    // Out of the points, the rival must be out of them too. One place is the driver's own.
    auto unpaid = next;
    while (unpaid != end && worstAhead == paying &&
           needsRivalFrom(unpaid, unpaid->finish == paying + 1 ? paying + 2 : paying + 1))
        ++unpaid;
    const bool isLevelEnough = unpaid != next && (unpaid - 1)->finish == outlook.unplaced;
    // Lower down it may take less than finishing ahead. That is said next, and finishing ahead is still
    // enough.
    const auto asksNoMore = [&](const Clinch& clinch) {
        return std::ranges::all_of(clinch.conditions, [&](const Condition& each) {
            return each.rival == rival && each.atBest <= clinch.finish + 1;
        });
    };
    Place lowest = worstAhead;
    for (auto lower = next;
         lower != end && lower->finish == lowest + 1 && lowest < paying && asksNoMore(*lower); ++lower)
        ++lowest;
    first = isLevelEnough ? unpaid : next;
    if (isLevelEnough)
        return Message::tr("%1 is champion by finishing ahead of %2, or if neither scores.")
            .with(shortName(season, driver), shortName(season, rival));
    return Message::tr("%1 is champion by finishing ahead of %2, in P%3 or better.")
        .with(shortName(season, driver), shortName(season, rival), lowest);
}

Message whyNoClinch(const Scenario& season, const TitleOutlook& outlook) {
    if (!outlook.round)
        return Message::tr(
            "No race is still to run. Add the rounds that are left, to see what decides the title.");
    return outlook.champion
               ? Message::tr("%1 is already champion.").with(season.drivers[*outlook.champion].name)
               : Message::tr("Nobody can make sure of the title in this race.");
}

} // namespace

Message describeAssumptions(const Scenario& season, int afterRound, const TitleOutlook& outlook) {
    if (outlook.clinches.empty())
        return {};
    const Upcomings sessions = sessionsToCome(season, afterRound);
    const auto isSprintFirst = [&outlook](const Upcoming& each) {
        return each.round == outlook.round && each.type != SessionType::Race && !each.points.isEmpty();
    };
    CellList given;
    if (season.system.fastestLapPoints != 0)
        given.emplace_back(Message::tr("the fastest lap"));
    if (season.system.polePoints != 0)
        given.emplace_back(Message::tr("pole"));
    if (std::ranges::any_of(sessions, isSprintFirst))
        given.emplace_back(Message::tr("the sprint, with no points for the other"));
    if (std::ranges::count(sessions, SessionType::Race, &Upcoming::type) > 1)
        given.emplace_back(Message::tr("every race afterwards"));
    return given.empty() ? Message() : Message::tr("This holds even if the rival takes: %1.").with(given);
}

std::vector<Message> describeClinches(const Scenario& season, const TitleOutlook& outlook) {
    std::vector<Message> sentences;
    for (auto first = outlook.clinches.begin(); first != outlook.clinches.end();) {
        if (const std::optional<Message> duel = describeDuel(season, outlook, first)) {
            sentences.push_back(*duel);
            continue;
        }
        const auto last =
            std::adjacent_find(first, outlook.clinches.end(), [](const Clinch& one, const Clinch& next) {
                return next.driver != one.driver || next.finish != one.finish + 1 ||
                       next.conditions != one.conditions;
            });
        const auto end = last == outlook.clinches.end() ? last : last + 1;
        const QString name = shortName(season, first->driver);
        const Message finishes = describeFinishes(first->finish, (end - 1)->finish, outlook.unplaced);
        sentences.push_back(
            first->conditions.empty()
                ? Message::tr("%1 is champion with %2.").with(name, finishes)
                : Message::tr("%1 is champion with %2, if %3.")
                      .with(name, finishes, describeConditions(season, *first, outlook.unplaced)));
        first = end;
    }
    return sentences.empty() ? std::vector{whyNoClinch(season, outlook)} : sentences;
}

std::vector<Message> describeTeamMargins(const Scenario& season, const TitleOutlook& outlook) {
    if (outlook.teamChampion)
        return {Message::tr("%1 is already teams' champion.").with(season.teams[*outlook.teamChampion].name)};
    std::vector<Message> sentences;
    Message needs;
    for (auto each = outlook.teamMargins.begin(); each != outlook.teamMargins.end(); ++each) {
        const QString& rival = season.teams[each->rival].name;
        const Message need =
            each->margin < 0    ? Message::tr("loses fewer than %1 points to %2").with(-each->margin, rival)
            : each->margin == 0 ? Message::tr("outscores %1").with(rival)
                                : Message::tr("outscores %1 by more than %2").with(rival, each->margin);
        needs = needs.isEmpty() ? need : Message::tr("%1 and %2").with(needs, need);
        if (each + 1 == outlook.teamMargins.end() || (each + 1)->team != each->team)
            sentences.push_back(Message::tr("%1 wins the teams' title in this round if it %2.")
                                    .with(season.teams[each->team].name, std::exchange(needs, {})));
    }
    if (!sentences.empty())
        sentences.push_back(
            Message::tr("At exactly that margin the teams could end level, and the tie-break would decide."));
    return sentences;
}

Table clinchTable(const Scenario& season, int afterRound) {
    const TitleOutlook outlook = titleOutlook(season, afterRound);
    std::vector<Row> rows;
    std::vector<Subject> subjects;
    for (const auto& [driver, finish, conditions] : outlook.clinches) {
        const QString& name = season.drivers[driver].name;
        if (conditions.empty())
            rows.push_back({name, placeCell(finish, outlook), Cell(), Cell()});
        for (const auto& [rival, atBest] : conditions)
            rows.push_back(
                {name, placeCell(finish, outlook), season.drivers[rival].name, placeCell(atBest, outlook)});
        subjects.resize(rows.size(), {season.drivers[driver].id});
    }
    Table table = makeTable(columnsNamed({"driver", "finish", "rival", "rival_at_best"}), std::move(rows));
    table.isCut = outlook.isCut;
    table.note = outlook.isCut         ? Message::tr("So many can still win that only the first are listed.")
                 : table.rowCount == 0 ? whyNoClinch(season, outlook)
                                       : describeAssumptions(season, afterRound, outlook);
    return withSubjects(std::move(table), std::move(subjects));
}

Table teamClinchTable(const Scenario& season, int afterRound) {
    std::vector<Row> rows;
    const TitleOutlook outlook = titleOutlook(season, afterRound);
    for (const auto& [team, rival, margin] : outlook.teamMargins)
        rows.push_back({season.teams[team].name, season.teams[rival].name, margin});
    Table table = makeTable(columnsNamed({"team", "rival", "margin"}), std::move(rows));
    table.note =
        table.rowCount > 0
            ? Message::tr("The team must outscore each rival by more than the margin, over the whole round.")
        : outlook.teamChampion ? describeTeamMargins(season, outlook).front()
        : season.system.teamBestResults.isEmpty()
            ? Message::tr("The next round does not decide the teams' title.")
            : Message::tr("Where teams drop results, no one margin decides their title.");
    return table;
}

} // namespace playbench::championship
