#include "core/classroom/kit.h"
#include "core/scenario/kinds.h"
#include "tests/support/programs.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

namespace playbench::test {

class AskTest : public QObject {
    Q_OBJECT

    static QString asked(const AnyScenario& scenario, const QString& call) {
        const auto answer = classroom::ask(scenario.kind->sheets, scenario.value, call);
        return answer ? classroom::firstLines(*answer, 10) : describe(answer.problems().front()).english();
    }

private slots:
    void answers_data() {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* scenario, const char* call, const char* answer) {
            QTest::newRow(call) << scenario << answer;
        };
        const char* lawn = "lawn-exercise";
        row(lawn, "especialidad sunflower", "\"Proveedora\"");
        row(lawn, "> necesitaSerDefendida linea3", "False");
        row(lawn, "potencia nut", "0");
        row(lawn, "potenciaTotal linea4", "10");
        row(lawn, "potenciaTotal [peaShooter 2, (7,1,0,3,2)]", "16");
        row(lawn, "consultas", "[4,0,2,3]");
        row(lawn, "lineaMixta [sunflower, nut, sunflower]", "True");
        row(lawn, "rondaDeAtaque (3,9,0,7,2) gargantuar", "((3,0,0,7,2),(30,140))");
        row(lawn, "resultadoDeAtaque linea3 septimoRegimiento",
            "([(5,1,0,1,1),(5,1,0,1,1),(5,1,0,1,1),(1,3,0,10,3)],[(2,13),(1,11),(1,11)])");
        row(lawn, "theZombiesAteYourBrains linea1 legion", "True");
        row(lawn, "theZombiesAteYourBrains [(1,1,0,1,1)] [(1,1)]", "False");
        row(lawn, "planta(T, maceta(cactus)).", "T = techo.");
        row(lawn, "?- costo(maceta(cactus), C).", "C = 155.");
        row(lawn, "costo(P, 155).", "P = lilyPad(cactus) ;\nP = maceta(cactus).");
        row(lawn, "costo(maceta(seaShroom), C).", "false.");
        row(lawn, "puedePlantarse(agua, lilyPad(wallNut(10)), 90).", "true.");
        row(lawn, "bienArmada(linea(techo, [maceta(cactus), puffShroom])).", "false.");
        row(lawn, "esCreciente(linea(tierra, [puffShroom, cactus])).", "true.");
        row(lawn, "valor(linea(agua, [tangleKelp, lilyPad(peaShooter(2)), seaShroom]), V).", "V = 280.");
        row(lawn, "enQueInvierto(10, tierra, P).",
            "P = [] ;\nP = [puffShroom] ;\nP = [puffShroom, puffShroom].");
        row(lawn, "puedeSerAtacadoPor(balloonZombie, cactus).", "true.");
        row(lawn, "queTePashaDrShombossh([cactus, tangleKelp], [balloonZombie, flagZombie]).", "false.");
        row(lawn, "eshtashNervioshoHumano(130, [dolphinRiderZombie, balloonZombie, snorkelZombie]).",
            "true.");
        row(lawn, "eshtashNervioshoHumano(200, [dolphinRiderZombie, balloonZombie, snorkelZombie]).",
            "false.");
        row("lawn-zomboss", "consulta(linea1, X).", "X = [maceta(cactus)].");
        row("maze-exercise", "posicion(matriz)", "[1, 4]");
        row("maze-exercise", "poner_bomba([[1, 'm', 'm']], 0, 0)", "[[1, 0, 'm']]");
        row("maze-exercise", "camino([[1, 'h'], [0, 's']])", "[(0, 0), (1, 0), (1, 1)]");
        row("championship-exercise", "campeones(pilotos, carreras)",
            "Kimi Raikkonen Lotus Finlandia 226\nLotus 269");
        row("championship-exercise",
            "puntos([[1, 'Paz', 'Ana', 'Sol', 'Chile'], [2, 'Gil', 'Eva', 'Mar', 'Cuba']], [['A', [2, 1]]])",
            "1 Ana Paz Sol Chile 18\n2 Eva Gil Mar Cuba 25");
        row("battle-exercise", "danho_ataque(Charmander, Ember, Bulbasaur)", "47..56");
    }

    void answers() {
        QFETCH(QString, scenario);
        QTEST(asked(example(scenario), QTest::currentDataTag()), "answer");
    }

    void refusals_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("potencai nut") << "potencia";
        QTest::newRow("potencia nut + 1") << "Character 14";
        QTest::newRow("potencia") << "1 argument";
        QTest::newRow("potencia (1,2)") << "(shots, toughness, sun, damage, period)";
        QTest::newRow("potenciaTotal linea9") << "no line “linea9”";
        QTest::newRow("potenciaTotal [nut") << "bracket";
        QTest::newRow("valor(L, 5).") << "must be known";
    }

    void refusals() {
        QFETCH(QString, cause);
        VERIFY_CONTAINS(asked(example("lawn-exercise"), QTest::currentDataTag()), cause);
    }

    void aVariantGetsItsOwnAnswers() {
        const AnyScenario variant =
            fromText("peaShooter = (2,9,0,10,3)\nfrente = [nut, peaShooter]\n", {.kind = "lawn"});
        QCOMPARE(asked(variant, "potenciaTotal frente"), "6");
    }

    void aHandoutsCallNeedsOnlyTheStarter() {
        const auto runnable = [](const QString& call) {
            return classroom::runnableCall(*classroom::itemCalledBy(exerciseSheets(), call),
                                           example("lawn-exercise").value, call);
        };
        QCOMPARE(runnable("valor(linea4, V)."),
                 "valor(linea(tierra, [nut, puffShroom, puffShroom, nut]), V).");
        QCOMPARE(runnable("rondaDeAtaque (peaShooter 2) gargantuar"),
                 "rondaDeAtaque (2,5,0,10,3) gargantuar");
    }

    void solutionsAreMadeOnDemand() {
        const auto answer = classroom::ask(exerciseSheets(), example("lawn-exercise").value,
                                           "enQueInvierto(100000, tierra, P).");
        QVERIFY(answer->lines.size > 1'000'000'000);
        QCOMPARE(answer->lines.at(2), "P = [puffShroom, puffShroom] ;");
    }

    /// A blank scenario may have no answer, but then says why.
    void everyItemWorksOnEveryExample() {
        for (const Kind& kind : kinds())
            for (const classroom::Item& item : classroom::itemsOf(kind.sheets)) {
                QVERIFY(classroom::ask({item.sheet}, example(item.sheet->exampleOf(*item.function)).value,
                                       item.function->exampleCall));
                std::vector<std::any> scenarios{kind.blank()};
                for (const Example& each : kind.examples)
                    scenarios.push_back(example(each.name).value);
                for (const std::any& scenario : scenarios)
                    for (const QString& call : classroom::suggestedCalls(item, scenario).mid(0, 3)) {
                        const auto answer = classroom::ask({item.sheet}, scenario, call);
                        QVERIFY2(answer || answer.problems().front().code == "bad-argument",
                                 qPrintable(call));
                        for (qint64 step = 0; answer && step < std::min<qint64>(answer->steps.size, 20);
                             ++step)
                            QVERIFY2(!answer->steps.at(step).text.english().contains('%'), qPrintable(call));
                    }
            }
    }

    void everyCaseCanBePutOnTheStageAndTheyGrow() {
        for (const classroom::ExerciseSheet* sheet : exerciseSheets()) {
            const std::any scenario = example(sheet->example).value;
            const classroom::TestFile test = classroom::testFileOf(*sheet, scenario);
            for (const auto [function, cases] : test.cases.asKeyValueRange()) {
                // That predicate has no more calls than this.
                QVERIFY2(cases.size() >= (function == "puedeSerAtacadoPor" ? 85 : 100), qPrintable(function));
                QVERIFY(std::ranges::is_sorted(cases, {}, &classroom::Case::size));
                for (const classroom::Case& each : cases)
                    QVERIFY2(classroom::ask({sheet}, scenario, each.call), qPrintable(each.call));
            }
        }
    }

    void aCancelledKitMakesNoMoreCases() {
        const classroom::ExerciseSheet& sheet = *findExerciseSheet("combat");
        int polls = 0;
        const Cancelled afterOne{[&polls] { return ++polls > 1; }};
        QCOMPARE(classroom::testFileOf(sheet, example(sheet.example).value, afterOne).cases.size(), 1);
    }

    void aHandoutAsksOnlyWhatAPlainSolutionCanAnswer() {
        const std::any rich = example("lawn-zomboss", {{"budget", "1000"}}).value;
        const QString usual = "eshtashNervioshoHumano(1000, [flagZombie]).";
        const QString call =
            classroom::handoutCall(*classroom::itemCalledBy(exerciseSheets(), usual), rich, usual);
        QVERIFY2(call.section('(', 1).section(',', 0, 0).toInt() < 130, qPrintable(call));
    }

    void aKitNeverReplacesSomebodysStarter() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("students");
        written(folder.filePath("students/maze.py"), "my work");
        QVERIFY(classroom::writeKit(folder.path(), {},
                                    {.starter = {"maze.py", "new"}, .tests = {"check_maze.py", "tests"}},
                                    classroom::Replace::Unedited));
        QCOMPARE(bytesOf(folder.filePath("students/maze.py")), "my work");
        QCOMPARE(bytesOf(folder.filePath("students/maze_2.py")), "new");
    }
};

PLAYBENCH_SUITE(AskTest)

} // namespace playbench::test

#include "ask_test.moc"
