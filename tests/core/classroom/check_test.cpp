#include "core/classroom/check/check.h"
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
                                      const std::any& scenario = {}, const QString& model = {},
                                      const QString& calls = {}) {
        const auto reports =
            classroom::check({{{&of, scenario.has_value() ? scenario : example(of.example).value}},
                              paths,
                              {},
                              !classroom::sandboxObstacle(),
                              model,
                              calls});
        if (!reports)
            throw std::runtime_error(describe(reports.problems().front()).english().toStdString());
        return *reports;
    }
    static const classroom::Verdict& verdictOn(const classroom::Report& report, const QString& function) {
        return *std::ranges::find(report.verdicts, function, &classroom::Verdict::name);
    }

    static QString statusesOf(const classroom::Reports& reports) {
        return columnOf(classroom::verdictsTable(reports), "status");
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

    void oneSlipCostsOnlyWhatDependsOnIt_data() {
        QTest::addColumn<QByteArray>("slip");
        QTest::addColumn<QString>("statuses");
        QTest::newRow("combat") << QByteArray(
                                       "potenciaTotal l = sum (map potencia l\nlineaMixta l = mixed l\n")
                                << "missing|missing|pass|error|unchecked|error|missing|missing|missing";
        QTest::newRow("terrain") << QByteArray("costo(P, C) :- precio(P, C.\n")
                                 << "fail|error|missing|missing|missing|missing|missing|missing|missing|"
                                    "missing|unchecked|unchecked";
        QTest::newRow("maze") << QByteArray("def camino(m)\n    return []\n") << "pass|missing|error";
    }

    void oneSlipCostsOnlyWhatDependsOnIt() {
        NEEDS_INTERPRETER(sheet().language);
        QFETCH(QByteArray, slip);
        const QByteArray sound =
            QByteArrayList{
                "potencia (n,_,_,d,f) = if f == 0 then 0 else div (n*d) f\n\n", "planta(tierra, cactus).\n\n",
                "def posicion(m):\n    return [(r.index(1), y) for y, r in enumerate(m) if 1 in r][0]\n"}
                [static_cast<int>(sheet().language)];
        const classroom::Reports reports = checked(sheet(), {program(sheet(), sound + slip)});
        QTEST(statusesOf(reports), "statuses");
        VERIFY_CONTAINS(toCsv(classroom::verdictsTable(reports)),
                        '.' + classroom::extensionOf(sheet().language) +
                            (sheet().id == "combat" ? ":4" : ":3"));
    }

    void whatCannotBeJudgedIsForReview_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("reason");
        QTest::newRow("types") << "combat" << QByteArray("potencia (name, n) = length (name ++ \"\") * n\n")
                               << "other types";
        QTest::newRow("module") << "combat"
                                << QByteArray("import Nowhere\npotencia (a,b,c,d,e) = far a + e\n")
                                << "needs a library";
        QTest::newRow("library") << "maze"
                                 << QByteArray(
                                        "import nowhere\ndef posicion(m):\n    return nowhere.find(m)\n")
                                 << "needs a library";
        QTest::newRow("file") << "maze" << QByteArray("D = open('d.txt')\ndef posicion(m):\n    return D\n")
                              << "not beside it";
        QTest::newRow("crash") << "maze" << QByteArray("import os\ndef posicion(m):\n    os.abort()\n")
                               << "interpreter stopped";
        QTest::newRow("key") << "battle" << QByteArray("def danho_ataque(a, g, b):\n    return a['suerte']\n")
                             << "suerte";
    }

    void whatCannotBeJudgedIsForReview() {
        QFETCH(QString, id);
        QFETCH(QByteArray, source);
        QFETCH(QString, reason);
        NEEDS_INTERPRETER(named(id).language);
        const Table table = classroom::verdictsTable(checked(named(id), {program(named(id), source)}));
        VERIFY_CONTAINS(lookUp(table, "status", "review", "got"), reason);
    }

    void versionsThatDisagreeAreNotChosenBetween() {
        const classroom::ExerciseSheet& maze = named("maze");
        NEEDS_INTERPRETER(maze.language);
        QDir(folder_.path()).mkpath("versions/Ana");
        written(folder_.filePath("versions/Ana/old.py"), plain(maze).replace("if resto:", "if True:"));
        written(folder_.filePath("versions/Ana/new.py"), plain(maze));
        QDir(folder_.path()).mkpath("versions/Bo");
        QDir(folder_.path()).mkpath("versions/Cy");
        written(folder_.filePath("versions/Cy/work.pdf"), "%PDF");
        QCOMPARE(statusesOf(checked(maze, {folder_.filePath("versions")})),
                 "pass|pass|review|missing|missing|missing|review|review|review");
    }

    void aModelSetsWhatIsExpected_data() {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("changed");
        QTest::addColumn<QByteArray>("added");
        QTest::addColumn<QByteArray>("calls");
        QTest::newRow("combat") << QByteArray("Proveedora") << QByteArray("Solar")
                                << QByteArray("doble n = 2 * n\n")
                                << QByteArray("-- Ours\ndoble 4\n> doble (head [])\n");
        QTest::newRow("terrain") << QByteArray("cactus, 125") << QByteArray("cactus, 126")
                                 << QByteArray("doble(N, D) :- D is 2 * N.\n")
                                 << QByteArray("?- doble(4, D).\ndoble(N, 8).\n");
        QTest::newRow("maze") << QByteArray("== 'm':") << QByteArray("in ('m', 'h'):")
                              << QByteArray("def doble(n):\n    return 2 * n\n")
                              << QByteArray("doble(4)\ndoble(None)\n");
        QTest::newRow("championship")
            << QByteArray("11, 3]") << QByteArray("15, 12]")
            << QByteArray("def doble(n):\n    print(2 * n)\n") << QByteArray("doble(4)\ndoble()\n");
    }

    /// Last year's solution fails, and this year's passes. The second call is one that the model cannot
    /// answer.
    void aModelSetsWhatIsExpected() {
        NEEDS_INTERPRETER(sheet().language);
        QFETCH(QByteArray, rule);
        QFETCH(QByteArray, changed);
        QFETCH(QByteArray, added);
        QFETCH(QByteArray, calls);
        const QByteArray model = plain(sheet()).replace(rule, changed) + '\n' + added;
        const classroom::Reports reports = checked(
            sheet(),
            {program(sheet(), model), program(sheet(), plain(sheet()) + '\n' + added.replace("2 *", "3 *"))},
            {}, program(sheet(), model), written(folder_.filePath("calls.txt"), calls));
        QVERIFY2(reports[0].passes(), toCsv(classroom::verdictsTable(reports)));
        QVERIFY(std::ranges::count(reports[1].verdicts, classroom::Status::Fail,
                                   &classroom::Verdict::status) >= 2);
        const classroom::Verdict& own = reports[1].verdicts.last();
        QCOMPARE(std::tuple(own.function, own.status, own.cases, own.leftOut),
                 std::tuple(QString("doble"), classroom::Status::Fail, 1, 1));
    }

    void aRunHasOneLimitOnProcesses() {
        const classroom::ExerciseSheet& maze = named("maze");
        NEEDS_INTERPRETER(maze.language);
        const QByteArray many = "import subprocess\ndef posicion(m):\n    for p in "
                                "[subprocess.Popen(['sleep', '60']) for _ in range(40)]: p.wait()\n";
        const classroom::Reports reports = checked(
            maze,
            {program(maze, plain(maze).replace("def posicion", "def donde").replace("posicion(", "donde(") +
                               many)});
        QCOMPARE(statusesOf(reports), "error|pass|pass");
        QCOMPARE(reports[0].verdicts[0].got, "@greedy");
    }

    void aVariantsNamesLeaveThePreludeAlone() {
        const classroom::ExerciseSheet& combat = named("combat");
        NEEDS_INTERPRETER(combat.language);
        const AnyScenario variant = fromText(scenarioText(
            "lawn",
            R"("plants": {"log": {"toughness": 5, "cost": 9}}, "lanes": [{"name": "last", "terrain": "land", "plants": ["log"], "horde": []}])"));
        const QByteArray source =
            classroom::starterFileOf(combat, variant.value).bytes + "potencia p = last [0 * daño p]\n";
        const classroom::Report report = checked(combat, {program(combat, source)}, variant.value).front();
        QVERIFY(report.slips.isEmpty());
        QCOMPARE(verdictOn(report, "potencia").status, classroom::Status::Fail);
    }

    void eachProgramMayHaveItsOwnNames() {
        const classroom::ExerciseSheet& maze = named("maze");
        NEEDS_INTERPRETER(maze.language);
        const QStringList paths{program(maze, plain(maze)),
                                program(maze, plain(maze).replace("camino", "ruta")),
                                program(maze, plain(maze).replace("camino", "salir"))};
        const auto reports = classroom::check({{{&maze, example(maze.example).value}},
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
