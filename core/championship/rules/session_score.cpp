#include "core/championship/rules/session_score.h"

#include "core/championship/model/classes.h"
#include "core/championship/model/sessions.h"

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
    PlaceScorer(const Session& session, const PointsSystem& system, std::vector<Score>& scores)
        : results_(session.results), system_(system), scores_(scores),
          driverPoints_(pointsByPlace(session, system, Title::Drivers)),
          teamPoints_(pointsByPlace(session, system, Title::Teams)) {}

    void scoreCar(std::span<const int> crew) {
        if (std::ranges::all_of(crew, [&](int row) { return results_[row].eligible == Eligibility::Skip; })) {
            ++carsSkipped_;
            return;
        }
        const int place = results_[crew.front()].position - carsSkipped_;
        const qint64 sharers = std::ranges::count_if(
            crew, [&](int row) { return isEligible(results_[row]) || isEligibleForTeam(results_[row]); });
        const bool carScores = sharers == 1 || system_.sharedDrive != SharedDrive::None;
        QStringList teamsOfCar;
        for (const int row : crew) {
            const Entry& entry = results_[row];
            Score& score = scores_[row];
            score.place = entry.eligible == Eligibility::Skip ? 0 : place;
            const bool hasBetterCar = isEligible(entry) && system_.sharedDrive == SharedDrive::SplitBest &&
                                      !driversSeen_.insert(entry.driver).second;
            if (isEligible(entry) && carScores && !hasBetterCar && place <= driverPoints_.size())
                score.points = shareOf(driverPoints_[place - 1], sharers);
            score.pays = score.points > 0;

            if (!isEligibleForTeam(entry) || entry.team.isEmpty())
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

void scorePlaces(const Session& session, const PointsSystem& system, std::vector<Score>& scores) {
    const auto position = [&session](int row) { return session.results[row].position; };
    std::vector<int> order;
    for (int row = 0; row < session.results.size(); ++row)
        if (position(row) > 0)
            order.push_back(row);
    std::ranges::stable_sort(order, {}, position);

    PlaceScorer scorer(session, system, scores);
    for (auto first = order.begin(); first != order.end();) {
        const auto last =
            std::find_if(first, order.end(), [&](int row) { return position(row) != position(*first); });
        scorer.scoreCar({first, last});
        first = last;
    }
}

void scoreFastestLap(const Session& session, const PointsSystem& system, std::vector<Score>& scores) {
    const qint64 sharers = std::ranges::count(session.results, true, &Entry::fastestLap);
    const int limit = system.fastestLapMaxPosition;
    for (int row = 0; row < session.results.size(); ++row) {
        const Entry& entry = session.results[row];
        Score& score = scores[row];
        if (!entry.fastestLap || (limit > 0 && (score.place == 0 || score.place > limit)))
            continue;
        const Fraction share = shareOf(system.fastestLapPoints, sharers);
        if (isEligible(entry))
            score.points += share;
        if (system.teamFastestLap && isEligibleForTeam(entry))
            score.teamPoints += share;
    }
}

} // namespace

bool isEligible(const Entry& entry) {
    return entry.eligible == Eligibility::Yes || entry.eligible == Eligibility::Driver;
}

bool isEligibleForTeam(const Entry& entry) {
    return entry.eligible == Eligibility::Yes || entry.eligible == Eligibility::Team;
}

Fraction bonusFor(const Entry& entry, Title title) {
    const bool counts =
        title == Title::Drivers ? entry.eligible != Eligibility::Team : isEligibleForTeam(entry);
    return counts ? entry.bonus : Fraction();
}

const PointsByPlace& pointsByPlace(const Session& session, const PointsSystem& system, Title title) {
    static const PointsByPlace none;
    if (session.points)
        return *session.points;
    if (session.type == SessionType::Race)
        return title == Title::Drivers ? system.racePoints : system.teamPoints;
    return session.type == SessionType::Sprint ? system.sprintPoints : none;
}

PolePaid polePaidIn(const Round& round, int session) {
    if (round.sessions[session].type == SessionType::Race)
        return takesPoleFromQualifying(round, session) ? PolePaid::No : PolePaid::ToMarked;
    return givesPole(round, session) ? PolePaid::ToWinner : PolePaid::No;
}

std::vector<Score> scoreSession(const Session& session, PolePaid pole, const PointsSystem& system) {
    if (session.isByClass)
        return scoreByClass(session, pole, system);
    std::vector<Score> scores(session.results.size());
    scorePlaces(session, system, scores);
    if (session.type == SessionType::Race)
        scoreFastestLap(session, system, scores);
    for (int row = 0; row < session.results.size(); ++row) {
        const Entry& entry = session.results[row];
        Score& score = scores[row];
        const bool isOnPole =
            (pole == PolePaid::ToMarked && entry.pole) || (pole == PolePaid::ToWinner && entry.position == 1);
        if (isOnPole && isEligible(entry))
            score.points += system.polePoints;
        if (session.scale == 1 && entry.bonus == 0)
            continue;
        score.points = score.points * session.scale + bonusFor(entry, Title::Drivers);
        score.teamPoints = score.teamPoints * session.scale + bonusFor(entry, Title::Teams);
    }
    return scores;
}

std::vector<Score> scoreSession(const Round& round, int session, const PointsSystem& system) {
    return scoreSession(round.sessions[session], polePaidIn(round, session), system);
}

std::vector<Score> scoreByClass(const Session& session, PolePaid pole, const PointsSystem& system) {
    std::vector<Score> scores(session.results.size());
    for (const QString& carClass : classesIn(session)) {
        const std::vector<Score> part = scoreSession(classPart(session, carClass), pole, system);
        auto next = part.begin();
        for (int row = 0; row < session.results.size(); ++row)
            if (session.results[row].carClass == carClass)
                scores[row] = *next++;
    }
    return scores;
}

} // namespace playbench::championship
