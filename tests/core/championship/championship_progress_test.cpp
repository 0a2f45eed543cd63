#include "core/championship/search/outlook.h"
#include "core/common/random.h"
#include "tests/core/allocations.h"
#include "tests/support/scenarios.h"
#include "tests/support/seasons.h"
#include "tests/support/suites.h"

namespace playbench::test {

using namespace championship;

class ChampionshipProgressTest : public QObject {
    Q_OBJECT

    /// Small enough for ties, with every rule that drops or strikes a result.
    static Scenario randomSeason(Random& random) {
        Scenario season = crowdedSeason(random.between(1, 12), random.between(1, 6));
        PointsSystem& system = season.system = plainSystem({3, Fraction(3, 2), 1});
        system.sprintPoints = {2, 1};
        system.dropWorst = random.below(2) * random.below(5);
        system.dropFrom = random.below(2) * random.below(9);
        system.tieBreak = static_cast<TieBreak>(random.below(2));
        for (int blocks = random.below(4); blocks > 0; --blocks)
            system.bestResults << ResultsBlock{random.between(1, 3), random.between(1, 5)};
        const auto anyDriver = [&] {
            return season.drivers[random.below(static_cast<int>(season.drivers.size()))].id;
        };
        for (Round& round : season.rounds) {
            if (random.below(4) == 0)
                round.sessions.prepend(
                    {.results = round.race().results, .type = static_cast<SessionType>(random.below(3))});
            round.isNeverDropped = random.below(4) == 0;
            round.race().results.resize(
                random.below(12) == 0 ? 0 : random.between(1, static_cast<int>(season.drivers.size())));
            for (Entry& entry : round.race().results) {
                entry.driver = anyDriver();
                entry.bonus = random.below(5) == 0 ? random.between(-4, 2) : 0;
            }
        }
        for (int rulings = random.below(5); rulings > 0; --rulings) {
            Ruling ruling{
                static_cast<Title>(random.below(8) == 0), static_cast<RulingAction>(random.below(5)),
                anyDriver(),
                season.rounds.value(random.between(-1, static_cast<int>(season.rounds.size()) - 1)).id,
                random.between(-3, 3)};
            if (ruling.action == RulingAction::Void && random.below(2) == 0)
                ruling.subject.clear();
            ruling.isOverturned = random.below(6) == 0;
            season.rulings << ruling;
        }
        return season;
    }

private slots:
    void everyRoundMatchesTheStandingsWorkedOutAfresh() {
        for (int seed = 0; seed < 3'000; ++seed) {
            Random random(seed);
            const Scenario season = randomSeason(random);
            const Progress progress = progressOf(season);
            QCOMPARE(std::ssize(progress), roundsRun(season));
            for (int round = 0; round < std::ssize(progress); ++round) {
                for (const Standing& standing : standings(season, Title::Drivers, round + 1)) {
                    const ProgressPoint& point = progress[round][standing.index];
                    QVERIFY2(point.points == standing.points && point.position == standing.position,
                             qPrintable(QString("seed %1, round %2").arg(seed).arg(round)));
                }
            }
        }
    }

    void tenTimesTheRoundsAllocateAtMostFourteenTimesAsMuch() {
        if (!bytesAllocated())
            QSKIP("Allocations are not counted under the sanitizers.");
        const auto work = [](int rounds) {
            const Scenario season = crowdedSeason(rounds, 1'000);
            const size_t before = *bytesAllocated();
            progressOf(season);
            return *bytesAllocated() - before;
        };
        QVERIFY(work(500) <= 14 * work(50));
    }
};

PLAYBENCH_SUITE(ChampionshipProgressTest)

} // namespace playbench::test

#include "championship_progress_test.moc"
