#include "core/championship/search/clinch.h"

#include "core/championship/rules/session_score.h"
#include "core/championship/rules/to_come.h"
#include "core/championship/search/outlook.h"

#include <numeric>

namespace playbench::championship {
namespace {

/// Only the last race of a huge and level field comes near this.
constexpr qint64 mostComparisons = 2'000'000;

/// Each driver's standing at the season's end, for a place in the next race. Few are needed, so each is
/// worked out when asked for.
class Endings {
public:
    Endings(const Scenario& season, int afterRound, const TitleOutlook& outlook)
        : season_(season), afterRound_(afterRound), ledger_(scoreSeason(season, season.system)),
          judge_(season, season.system, Title::Drivers, afterRound, Judge::Horizon::SeasonEnd) {
        Upcomings others = sessionsToCome(season, afterRound);
        const auto race = std::ranges::find_if(others, [&outlook](const Upcoming& each) {
            return each.round == outlook.round && each.session == outlook.session;
        });
        race_ = *race;
        others.erase(race);
        sweep_ = cleanSweep(others);
    }

    const Standing& of(int driver, Place place, bool isRival) {
        const auto [known, isNew] = known_.try_emplace({driver, place, isRival});
        if (!isNew)
            return known->second;
        Record added;
        if (!season_.drivers[driver].hasLeft) {
            race_.credit(added, place <= season_.drivers.size() ? place : 0, isRival, isRival);
            added = isRival ? combined(sweep_, added) : added;
        }
        return known->second =
                   judge_(combined(recordBefore(ledger_.drivers[driver], afterRound_), added), driver);
    }

private:
    const Scenario& season_;
    int afterRound_;
    Upcoming race_;
    Ledger ledger_;
    Record sweep_;
    Judge judge_;
    std::map<std::tuple<int, Place, bool>, Standing> known_;
};

/// None if some rival stays in the race whatever place they take.
std::optional<Clinch> clinchWith(Endings& endings, int driver, Place finish, const std::vector<int>& rivals,
                                 Place unplaced, qint64& comparisons) {
    const Standing& own = endings.of(driver, finish, false);
    if (!own.position)
        return std::nullopt;
    const auto isFree = [=](Place place) { return place != finish || place == unplaced; };
    Clinch clinch{driver, finish};
    for (const int rival : rivals) {
        Place atBest = 0;
        for (Place place = unplaced; place >= 1 && rival != driver; --place) {
            ++comparisons;
            if (!isFree(place))
                continue;
            if (const Standing& theirs = endings.of(rival, place, true);
                !theirs.position || compare(own, theirs) > 0) {
                atBest = place;
                continue;
            }
            if (atBest == 0)
                return std::nullopt;
            clinch.conditions.push_back({rival, atBest});
            break;
        }
    }
    return clinch;
}

void addClinches(TitleOutlook& outlook, const Scenario& season, int afterRound) {
    Endings endings(season, afterRound, outlook);
    // One who cannot win can stop nobody from winning.
    std::vector<int> contenders;
    for (const Contender& contender : titleRace(season, afterRound))
        if (contender.canWin)
            contenders.push_back(contender.driver);
    qint64 comparisons = 0;
    for (const int driver : contenders) {
        // One who has left takes no place in the race.
        const Place best = season.drivers[driver].hasLeft ? outlook.unplaced : 1;
        for (Place finish = best; finish <= outlook.unplaced && !outlook.isCut; ++finish) {
            if (std::optional<Clinch> clinch =
                    clinchWith(endings, driver, finish, contenders, outlook.unplaced, comparisons))
                outlook.clinches.push_back(std::move(*clinch));
            else if (finish > pointsByPlace(season.rounds[*outlook.round].sessions[outlook.session],
                                            season.system, Title::Drivers)
                                  .size())
                break;
            outlook.isCut = comparisons > mostComparisons;
        }
    }
    if (!outlook.clinches.empty() && outlook.clinches.back().finish == outlook.unplaced &&
        outlook.clinches.back().conditions.empty()) {
        outlook.champion = outlook.clinches.back().driver;
        outlook.clinches.clear();
    }
}

/// The most that a team has ever entered in one session.
int carsPerTeam(const Scenario& season) {
    int most = 1;
    forEachSession(season, [&most](int, int, const Session& session) {
        QHash<QString, int> cars;
        for (const Entry& entry : session.results)
            most = std::max(most, entry.team.isEmpty() ? 0 : ++cars[entry.team]);
    });
    return season.system.teamCars == TeamCars::Best ? 1 : most;
}

/// Where teams drop results, no one margin decides it.
void addTeamMargins(TitleOutlook& outlook, const Scenario& season, int afterRound) {
    const PointsSystem& system = season.system;
    if (system.teamPoints.isEmpty() || !system.teamBestResults.isEmpty())
        return;
    const int cars = carsPerTeam(season);
    Fraction atStake;
    Fraction afterwards;
    for (const Upcoming& next : sessionsToCome(season, afterRound)) {
        const Session& session = season.rounds[next.round].sessions[next.session];
        const PointsByPlace paid = pointsByPlace(session, system, Title::Teams).mid(0, cars);
        const Fraction lap =
            next.type == SessionType::Race && system.teamFastestLap ? system.fastestLapPoints : 0;
        (next.round == outlook.round ? atStake : afterwards) +=
            std::accumulate(paid.begin(), paid.end(), lap) * session.scale;
    }

    const Ledger ledger = scoreSeason(season, system);
    const Judge judge(season, system, Title::Teams, afterRound, Judge::Horizon::SeasonEnd);
    Standings teams;
    for (int team = 0; team < season.teams.size(); ++team)
        if (Standing standing = judge(recordBefore(ledger.teams[team], afterRound), team); standing.position)
            teams.push_back(std::move(standing));
    std::ranges::stable_sort(teams, std::greater(), &Standing::points);
    constexpr size_t mostTeams = 50;
    teams.resize(std::min(teams.size(), mostTeams));
    for (const Standing& team : teams) {
        std::vector<TeamMargin> margins;
        for (const Standing& rival : teams)
            if (const Fraction margin = rival.points + afterwards - team.points;
                &rival != &team && margin >= -atStake)
                margins.push_back({team.index, rival.index, margin});
        if (margins.empty())
            outlook.teamChampion = team.index;
        else if (margins.front().margin < atStake)
            std::ranges::copy(margins, std::back_inserter(outlook.teamMargins));
    }
}

TitleOutlook towardsNextRace(const Scenario& season, int afterRound) {
    TitleOutlook outlook{.unplaced = static_cast<int>(season.drivers.size()) + 1};
    // A round that was skipped is still to come, but it is not the next.
    Upcomings races = sessionsToCome(season, afterRound);
    std::erase_if(races, [](const Upcoming& each) { return each.type != SessionType::Race; });
    if (races.empty())
        return outlook;
    const int latest = std::min(afterRound, roundsRun(season)) - 1;
    const auto later = std::ranges::lower_bound(races, latest, {}, &Upcoming::round);
    const Upcoming& next = later == races.end() ? races.front() : *later;
    outlook.round = next.round;
    outlook.session = next.session;
    return outlook;
}

} // namespace

std::optional<int> teamChampion(const Scenario& season, int afterRound) {
    TitleOutlook outlook = towardsNextRace(season, afterRound);
    if (outlook.round)
        addTeamMargins(outlook, season, afterRound);
    return outlook.teamChampion;
}

TitleOutlook titleOutlook(const Scenario& season, int afterRound) {
    TitleOutlook outlook = towardsNextRace(season, afterRound);
    if (outlook.round) {
        addClinches(outlook, season, afterRound);
        addTeamMargins(outlook, season, afterRound);
    }
    return outlook;
}

} // namespace playbench::championship
