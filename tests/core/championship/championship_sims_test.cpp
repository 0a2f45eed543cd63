#include "core/championship/rules/penalties.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {
namespace {

/// With single quotes for double ones, since moc misreads raw strings.
QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

struct AccCar {
    QByteArray id;
    QByteArray surname;
    int laps = 30;
    int seconds = 3'600;
};

Input accRace(const QList<AccCar>& cars) {
    QByteArrayList lines;
    for (const AccCar& car : cars)
        lines << json("{'currentDriver': {'playerId': '") + car.id + json("', 'lastName': '") + car.surname +
                     json("'}, 'timing': {'lapCount': ") + QByteArray::number(car.laps) +
                     json(", 'totalTime': ") + QByteArray::number(car.seconds * 1'000) + "}}";
    return {"race.json",
            json("{'sessionType': 'R', 'sessionResult': {'leaderBoardLines': [") + lines.join(',') + "]}}"};
}

Input gameRace(const QByteArray& name, const QByteArrayList& rows) {
    return {name, "Pos.,Fahrer,Team,Grid,Stopps,Beste,Zeit,Pkt.,Fahrertyp\n" + rows.join(",0,Spieler\n") +
                      ",0,Spieler\n"};
}

QString resultsOf(const AnyScenario& season, const QString& column) {
    return columnOf(tableOf(season, "results"), column);
}

QString standingsOf(const AnyScenario& season) {
    const Table drivers = tableOf(season, "drivers");
    return columnOf(drivers, "driver") + ' ' + columnOf(drivers, "points");
}

AnyScenario reopened(const AnyScenario& season) {
    return fromText(writeScenario(season));
}

} // namespace

class ChampionshipSimsTest : public QObject {
    Q_OBJECT

private slots:
    void aDriverIsWhoTheSimsIdSays() {
        const AnyScenario first =
            reopened(must(loadScenario({accRace({{"S7001", "Sam"}, {"S7002", "Sam"}, {"S7003", "Eva"}})})));
        QCOMPARE(standingsOf(first), "Sam|Sam (2)|Eva 25|18|15");
        QVERIFY(!writeScenario(first).contains("7001"));
        const Input second = accRace({{"S7002", "Sam"}, {"S7003", "Renamed"}, {"S7001", "Sam"}});
        QCOMPARE(standingsOf(must(addInputs(first, {second}, {}))), "Sam (2)|Sam|Eva 43|40|33");
    }

    void aRostersDriverTakesTheIdThatComesWithTheirName() {
        const AnyScenario roster = fromText("No,Driver\n1,Sam\n2,Eva");
        const AnyScenario first = must(addInputs(roster, {accRace({{"S1", "Sam"}, {"S2", "Eva"}})}, {}));
        QCOMPARE(standingsOf(must(addInputs(first, {accRace({{"S2", "X"}, {"S1", "Y", 30, 3'601}})}, {}))),
                 "Sam|Eva 43|43");
        QCOMPARE(suggestionsOf(addInputs(roster, {accRace({{"S1", "Sam"}, {"S2", "Sam"}})}, {})),
                 QStringList{"Sam (2)=Sam"});
    }

    void theShareOfLapsIsAskedForOnceAndKept() {
        const Input race = accRace({{"S1", "Ann"}, {"S2", "Bob", 24}, {"S3", "Cyd", 2}});
        QCOMPARE(suggestionsOf(loadScenario({race})), QStringList{"classified=90"});
        const AnyScenario season = reopened(must(loadScenario({race}, {.settings = {{"classified", "75"}}})));
        QCOMPARE(resultsOf(season, "position"), "1|2|NC");
        const Input next = accRace({{"S3", "Cyd"}, {"S1", "Ann", 23}, {"S2", "Bob", 22}});
        QCOMPARE(resultsOf(must(addInputs(season, {next}, {})), "position"), "1|2|NC|1|2|NC");
    }

    void aLappedCarKeepsItsTimeSoAPenaltyCostsAPlace() {
        const AnyScenario season = reopened(must(
            loadScenario({accRace({{"S1", "Ann"}, {"S2", "Bob", 29, 3'605}, {"S3", "Cyd", 29, 3'608}})})));
        championship::Session race = season.as<championship::Scenario>().rounds.first().race();
        QCOMPARE(race.results[1].time, "+1 lap +5.000");
        race.results[1].penalties << championship::Penalty{championship::PenaltyKind::Time, 5};
        applyPenalties(race);
        QCOMPARE(race.results[1].driver, "cyd");
        QCOMPARE(
            resultsOf(fromText("Pos,Driver,Time,Laps\n1,Ann,0 days 01:30:00,57\n2,Bob,0 days 00:00:01.5,56"),
                      "time"),
            "1:30:00.000|+1 lap +1.500");
    }

    void assettoGoesByTheDriverAndNotTheSeat() {
        const auto laps = [](const QByteArray& id, int seat, int count) {
            return (json("{'DriverGuid': '") + id + json("', 'CarId': ") + QByteArray::number(seat) + "},")
                .repeated(count);
        };
        const QByteArray race =
            json("{'TrackName': 'mar', 'Type': 'RACE', 'Cars': [{'CarId': 3, 'Driver': {'Guid': 'b', 'Team': "
                 "'Blue'}}], 'Result': ["
                 "{'DriverName': 'Cheat', 'DriverGuid': 'c', 'CarId': 4, 'TotalTime': 300000, "
                 "'Disqualified': true},"
                 "{'DriverName': 'Ann', 'DriverGuid': 'a', 'CarId': 0, 'TotalTime': 305000},"
                 "{'DriverName': 'Bob', 'DriverGuid': 'b', 'CarId': 1, 'TotalTime': 301000, 'PenaltyTime': "
                 "10000000000},"
                 "{'DriverName': 'Dee', 'DriverGuid': 'd', 'CarId': 2, 'TotalTime': 310000},"
                 "{'DriverName': 'Bob', 'DriverGuid': 'b', 'CarId': 3, 'TotalTime': 0}], 'Laps': [") +
            laps("a", 0, 5) + laps("b", 1, 5) + laps("c", 4, 5) + laps("gone", 2, 4) +
            laps("d", 2, 1).chopped(1) + "]}";
        const AnyScenario season = fromText(race, {.settings = {{"classified", "0"}}});
        QCOMPARE(resultsOf(season, "driver") + resultsOf(season, "team"), "Ann|Bob|Dee|Cheat|Blue||");
        QCOMPARE(resultsOf(season, "position"), "1|2|3|DSQ");
        QCOMPARE(resultsOf(season, "time"), "5:05.000|5:11.000|+4 laps +5.000|");
    }

    void thePlayersOwnFilesAreRead() {
        const AnyScenario assetto = fromText(
            json("{'track': 'mar', 'players': [{'name': 'Ann'}, {'name': 'Bob'}, {'name': ''}], 'sessions': ["
                 "{'name': 'Qualify', 'type': 2, 'lapstotal': [1, 1, 0], 'bestLaps': [{'car': 0, 'time': "
                 "61000}, {'car': 1, 'time': 62000}]},"
                 "{'name': 'Race', 'type': 3, 'lapstotal': [2, 2, 0], 'raceResult': [1, 0, 2]}]}"));
        QCOMPARE(resultsOf(assetto, "session") + resultsOf(assetto, "driver"),
                 "qualifying|qualifying|race|raceAnn|Bob|Bob|Ann");
        const QByteArray crews =
            json("{'sessionDef': {'sessionType': 10}, 'snapShot': {'leaderBoardLines': [{'car': {'drivers': ["
                 "{'lastName': 'Lee'}, {'lastName': 'Kim'}]}, 'currentDriver': {'lastName': 'Lee\\nRed "
                 "Racing'}}]}}");
        QCOMPARE(suggestionsOf(tryText(crews)), QStringList{"crew=together"});
        const AnyScenario together = fromText(crews, {.settings = {{"crew", "together"}}});
        QCOMPARE(resultsOf(together, "driver") + resultsOf(together, "team"), "Kim / LeeRed Racing");
    }

    void rFactorsPositionsYieldToLapsAndTimes() {
        const auto driver = [](const QByteArray& name, const QByteArray& position, const QByteArray& time) {
            return "<Driver><Name>" + name + "</Name><Position>" + position +
                   "</Position><Laps>12</Laps><FinishTime>" + time + "</FinishTime></Driver>";
        };
        const QByteArray race = "<rFactorXML><Race>" + driver("Ann", "1", "1338.0") +
                                driver("Bob", "2", "1302.6") + "</Race></rFactorXML>x";
        QCOMPARE(resultsOf(fromText(race), "driver"), "Bob|Ann");
    }

    void anEventFillsOneRound() {
        const Input event = importFixture("championship/iracing.json");
        const AnyScenario earlier = fromText("race,pos,driver\nSol,1,Eva Ruiz");
        for (const AnyScenario& season :
             {must(loadScenario({event})), must(addInputs(earlier, {event}, {}))}) {
            const championship::Round round = season.as<championship::Scenario>().rounds.last();
            QCOMPARE(round.name, "Mar Park");
            QCOMPARE(round.sessions.size(), 3);
            QCOMPARE(round.sessions[0].type, championship::SessionType::Qualifying);
            QCOMPARE(round.sessions[1].name + round.sessions[2].name, "Heat 1Feature");
            QCOMPARE(round.sessions[2].results[1].time, "+1.234");
        }
        QCOMPARE(suggestionsOf(addInputs(must(loadScenario({event})), {event}, {})),
                 QStringList{"repeat=skip"});
    }

    void iRacingsTableTellsItsSessionAndWhoIsClassified() {
        const QByteArray head = "Fin Pos,Cust ID,Name,Start Pos,Out,Qualify Time,Laps Comp\n";
        const AnyScenario race = fromText(
            head + "1,1,Ann,2,Running,,20\n2,2,Bob,1,Disconnected,,19\n3,3,Cyd,3,DQ/Scoring Invalidated,,20");
        QCOMPARE(resultsOf(race, "position") + resultsOf(race, "pole"), "1|2|DSQfalse|true|false");
        QCOMPARE(resultsOf(fromText(head + "1,1,Ann,0,Running,01:43.6,2"), "session"), "qualifying");
        VERIFY_CONTAINS(errorsOf(tryText(head + "1,1,Ann,0,Running,,2")), "Practice");
    }

    void theF1GameIsReadInAnyLanguageAndHiddenNamesGoByTeam() {
        const Input first = gameRace("1.csv", {"1,Spieler,Red,1,1,1:20.100,45:30.000",
                                               "2,Spieler,Blue,2,1,1:20.300,+ 1 Runde",
                                               "3,Cyd,Blue,3,0,1:22.000,Ausgefallen"});
        const Input second =
            gameRace("2.csv", {"1,Spieler,Blue,1,1,1:20.100,45:30.000", "2,Spieler,Red,2,1,1:20.300,+4.000"});
        QCOMPARE(resultsOf(must(loadScenario({first})), "position"), "1|2|DNF");
        QCOMPARE(standingsOf(must(loadScenario({first, second}))),
                 "Spieler (Red)|Spieler (Blue)|Cyd 43|43|0");

        const AnyScenario moved = fromText("Week "
                                           "3\nDriver,Pos.,Team,Grid,Stops,Time,Best\nPlayer,1,Red,1,1,45:30."
                                           "000,1:21.000\nPlayer,2,Blue,2,1,+1.000,1:20.000");
        QCOMPARE(resultsOf(moved, "driver") + resultsOf(moved, "fastest_lap"),
                 "Player (Red)|Player (Blue)false|true");
        const AnyScenario mates = must(loadScenario({gameRace(
            "1.csv", {"1,Spieler,Red,1,1,1:20.100,45:30.000", "2,Spieler,Red,2,1,1:20.300,+1.000"})}));
        const Input again =
            gameRace("2.csv", {"1,Spieler,Red,1,1,1:20.100,46:00.000", "2,Spieler,Red,2,1,1:20.300,+2.000"});
        QCOMPARE(suggestionsOf(addInputs(mates, {again}, {})).size(), 2);
        const AnyScenario told = must(addInputs(mates, {again},
                                                {.aliases = {{"Spieler (Red), 2:2", "Spieler (Red) (2)"},
                                                             {"Spieler (Red), 2:3", "Spieler (Red) (1)"}}}));
        QCOMPARE(columnOf(tableOf(told, "drivers"), "points"), "43|43");
        QVERIFY(!writeScenario(told).contains("2:2"));
    }

    void aColumnOfPenaltiesIsAskedAbout() {
        const QByteArray race = "Pos,Driver,Time,Penalty\n1,Ann,44:00.000,\n2,Bob,+1.000,10\n3,Cyd,+3.000,0";
        QCOMPARE(suggestionsOf(tryText(race)), QStringList{"penalties=included"});
        const auto read = [&race](const QString& meaning) {
            return standingsOf(fromText(race, {.settings = {{"penalties", meaning}}}));
        };
        QCOMPARE(read("included"), "Ann|Bob|Cyd 25|18|15");
        QCOMPARE(read("seconds"), "Ann|Cyd|Bob 25|18|15");
        QCOMPARE(standingsOf(fromText("Pos,Driver,Penalty\n1,Ann,DSQ\n2,Bob,",
                                      {.settings = {{"penalties", "included"}}})),
                 "Bob|Ann 25|0");
        QCOMPARE(read("points"), "Ann|Cyd|Bob 25|15|8");
    }

    void aNameAloneNeverMakesASprint() {
        const Input sprints{"sprints.csv", "race,pos,driver\nSpa,1,Ann\nSpa,2,Bob"};
        const Input races{"races.csv", "race,pos,driver\nSpa,1,Bob\nSpa,2,Ann"};
        QCOMPARE(standingsOf(must(loadScenario({sprints}))), "Ann|Bob 25|18");
        QCOMPARE(standingsOf(must(loadScenario({races, sprints}))), "Bob|Ann 32|26");
        const AnyScenario season = must(loadScenario({races}));
        QCOMPARE(suggestionsOf(addInputs(season, {sprints}, {})), QStringList{"session=sprint"});
        QCOMPARE(standingsOf(must(addInputs(season, {sprints}, {.settings = {{"session", "sprint"}}}))),
                 "Bob|Ann 32|26");
    }

    void aSlipBetweenRoundsIsAskedAbout() {
        const QByteArray table =
            "round,pos,driver\n1,1,Paloma Ferreiro\n2,1,Paloma Fereiro\n3,1,Paloma Ferreiro";
        QCOMPARE(suggestionsOf(tryText(table)), QStringList{"Paloma Fereiro=Paloma Ferreiro"});
        QCOMPARE(standingsOf(fromText(table, {.aliases = {{"Paloma Fereiro", "Paloma Ferreiro"}}})),
                 "Paloma Ferreiro 75");
        QCOMPARE(tableOf(fromText(table, {.aliases = {{"Paloma Fereiro", ""}}}), "drivers").rowCount, 2);
    }

    void noLineOfAListIsDroppedUnseen() {
        const ImportOptions asSeason{"championship"};
        QCOMPARE(resultsOf(fromText("Ann\nSep\neva_r(RBR)", asSeason), "driver"), "Ann|Sep|eva_r(RBR)");
        QCOMPARE(
            tableOf(fromText("Speedy99\nApexHunter\nKerbKing", {.format = "roster"}), "drivers").rowCount, 3);
        const AnyScenario chat = fromText("1. Eva Fox (pole)\n2. Rex Stone (reserve for Apex)", asSeason);
        QCOMPARE(resultsOf(chat, "driver") + resultsOf(chat, "pole"), "Eva Fox|Rex Stonetrue|false");
        QVERIFY(codesOf(chat.notes).contains("skipped-text"));
        const AnyScenario timed =
            fromText("1. Eva 30:00.000\n2. Rex + 2,100s\n3. Ana +5s pen\n4. Tom +1 lap 12 pts", asSeason);
        QCOMPARE(resultsOf(timed, "driver") + resultsOf(timed, "time"),
                 "Eva|Rex|Ana|Tom30:00.000|+2.100||+1 lap");
        QCOMPARE(codesOf(timed.notes).count("skipped-text"), 2);
        const Input places{"list.txt", "Bahrain\nImola\nSpa"};
        QCOMPARE(suggestionsOf(addInputs(chat, {places}, {})), QStringList{"format=order"});
        QCOMPARE(must(addInputs(chat, {places}, {.format = "calendar"}))
                     .as<championship::Scenario>()
                     .rounds.size(),
                 4);
    }

    void f1dbHasItsCalendarItsEnginesAndItsZeros() {
        const Input results{"f1db-races-race-results.csv",
                            "year,round,positionDisplayOrder,positionText,driverId,constructorId,"
                            "engineManufacturerId,reasonRetired,points\n"
                            "1982,1,1,1,ann-lee,lynx,ford,,9\n1982,1,2,2,bob-ray,lynx,bmw,,6\n1982,1,3,3,cyd-"
                            "poe,orca,ford,,\n"};
        const AnyScenario season = must(
            loadScenario({results,
                          {"f1db-races.csv",
                           "year,round,grandPrixId,sprintRaceDate\n1982,1,mar,\n1982,2,sol,1982-05-01"}}));
        QCOMPARE(columnOf(tableOf(season, "teams"), "team"), "Lynx-Ford|Lynx-Bmw|Orca");
        QCOMPARE(resultsOf(season, "points"), "9|6|0");
        QCOMPARE(season.as<championship::Scenario>().rounds.last().sessions.size(), 2);
    }

    void f1dbGivesItsOwnStandings() {
        NEEDS_REFERENCE_DATA();
        const QString folder = referencePath("championship/f1db");
        const std::vector<DataRow> drivers = rowsOf(bytesOf(folder + "/f1db-seasons-driver-standings.csv"));
        const std::vector<DataRow> teams =
            rowsOf(bytesOf(folder + "/f1db-seasons-constructor-standings.csv"));
        // Each of these years has a rule of its own.
        for (const QString year : {"1953", "1954", "1963", "1967", "1982", "1995", "2000", "2026"}) {
            const AnyScenario season =
                must(loadPaths({folder + "/f1db-races-race-results.csv"}, {.settings = {{"season", year}}}));
            for (const auto& [name, rows] : {std::pair("drivers", &drivers), std::pair("teams", &teams)}) {
                const QStringList points = columnOf(tableOf(season, name), "points").split('|');
                int place = 0;
                for (const DataRow& row : *rows)
                    if (row["year"] == year)
                        QVERIFY2(std::abs(points.value(place++).toDouble() - row["points"].toDouble()) <
                                     0.011,
                                 qPrintable(year + name));
            }
        }
    }
};

PLAYBENCH_SUITE(ChampionshipSimsTest)

} // namespace playbench::test

#include "championship_sims_test.moc"
