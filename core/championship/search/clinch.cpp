#include "core/championship/search/clinch.h"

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
    Endings(const Scenario& season, int afterRound, int round)
        : season_(season), afterRound_(afterRound), round_(round),
          ledger_(scoreSeason(season, season.system)), sweep_(cleanSweep(season, afterRound, round)),
          judge_(season, season.system, Title::Drivers, afterRound, Judge::Horizon::SeasonEnd) {}

    const Standing& of(int driver, Place place, bool isRival) {
        const auto [known, isNew] = known_.try_emplace({driver, place, isRival});
        if (!isNew)
            return known->second;
        const PointsSystem& system = season_.system;
        const bool isPlaced = place <= season_.drivers.size();
        const Fraction forPlace = isPlaced ? system.racePoints.value(place - 1) : 0;
        const bool lapCounts =
            system.fastestLapMaxPosition == 0 || (isPlaced && place <= system.fastestLapMaxPosition);
        const Fraction extras = isRival ? system.polePoints + (lapCounts ? system.fastestLapPoints : 0) : 0;
        Record race{{{round_, (forPlace + extras) * season_.rounds[round_].race.scale}}};
        if (isPlaced)
            race.finishes.push_back({place, round_, forPlace > 0});
        return known->second = judge_(combined(recordBefore(ledger_.drivers[driver], afterRound_),
                                               isRival ? combined(sweep_, race) : race),
                                      driver);
    }

private:
    const Scenario& season_;
    int afterRound_;
    int round_;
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
    Endings endings(season, afterRound, *outlook.round);
    // One who cannot win can stop nobody from winning.
    std::vector<int> contenders;
    for (const Contender& contender : titleRace(season, afterRound))
        if (contender.canWin)
            contenders.push_back(contender.driver);
    qint64 comparisons = 0;
    for (const int driver : contenders) {
        for (Place finish = 1; finish <= outlook.unplaced && !outlook.isCut; ++finish) {
            if (std::optional<Clinch> clinch =
                    clinchWith(endings, driver, finish, contenders, outlook.unplaced, comparisons))
                outlook.clinches.push_back(std::move(*clinch));
            else if (finish > season.system.racePoints.size())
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
    forEachSession(season, [&most](int, SessionType, const Session& session) {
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
    forEachSession(season, [&](int round, SessionType type, const Session& session) {
        const bool isRace = type == SessionType::Race;
        const PointsByPlace paid = (isRace ? system.teamPoints : system.sprintPoints).mid(0, cars);
        if (isToCome(season, afterRound, round, session))
            (round == outlook.round ? atStake : afterwards) +=
                std::accumulate(paid.begin(), paid.end(),
                                isRace && system.teamFastestLap ? system.fastestLapPoints : Fraction()) *
                session.scale;
    });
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
    const int run = std::min(afterRound, roundsRun(season));
    for (int step = 0; step < season.rounds.size() && !outlook.round; ++step)
        if (const int round = (std::max(0, run - 1) + step) % static_cast<int>(season.rounds.size());
            isToCome(season, afterRound, round, season.rounds[round].race))
            outlook.round = round;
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
