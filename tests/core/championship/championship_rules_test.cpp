#include "core/championship/model/edits.h"
#include "core/championship/model/sessions.h"
#include "core/championship/search/chances.h"
#include "core/championship/search/clinch.h"
#include "core/championship/search/outlook.h"
#include "core/championship/tables/title_report.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {

using namespace championship;

class ChampionshipRulesTest : public QObject {
    Q_OBJECT

    QMap<int, AnyScenario> seasons_;

    /// Each is read once, since that takes a second under the sanitizers.
    AnyScenario realSeason(int year) {
        if (!seasons_.contains(year))
            seasons_[year] =
                must(loadPaths({referencePath(QString("championship/results/%1.csv").arg(year))}));
        return seasons_[year];
    }

    /// Rows are "round,position,driver,team,fastest_lap,eligible".
    static AnyScenario league(const QByteArray& rows, const QString& points) {
        return fromText("round,position,driver,team,fastest_lap,eligible\n" +
                            QByteArray(rows).replace(' ', '\n'),
                        {.settings = {{"points", points}}});
    }

    static QString ranking(const AnyScenario& season, const QString& table = "drivers",
                           const Settings& settings = {}) {
        QStringList lines;
        for (const DataRow& row : rowsOf(toCsv(tableOf(season, table, settings))))
            lines << row["position"] + row[table.chopped(1)] + '=' + row["points"];
        return lines.join(' ');
    }

    template <class Change>
    static AnyScenario changed(AnyScenario season, Change change) {
        change(std::any_cast<Scenario&>(season.value));
        return season;
    }

private slots:
    void theExam() {
        const AnyScenario exam = example("championship-exercise");
        QCOMPARE(columnOf(tableOf(exam, "drivers"), "points"),
                 "226|200|157|107|104|82|49|43|28|27|22|18|11|6|3|0|0|0|0|0|0|0");
        QCOMPARE(columnOf(tableOf(exam, "teams"), "points"), "269|261|249|129|109|31|24|11|0|0|0");
        QCOMPARE(
            toCsv(tableOf(exam, "champions")),
            "title,name,given_name,surname,team,country,points,status\r\n"
            "drivers,Kimi "
            "Raikkonen,Kimi,Raikkonen,Lotus,Finlandia,226,champion\r\nteams,Lotus,,,Lotus,,269,champion\r\n");
        QCOMPARE(lookUp(tableOf(exam, "drivers"), "number", "17", "surname"), "Bottas");
        QCOMPARE(columnOf(tableOf(exam, "problems"), "where"),
                 "Round 9 (Alemania)|Round 9 (Alemania)|Round 14 (Corea del Sur)|Round 14 (Corea del Sur)");
    }

    void sharedCars() {
        const QByteArray rows = "1,1,A,X 1,1,B,X 1,2,A,X 1,2,C,X,1 1,DNF,D,Y,1";
        QCOMPARE(ranking(league(rows, "1955")), "1A=7 2B=4 3C=3.5 4D=0.5");
        QCOMPARE(ranking(league(rows, "1956")), "1A=4 1B=4 3C=3.5 4D=0.5");
        QCOMPARE(ranking(league(rows, "1960"), "teams"), "1X=0 1Y=0");
    }

    void eligibility() {
        const AnyScenario season = league("1,1,A,X,,skip 1,2,B,X,,driver 1,3,C,Y,,no 1,4,D,Y", "10,6,4");
        QCOMPARE(ranking(season), "1B=10 2D=4 3C=0 4A=0");
        QCOMPARE(ranking(season, "teams"), "1Y=4 2X=0");
    }

    void fastestLapLimitAndBestCar() {
        QCOMPARE(ranking(league("1,1,A,X 1,11,B,X,1 2,1,A,X,1", "2019"), "teams"), "1X=51");
        QCOMPARE(ranking(league("1,1,A,X 1,2,B,X 1,3,C,Y", "1962"), "teams"), "1X=9 2Y=4");
    }

    void droppedResults() {
        const AnyScenario season = league("1,1,A 1,2,B 2,2,A 2,1,B 3,3,A 4,1,A 4,2,B", "9,6,4");
        QCOMPARE(ranking(changed(
                     season, [](Scenario& next) { next.system.bestResults = *parseBestResults("1/2 1/2"); })),
                 "1A=18 2B=15");
        const AnyScenario dropped = changed(season, [](Scenario& next) { next.system.dropWorst = 1; });
        QCOMPARE(ranking(dropped), "1A=24 2B=21");
        QCOMPARE(columnOf(tableOf(dropped, "drivers"), "dropped"), "4|0");
        QCOMPARE(tableOf(dropped, "grid").tags(0, "r3"), (QStringList{"podium", "dropped"}));
    }

    void polesBonusesAndScales() {
        const AnyScenario season =
            fromText("round,position,driver,team,pole,bonus,scale\n1,1,A,X,,-2,0.5\n1,2,B,Y,yes,,0.5\n",
                     {.settings = {{"points", "10,6"}}});
        QCOMPARE(ranking(changed(season, [](Scenario& next) { next.system.polePoints = 1; })), "1B=3.5 2A=3");
    }

    void tiesAreExplained() {
        const Table drivers = tableOf(league("1,1,A 1,2,B 2,2,B 2,3,A", "3,2,1"), "drivers");
        QCOMPARE(columnOf(drivers, "position"), "1|2");
        QCOMPARE(drivers.explain(1, "position").english(),
                 "Level on 4 points: A is ahead of B on countback, with more finishes in place 1 (1 to 0).");
    }

    void theScoringTieBreakIsForThoseWithPoints() {
        const AnyScenario season = fromText(scenarioText("championship", R"(
            "points": {"racePoints": [3, 2], "dropWorst": 1, "tieBreak": "scoring"},
            "drivers": [{"id": "a", "name": "a"}, {"id": "b", "name": "b"}],
            "rounds": [{"id": "r", "name": "R", "race": {"results": [
                {"position": 1, "driver": "a"}, {"position": 2, "driver": "b"}]}}])"));
        QCOMPARE(columnOf(tableOf(season, "drivers"), "position"), "1|1");
    }

    void rulings() {
        const auto ruled = [](RulingAction action, const QString& round, const Settings& settings = {}) {
            return ranking(changed(league("1,1,A,X 1,2,B,Y 2,1,A,X 2,2,B,Y", "10,6"),
                                   [&](Scenario& next) {
                                       next.rulings << Ruling{Title::Teams, action, "x", round, -9};
                                   }),
                           "teams", settings);
        };
        QCOMPARE(ruled(RulingAction::Adjust, {}), "1Y=12 2X=11");
        QCOMPARE(ruled(RulingAction::Adjust, {}, {{"afterRound", "1"}}), "1X=10 2Y=6");
        QCOMPARE(ruled(RulingAction::Exclude, {}), "1Y=12 X=0");
        QCOMPARE(ruled(RulingAction::Unrank, {}), "1Y=12 X=20");
        QCOMPARE(ruled(RulingAction::Reset, "r1"), "1Y=12 2X=10");
        QCOMPARE(ruled(RulingAction::Reset, "r1", {{"afterRound", "1"}}), "1X=10 2Y=6");
        QCOMPARE(ruled(RulingAction::Void, "r2"), "1Y=12 2X=10");
    }

    void theTitleRaceCountsTheTieBreak() {
        const AnyScenario season = changed(league("1,1,A 1,2,B 1,3,C 2,1,B 2,2,A 2,3,C 3,1,A 3,2,C", "4,2,1"),
                                           [](Scenario& next) { addRound(next, "last"); });
        const Table title = tableOf(season, "title");
        QCOMPARE(columnOf(title, "max_points"), "14|10|8");
        // B would draw level with A on points and wins, and then on second places.
        QCOMPARE(columnOf(title, "can_win"), "true|true|false");
        QCOMPARE(columnOf(tableOf(season, "title", {{"afterRound", "1"}}), "can_win"), "true|true|true");
    }

    void theTitleRaceCountsDroppedResultsAndSprints() {
        const auto canWin = [](const AnyScenario& season, const auto& change) {
            return columnOf(tableOf(changed(season,
                                            [&](Scenario& next) {
                                                addRound(next, "last");
                                                change(next);
                                            }),
                                    "title"),
                            "can_win");
        };
        const auto unchanged = [](Scenario&) {};
        // A has 18. B can reach 21, but only 15 of them count as the best two.
        const AnyScenario close = league("1,1,A 1,2,B 2,1,A 2,2,B", "9,6");
        QCOMPARE(canWin(close, unchanged), "true|true");
        QCOMPARE(canWin(close, [](Scenario& next) { next.system.bestResults = *parseBestResults("2"); }),
                 "true|false");
        // A leads by 32. A race pays 26 at most, and a sprint 8 more.
        const AnyScenario wide = league("1,1,A 1,2,B 2,1,A 2,DNF,B", "2023");
        QCOMPARE(canWin(wide, unchanged), "true|false");
        QCOMPARE(canWin(wide, [](Scenario& next) { addSession(next.rounds.last(), SessionType::Sprint); }),
                 "true|true");
    }

    void anotherSystemMayCrownAnotherChampion() {
        // Two wins against three second places: 20 to 18 in 1991, and 50 to 54 in 2025.
        const AnyScenario season = league("1,1,A 1,2,B 2,1,A 2,2,B 3,1,C 3,2,B 3,DNF,A", "1991");
        QCOMPARE(ranking(season), "1A=20 2B=18 3C=10");
        const Table systems = tableOf(season, "systems");
        QCOMPARE(lookUp(systems, "system", "2025", "champion"), "B");
        QCOMPARE(lookUp(systems, "system", "2025", "margin"), "4");
    }

    void whatEachNeedsIsSaidInWords() {
        const auto beforeTheLastRace = [](const QByteArray& rows) {
            Scenario season = league(rows, "10,6,4,3").as<Scenario>();
            addRound(season, "last");
            return season;
        };
        // A has 14 and B 9, and so have their teams, for which 16 are at stake.
        const Scenario open = beforeTheLastRace("1,1,A,X 1,2,B,Y 1,DNF,C,X 1,DNF,D,Y 2,3,A,X 2,4,B,Y");
        const TitleOutlook outlook = titleOutlook(open, wholeSeason);
        const std::vector<Message> drivers = describeClinches(open, outlook);
        QCOMPARE(drivers.at(0).english(), "A is champion with P2 or better.");
        QCOMPARE(drivers.at(1).english(), "A is champion with P3 to P4, if B is P2 at best.");
        QCOMPARE(drivers.at(2).english(), "A is champion with no finish, if B is P3 at best.");
        const std::vector<Message> teams = describeTeamMargins(open, outlook);
        QCOMPARE(teams.at(0).english(),
                 "X wins the teams' title in this round if it loses fewer than 5 points to Y.");
        QCOMPARE(teams.at(1).english(),
                 "Y wins the teams' title in this round if it outscores X by more than 5.");
        QVERIFY(!teamChampion(open, wholeSeason));

        // X leads by 32 to 14.
        const Scenario over =
            beforeTheLastRace("1,1,A,X 1,2,C,X 1,3,B,Y 1,4,D,Y 2,1,A,X 2,2,C,X 2,3,B,Y 2,4,D,Y");
        QCOMPARE(describeTeamMargins(over, titleOutlook(over, wholeSeason)).at(0).english(),
                 "X is already teams' champion.");
    }

    void everyOfficialChampionship() {
        NEEDS_REFERENCE_DATA();
        // F1DB departs from countback for these three tied pairs.
        const QStringList swapped{"1998Jan Magnussen", "1998Jarno Trulli",     "1999Olivier Panis",
                                  "1999Jean Alesi",    "1999Pedro de la Rosa", "1999Marc Gené"};
        for (const auto& [name, seasons] : {std::pair{QString("drivers"), 76}, {"teams", 68}}) {
            QMap<int, Table> tables;
            for (const DataRow& row :
                 rowsOf(bytesOf(referencePath("championship/official/" + name + ".csv")))) {
                const int year = row["season"].toInt();
                if (!tables.contains(year))
                    tables[year] = tableOf(realSeason(year), name);
                if (year == 2018 && row["position"] == "EX")
                    continue;
                const auto cell = [&](const QString& column) {
                    return row["name"] + lookUp(tables[year], name.chopped(1), row["name"], column);
                };
                QCOMPARE(cell("points"), row["name"] + row["points"]);
                if (!swapped.contains(row["season"] + row["name"]))
                    QCOMPARE(cell("position"),
                             row["name"] + (row["position"].toInt() > 0 ? row["position"] : ""));
            }
            QCOMPARE(tables.size(), seasons);
        }
    }

    void championsUnderTodaysPoints() {
        NEEDS_REFERENCE_DATA();
        QList<int> changes;
        for (int year = 1950; year <= 2025; ++year)
            if (lookUp(tableOf(realSeason(year), "systems"), "system", "2025", "champion") !=
                fixedText(tableOf(realSeason(year), "champions").cell(0, "name")))
                changes << year;
        QCOMPARE(changes, (QList<int>{1956, 1964, 1976, 1983, 1984, 1988, 1994, 1999}));
    }

    void chancesBeatNamingTheLeader() {
#ifdef PLAYBENCH_SANITIZED
        QSKIP("It is too slow under the sanitizers.");
#endif
        NEEDS_REFERENCE_DATA();
        double brier = 0;
        int forecasts = 0;
        for (int year = 1991; year <= 2025; ++year) {
            const Scenario season = realSeason(year).as<Scenario>();
            const int champion = standings(season, Title::Drivers).front().index;
            for (const double share : {1.0 / 3, 0.5, 0.75}) {
                const TitleChances chances =
                    titleChances(season, qRound(share * static_cast<double>(season.rounds.size())));
                for (int driver = 0; driver < season.drivers.size(); ++driver)
                    brier += std::pow(chances.byDriver[driver] - (driver == champion ? 1 : 0), 2);
                ++forecasts;
            }
        }
        qInfo("Brier score: %.4f", brier / forecasts);
        QVERIFY(brier / forecasts <= 0.30);
    }

    void theFinaleOf2021IsSaidTheShortWay() {
        NEEDS_REFERENCE_DATA();
        const TitleReport report = titleReport(realSeason(2021).as<Scenario>(), 21);
        QCOMPARE(report.sentences.at(0).english(),
                 "Verstappen is champion by finishing ahead of Hamilton, or if neither scores.");
    }

    void realTitleRaces() {
        NEEDS_REFERENCE_DATA();
        const auto contenders = [this](int year, int round) {
            QStringList names;
            for (const DataRow& row :
                 rowsOf(toCsv(tableOf(realSeason(year), "title", {{"afterRound", QString::number(round)}}))))
                if (row["can_win"] == "true")
                    names << row["driver"];
            return names.join(", ");
        };
        QCOMPARE(contenders(1988, 15), "Ayrton Senna");
        QCOMPARE(contenders(2023, 16), "Max Verstappen, Sergio Pérez");
    }
};

PLAYBENCH_SUITE(ChampionshipRulesTest)

} // namespace playbench::test

#include "championship_rules_test.moc"
