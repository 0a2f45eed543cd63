#include "core/classroom/check.h"
#include "core/classroom/kit.h"
#include "core/scenario/kinds.h"
#include "tests/support/programs.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QTemporaryDir>

namespace playbench::test {

class CheckTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    int programs_ = 0;

    static const classroom::ExerciseSheet& named(const QString& id) { return *findExerciseSheet(id); }
    static const classroom::ExerciseSheet& sheet() { return named(QTest::currentDataTag()); }
    static void addSheets() {
        QTest::addColumn<bool>("unused");
        for (const classroom::ExerciseSheet* each : exerciseSheets())
            QTest::newRow(qPrintable(each->id)) << true;
    }
    static QByteArray plain(const classroom::ExerciseSheet& of) {
        return bytesOf(programPath(of.id + "/right/plain." + classroom::extensionOf(of.language)));
    }
    QString program(const classroom::ExerciseSheet& of, const QByteArray& source) {
        return written(
            folder_.filePath(QString("p%1.%2").arg(++programs_).arg(classroom::extensionOf(of.language))),
            source);
    }
    static classroom::Reports checked(const classroom::ExerciseSheet& of, const QStringList& paths,
                                      const std::any& scenario = {}) {
        const auto reports = classroom::check({&of,
                                               scenario.has_value() ? scenario : example(of.example).value,
                                               paths,
                                               {},
                                               !classroom::sandboxObstacle()});
        if (!reports)
            throw std::runtime_error(describe(reports.problems().front()).english().toStdString());
        return *reports;
    }
    static const classroom::Verdict& verdictOn(const classroom::Report& report, const QString& function) {
        return *std::ranges::find(report.verdicts, function, &classroom::Verdict::name);
    }

private slots:
    void rightProgramsPass_data() { addSheets(); }

    void rightProgramsPass() {
        NEEDS_INTERPRETER(sheet().language);
        const classroom::Reports reports = checked(sheet(), {programPath(sheet().id + "/right")});
        QVERIFY(reports.size() >= 2);
        for (const classroom::Report& report : reports)
            QVERIFY2(report.passes(), toCsv(classroom::verdictsTable({report})));
    }

    void everyOneLineFaultIsCaught_data() { addSheets(); }

    void everyOneLineFaultIsCaught() {
        NEEDS_INTERPRETER(sheet().language);
        QStringList paths;
        QStringList spoiled;
        for (const QByteArray& line : bytesOf(programPath(sheet().id + "/faults.tsv")).split('\n'))
            if (const QByteArrayList fault = line.split('\t'); fault.size() == 3) {
                QCOMPARE(plain(sheet()).count(fault[1]), 1);
                paths << program(sheet(), plain(sheet()).replace(fault[1], fault[2]));
                spoiled << fault[0];
            }
        for (const classroom::Function& function : sheet().functions)
            QVERIFY2(!function.cases || spoiled.count(function.name) >= 3, qPrintable(function.name));
        // All of them take minutes, which is for CI.
        if (qEnvironmentVariableIsEmpty("PLAYBENCH_RUNS_PROGRAMS"))
            paths = paths.mid(0, 3);
        const classroom::Reports reports = checked(sheet(), paths);
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const classroom::Verdict& verdict = verdictOn(reports[index], spoiled[index]);
            QVERIFY2(verdict.isFault() && !verdict.stagedCall.isEmpty(), qPrintable(paths[index]));
        }
    }

    void troubleSpoilsOnlyItsOwnVerdict_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("statuses");
        QTest::newRow("combat") << plain(named("combat"))
                                       .replace("necesitaSerDefendida linea =",
                                                "necesitaSerDefendida l = length [1..] < 0\nx linea =")
                                       .replace("potenciaTotal linea =",
                                                "potenciaTotal _ = error \"no\" + 1\ny linea =")
                                       .replace("lineaMixta", "mixta")
                                << "pass|timeout|pass|error|unchecked|missing|pass|pass|pass";
        QTest::newRow("terrain")
            << plain(named("terrain"))
                   .replace("bienArmada(linea(T, Ps)) :-",
                            "bienArmada(linea(T, Ps)) :- repeat, write(flood), fail,")
                   .replace("esCreciente", "crece")
                   .replace("sum_list(Cs, V)", "sum_list(Cs, V), halt")
            << "pass|pass|pass|timeout|missing|error|pass|pass|pass|pass|unchecked|unchecked";
        QTest::newRow("maze") << plain(named("maze")) +
                                     "\ndef poner_bomba(m, i, j):\n    while True: print('flood')\ndef "
                                     "camino(m):\n    while True: pass\n"
                              << "pass|error|timeout";
    }

    void troubleSpoilsOnlyItsOwnVerdict() {
        NEEDS_INTERPRETER(sheet().language);
        QFETCH(QByteArray, source);
        QTEST(columnOf(classroom::verdictsTable(checked(sheet(), {program(sheet(), source)})), "status"),
              "statuses");
    }

    void aCompileErrorHasItsLine_data() { addSheets(); }

    void aCompileErrorHasItsLine() {
        NEEDS_INTERPRETER(sheet().language);
        const Table table =
            classroom::verdictsTable(checked(sheet(), {program(sheet(), "\n\nf(x) = = ).\n")}));
        VERIFY_CONTAINS(lookUp(table, "status", "error", "got"),
                        '.' + classroom::extensionOf(sheet().language) + ":3");
    }

    void eachProgramMayHaveItsOwnNames() {
        const classroom::ExerciseSheet& maze = named("maze");
        NEEDS_INTERPRETER(maze.language);
        const QStringList paths{program(maze, plain(maze)),
                                program(maze, plain(maze).replace("camino", "ruta")),
                                program(maze, plain(maze).replace("camino", "salir"))};
        const auto reports = classroom::check({&maze,
                                               example(maze.example).value,
                                               paths,
                                               {{"3", "ruta,salir"}},
                                               !classroom::sandboxObstacle()});
        QCOMPARE(std::ranges::count_if(*reports, &classroom::Report::passes), 3);
    }

    void aVariantHasItsOwnCases() {
        const classroom::ExerciseSheet& terrain = named("terrain");
        NEEDS_INTERPRETER(terrain.language);
        const AnyScenario variant =
            fromText(scenarioText("lawn", R"("lanes": [], "plants": {"cactus": {"cost": 40}})"));
        const classroom::Reports reports =
            checked(terrain,
                    {program(terrain, plain(terrain)),
                     program(terrain, plain(terrain).replace("cactus, 125", "cactus, 40"))},
                    variant.value);
        QVERIFY(verdictOn(reports[0], "costo").isFault());
        QVERIFY2(reports[1].passes(), toCsv(classroom::verdictsTable(reports)));
    }

    void namesStayDataInAKit_data() { addSheets(); }

    /// The stock interpreter runs the test file on the starter, which loads and has no function yet.
    void namesStayDataInAKit() {
        NEEDS_INTERPRETER(sheet().language);
        QByteArray text = writeScenario(example(sheet().example));
        const QByteArray name = R"(x'\"). y\\ -} #%@CASES@ é)";
        if (sheet().kind == "lawn")
            text = scenarioText(
                "lawn",
                QByteArray(
                    R"("lanes": [{"terrain": "land", "name": "N", "plants": ["N"], "horde": []}], "shop": ["N", "cactus"],
                "plants": {"N": {"toughness": 3, "cost": 20}})")
                    .replace("N", QByteArray(name).replace(")", "")));
        const std::any scenario =
            fromText(text.replace("Vettel", name).replace("Ember", name.left(12))).value;
        const QStringList kit =
            *classroom::writeKit(folder_.filePath(sheet().id), {},
                                 {sheet().language, classroom::starterFileOf(sheet(), scenario),
                                  classroom::testFileOf(sheet(), scenario).file},
                                 classroom::Replace::All);
        const QString command = QStringList{"runghc", "swipl", "python3"}[static_cast<int>(sheet().language)];
        QProcess process;
        process.start(command,
                      command == "swipl" ? QStringList{kit[1], "--", kit[0]} : QStringList{kit[1], kit[0]});
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.readAllStandardError(), "");
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardOutput().trimmed().split('\n').last().startsWith("missing\t"));
    }

    void theSandboxHidesTheUsersFiles() {
        const classroom::ExerciseSheet& maze = named("maze");
        NEEDS_INTERPRETER(maze.language);
        if (classroom::sandboxObstacle())
            QSKIP("bubblewrap does not work here.");
        const QByteArray source =
            "import os, socket\ndef posicion(m):\n    return os.path.exists('" +
            programPath("maze").toUtf8() +
            "'), [name for _, name in socket.if_nameindex() if name.startswith(('e', 'w'))]\n";
        QCOMPARE(lookUp(classroom::verdictsTable(checked(maze, {program(maze, source)})), "function",
                        "posicion", "got"),
                 "(False, [])");
    }
};

PLAYBENCH_SUITE(CheckTest)

} // namespace playbench::test

#include "check_test.moc"
