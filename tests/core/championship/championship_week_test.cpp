#include "core/championship/import/finishing_order.h"
#include "core/championship/model/edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/rules/head_to_head.h"
#include "core/championship/rules/penalties.h"
#include "core/championship/search/clinch.h"
#include "core/championship/tables/bulletin.h"
#include "core/championship/tables/tables.h"
#include "core/common/random.h"
#include "tests/support/scenarios.h"
#include "tests/support/seasons.h"
#include "tests/support/suites.h"

#include <numeric>

namespace playbench::test {
namespace {

using namespace championship;

Scenario timedRace() {
    return fromText("Pos,Driver,Time\n1,Ann,45:39.054\n2,Bob,+3.210\n3,Cy,45:45.000\n4,Di,+1 Lap\n5,Ed,DNF\n")
        .as<Scenario>();
}

QString orderOf(const Session& session) {
    QStringList order;
    for (const Entry& entry : session.results)
        order << fixedText(positionCell(entry)) + entry.driver;
    return order.join(' ');
}

void penalise(Session& session, const QString& driver, const QList<Penalty>& penalties) {
    std::ranges::find(session.results, driver, &Entry::driver)->penalties = penalties;
    applyPenalties(session);
}

Scenario smallSeason(Random& random) {
    const int drivers = random.between(2, 4);
    Scenario season = crowdedSeason(random.between(2, 5), drivers);
    PointsSystem& system = season.system =
        plainSystem(random.below(2) == 0 ? PointsByPlace{3, 2, 1} : PointsByPlace{5, 2});
    system.sprintPoints = {2, 1};
    system.fastestLapPoints = random.below(2);
    system.fastestLapMaxPosition = random.below(3);
    system.dropWorst = random.below(3) == 0 ? 1 : 0;
    system.tieBreak = static_cast<TieBreak>(random.below(2));
    if (random.below(3) == 0)
        system.bestResults = {{random.between(1, 3), 9}};
    const int run = static_cast<int>(season.rounds.size()) - random.between(1, 2);
    for (int round = 0; round < season.rounds.size(); ++round) {
        Session& race = season.rounds[round].race() = {.scale = random.below(6) == 0 ? 2 : 1};
        for (int driver = 0; driver < drivers && round < run; ++driver)
            insertResult(race, {.driver = QString::number(driver),
                                .position = random.between(1, driver + 1),
                                .bonus = random.below(9) == 0 ? -2 : 0});
        if (round >= run && random.below(3) == 0)
            addSession(season.rounds[round], SessionType::Sprint);
        season.rounds[round].isNeverDropped = random.below(5) == 0;
    }
    if (random.below(4) == 0)
        season.rulings << Ruling{.subject = "0", .value = -1};
    return season;
}

/// Plays the season out with real results: the two take these places, and the rival all else.
bool staysAhead(Scenario season, int round, int driver, Place finish, int rival, Place place) {
    const auto resultOf = [&season](int who, Place where, bool hasLap) {
        const bool isPlaced = where <= season.drivers.size();
        return Entry{.driver = QString::number(who),
                     .position = isPlaced ? where : 0,
                     .status = isPlaced ? "" : "DNF",
                     .fastestLap = hasLap};
    };
    for (int later = round; later < season.rounds.size(); ++later) {
        season.rounds[later].race().results = {resultOf(rival, later == round ? place : 1, true)};
        if (season.rounds[later].sessions.size() > 1)
            season.rounds[later].sessions.first().results = {resultOf(rival, 1, false)};
    }
    season.rounds[round].race().results << resultOf(driver, finish, false);
    const Standings table = standings(season, Title::Drivers);
    return std::ranges::find(table, driver, &Standing::index)->position <
           std::ranges::find(table, rival, &Standing::index)->position;
}

/// Every way to give the others distinct places, or none.
void forEachOutcome(std::vector<Place>& places, size_t next, int fixed, Place unplaced,
                    const std::function<void()>& visit) {
    if (next == places.size())
        return visit();
    if (static_cast<int>(next) == fixed)
        return forEachOutcome(places, next + 1, fixed, unplaced, visit);
    for (Place place = 1; place <= unplaced; ++place) {
        if (place != unplaced && std::ranges::count(places, place) > 0)
            continue;
        places[next] = place;
        forEachOutcome(places, next + 1, fixed, unplaced, visit);
        places[next] = 0;
    }
}

} // namespace

class ChampionshipWeekTest : public QObject {
    Q_OBJECT

private slots:
    void clinchMatchesBruteForce() {
        int titlesWon = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const Scenario season = smallSeason(random);
            const TitleOutlook outlook = titleOutlook(season, wholeSeason);
            QCOMPARE(outlook.round, roundsRun(season));
            for (int driver = 0; driver < season.drivers.size(); ++driver) {
                for (Place finish = 1; finish <= outlook.unplaced; ++finish) {
                    const auto clinch = std::ranges::find_if(outlook.clinches, [=](const Clinch& each) {
                        return each.driver == driver && each.finish == finish;
                    });
                    std::vector<Place> places(season.drivers.size());
                    places[driver] = finish;
                    bool agrees = true;
                    forEachOutcome(places, 0, driver, outlook.unplaced, [&] {
                        bool wins = true;
                        for (int rival = 0; rival < season.drivers.size() && wins; ++rival)
                            wins = rival == driver ||
                                   staysAhead(season, *outlook.round, driver, finish, rival, places[rival]);
                        const bool isSaid =
                            outlook.champion == driver ||
                            (clinch != outlook.clinches.end() &&
                             std::ranges::all_of(clinch->conditions, [&](const Condition& each) {
                                 return places[each.rival] >= each.atBest;
                             }));
                        agrees &= wins == isSaid;
                        titlesWon += wins && !outlook.champion ? 1 : 0;
                    });
                    QVERIFY2(agrees,
                             qPrintable(
                                 QString("seed %1, driver %2, finish %3").arg(seed).arg(driver).arg(finish)));
                }
            }
        }
        QVERIFY(titlesWon > 500);
    }

    void hamiltonNeededFifth() {
        NEEDS_REFERENCE_DATA();
        const Scenario season =
            must(loadPaths({referencePath("championship/results/2008.csv")})).as<Scenario>();
        const TitleOutlook outlook = titleOutlook(season, 17);
        const std::vector<Message> sentences = describeClinches(season, outlook);
        QCOMPARE(sentences.at(0).translated(), "Hamilton is champion with P5 or better.");
        QCOMPARE(sentences.at(1).translated(), "Hamilton is champion with P6 to P7, if Massa is P2 at best.");
        // Ferrari led by 11, and BMW Sauber was 10 behind.
        QCOMPARE(describeTeamMargins(season, outlook).at(1).translated(),
                 "McLaren wins the teams' title in this round if it outscores Ferrari by more than 11 and "
                 "loses fewer than 10 points to BMW Sauber.");
        QVERIFY(!outlook.teamChampion);
        const Scenario later =
            must(loadPaths({referencePath("championship/results/2010.csv")})).as<Scenario>();
        QVERIFY(!teamChampion(later, 17));
        QCOMPARE(describeTeamMargins(later, titleOutlook(later, 18)).at(0).translated(),
                 "Red Bull is already teams' champion.");
    }

    void penaltiesReorderAndTheirRemovalRestores() {
        Scenario season = timedRace();
        Session& race = season.rounds[0].race();
        const Session before = race;
        penalise(race, "ann", {{PenaltyKind::Time, 5, "Track limits"}});
        QCOMPARE(orderOf(race), "1bob 2ann 3cy 4di DNFed");
        penalise(race, "bob", {{PenaltyKind::Time, 600}});
        QCOMPARE(orderOf(race), "1ann 2cy 3bob 4di DNFed");
        penalise(race, "cy", {{PenaltyKind::Disqualification}});
        penalise(race, "ann", {{PenaltyKind::Time, 5}, {PenaltyKind::Places, 9}});
        QCOMPARE(orderOf(race), "1bob 2di 3ann DNFed DSQcy");
        QVERIFY(fromText(writeScenario({findKind("championship"), season})).as<Scenario>() == season);
        for (const char* driver : {"bob", "ann", "cy"})
            penalise(race, driver, {});
        QVERIFY(race == before);
    }

    void anyPenaltiesComeOffInAnyOrder() {
        Random random(5);
        for (int trial = 0; trial < 500; ++trial) {
            Session race;
            for (int place = 1, gap = 0; place <= 7; ++place, gap += random.between(1, 6))
                race.results << Entry{
                    .driver = QString::number(place), .position = place, .time = '+' + QString::number(gap)};
            const Session before = race;
            const bool isTimeOnly = trial % 2 == 0;
            for (int count = 0; count < 5; ++count)
                penalise(
                    race, QString::number(random.between(1, 7)),
                    {{static_cast<PenaltyKind>(isTimeOnly ? 0 : random.below(4)), random.between(1, 10)}});
            const auto gaps = gapsOf(race);
            QVERIFY(!isTimeOnly ||
                    std::ranges::is_sorted(gaps, {}, [](const auto& gap) { return gap->millis; }));
            for (int step = 0, stride = random.between(1, 6); step < 7; ++step)
                penalise(race, QString::number((step * stride % 7) + 1), {});
            QVERIFY(race == before);
        }
    }

    void aTimePenaltyWithNoTimesIsPointedOut() {
        Scenario season = timedRace();
        season.rounds[0].race().results[1].time.clear();
        penalise(season.rounds[0].race(), "ann", {{PenaltyKind::Time, 5}});
        QCOMPARE(codesOf(problemsOf({findKind("championship"), season})),
                 QStringList{"penalty-without-time"});
    }

    void aPenaltyOutlivesItsDroppedRoundAndDropsCanWait() {
        Scenario season = crowdedSeason(3, 1);
        season.system = plainSystem({10});
        season.system.dropWorst = 1;
        season.rounds[1].race().results[0].bonus = -4;
        const auto pointsAfter = [&season](int round) {
            return standings(season, Title::Drivers, round).front().points;
        };
        QCOMPARE(pointsAfter(1), 0);
        QCOMPARE(pointsAfter(3), 16);
        season.system.dropFrom = 3;
        QCOMPARE(pointsAfter(1), 10);
        QCOMPARE(pointsAfter(2), 16);
        QCOMPARE(pointsAfter(3), 16);
    }

    void slipsAreCaught() {
        VERIFY_CONTAINS(errorsOf(tryText("Pos,No,Driver\n1,-10,Ann\n2,3,Bob\n")), "not a car number");
        Entry entry;
        QVERIFY(!parsePosition("+5", entry));
        QVERIFY(codesOf(problemsOf(fromText("Pos,Driver,Status\n1,Ann,DSQ\n2,Bob,\n3,Cy,\n")))
                    .contains("no-winner"));
        const auto typed = [](const QString& order) {
            return orderOf(withTypedOrder(timedRace(), 0, 0, {"", order})->rounds[0].race());
        };
        QCOMPARE(typed("Bob, Ann, Cy"), "1bob 2ann 3cy");
        QCOMPARE(typed("Flo"), "1ann 2bob 3cy 4di 5flo DNFed");
    }

    void theStandingsShowMovementTeamsAndRulings() {
        Scenario season =
            fromText("Round,Pos,Driver,Team\n1,1,Ann,Red\n1,2,Bob,Blue\n2,1,Bob,Red\n2,DNF,Ann,Red\n")
                .as<Scenario>();
        addRound(season, "Spa");
        season.rulings << Ruling{.subject = "ann", .value = -3, .reason = "Fuel"};
        const Table table = driversTable(season);
        QCOMPARE(columnOf(table, "change") + ' ' + columnOf(table, "gap") + ' ' + columnOf(table, "teams"),
                 "1|-1 0|18 Blue / Red|Red");
        QCOMPARE(columnOf(table, "remarks"), "|pending until the season's end: 3-point penalty (Fuel)");
        QCOMPARE(columnOf(headToHeadTable(season, wholeSeason, {0, 1}), "0"), "25|1|1|1|1|1");
    }

    void chatTextAlwaysFitsOneMessage() {
        for (const int drivers : {8, 40, 300}) {
            Scenario season = crowdedSeason(30, drivers);
            season.name = QString(3'000, 'x');
            for (Driver& driver : season.drivers)
                driver.name = "``` Maximiliana Featherstonehaugh " + driver.id;
            for (const Topic topic : {Topic::Drivers, Topic::Race, Topic::Grid}) {
                const QString text = chatText(bulletinOn(season, topic, wholeSeason));
                QVERIFY(text.size() <= longestChatMessage && text.count("```") == 2);
                QCOMPARE(text.contains(" more."), drivers == 300);
            }
        }
        QCOMPARE(
            chatText(bulletinOn(timedRace(), Topic::Race, 1)).split('\n').mid(2, 3),
            (QStringList{"  1  Ann  25  45:39.054", "  2  Bob  18     +3.210", "  3  Cy   15     +5.946"}));
    }
};

PLAYBENCH_SUITE(ChampionshipWeekTest)

} // namespace playbench::test

#include "championship_week_test.moc"
