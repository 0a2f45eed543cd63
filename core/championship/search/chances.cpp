#include "core/championship/search/chances.h"

#include "core/championship/model/sessions.h"
#include "core/championship/rules/session_score.h"
#include "core/championship/rules/to_come.h"
#include "core/championship/search/outlook.h"
#include "core/common/cancelled.h"
#include "core/common/random.h"

namespace playbench::championship {
namespace {

constexpr int mostSimulations = 4'000;
constexpr int fewestSimulations = 50;
/// A huge field with many sessions left gets fewer simulations, so that all of them draw about this many
/// results.
constexpr qint64 mostDraws = 2'500'000;

constexpr int noFinish = 0;
/// Stands for any place at all. It makes up the number for a driver with too few finishes to go by.
constexpr int anyPlace = -1;
constexpr size_t fewestFinishes = 4;

/// A share, as so many of so many.
struct Rate {
    int count = 0;
    int total = 0;

    void add(bool happened) {
        count += happened ? 1 : 0;
        ++total;
    }
    bool happens(Random& random) const { return count > 0 && random.below(total) < count; }
};

/// What the races so far say of the drivers.
struct Form {
    std::vector<int> field;               ///< The drivers who are expected to race.
    std::vector<std::vector<int>> places; ///< Each of the season's drivers' finishes.
    std::vector<Rate> absences;           ///< Each driver's, since their first race.
    Rate retirements;                     ///< The whole field's.
    std::vector<int> poles;               ///< The driver who took each.
    std::vector<int> fastestLaps;
};

void addRace(Form& form, const Round& round, int race, const QHash<QString, int>& indexes) {
    QSet<int> starters;
    for (const Entry& entry : round.sessions[race].results) {
        if (!isEligible(entry))
            continue;
        const int driver = indexes[entry.driver];
        starters << driver;
        form.retirements.add(entry.position == 0);
        if (entry.position > 0)
            form.places[driver].push_back(entry.position);
        if (hasPole(round, race, entry))
            form.poles.push_back(driver);
        if (entry.fastestLap)
            form.fastestLaps.push_back(driver);
    }
    for (int driver = 0; driver < std::ssize(form.absences); ++driver)
        if (starters.contains(driver) || form.absences[driver].total > 0)
            form.absences[driver].add(!starters.contains(driver));
}

Form formOf(const Scenario& season, int afterRound) {
    const QHash<QString, int> indexes = indexById(season.drivers);
    Form form;
    form.places.resize(season.drivers.size());
    form.absences.resize(season.drivers.size());
    bool isAnyRun = false;
    forEachSession(season, [&](int round, int index, const Session& session) {
        if (round < afterRound && session.type == SessionType::Race && !session.results.isEmpty()) {
            addRace(form, season.rounds[round], index, indexes);
            isAnyRun = true;
        }
    });
    // Looking back to an earlier round, it is not yet known who will leave.
    const bool isPresent = afterRound >= roundsRun(season);
    for (int driver = 0; driver < season.drivers.size(); ++driver) {
        const bool isEntered = isAnyRun ? form.absences[driver].total > 0 : !season.drivers[driver].isReserve;
        if (isEntered && !(isPresent && season.drivers[driver].hasLeft))
            form.field.push_back(driver);
        form.places[driver].resize(std::max(form.places[driver].size(), fewestFinishes), anyPlace);
    }
    return form;
}

/// One imagined ending after another.
class Simulation {
public:
    Simulation(const Scenario& season, int afterRound, const std::vector<int>& contenders)
        : form_(formOf(season, afterRound)), sessions_(sessionsToCome(season, afterRound)),
          judge_(season, season.system, Title::Drivers, afterRound, Judge::Horizon::SeasonEnd),
          outcomes_(sessions_.size(), Outcome{std::vector<int>(season.drivers.size())}),
          drawn_(form_.places) {
        const Ledger ledger = scoreSeason(season, season.system);
        for (const int driver : contenders) {
            const Record record = recordBefore(ledger.drivers[driver], afterRound);
            runners_.push_back({driver, record, asReal(judge_(record, driver).points)});
        }
        for (const Upcoming& session : sessions_) {
            std::vector<double>& pay = payByPlace_.emplace_back();
            for (int place = 0; place <= std::ssize(form_.field); ++place)
                pay.push_back(asReal(session.points.value(place - 1)));
        }
    }

    [[nodiscard]] qint64 drawsEach() const { return std::ssize(form_.field) * std::ssize(sessions_); }

    /// The champion of a new ending, or those who share the title.
    std::vector<int> play() {
        for (const int driver : form_.field)
            drawn_[driver].resize(form_.places[driver].size());
        for (Outcome& outcome : outcomes_)
            draw(outcome);
        return champions();
    }

private:
    struct Outcome {
        std::vector<int> places; ///< By driver.
        int pole = -1;
        int fastestLap = -1;
    };

    struct Runner {
        int driver = 0;
        Record record;
        double points = 0;  ///< At the season's end, if they score no more.
        double ceiling = 0; ///< In this ending, if nothing more is dropped.
    };

    static double asReal(Fraction points) { return boost::rational_cast<double>(points); }

    int pick(const std::vector<int>& items) {
        return items.empty() ? -1 : items[random_.below(static_cast<int>(items.size()))];
    }

    void draw(Outcome& outcome) {
        // A finish may come out up to a place and a half worse, so that a second place can beat a win.
        constexpr int stepsPerPlace = 1'000;
        constexpr int spread = 1'500;
        order_.clear();
        for (const int driver : form_.field) {
            outcome.places[driver] = noFinish;
            if (form_.absences[driver].happens(random_) || form_.retirements.happens(random_))
                continue;
            int place = pick(drawn_[driver]);
            drawn_[driver].push_back(place);
            if (place == anyPlace)
                place = random_.between(1, static_cast<int>(form_.field.size()));
            order_.emplace_back((place * stepsPerPlace) + random_.below(spread), driver);
        }
        std::sort(order_.begin(), order_.end());
        for (int place = 1; const auto& [pace, driver] : order_)
            outcome.places[driver] = place++;
        outcome.pole = pick(form_.poles);
        outcome.fastestLap = pick(form_.fastestLaps);
    }

    [[nodiscard]] double ceilingOf(const Runner& runner) const {
        double points = runner.points;
        for (size_t index = 0; index < sessions_.size(); ++index) {
            const Outcome& outcome = outcomes_[index];
            points += payByPlace_[index][outcome.places[runner.driver]];
            if (outcome.pole == runner.driver)
                points += asReal(sessions_[index].pole);
            if (outcome.fastestLap == runner.driver)
                points += asReal(sessions_[index].fastestLap);
        }
        return points;
    }

    [[nodiscard]] Standing standingOf(const Runner& runner) const {
        Record added;
        for (size_t index = 0; index < sessions_.size(); ++index) {
            const Outcome& outcome = outcomes_[index];
            sessions_[index].credit(added, outcome.places[runner.driver], outcome.pole == runner.driver,
                                    outcome.fastestLap == runner.driver);
        }
        return judge_(combined(runner.record, added), runner.driver);
    }

    /// The full rules are slow, so they are only applied to those whose ceiling could be enough.
    std::vector<int> champions() {
        constexpr double rounding = 1e-6;
        std::vector<const Runner*> byCeiling;
        for (Runner& runner : runners_) {
            runner.ceiling = ceilingOf(runner);
            byCeiling.push_back(&runner);
        }
        std::ranges::sort(byCeiling, std::greater(), &Runner::ceiling);
        Standing best;
        std::vector<int> level;
        for (const Runner* runner : byCeiling) {
            if (!level.empty() && runner->ceiling < asReal(best.points) - rounding)
                break;
            Standing standing = standingOf(*runner);
            if (level.empty() || compare(standing, best) > 0) {
                best = std::move(standing);
                level = {runner->driver};
            } else if (compare(standing, best) == 0) {
                level.push_back(runner->driver);
            }
        }
        return level;
    }

    Form form_;
    Upcomings sessions_;
    Judge judge_;
    std::vector<Outcome> outcomes_;       ///< One for each of `sessions_`.
    std::vector<std::vector<int>> drawn_; ///< Each driver's real places, and those drawn in this ending.
    std::vector<std::vector<double>> payByPlace_;
    std::vector<Runner> runners_;
    std::vector<std::pair<int, int>> order_;
    Random random_{1};
};

} // namespace

TitleChances titleChances(const Scenario& season, int afterRound, const Cancelled& cancelled) {
    std::vector<int> contenders;
    for (const Contender& contender : titleRace(season, afterRound))
        if (contender.canWin)
            contenders.push_back(contender.driver);

    // The contenders share one ending more, so that none of them is given no chance at all.
    TitleChances chances{std::vector<double>(season.drivers.size())};
    const auto award = [&chances](const std::vector<int>& champions) {
        for (const int driver : champions)
            chances.byDriver[driver] += 1.0 / static_cast<double>(champions.size());
    };
    award(contenders);
    if (contenders.size() < 2 || isOver(season, afterRound))
        return chances;

    Simulation simulation(season, afterRound, contenders);
    const auto wanted = std::clamp<qint64>(mostDraws / std::max<qint64>(1, simulation.drawsEach()),
                                           fewestSimulations, mostSimulations);
    for (; chances.simulations < wanted && !isCancelled(cancelled); ++chances.simulations)
        award(simulation.play());
    for (double& chance : chances.byDriver)
        chance /= chances.simulations + 1;
    return chances;
}

} // namespace playbench::championship
