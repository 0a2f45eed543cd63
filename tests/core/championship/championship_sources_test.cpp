#include "core/championship/model/scenario.h"
#include "core/files/format.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {
namespace {

QString placesOf(const AnyScenario& season) {
    const Table results = tableOf(season, "results");
    QStringList places = columnOf(results, "position").split('|');
    const QStringList drivers = columnOf(results, "driver").split('|');
    for (int row = 0; row < places.size(); ++row)
        places[row] += ' ' + drivers[row];
    return places.join('|');
}

AnyScenario roster() {
    return fromText("Eva Ruiz\t14\tLynx\nTom Oake\t2\tLynx\nLi Wen\t30\tOrca\n");
}

} // namespace

class ChampionshipSourcesTest : public QObject {
    Q_OBJECT

private slots:
    void readsRacingGames_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("race");
        QTest::addColumn<QString>("last");
        QTest::newRow("iRacing") << "iracing.csv" << "Mar Park" << "DSQ";
        QTest::newRow("F1") << "f1game.csv" << "f1game" << "DSQ";
        QTest::newRow("Assetto Corsa") << "ac.json" << "Mar Park" << "DNF";
        QTest::newRow("Competizione") << "acc.json" << "Mar Park" << "DNF";
        QTest::newRow("rFactor") << "rfactor.xml" << "Mar Park" << "DSQ";
    }
    void readsRacingGames() {
        QFETCH(const QString, file);
        QFETCH(const QString, last);
        const Input input = importFixture("championship/" + file);
        const AnyScenario season = must(loadScenario({input}, {.settings = {{"classified", "90"}}}));
        QCOMPARE(placesOf(season), "1 Eva Ruiz|2 Tom Oake|" + last + " Li Wen");
        QCOMPARE(columnOf(tableOf(season, "results"), "fastest_lap"), "false|true|false");
        QTEST(season.as<championship::Scenario>().rounds.first().name, "race");
        QCOMPARE(columnOf(tableOf(must(loadScenario({input, {"again", input.bytes}},
                                                    {.settings = {{"repeat", "add"}, {"classified", "90"}}})),
                                  "drivers"),
                          "points"),
                 "50|36|0");
    }

    void aNumberSignMakesAnotherHeading() {
        const Table results = tableOf(fromText("Race #,Pos,CAR #,Driver,Car\n1,1,14,Eva,Lynx"), "results");
        QCOMPARE(columnOf(results, "number") + columnOf(results, "team"), "14Lynx");
    }

    void aPracticeIsNoRace() {
        VERIFY_CONTAINS(
            errorsOf(tryText(importFixture("championship/ac.json").bytes.replace("RACE", "PRACTICE"))),
            "only a race or a qualifying counts");
    }

    void aFinisherWithNoNameIsNotPassedOver() {
        for (const QString file : {"ac.json", "f1game.csv"}) {
            const QByteArray bytes = importFixture("championship/" + file).bytes.replace("Eva Ruiz", "");
            VERIFY_CONTAINS(errorsOf(tryText(bytes)), "A result needs a driver");
        }
    }

    void readsTablesAsTheyCome_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("places");
        const auto row = [](const char* name, const QByteArray& text, const QString& places) {
            QTest::newRow(name) << text << places;
        };
        row("one race", "Pos,Driver,Stops\n1,Eva,1\n2,Tom,1", "1 Eva|2 Tom");
        row("status", "race,pos,driver,status\nMar,1,Eva,Finished\nMar,2,Tom,Did not finish\nMar,3,Li,DSQ",
            "1 Eva|DNF Tom|DSQ Li");
        row("classified",
            "race,pos,driver,time/retired,pts\nMar,1,Eva,1:30:00,25\nMar,2,Tom,DNF,18\nMar,NC,Li,DNF,0",
            "1 Eva|2 Tom|DNF Li");
        row("status as a gap", "Pos,Driver,Time,Gap\n1,Eva,1:30:00,\n2,Tom,,DNF", "1 Eva|DNF Tom");
        row("missing", "race,pos,driver\nMar,1,Eva\nMar,NA,Tom\nMar,,Li\nSol,,Eva", "1 Eva|NC Tom|NC Li");
        row("FastF1",
            ",DriverId,FullName,Position,ClassifiedPosition,Status\n4,ruiz,Eva "
            "Ruiz,1.0,1,Finished\n5,oake,Tom Oake,2.0,R,Brakes",
            "1 Eva Ruiz|DNF Tom Oake");
        row("lap numbers", "race,pos,driver,fastestLap\nMar,1,Eva,39\nMar,2,Tom,41", "1 Eva|2 Tom");
        row("summary by name", "Driver,Mar,Sol,Best finish,DNFs\nEva,1,2,1,0\nTom,2,1,1,0",
            "1 Eva|2 Tom|1 Tom|2 Eva");
        row("comments",
            "Pilotos = [[1,\"Ruiz\",\"Eva\",\"Lynx\",\"Peru\"]]\nCarreras = [[\"Mar\",[1]], # "
            "[\"Old\",[1]]\n]\n\"\"\"[\"Doc\",[1]]\"\"\"\nprint([\"Piloto\"])",
            "1 Eva Ruiz");
    }
    void readsTablesAsTheyCome() {
        QFETCH(const QByteArray, text);
        QTEST(placesOf(fromText(text)), "places");
    }

    void whatHasNoResultsIsAnError() {
        VERIFY_CONTAINS(errorsOf(tryText("heat,driver,rang,team\nA,Eva,1,Lynx\nB,Eva,2,Lynx")), "“position”");
        VERIFY_CONTAINS(errorsOf(tryText("race,position,driver\nMar,,Eva\nMar,,Tom")), "no results");
        VERIFY_CONTAINS(errorsOf(tryText("heat,position,driver\nA,1,Eva\nA,2,Tom\nB,1,Tom")), "“race”");
    }

    void everyGuessCanBeOverruled() {
        const QByteArray table = "race,pos,driver,car\nMar,1,Eva,Skiff";
        QCOMPARE(tableOf(fromText(table), "teams").rowCount, 1);
        QCOMPARE(tableOf(fromText(table, {.columns = {{"team", ""}}}), "teams").rowCount, 0);
        const QByteArray grid = "Driver,Mar,Wins\nEva,1,2\nTom,21,1";
        QCOMPARE(placesOf(fromText(grid, {.settings = {{"cells", "positions"}}})), "1 Eva|21 Tom");
        QCOMPARE(placesOf(fromText(grid, {.columns = {{"results", "#3"}}})), "1 Tom|2 Eva");
    }

    void f1dbJoinsItsCompanions() {
        const Table results = tableOf(
            must(loadScenario(
                {{"f1db-drivers.csv", "id,name,lastName\ntom-o-ake,Tom O'Ake,O'Ake"},
                 {"f1db-races-race-results.csv", importFixture("championship/f1db.csv").bytes},
                 {"f1db-races.csv", "id,year,round,grandPrixId\n7,2040,1,sao-tome"},
                 {"f1db-grands-prix.csv", "id,name\nsao-tome,São Tomé"},
                 {"f1db-races-qualifying-results.csv", "year,round,positionText,driverId\n2040,1,1,x"}})),
            "results");
        QCOMPARE(columnOf(results, "driver"), "Eva Ruiz|Tom O'Ake");
        QCOMPARE(columnOf(results, "team"), "McQueen Gp|Orca");
        QCOMPARE(columnOf(results, "race"), "São Tomé|São Tomé");
    }

    void whoDidNotFinishNeverScores_data() {
        QTest::addColumn<QString>("places");
        QTest::newRow("1. Eva\n\nDNF:\nTom\n- Li") << "1 Eva Ruiz|DNF Tom Oake|DNF Li Wen";
        QTest::newRow("Eva\nDid not finish\nTom\nDisqualified:\nLi") << "1 Eva Ruiz|DNF Tom Oake|DSQ Li Wen";
        QTest::newRow("1. Eva\n2. Tom - did not start\n3. Li (crashed)")
            << "1 Eva Ruiz|DNS Tom Oake|DNF Li Wen";
        QTest::newRow("1. Li 1:30:00,5 25 pts\n2. Eva +1 lap FL\nDNF:2")
            << "1 Li Wen|2 Eva Ruiz|DNF Tom Oake";
        QTest::newRow("Li\nDNF:2,14") << "1 Li Wen|DNF Tom Oake|DNF Eva Ruiz";
        QTest::newRow("1. Li\n2. Des Moor") << "1 Li Wen|2 Des Moor";
        QTest::newRow("Round 6\nP1 Li, P2 Eva\nP3 Tom") << "1 Li Wen|2 Eva Ruiz|3 Tom Oake";
        QTest::newRow("Round 2: Imola\n1. Li (Team 7) FL\n2. Eva") << "1 Li Wen|2 Eva Ruiz";
        QTest::newRow("1. Li 2. Eva 3. Tom DNF") << "1 Li Wen|2 Eva Ruiz|DNF Tom Oake";
        QTest::newRow("Pos;Driver\n1;Wen, Li\n2;RUIZ, Eva") << "1 Li Wen|2 Eva Ruiz";
    }
    void whoDidNotFinishNeverScores() {
        QTEST(placesOf(must(addInputs(roster(), {{"race", QTest::currentDataTag()}}, {}))), "places");
    }

    void sheetsNamedForTheirRacesReplaceThem() {
        const AnyScenario first = must(loadScenario({{"Mar.csv", "Pos,Driver\n1,Eva\n2,Tom"}}));
        const AnyScenario next = must(addInputs(
            first, {{"Mar.csv", "Pos,Driver\n1,Tom\n2,Eva"}, {"Sol.csv", "Pos,Driver\n1,Eva"}}, {}));
        QCOMPARE(placesOf(next), "1 Tom|2 Eva|1 Eva");
    }

    void aDriverIsNeverLostOrTakenForANewOne() {
        VERIFY_CONTAINS(errorsOf(addInputs(roster(), {{"race", "1. Li, Eva\n2. Tom"}}, {})),
                        "“Eva” comes after");
        const AnyScenario season = fromText("No,Driver\n1,xX_Dani_Xx\n2,Pablo Ruiz\n3,Li Wen\n");
        QCOMPARE(suggestionsOf(addInputs(season, {{"race", "1. Li\n2. Dani\n3. Pablo R."}}, {})),
                 (QStringList{"Dani=xX_Dani_Xx", "Pablo R.=Pablo Ruiz"}));
    }

    void aFullGridIsNotYetAWholeSeason() {
        const QByteArray grid = "Driver,Mar,Sol,Rio\nEva,1,1,1\nTom,2,2,2\n";
        QCOMPARE(columnOf(tableOf(fromText(grid), "champions"), "status"), "leader");
        QCOMPARE(columnOf(tableOf(fromText(grid, {.settings = {{"wholeCalendar", "true"}}}), "champions"),
                          "status"),
                 "champion");
    }

    void pointsMayBeTypedWithDashes() {
        QCOMPARE(
            columnOf(tableOf(fromText("Pos,Driver\n1,Eva\n2,Tom", {.settings = {{"points", "15-12-10"}}}),
                             "drivers"),
                     "points"),
            "15|12");
    }

    void aChatsOrderAndBareNumbersFindTheRostersDrivers() {
        const AnyScenario chat = must(addInputs(roster(), {importFixture("championship/chat.txt")}, {}));
        QCOMPARE(placesOf(chat), "1 Eva Ruiz|2 Tom Oake|3 Li Wen");
        QCOMPARE(columnOf(tableOf(chat, "results"), "fastest_lap"), "false|false|true");
        const AnyScenario numbers =
            must(addInputs(roster(), {importFixture("championship/openf1.json")}, {}));
        QCOMPARE(placesOf(numbers), "1 Eva Ruiz|DNF Tom Oake");
        QCOMPARE(columnOf(tableOf(numbers, "results"), "team"), "Lynx|Lynx");
    }

    void ordersComeInManyShapes() {
        const auto added = [](const QByteArray& text) {
            return must(addInputs(roster(), {{"chat", text}}, {}));
        };
        QCOMPARE(placesOf(added("P1 - Li Wen (Orca) 25pts\n2nd: Oake\nDNF - Eva")),
                 "1 Li Wen|2 Tom Oake|DNF Eva Ruiz");
        QCOMPARE(placesOf(added("30 Li Wen\n2 Tom Oake\n14 Eva Ruiz")), "1 Li Wen|2 Tom Oake|3 Eva Ruiz");
        const AnyScenario summed = added("1. Wen\nDNF: Oake, Ruiz\nFastest lap: Tom Oake");
        QCOMPARE(placesOf(summed), "1 Li Wen|DNF Tom Oake|DNF Eva Ruiz");
        QCOMPARE(columnOf(tableOf(summed, "results"), "fastest_lap"), "false|true|false");
        QVERIFY(!tryText("1. milk\n2. eggs"));
        QVERIFY(!tryText("Hello team,\nsee you on Monday at the track\nBest regards", {"championship"}));
    }

    void aRaceIsTheNextRoundOrReplacesOne() {
        const AnyScenario one =
            must(addInputs(roster(), {{"Mar.csv", "pos,driver,bonus\n1,Ruiz,0\n2,Oake,-3"}}, {}));
        const Input swapped{"Sol.csv", "pos,driver\n1,Tom Oake\n2,Eva Ruiz"};
        const AnyScenario two = must(addInputs(one, {swapped}, {}));
        QCOMPARE(columnOf(tableOf(two, "results"), "race"), "Mar|Mar|Sol|Sol");
        QVERIFY(one.kind->describeChange(one.value, two.value).onlyAdds);
        const AnyScenario redone = must(addInputs(one, {swapped}, {.settings = {{"round", "1"}}}));
        QCOMPARE(columnOf(tableOf(redone, "results"), "points"), "22|18");
        QCOMPARE(tableOf(redone, "drivers").rowCount, 3);
        QVERIFY(!one.kind->describeChange(one.value, redone.value).onlyAdds);
    }

    void anUnknownNameOffersTheNearestAndKeepsTheAnswer() {
        const Input race{"Mar.csv", "pos,driver\n1,xX_Oakey\n2,Eva Ruis"};
        QCOMPARE(suggestionsOf(addInputs(roster(), {race}, {})), QStringList{"Eva Ruis=Eva Ruiz"});
        const AnyScenario told = must(
            addInputs(roster(), {race}, {.aliases = {{"xX_Oakey", "Tom Oake"}, {"Eva Ruis", "Eva Ruiz"}}}));
        const AnyScenario later =
            must(loadScenario({{"saved", writeScenario(told)}, race}, {.settings = {{"repeat", "add"}}}));
        QCOMPARE(columnOf(tableOf(later, "drivers"), "points"), "50|36|0");
    }
};

PLAYBENCH_SUITE(ChampionshipSourcesTest)

} // namespace playbench::test

#include "championship_sources_test.moc"
