#include "core/championship/import/import.h"
#include "core/championship/model/calendar.h"
#include "core/championship/model/classes.h"
#include "core/championship/model/edits.h"
#include "core/championship/model/race_edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/model/what_if.h"
#include "core/championship/rules/erasure.h"
#include "core/championship/rules/penalties.h"
#include "core/championship/search/chances.h"
#include "core/championship/search/needs.h"
#include "core/championship/search/outlook.h"
#include "core/championship/tables/bulletin.h"
#include "core/championship/tables/title_report.h"
#include "core/common/random.h"
#include "tests/support/scenarios.h"
#include "tests/support/seasons.h"
#include "tests/support/suites.h"

#include <numeric>

namespace playbench::test {

using namespace championship;

class ChampionshipLeagueTest : public QObject {
    Q_OBJECT

    static AnyScenario any(const Scenario& season) { return {findKind("championship"), season}; }
    static Scenario read(const QByteArray& text) { return fromText(text).as<Scenario>(); }
    static Scenario club() {
        return read(bytesOf(PLAYBENCH_SOURCE_DIR "/tests/fixtures/v2/championship.playbench"));
    }

    static Scenario plus(const Scenario& season, const QString& text, const Settings& settings = {}) {
        return *withAdditions(season, {{"week.csv", text}}, {.settings = settings});
    }

    static QString totalsIn(const Scenario& season, const QString& table = "drivers",
                            const Settings& settings = {}) {
        QStringList lines;
        for (const DataRow& row : rowsOf(toCsv(tableOf(any(season), table, settings))))
            lines << row[table.chopped(1)].section(' ', 0, 0) + '=' + row["points"];
        return lines.join(' ');
    }

    /// Three drivers, with `left` of the races still to run.
    static Scenario runIn(Random& random, int left) {
        Scenario season = crowdedSeason(random.between(1, 4) + left, 3);
        season.system = plainSystem({4, 2, 1});
        season.system.dropWorst = random.below(3) == 0 ? 1 : 0;
        for (int round = 0; round < season.rounds.size(); ++round) {
            Session& race = season.rounds[round].race() = {};
            for (int driver = 0; driver < 3 && round < season.rounds.size() - left; ++driver)
                insertResult(race,
                             {.driver = QString::number(driver), .position = random.between(1, driver + 1)});
        }
        return season;
    }

    /// Every order of the three drivers, with any number of the last ones retired.
    static QList<Session> everyResult() {
        QList<Session> all;
        QStringList order{"0", "1", "2"};
        do {
            for (int finishers = 0; finishers <= 3; ++finishers) {
                all.emplaceBack();
                for (int place = 1; place <= 3; ++place)
                    all.last().results << Entry{.driver = order[place - 1],
                                                .position = place <= finishers ? place : 0,
                                                .status = place <= finishers ? "" : "DNF"};
            }
        } while (std::next_permutation(order.begin(), order.end()));
        return all;
    }

private slots:
    void version2IsScoredAndSavedWhole() {
        const Scenario season = club();
        // Pro: Ann has 4 + 7, 10 and a dropped 6. Bob has 1 + 1 + 10, 6 that cannot be dropped, and a
        // dropped 10.
        QCOMPARE(totalsIn(season, "drivers", {{"class", "pro"}}), "Ann=21 Bob=18");
        // Am: Cy has 3 + 10. Di has a dropped 1 + 1 + 6, then 6 and 10. Ed's win pays only Red.
        QCOMPARE(totalsIn(season, "drivers", {{"class", "Am"}}), "Di=16 Cy=13 Ed=0");
        QCOMPARE(totalsIn(season, "teams", {{"class", "Am"}}), "Blue=23 Red=21");
        QCOMPARE(columnOf(tableOf(any(season), "drivers"), "class"), "Pro|Pro|Am|Am|Am");
        const Table log = tableOf(any(season), "penalties");
        QCOMPARE(columnOf(log, "status"), "stands|overturned|stands|overturned");
        QCOMPARE(columnOf(log, "licence_total"), "2|0|0|2");
        QVERIFY(!codesOf(problemsOf(any(season))).contains("missing-driver"));

        const QByteArray saved = writeScenario(any(season));
        QVERIFY(saved.contains("\"version\": 2") && read(saved) == season);
        QVERIFY(writeScenario(example("championship-league")).contains("\"version\": 1"));
        VERIFY_CONTAINS(errorsOf(tryText(saved, {.settings = {{"class", "GT"}}})), "Pro");
    }

    void aTableGivesSessionsAndClasses() {
        const Scenario two =
            read("Round,Race,Pos,Driver\n1,Race 1,1,Bo\n1,Race 1,2,Ann\n1,Race 2,1,Bo\n1,Race 2,2,Ann\n");
        QCOMPARE(two.rounds.size(), 1);
        QCOMPARE(totalsIn(two) + ' ' + columnOf(tableOf(any(two), "drivers"), "wins"), "Bo=50 Ann=36 2|0");
        QCOMPARE(totalsIn(plus(two, "Round,Race,Pos,Driver\n1,Race 2,1,Ann\n1,Race 2,2,Bo\n")),
                 "Bo=43 Ann=43");
        QCOMPARE(totalsIn(plus(two, "Ann\nBo", {{"round", "1"}, {"session", "race3"}})), "Bo=68 Ann=61");
        VERIFY_CONTAINS(errorsOf(tryText("Round,Race,Pos,Driver\n1,Spa,1,Bo\n1,Sap,2,Ann\n")),
                        "in an earlier row");

        const Scenario byClass = read("Class,Pos,Driver\nPro,1,Ann\nPro,2,Bo\nAm,1,Cy\nAM,2,Di\n");
        QVERIFY(!hasOverall(byClass));
        QCOMPARE(totalsIn(byClass), "Ann=25 Bo=18 Cy=25 Di=18");
        QCOMPARE(totalsIn(plus(byClass, "Class,Pos,Driver\nAm,1,Di\nAm,2,Cy\n", {{"round", "1"}})),
                 "Ann=25 Bo=18 Di=25 Cy=18");
        const Scenario overall = read("Class,Pos,Driver\nPro,1,Ann\nAm,2,Cy\nPro,3,Bo\n");
        QCOMPARE(totalsIn(overall), "Ann=25 Cy=18 Bo=15");
        QCOMPARE(totalsIn(overall, "drivers", {{"class", "Pro"}}), "Ann=25 Bo=18");

        const Scenario again = read(toCsv(tableOf(any(two), "results")));
        QCOMPARE(again.rounds, two.rounds);
    }

    void qualifyingGivesPoleOnce() {
        Scenario season = read("Round,Session,Pos,Driver,Pole\n1,race,1,Ann,yes\n1,race,2,Bo,\n1,qualifying,"
                               "1,Bo,\n1,qualifying,2,Ann,\n");
        season.system.polePoints = 3;
        QCOMPARE(totalsIn(season), "Ann=25 Bo=21");
        QVERIFY(bulletinOn(season, Topic::Race, 1).lines[1].hasPole);
        QCOMPARE(columnOf(tableOf(any(season), "drivers"), "wins"), "1|0");
    }

    void editsStayWithinAClass() {
        Scenario season = read("Class,Pos,Driver\nPro,1,Ann\nPro,2,Bo\nAm,1,Cy\nAm,2,Di\n");
        Session& race = season.rounds[0].race();
        moveResult(race, 3, race.results[3], 0);
        race.results[0].penalties << Penalty{PenaltyKind::Places, 5};
        applyPenalties(race);
        QCOMPARE(totalsIn(season), "Bo=25 Ann=18 Di=25 Cy=18");
    }

    void aClassThatSitsOutARoundHasNothingToCome() {
        const Scenario season = read("Round,Class,Pos,Driver\n1,Pro,1,Ann\n2,Pro,1,Ann\n2,Am,2,Cy\n");
        QVERIFY(isOver(inClass(season, "Am")));
    }

    void importingAgainKeepsPenalties() {
        const QString race = "Round,Pos,Driver,Time\n1,1,Ann,45:00.000\n1,2,Bo,+3.0\n1,3,Cy,+9.0\n";
        Scenario season = read(race.toUtf8());
        season.rounds[0].race().results[0].penalties << Penalty{PenaltyKind::Time, 5};
        applyPenalties(season.rounds[0].race());
        QCOMPARE(plus(season, race).rounds, season.rounds);
        QCOMPARE(plus(season, "Bo\nAnn\nCy", {{"round", "1"}}).rounds, season.rounds);
        QCOMPARE(bulletinOn(season, Topic::Race, 1).lines[0].gap, "45:03.000");
    }

    void poleIsTypedLikeTheFastestLap() {
        const Scenario roster = read("No,Driver\n6,Ann Lee\n3,Bo Pole\n");
        for (const char* order : {"6 pole, 3 FL", "Ann Lee (pole)\nBo Pole FL", "6\n3 FL\nPole: Ann Lee"}) {
            const Table results = tableOf(any(plus(roster, order)), "results");
            QCOMPARE(columnOf(results, "driver") + ' ' + columnOf(results, "pole"),
                     "Ann Lee|Bo Pole true|false");
        }
    }

    void typedPointsAreNeverLost() {
        const auto saved = [](const QByteArray& own) {
            Scenario season = read(
                scenarioText("championship", R"("points": {"racePoints": [7, 3]}, "ownPoints": )" + own));
            trySystem(season, *presetFor(1991));
            return read(writeScenario(any(season)));
        };
        QCOMPARE(formatPoints(saved("2025").ownSystem.racePoints), "7 3");
        const Scenario both = saved(R"({"racePoints": [1]})");
        QCOMPARE(formatPoints(both.ownSystem.racePoints) + ';' +
                     formatPoints(both.spareSystem.value().racePoints),
                 "1;7 3");
    }

    void aChangedRealSeasonSaysSo() {
        const Scenario real = read("year,round,position,driver\n1999,1,1,Ann\n1999,1,2,Bo\n");
        const auto heading = [](const Scenario& season) {
            return bulletinOn(read(writeScenario(any(season))), Topic::Drivers, wholeSeason).heading;
        };
        QCOMPARE(heading(plus(real, "year,round,position,driver\n1999,2,1,Ann\n")), "Drivers' standings");
        QCOMPARE(heading(plus(real, "Bo\nAnn")), "What if: Drivers' standings");
        Scenario rescored = real;
        trySystem(rescored, *presetFor(2025));
        QCOMPARE(heading(rescored), "Drivers' standings, on 2025's points");
    }

    void aCalendarAndTheNextSeason() {
        const Scenario season = *withCalendar(club(), "1. Spa\nRound 2: Monza\n\nImola\n24 Hours\nSpa\n");
        QCOMPARE(season.rounds.size(), 5);
        QCOMPARE(season.rounds[3].name, "24 Hours");
        const Scenario next = nextSeason(season);
        QVERIFY(roundsRun(next) == 0 && next.rulings.isEmpty() && next.drivers.size() == 4);
        QVERIFY(next.ownSystem == season.ownSystem && next.rounds[0].sessions[1].name == "Heat");
        QCOMPARE(columnOf(tableOf(any(season), "champions"), "status"), "leader|leader|leader|leader");
    }

    void erasingSaysWhosePointsChange() {
        const std::vector<PointsChange> changes =
            changesOnErasing(read("Pos,Driver\n1,Ann\n2,Bo\n3,Cy\n"), "bo");
        QCOMPARE(changes.size(), 1U);
        QVERIFY(changes[0].name == "Cy" && changes[0].before == 15 && changes[0].after == 18);
    }

    void needsMatchBruteForce() {
        const QList<Session> results = everyResult();
        int checked = 0;
        for (int seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const Scenario season = runIn(random, 2);
            const int next = roundsRun(season);
            for (const Need& need : titleNeeds(season, wholeSeason, 3)) {
                const auto pointsOf = [&need](const Standings& table) {
                    return std::ranges::find(table, need.driver, &Standing::index)->points;
                };
                Scenario played = season;
                bool isWinningEnough = true;
                bool canSettleNext = false;
                for (const Session& first : results) {
                    bool isSure = true;
                    for (const Session& second : results) {
                        played.rounds[next].race() = first;
                        played.rounds[next + 1].race() = second;
                        const Standings table = standings(played, Title::Drivers);
                        const bool isChampion = table[0].index == need.driver && table[1].position != 1;
                        const auto wins = [&need](const Session& race) {
                            return race.results[0].position == 1 &&
                                   race.results[0].driver.toInt() == need.driver;
                        };
                        isWinningEnough &= isChampion || !wins(first) || !wins(second);
                        isSure &= isChampion;
                        const Fraction total = pointsOf(table);
                        if (need.points &&
                            (total > *need.points || (total == *need.points && !need.mustExceed)))
                            QVERIFY(isChampion);
                    }
                    canSettleNext |= isSure;
                }
                QCOMPARE(need.isWinningEnough, isWinningEnough);
                QCOMPARE(need.earliestRound == next, canSettleNext);
                ++checked;
            }
        }
        QVERIFY(checked > 12);
    }

    void aDriverWhoHasLeftIsNoContender() {
        const AnyScenario any = fromText("round,pos,driver\n1,1,Ann\n1,2,Bob\n3,,Ann");
        Scenario season = any.as<Scenario>();
        QCOMPARE(titleNeeds(season, wholeSeason, 9).size(), 2);
        season.drivers[1].hasLeft = true;
        QCOMPARE(titleNeeds(season, wholeSeason, 9).size(), 1);
    }

    void chancesUseOnlyThePastAndRespectTheRules() {
        for (int seed = 0; seed < 6; ++seed) {
            Random random(seed);
            Scenario season = runIn(random, 0);
            addRound(season, "Last");
            season.rounds.last().race() = season.rounds.first().race();
            const auto before = static_cast<int>(season.rounds.size()) - 1;
            const std::vector<double> chances = titleChances(season, before).byDriver;
            clearResults(season.rounds.last());
            QCOMPARE(titleChances(season).byDriver, chances);
            QVERIFY(qFuzzyCompare(std::accumulate(chances.begin(), chances.end(), 0.0), 1.0));
            for (const Contender& contender : titleRace(season)) {
                QCOMPARE(chances[contender.driver] > 0, contender.canWin);
                QCOMPARE(chances[contender.driver] == 1,
                         contender.canWin && isSettled(season, Title::Drivers));
            }
        }
    }

    void nobodyIsChampionUntilTheCalendarIsWhole() {
        Scenario season = read("Pos,Driver\n1,Ann\n2,Bo\n");
        QCOMPARE(columnOf(tableOf(any(season), "champions"), "status"), "leader");
        VERIFY_CONTAINS(titleReport(season, wholeSeason).sentences.at(0).english(), "how many rounds");
        QVERIFY(read(writeScenario(any(season))).isCalendarOpen);

        season =
            fromText(writeScenario(any(season)), {.settings = {{"wholeCalendar", "true"}}}).as<Scenario>();
        QCOMPARE(columnOf(tableOf(any(season), "champions"), "status"), "champion");
        season = plus(season, "Pos,Driver\n1,Ann\nDNF,Bo\n");
        QCOMPARE(columnOf(tableOf(any(season), "champions"), "status"), "leader");
    }

    void aRivalWhoHasLeftScoresNoMore() {
        Scenario season = *withCalendar(read("Pos,Driver\n1,Ann\n2,Bo\n"), "Last");
        season.system = season.ownSystem = plainSystem({10, 6});
        season.drivers[0].hasLeft = true;
        // Bo needs 5 points to pass Ann's 10, wherever she might have finished.
        QCOMPARE(columnOf(tableOf(any(season), "clinch"), "finish"), "DNF|1|2");
    }

    /// Ann leads by 3. From fifth down she may even finish just behind Bo.
    void finishingAheadIsEnoughAsFarDownAsItHolds() {
        Scenario season =
            read("Round,Pos,Driver\n1,3,Ann\n1,4,Bo\n1,DNF,Cy\n1,DNF,Di\n1,DNF,Ed\n1,DNF,Fay\n");
        season.system = season.ownSystem = plainSystem({25, 18, 13, 10, 8, 6});
        for (const char* other : {"cy", "di", "ed", "fay"})
            season.rulings << Ruling{.action = RulingAction::Exclude, .subject = other};
        QCOMPARE(titleReport(*withCalendar(season, "Last"), wholeSeason).sentences.at(0).english(),
                 "Ann is champion by finishing ahead of Bo, in P6 or better.");
    }

    void aLevelFinaleIsOneSentence() {
        Scenario season =
            read("Round,Pos,Driver\n1,1,Ann\n1,2,Bo\n1,DNF,Cy\n1,DNF,Di\n1,DNF,Ed\n2,DNF,Ann\n2,3,Bo\n");
        season.system = season.ownSystem = plainSystem({10, 6, 4});
        season.rulings << Ruling{.action = RulingAction::Exclude, .subject = "cy"}
                       << Ruling{.action = RulingAction::Exclude, .subject = "di"}
                       << Ruling{.action = RulingAction::Exclude, .subject = "ed"};
        season = *withCalendar(season, "Last");
        const TitleReport report = titleReport(season, wholeSeason);
        QCOMPARE(report.sentences.at(0).english(),
                 "Ann is champion by finishing ahead of Bo, or if neither scores.");
        QCOMPARE(report.sentences.at(1).english(),
                 "Bo is champion by finishing ahead of Ann, in P3 or better.");
    }
};

PLAYBENCH_SUITE(ChampionshipLeagueTest)

} // namespace playbench::test

#include "championship_league_test.moc"
