#include "core/championship/import/source.h"

#include "core/championship/model/edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/rules/session_score.h"
#include "core/championship/search/outlook.h"

namespace playbench::championship {
namespace {

/// Trying each driver in turn is quadratic, so it is left to fields of a real size.
constexpr int largestFieldTried = 60;

/// Sources round to two decimals: a seventh of a point is 0.14.
bool agrees(Fraction derived, const std::optional<Fraction>& stated) {
    return !stated || derived == *stated || boost::abs(derived - *stated) < Fraction(1, 100);
}

int mismatches(const Session& session, const StatedPoints& stated, const PointsSystem& system) {
    const std::vector<Score> scores = scoreSession(session, stated.pole, system);
    int count = 0;
    for (size_t row = 0; row < scores.size(); ++row)
        count += !agrees(scores[row].points, stated.points[row]);
    return count;
}

std::vector<PointsSystem> newestPresetsFirst() {
    std::vector<PointsSystem> systems;
    for (auto preset = distinctPresets().rbegin(); preset != distinctPresets().rend(); ++preset)
        systems.push_back(preset->years.empty() ? preset->system : *presetFor(preset->years.back()));
    return systems;
}

/// Keeps a change to the session only if it explains more of the stated points.
class Explainer {
public:
    Explainer(Session& session, const StatedPoints& stated, const PointsSystem& system)
        : session_(session), stated_(stated), system_(system), left_(mismatches(session, stated, system)) {}

    /// Returns what was inferred.
    std::vector<Message> run(const Scenario& season, bool statesFastestLaps) {
        std::vector<Message> inferred;
        if (left_ == 0 || session_.results.size() > largestFieldTried)
            return inferred;
        for (const Fraction scale : {Fraction(1, 2), Fraction(2), Fraction(1, 4), Fraction(3, 4)})
            if (session_.scale == 1 && left_ > 2 &&
                attempt([scale](Session& next) { next.scale = scale; }, left_ / 2))
                inferred.push_back(Message::tr("its points are scaled by %1").with(scale));
        const bool mayHaveOwnPoints = session_.type == SessionType::Qualifying ||
                                      countSessions(season.rounds[stated_.round], session_.type) > 1;
        if (mayHaveOwnPoints && left_ > 1 &&
            attempt([this](Session& next) { takeStatedPoints(next); }, left_))
            inferred.push_back(
                Message::tr("it has points of its own, %1").with(formatPoints(*session_.points)));
        // In the 1950s the point did not always go to the car, or to all the drivers, that the records
        // credit.
        const bool mayBeMisplaced = season.year >= 1950 && season.year < 1960;
        const auto markAfresh = [&](Session& next) {
            for (Entry& entry : next.results)
                entry.fastestLap &= !mayBeMisplaced;
            markFastestLaps(next);
        };
        if ((!statesFastestLaps || mayBeMisplaced) && attempt(markAfresh))
            for (const Entry& entry : std::as_const(session_.results))
                if (entry.fastestLap)
                    inferred.push_back(
                        Message::tr("%1 set the fastest lap").with(nameOfId(season.drivers, entry.driver)));
        for (int row = 0; row < session_.results.size() && left_ > 0; ++row) {
            const Entry entry = session_.results.at(row);
            if (stated_.points[row] != 0 || entry.eligible != Eligibility::Yes ||
                scoreSession(session_, stated_.pole, system_)[row].points == 0)
                continue;
            // Several cars may have been skipped, so all those with no points ahead of one that scored are
            // tried with it.
            const auto isPaid = [](const std::optional<Fraction>& points) { return points > 0; };
            const auto lastPaid =
                stated_.points.rend() - std::find_if(stated_.points.rbegin(), stated_.points.rend(), isPaid);
            const auto skip = [&](Session& next) {
                for (int behind = row; behind < lastPaid; ++behind)
                    if (stated_.points[behind] == 0)
                        next.results[behind].eligible = Eligibility::Skip;
            };
            if (attempt(skip, 2) ||
                attempt([row](Session& next) { next.results[row].eligible = Eligibility::No; }))
                inferred.push_back(Message::tr("%1 was not eligible for points")
                                       .with(nameOfId(season.drivers, entry.driver)));
        }
        return inferred;
    }

private:
    template <class Change>
    bool attempt(Change change, int leastGain = 1) {
        Session next = session_;
        change(next);
        const int count = left_ == 0 ? 0 : mismatches(next, stated_, system_);
        if (left_ - count < leastGain)
            return false;
        session_ = next;
        left_ = count;
        return true;
    }

    /// What each place got, beyond what pole, the fastest lap and any bonus explain.
    void takeStatedPoints(Session& session) const {
        session.points.emplace();
        const std::vector<Score> extras = scoreSession(session, stated_.pole, system_);
        for (int row = 0; row < session.results.size() && session.scale == 1; ++row) {
            const int place = session.results.at(row).position;
            const Fraction points = stated_.points[row].value_or(0) - extras[row].points;
            if (place < 1 || place > maxPayingPlaces || points <= 0 || points > maxPoints ||
                100 % points.denominator() != 0)
                continue;
            session.points->resize(std::max<qsizetype>(session.points->size(), place));
            (*session.points)[place - 1] = points;
        }
    }

    void markFastestLaps(Session& session) const {
        const std::vector<Score> scores = scoreSession(session, stated_.pole, system_);
        for (int row = 0; row < session.results.size(); ++row)
            session.results[row].fastestLap |=
                stated_.points[row] > scores[row].points &&
                *stated_.points[row] - scores[row].points <= system_.fastestLapPoints * session.scale;
    }

    Session& session_;
    const StatedPoints& stated_;
    const PointsSystem& system_;
    int left_;
};

/// What each place usually gets, leaving out results that a lap, a pole, a bonus or a scale may have changed.
PointsByPlace usualPoints(const Scenario& season, const std::vector<StatedPoints>& stated, SessionType type) {
    std::vector<std::map<Fraction, int>> seen(maxPayingPlaces);
    for (const StatedPoints& each : stated) {
        const Session& session = season.rounds[each.round].sessions[each.session];
        for (int row = 0; row < session.results.size() && session.type == type && session.scale == 1; ++row) {
            const Entry& entry = session.results[row];
            const Fraction points = each.points[row].value_or(-1) - entry.bonus;
            if (entry.position > 0 && entry.position <= maxPayingPlaces && points >= 0 &&
                points <= maxPoints && 100 % points.denominator() == 0)
                seen[entry.position - 1][points] +=
                    entry.fastestLap || entry.pole || entry.eligible != Eligibility::Yes ? 1 : 1'000;
        }
    }
    PointsByPlace points;
    for (const auto& counts : seen)
        points << (counts.empty() ? Fraction() : std::ranges::max_element(counts, {}, [](const auto& item) {
                                                     return item.second;
                                                 })->first);
    while (!points.isEmpty() && points.last() == 0)
        points.removeLast();
    return points;
}

} // namespace

std::optional<Fraction> parseStatedPoints(const QString& text) {
    bool isNumber = false;
    const double points = QString(text).replace(',', '.').toDouble(&isNumber);
    return isNumber && std::abs(points) < 1e7 ? std::optional(Fraction(std::llround(points * 100), 100))
                                              : std::nullopt;
}

std::optional<PointsSystem> inferSystem(const Scenario& season, const std::vector<StatedPoints>& stated,
                                        bool statesFastestLaps, const Cancelled& cancelled) {
    const auto unexplained = [&](const PointsSystem& system) {
        int count = 0;
        // A sample is enough to tell systems apart, and keeps a huge season's import quick.
        for (size_t index = 0; index < stated.size() && !isCancelled(cancelled);
             index += stated.size() / 40 + 1) {
            const Session& session = season.rounds[stated[index].round].sessions[stated[index].session];
            const int plain = mismatches(session, stated[index], system);
            // One result over is the fastest lap, where the source does not say who set it.
            count += plain - (plain > 0 && !statesFastestLaps && system.fastestLapPoints != 0 &&
                              session.type == SessionType::Race);
        }
        return count;
    };
    int fewest = unexplained(season.ownSystem);
    if (fewest == 0)
        return std::nullopt;
    std::optional<PointsSystem> best;
    const auto consider = [&](const PointsSystem& system, int margin) {
        if (const int count = unexplained(system); count * margin < fewest) {
            fewest = count;
            best = system;
        }
    };
    for (const PointsSystem& system : newestPresetsFirst())
        consider(system, 1);
    PointsSystem own = plainSystem(usualPoints(season, stated, SessionType::Race));
    own.sprintPoints = usualPoints(season, stated, SessionType::Sprint);
    // A preset brings its dropped results and teams' rules too, so a made-up system must be clearly better.
    for (const int lapPoints : {0, 1})
        for (const int polePoints : {0, 1}) {
            own.fastestLapPoints = lapPoints;
            own.polePoints = polePoints;
            if (!own.racePoints.isEmpty())
                consider(own, best && best->name.isEmpty() ? 1 : 3);
        }
    return best;
}

std::optional<PointsSystem> otherYearsSystem(const Scenario& season, const std::vector<StatedPoints>& stated,
                                             const Cancelled& cancelled) {
    const auto missesAtLeast = [&](const PointsSystem& system, int count) {
        for (auto each = stated.begin(); each != stated.end() && count > 0 && !isCancelled(cancelled); ++each)
            count -= mismatches(season.rounds[each->round].sessions[each->session], *each, system);
        return count <= 0;
    };
    // A handful of results could fit another year by chance.
    constexpr int enoughEvidence = 10;
    if (missesAtLeast(season.ownSystem, enoughEvidence))
        for (const PointsSystem& system : newestPresetsFirst())
            if (!missesAtLeast(system, 1))
                return system;
    return std::nullopt;
}

void explainPoints(Scenario& season, const std::vector<StatedPoints>& stated, bool statesFastestLaps,
                   Problems& problems, const Cancelled& cancelled) {
    const QHash<QString, int> drivers = indexById(season.drivers);
    for (const StatedPoints& each : stated) {
        if (isCancelled(cancelled))
            return;
        Session& session = sessionOf(season, each.round, each.session);
        const Message where = describeSession(season, each.round, each.session);
        for (const Message& finding : Explainer(session, each, season.system).run(season, statesFastestLaps))
            problems.push_back(
                note("inferred", where, Message::tr("Inferred from the source's points: %1.").with(finding)));
        const std::vector<Score> scores = scoreSession(session, each.pole, season.system);
        for (int row = 0; row < session.results.size(); ++row)
            if (!agrees(scores[row].points, each.points[row]))
                problems.push_back(warning(
                    "points-differ", where,
                    Message::tr(
                        "The source gives %1 %2 points, but the position gives %3, which is what counts.")
                        .with(season.drivers.at(drivers[session.results.at(row).driver]).name,
                              each.points[row], scores[row].points)));
    }
}

} // namespace playbench::championship
