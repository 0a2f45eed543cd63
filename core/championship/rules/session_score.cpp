#include "core/championship/rules/session_score.h"

#include <algorithm>
#include <set>
#include <span>

namespace playbench::championship {
namespace {

/// Exact for up to 16 sharers. Beyond that it is rounded down to hundredths, or sums of unlike shares could
/// overflow.
Fraction shareOf(Fraction points, qint64 sharers) {
    constexpr qint64 mostExact = 16;
    if (sharers <= mostExact)
        return sharers == 1 ? points : points / sharers;
    return {boost::rational_cast<qint64>(points * 100 / sharers), 100};
}

/// Awards the points for places, one car at a time from the winner's down.
class PlaceScorer {
public:
    PlaceScorer(const Session& session, SessionType type, const PointsSystem& system,
                std::vector<Score>& scores)
        : results_(session.results), system_(system), scores_(scores),
          driverPoints_(type == SessionType::Race ? system.racePoints : system.sprintPoints),
          teamPoints_(type == SessionType::Race ? system.teamPoints : system.sprintPoints) {}

    void scoreCar(std::span<const int> crew) {
        if (std::ranges::all_of(crew, [&](int row) { return results_[row].eligible == Eligibility::Skip; })) {
            ++carsSkipped_;
            return;
        }
        const int place = results_[crew.front()].position - carsSkipped_;
        const qint64 sharers =
            std::ranges::count_if(crew, [&](int row) { return isEligible(results_[row]); });
        const bool carScores = sharers == 1 || system_.sharedDrive != SharedDrive::None;
        QStringList teamsOfCar;
        for (const int row : crew) {
            const Entry& entry = results_[row];
            Score& score = scores_[row];
            score.place = entry.eligible == Eligibility::Skip ? 0 : place;
            if (!isEligible(entry))
                continue;
            const bool hasBetterCar =
                system_.sharedDrive == SharedDrive::SplitBest && !driversSeen_.insert(entry.driver).second;
            if (carScores && !hasBetterCar && place <= driverPoints_.size())
                score.points = shareOf(driverPoints_[place - 1], sharers);
            score.pays = score.points > 0;

            if (entry.eligible != Eligibility::Yes || entry.team.isEmpty())
                continue;
            score.isTeamFinish = !teamsOfCar.contains(entry.team);
            if (!carScores || (system_.teamCars == TeamCars::Best && score.isTeamFinish &&
                               !teamsSeen_.insert(entry.team).second))
                continue;
            teamsOfCar << entry.team;
            if (place <= teamPoints_.size())
                score.teamPoints = shareOf(teamPoints_[place - 1], sharers);
            score.paysTeam = score.teamPoints > 0;
        }
    }

private:
    const QList<Entry>& results_;
    const PointsSystem& system_;
    std::vector<Score>& scores_;
    const PointsByPlace& driverPoints_;
    const PointsByPlace& teamPoints_;
    int carsSkipped_ = 0;
    std::set<QString> driversSeen_;
    std::set<QString> teamsSeen_;
};

void scorePlaces(const Session& session, SessionType type, const PointsSystem& system,
                 std::vector<Score>& scores) {
    const auto position = [&session](int row) { return session.results[row].position; };
    std::vector<int> order;
    for (int row = 0; row < session.results.size(); ++row)
        if (position(row) > 0)
            order.push_back(row);
    std::ranges::stable_sort(order, {}, position);

    PlaceScorer scorer(session, type, system, scores);
    for (auto first = order.begin(); first != order.end();) {
        const auto last =
            std::find_if(first, order.end(), [&](int row) { return position(row) != position(*first); });
        scorer.scoreCar({first, last});
        first = last;
    }
}

void scoreLapAndPole(const Session& session, const PointsSystem& system, std::vector<Score>& scores) {
    const qint64 sharers = std::ranges::count(session.results, true, &Entry::fastestLap);
    for (int row = 0; row < session.results.size(); ++row) {
        const Entry& entry = session.results[row];
        Score& score = scores[row];
        const int limit = system.fastestLapMaxPosition;
        if (entry.fastestLap && isEligible(entry) &&
            (limit == 0 || (score.place > 0 && score.place <= limit))) {
            const Fraction share = shareOf(system.fastestLapPoints, sharers);
            score.points += share;
            if (system.teamFastestLap && entry.eligible == Eligibility::Yes)
                score.teamPoints += share;
        }
        if (entry.pole && isEligible(entry))
            score.points += system.polePoints;
    }
}

} // namespace

bool isEligible(const Entry& entry) {
    return entry.eligible == Eligibility::Yes || entry.eligible == Eligibility::Driver;
}

std::vector<Score> scoreSession(const Session& session, SessionType type, const PointsSystem& system) {
    std::vector<Score> scores(session.results.size());
    scorePlaces(session, type, system, scores);
    if (type == SessionType::Race)
        scoreLapAndPole(session, system, scores);
    for (int row = 0; row < session.results.size(); ++row) {
        const Entry& entry = session.results[row];
        Score& score = scores[row];
        if (session.scale == 1 && entry.bonus == 0)
            continue;
        score.points = score.points * session.scale + entry.bonus;
        score.teamPoints =
            score.teamPoints * session.scale + (entry.eligible == Eligibility::Yes ? entry.bonus : 0);
    }
    return scores;
}

} // namespace playbench::championship
