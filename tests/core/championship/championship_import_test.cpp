#include "core/championship/tables/tables.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {

using namespace championship;

class ChampionshipImportTest : public QObject {
    Q_OBJECT

    static QString totals(const AnyScenario& season) {
        QStringList lines;
        for (const DataRow& row : rowsOf(toCsv(tableOf(season, "drivers"))))
            lines << row["driver"] + '=' + row["points"];
        return lines.join(' ');
    }

    static AnyScenario sample(QStringList names, const ImportOptions& options = {}) {
        return must(
            loadPaths(names.replaceInStrings(QRegularExpression("^"), referencePath("championship/samples/")),
                      options));
    }

private slots:
    void aYearBringsItsRulesUnlessToldNot() {
        const QByteArray csv =
            "season,round,position,driver,team\n2007,1,1,Ann,McLaren\n2007,1,2,Bob,Other\n";
        QCOMPARE(columnOf(tableOf(fromText(csv), "teams"), "points"), "8|0");
        QCOMPARE(columnOf(tableOf(fromText(csv, {.settings = {{"historic", "false"}}}), "teams"), "points"),
                 "25|18");
        QCOMPARE(totals(fromText("year,round,pos,driver\n2021,12,1,Ann")), "Ann=12.5");
        QVERIFY(codesOf(fromText("year,round,pos,driver\n2040,1,1,Ann").notes).contains("newest-preset"));
        VERIFY_CONTAINS(errorsOf(tryText(csv + "2008,1,1,Ann,X")), "several seasons");
    }

    void aLeagueIsAskedBeforeItGetsThatYearsHalfPoints() {
        const QByteArray csv = "year,round,pos,driver\n2009,1,1,Ann\n2009,2,1,Ann\n";
        QCOMPARE(suggestionsOf(tryText(csv)), QStringList{"historic=false"});
        QCOMPARE(totals(fromText(csv, {.settings = {{"historic", "false"}}})), "Ann=50");
        QCOMPARE(totals(fromText(QByteArray(csv).replace("Ann", "J. Button"))), "J. Button=15");
    }

    void standingsAndTwinColumnsAreAskedAbout() {
        const QByteArray standings = "Pos,Driver,Points\n1,Ann,310\n2,Bob,280\n";
        VERIFY_CONTAINS(errorsOf(tryText(standings)), "Is it one race?");
        QCOMPARE(tableOf(fromText(standings, {.format = "results"}), "results").rowCount, 2);
        const QByteArray twins = "Race,Pos,Driver,Pos\nMar,2,Ann,1\nMar,1,Bob,2\n";
        QCOMPARE(suggestionsOf(tryText(twins)), QStringList{"position=#2"});
        QCOMPARE(totals(fromText(twins, {.columns = {{"position", "#4"}}})), "Ann=25 Bob=18");
    }

    void aNumberThatTwoHaveIsAskedAbout() {
        const AnyScenario season =
            fromText("race,pos,no,driver\nMar,1,7,Ann\nMar,2,8,Bob\nSol,1,7,Cy\nSol,2,8,Bob\n");
        const Input order{"Rio", "8 7"};
        QCOMPARE(suggestionsOf(addInputs(season, {order}, {})), QStringList{"7=Cy"});
        QCOMPARE(totals(must(addInputs(season, {order}, {.aliases = {{"7", "Cy"}}}))), "Bob=61 Cy=43 Ann=25");
    }

    void theResultsTableImportsAgain() {
        for (const char* name : {"championship-exercise", "championship-league"}) {
            const QByteArray csv = toCsv(tableOf(example(name), "results"));
            QCOMPARE(toCsv(tableOf(fromText(csv), "results")), csv);
        }
        const QByteArray grid = toCsv(tableOf(example("championship-exercise"), "grid"));
        QCOMPARE(totals(fromText(grid, {.settings = {{"points", "exercise"}}})),
                 totals(example("championship-exercise")));
    }

    void aWhatIfImportsAgainUnderItsOwnPoints() {
        QByteArray csv = "season,round,position,driver\n";
        for (int place = 1; place <= 12; ++place)
            csv += QString("1988,1,%1,D%1\n").arg(place).toUtf8();
        const QByteArray results =
            toCsv(tableOf(fromText(csv, {.settings = {{"points", "2025"}}}), "results"));
        const AnyScenario again = fromText(results);
        QCOMPARE(toCsv(tableOf(again, "results")), results);
        QCOMPARE(again.as<Scenario>().ownSystem.name, "1988");
        // Points that fit no year change nothing.
        QVERIFY(
            totals(fromText(QByteArray(results).replace(",yes,25,", ",yes,99,"))).startsWith("D1=9 D2=6"));
    }

    void aRepeatedPlaceOrDriverIsAskedAbout() {
        for (const bool isOrder : {false, true}) {
            const auto read = [isOrder](const QByteArray& rows, const Settings& settings = {}) {
                ImportOptions options{.settings = settings};
                options.format = isOrder ? "order" : "";
                return tryText(isOrder ? QByteArray(rows).replace(",", ". ") : "position,driver\n" + rows,
                               options);
            };
            const QByteArray tie = "1,Ann\n2,Bob\n2,Cy\n3,Di\n";
            QCOMPARE(suggestionsOf(read(tie)), QStringList{"tied=order"});
            QCOMPARE(totals(must(read(tie, {{"tied", "order"}}))), "Ann=25 Bob=18 Cy=15 Di=12");
            QCOMPARE(totals(must(read(tie, {{"tied", "shared"}}))), "Ann=25 Di=15 Bob=0 Cy=0");
            QVERIFY(!read(tie, {{"tied", "maybe"}}));
            const QByteArray twice = "1,Ann\n2,Bob\n3,Ann\n4,Di\n";
            QCOMPARE(suggestionsOf(read(twice)), QStringList{"twice=best"});
            const AnyScenario best = must(read(twice, {{"twice", "best"}}));
            QCOMPARE(totals(best), "Ann=25 Bob=18 Di=12");
            QVERIFY(!codesOf(problemsOf(best)).contains("listed-twice"));
            QCOMPARE(totals(must(read(twice, {{"twice", "both"}}))), "Ann=40 Bob=18 Di=12");
        }
    }

    void slipsThatChangeTheStandingsAreWarnedOf() {
        const QByteArray races = "race,position,driver\nMonza,1,Ann\nMonza,2,Bob\n";
        QVERIFY(codesOf(problemsOf(fromText(races + "Monza,2,Cy\n", {.settings = {{"tied", "shared"}}})))
                    .contains("shared-position"));
        QVERIFY(!codesOf(problemsOf(fromText(races + "Monza,2,Cy\n", {.settings = {{"points", "1955"}}})))
                     .contains("shared-position"));
        const AnyScenario season = must(loadScenario(
            {{"r.csv", races}, {"sprint.csv", "race,position,driver\nMonsa,1,Bob\nMonsa,2,Ann\n"}}));
        QCOMPARE(codesOf(season.notes).count("sprint-without-race"), 1);
        VERIFY_CONTAINS(lookUp(tableOf(season, "problems"), "code", "sprint-without-race", "message"),
                        "Did you mean “Monza”?");
    }

    void aSavedSeasonTakesOneMoreRace() {
        const Input saved{"s.playbench",
                          writeScenario(fromText("race,position,driver\nSpa,1,Ann\nSpa,2,Bob\n"))};
        QCOMPARE(totals(must(loadScenario({saved, {"rome.txt", "Bob\nAnn DNF\n"}}))), "Bob=43 Ann=25");
        QCOMPARE(totals(must(loadScenario({saved, {"t.csv", "race,position,driver\nRome,1,Ann\n"}}))),
                 "Ann=50 Bob=18");
        QCOMPARE(totals(must(loadScenario({saved, {"new.csv", "number,name\n9,Cy\n"}, {"rome.txt", "9"}}))),
                 "Ann=25 Cy=25 Bob=18");
        VERIFY_CONTAINS(errorsOf(loadScenario({saved, saved})), "cannot be joined");
        QCOMPARE(codesOf(must(loadScenario({saved}, {.settings = {{"historic", "false"}}})).notes),
                 QStringList{"import-setting"});
    }

    void aScrapeWithItsSprints() {
        const AnyScenario season = must(loadScenario(
            {{"b.csv", "Track,Position,Driver,Points\nSpa,1,Bob Ray RAY,8\nSpa,2,Ann Lee LEE,7\n"},
             {"a.csv", "Track,Position,Driver,Points\nRome,1,Ann Lee,25\nRome,DQ,Bob Ray,0\nSpa,1,Ann "
                       "Lee,25\nSpa,2,Bob Ray,18\n"}}));
        QCOMPARE(toCsv(tableOf(season, "grid")),
                 "driver,r1,r2,r2_sprint\r\nAnn Lee,1,1,2\r\nBob Ray,DSQ,2,1\r\n");
    }

    void pointsRecoverWhatTheSourceLacks() {
        const AnyScenario season =
            fromText("year,round,pos,driver,points\n1955,1,1,A,8\n1955,1,2,B,7\n1955,1,3,C,4\n"
                     "1955,2,1,A,4\n1955,2,2,B,3\n1955,2,3,C,2\n1955,3,1,A,0\n1955,3,2,B,8\n1955,3,3,C,"
                     "6\n1955,4,1,A,3\n");
        QCOMPARE(totals(season), "A=20 B=18 C=12");
        QCOMPARE(codesOf(season.notes),
                 (QStringList{"historic", "inferred", "inferred", "inferred", "points-differ"}));
        QCOMPARE(totals(fromText("race,pos,driver,pts\nx,1,A,40\nx,2,B,35\ny,1,B,40\ny,2,C,35\n")),
                 "B=75 A=40 C=35");
    }

    void whatSurroundsTheResultsIsNotTakenForThem_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("counts that look like places")
            << QByteArray("Pos,Driver,Laps,Grid,Stops\n1,Ann,50,2,1\n2,Bob,50,1,2\n");
        QTest::newRow("a ruler") << QByteArray("Pos,Driver\n---,---\n1,Ann\n2,Bob\n");
        QTest::newRow("a teams' table below")
            << QByteArray("Pos,Driver,Team\n1,Ann,X\n2,Bob,Y\n\nPos,Team,Points\n1,X,25\n");
        QTest::newRow("a list's heading") << QByteArray("Driver\nAnn\nBob\n");
    }

    void whatSurroundsTheResultsIsNotTakenForThem() {
        QFETCH(const QByteArray, text);
        QCOMPARE(totals(fromText(text, {.kind = "championship"})), "Ann=25 Bob=18");
    }

    void aMisplacedOrUnknownHeaderLosesNoResult() {
        const ImportOptions options{.kind = "championship"};
        VERIFY_CONTAINS(errorsOf(tryText("1,Ann\nPos,Driver\n2,Bob\n", options)),
                        "stands above the headings");
        VERIFY_CONTAINS(errorsOf(tryText("Art,Wer,Wo\nrace,Ann,1\nrace,Bob,2\n", options)),
                        "line 1: No column was recognised as “driver”");
    }

    void grids() {
        const AnyScenario season = fromText(
            "Pos,Driver,Team,AUS,BEL,Total\n1,Ann,X,1PF,31,40\n2,Bob,Y,Ret P,1†,25\n3,Cy,Y,DNFF,,0\n");
        QCOMPARE(columnOf(tableOf(season, "results"), "position"), "1|DNF|DNF|1|31");
        QCOMPARE(columnOf(tableOf(season, "results"), "fastest_lap"), "true|false|true|false|false");
        VERIFY_CONTAINS(errorsOf(tryText("Driver,AUS,BEL\nAnn,1P,31\nBob,2,Ret2\n")),
                        "line 3, column “BEL”: “Ret2” seems to have a sprint's place");

        const QByteArray doubtful = "Driver,AUS,BEL\nAnn,10,6\nBob,6,10\nCy,4,4\n";
        VERIFY_CONTAINS(errorsOf(tryText(doubtful)), "positions or points");
        QCOMPARE(totals(fromText(doubtful, {.settings = {{"cells", "points"}}})), "Ann=16 Bob=16 Cy=8");
        QCOMPARE(totals(fromText(doubtful, {.settings = {{"cells", "positions"}}})), "Cy=24 Ann=9 Bob=9");
    }

    void aGridsColumnsMayComeInAnyOrder() {
        QCOMPARE(totals(fromText("AUS,BEL,ITA,Driver,Pos\n1,1,1,Ann,1\n2,Ret,2,Bob,2\n")), "Ann=75 Bob=36");
        QCOMPARE(totals(fromText("Driver,Pos,AUS,BEL,ITA\nAnn,1,1,1,1\nBob,2,2,Ret,2\n")), "Ann=75 Bob=36");
        QCOMPARE(suggestionsOf(tryText("AUS,Driver,BEL\n1,Ann,1\n2,Bob,2\n")), QStringList{"results=BEL"});
        QCOMPARE(suggestionsOf(tryText("Driver,Mar,Sol,Stars,Penalty\nEva,1,2,0,\nTom,2,1,3,5")),
                 QStringList{"results=Mar\nSol"});
        QCOMPARE(totals(fromText("Driver,Pos,Quali,Start\nAnn,1,2,2\nBob,2,1,1\n")), "Ann=25 Bob=18");
        QCOMPARE(totals(fromText("Meeting,Heat,Driver,Pos\n1,1,Ann,1\n1,1,Bob,2\n")), "Ann=25 Bob=18");
    }

    void aRosterAndOneMoreRace() {
        const Input roster{"roster.csv", "number,name,team\n7,Ann Lee,X\n8,Bob Ray,Y\n"};
        QCOMPARE(totals(must(loadScenario({roster}))), "Ann Lee=0 Bob Ray=0");
        const AnyScenario season =
            must(loadScenario({roster, {"spa.txt", "8 99 7"}, {"rome.txt", "1. Lee FL\nRay (DNF)\n"}}));
        QCOMPARE(totals(season), "Ann Lee=40 Bob Ray=25 #99=18");
        QVERIFY(codesOf(problemsOf(season)).contains("unknown-number"));
        QCOMPARE(totals(must(loadScenario({roster, {"r.csv", "round,position,number\n1,1,8\n"}}))),
                 "Bob Ray=25 Ann Lee=0");
    }

    void aRosterChangesOnlyWhatItStates() {
        const Input saved{
            "s.playbench",
            writeScenario(
                fromText("race,pos,driver,given_name,surname,number\nSpa,1,Zhou Guanyu,Guanyu,Zhou,24\n"))};
        const AnyScenario season =
            must(loadScenario({saved, {"r.csv", "Driver,Team\nzhou guanyu,Red\nAnn Lee,Red\n"}}));
        QCOMPARE(columnOf(tableOf(season, "drivers"), "surname"), "Zhou|Lee");
        QCOMPARE(columnOf(tableOf(season, "drivers"), "number"), "24|");
        QCOMPARE(toCsv(tableOf(season, "teams")),
                 "position,team,points,wins,change,gap,remarks\r\n1,Red,25,1,,0,\r\n");
        QCOMPARE(columnOf(tableOf(must(loadScenario({saved, {"o.csv", "Fecha,Pos,Driver\nRome,1,Ann\n"}},
                                                    {.columns = {{"race", "Fecha"}}})),
                                  "drivers"),
                          "surname"),
                 "Zhou|Ann");
    }

    void shortRowsTypedByHandAreNoNotes() {
        QCOMPARE(totals(fromText("Driver, Team, Country\nAnn Lee, X, Peru\n\nBob Ray, red\n")),
                 "Ann Lee=0 Bob Ray=0");
        QCOMPARE(totals(fromText("Driver,Team,Country\nAnn Lee,X,Peru\nBob Ray, Red Star\n")),
                 "Ann Lee=0 Bob Ray=0");
    }

    void theExamsListsAsPrinted() {
        const QByteArray text = "Pilotos = [[1,\"Vettel\",\"Sebastian\",\"Red Bull\",\"Alemania\"] "
                                "[17,\"Valtteri\",\"Bottas\",\"Williams\",\"Finlandia\"]]\n"
                                "Carreras = [[\"Australia\",[17,1]], [\"Brasil\",[17,1]]";
        QCOMPARE(totals(fromText(text)), "Valtteri Bottas=50 Sebastian Vettel=36");
        VERIFY_CONTAINS(errorsOf(tryText(text + "\n[\"Japon\",[1,x]]")), "line 3");
    }

    void anErgastFolder() {
        const AnyScenario season = must(loadScenario(
            {{"results.csv", "resultId,raceId,driverId,constructorId,positionText,points,rank\n1,9,1,5,1,26,"
                             "1\n2,9,2,5,R,0,\\N\n3,8,2,5,1,25,NULL\n"},
             {"races.csv",
              "raceId,year,round,circuitId,name\n9,2019,2,1,B Grand Prix\n8,2019,1,2,A Grand Prix\n"},
             {"drivers.csv", "driverId,driverRef,forename,surname\n1,a,Ann,Lee\n2,b,Bob,Ray\n"},
             {"constructors.csv", "constructorId,constructorRef,name\n5,x,X\n"},
             {"status.csv", "statusId,status\n1,Finished\n"}}));
        QCOMPARE(toCsv(tableOf(season, "grid")), "driver,r1,r2\r\nAnn Lee,,1\r\nBob Ray,1,DNF\r\n");
        QCOMPARE(totals(season), "Ann Lee=26 Bob Ray=25");
    }

    void ergastsResultsAloneGoByIds() {
        const AnyScenario season =
            fromText("resultId,raceId,driverId,constructorId,number,positionText,points,rank\n"
                     "1,9,4,5,\\N,1,25,\\N\n2,9,6,5,\\N,R,0,\\N\n");
        QCOMPARE(totals(season), "driverId 4=25 driverId 6=0");
        QCOMPARE(codesOf(season.notes).count("missing-file"), 3);
    }

    void jolpicasListsJoinAndEachSaysWhatItLacks() {
        const auto page = [](const QString& list, int total) {
            const QString json = R"({"MRData": {"url": "%1?offset=0", "total": "%2", "RaceTable": {"Races": [
            {"round": "1", "raceName": "Mar", "%1": [
            {"positionText": "1", "Driver": {"givenName": "Eva", "familyName": "Ruiz"}}]}]}}})";
            return Input{list + ".json", json.arg(list).arg(total).toUtf8()};
        };
        const AnyScenario season = must(loadScenario({page("Results", 3), page("SprintResults", 2)}));
        QCOMPARE(codesOf(season.notes).count("missing-pages"), 2);
        QCOMPARE(totals(season), "Eva Ruiz=33");
        QVERIFY(!codesOf(must(loadScenario({page("Results", 1)})).notes).contains("missing-pages"));
    }

    void aPasteIsNamedForItsRoundAndAFileForItself_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("order") << "1. Ann\n2. Bob\n";
        QTest::newRow("table") << "position,driver\n1,Ann\n2,Bob\n";
    }

    void aPasteIsNamedForItsRoundAndAFileForItself() {
        QFETCH(const QString, text);
        const AnyScenario season = fromText("race,position,driver\nMar,1,Bob\nMar,2,Ann\n");
        const auto nameFrom = [&season](const Input& input) {
            return must(addInputs(season, {input}, {})).as<Scenario>().rounds.last().name;
        };
        QCOMPARE(nameFrom(pastedInput(text)), "Round 2");
        QCOMPARE(nameFrom({pastedName(), text.toUtf8()}), pastedName());
    }

    void limits() {
        VERIFY_CONTAINS(
            errorsOf(tryText("round,position,driver\n" + QByteArray("1,1,A\n").repeated(200'001))),
            "the limit is 200000");
        QByteArray crowd = "round,position,driver\n";
        for (int driver = 0; driver <= maxDrivers; ++driver)
            crowd += "1,DNF,d" + QByteArray::number(driver) + '\n';
        VERIFY_CONTAINS(errorsOf(tryText(crowd)), "line 2002: Too many drivers");
    }

    void realSamplesGiveTheOfficialPoints_data() {
        QTest::addColumn<QStringList>("files");
        QTest::newRow("2021") << QStringList{"ergast-2021"};
        QTest::newRow("2025") << QStringList{"Formula1_2025Season_SprintResults.csv",
                                             "Formula1_2025Season_RaceResults.csv"};
        QTest::newRow("1956") << QStringList{"f1db-races-race-results-1956.csv"};
    }

    void realSamplesGiveTheOfficialPoints() {
        NEEDS_REFERENCE_DATA();
        QFETCH(QStringList, files);
        QStringList official;
        for (const DataRow& row : rowsOf(bytesOf(referencePath("championship/official/drivers.csv"))))
            if (row["season"] == QTest::currentDataTag())
                official << row["points"];
        const AnyScenario season = sample(files);
        QCOMPARE(columnOf(tableOf(season, "drivers"), "points").split('|').mid(0, official.size()), official);
        QVERIFY(!codesOf(season.notes).contains("points-differ"));
    }

    void realPartialSamples() {
        NEEDS_REFERENCE_DATA();
        const AnyScenario pages =
            sample({"jolpica-2023-results-page1.json", "jolpica-2023-sprint-page1.json"});
        QCOMPARE(codesOf(pages.notes).count("missing-pages"), 2);
        QCOMPARE(lookUp(tableOf(pages, "grid"), "driver", "Sergio Pérez", "r4_sprint"), "1");
        const AnyScenario grid = sample({"wikipedia-2021-grid-partial.csv"},
                                        {.settings = {{"superscripts", "ignore"}, {"tied", "shared"}}});
        QCOMPARE(lookUp(tableOf(grid, "grid"), "driver", "Valtteri Bottas", "r9"), "31");
        QVERIFY(codesOf(grid.notes).contains("total-differs"));
        QCOMPARE(grid.as<Scenario>().drivers.size(), 21);
        QVERIFY(totals(sample({"ergast-results-backslash-N.csv"})).startsWith("driverId 1=25"));
    }
};

PLAYBENCH_SUITE(ChampionshipImportTest)

} // namespace playbench::test

#include "championship_import_test.moc"
