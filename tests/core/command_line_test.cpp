#include "core/classroom/check/scratch_folder.h"
#include "tests/support/programs.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QTemporaryDir>

namespace playbench::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QByteArray out;
        QString errors;
    };

    QTemporaryDir folder_;

    /// `call` is a shell command line, in which $CLI is the program.
    Run shell(const QString& call) const {
        QProcess process;
        process.setEnvironment(
            {"LC_ALL=C.UTF-8", "CLI=" + QCoreApplication::applicationDirPath() + "/playbench-cli"});
        process.setWorkingDirectory(folder_.path());
        process.start("/bin/sh", {"-c", call});
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }
    Run run(const QString& arguments) const { return shell("\"$CLI\" " + arguments); }

private slots:
    void exportsWhatCoreWrites() {
        const Run result = run("export example:maze-exercise --table route --set exit=3,2");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out, "step,row,column\r\n0,4,1\r\n1,3,1\r\n2,3,2\r\n");
        QCOMPARE(result.errors, "");
    }

    void aScenarioIsOnlyReplacedByItsOwnUpdateOrByForce() {
        written(folder_.filePath("race.csv"), "race,position,driver\nSpa,1,Ann\n");
        for (const QString name : {"season.playbench", "season.json"}) {
            QCOMPARE(run("convert example:championship-league -o " + name).status, 0);
            const QByteArray season = bytesOf(folder_.filePath(name));
            for (const char* call : {"convert race.csv -o ", "export race.csv --table drivers -o ",
                                     "convert example:maze-bomb --format tmx -o "}) {
                const Run refused = run(call + name);
                QCOMPARE(refused.status, 1);
                VERIFY_CONTAINS(refused.errors, "--force");
            }
            QCOMPARE(run(QString("export %1 --table drivers --force -o %1").arg(name)).status, 1);
            QCOMPARE(bytesOf(folder_.filePath(name)), season);
            QCOMPARE(run(QString("convert %1 --set points=1988 -o %1").arg(name)).status, 0);
            QCOMPARE(run("convert race.csv --force -o " + name).status, 0);
            QVERIFY(bytesOf(folder_.filePath(name)).contains("Ann"));
        }
    }

    void checkDoesNotWriteOntoAProgramsHelper() {
        written(folder_.filePath("juego.py"), "import ayuda\n");
        written(folder_.filePath("ayuda.py"), "mine = 1\n");
        VERIFY_CONTAINS(run("check battle juego.py --force -o ayuda.py").errors, "would destroy the input");
        QCOMPARE(bytesOf(folder_.filePath("ayuda.py")), "mine = 1\n");
    }

    void aKitReplacesOnlyATestFileThatNobodyEdited() {
        const QString tests = folder_.filePath("sealed/teacher/check_maze.py");
        QCOMPARE(run("kit maze -o sealed").status, 0);
        QCOMPARE(run("kit maze --from example:maze-chain -o sealed").status, 0);
        const QByteArray edited = "# My own cases\n" + bytesOf(tests);
        written(tests, edited);
        VERIFY_CONTAINS(run("kit maze -o sealed").errors, "--force");
        QCOMPARE(bytesOf(tests), edited);
        QCOMPARE(run("kit maze --force -o sealed").status, 0);
        QVERIFY(bytesOf(tests) != edited);
    }

    void theNextStartClearsScratchThatAKillLeft() {
        const classroom::ScratchFolder inUse;
        const QDir abandoned(inUse.dir().path() + "-abandoned");
        QVERIFY(abandoned.mkpath("."));
        written(abandoned.filePath("student.py"), "pass\n");
        QCOMPARE(shell(QString("TMPDIR='%1' \"$CLI\" examples").arg(QDir::tempPath())).status, 0);
        QVERIFY(!abandoned.exists());
        QVERIFY(inUse.dir().exists());
    }

    void asksAndPrintsTheBareAnswer() {
        QCOMPARE(run("ask example:lawn-exercise 'potenciaTotal linea4'").out, "10\n");
        QCOMPARE(run("ask example:lawn-exercise 'enQueInvierto(100000, tierra, P).' | head -1").out,
                 "P = [] ;\n");
        QCOMPARE(run("ask example:lawn-exercise 'potenciaTotal linea9'").status, 1);
    }

    void checksAStarterThatHasBeenFilledIn() {
        NEEDS_INTERPRETER(classroom::Language::Python);
        QCOMPARE(run("kit maze --output kit").out, "kit/students/maze.py\nkit/teacher/check_maze.py\n");
        written(folder_.filePath("kit/students/maze.py"),
                bytesOf(folder_.filePath("kit/students/maze.py")) +
                    bytesOf(programPath("maze/right/plain.py")).replace("camino", "ruta"));
        const Run unnamed = run("check maze kit/students --no-sandbox");
        QCOMPARE(unnamed.status, 1);
        QVERIFY(unnamed.out.startsWith("program,item,function,status,passed,cases,call,expected,got,student,"
                                       "remark,left_out\r\nmaze.py,1,posicion,pass,"));
        VERIFY_CONTAINS(unnamed.out, "camino,missing");
        QCOMPARE(run("check maze kit/students/maze.py --name 3=ruta --no-sandbox").status, 0);
        QCOMPARE(run("check maze kit/students --table marks --scale 10 --no-sandbox").out,
                 "student,grade,posicion,poner_bomba,camino\r\nmaze,,5,10,\r\n");
        QCOMPARE(run("check maze kit/students --calls calls.txt").status, 2);
        QCOMPARE(run("check maze kit/students/maze.py --name 9=ruta").status, 2);
        QVERIFY(run("check maze kit/students --no-sandbox --output kit/students/maze.py").status != 0);
        VERIFY_CONTAINS(bytesOf(folder_.filePath("kit/students/maze.py")), "def ruta");
    }

    void namesWhatCheckingLacks() {
        const QString check = "\"$CLI\" check combat '" + programPath("combat/right") + "'";
        VERIFY_CONTAINS(shell("PATH=/nowhere " + check).errors, "sudo apt install ghc");
        VERIFY_CONTAINS(shell("mkdir bare && ln -s /bin/true bare/ghc && PATH=$PWD/bare " + check).errors,
                        "--no-sandbox");
    }

    void warningsGoToStandardError() {
        const Run result =
            run("export example:championship-exercise --table teams --output teams.csv --dialect excel");
        QCOMPARE(result.out, "");
        VERIFY_CONTAINS(result.errors, "Alemania");
        QVERIFY(bytesOf(folder_.filePath("teams.csv"))
                    .startsWith("\xEF\xBB\xBFposition,team,points,wins,change,gap,remarks\r\n1,Lotus,269,4"));
    }

    void convertsSeveralInputs() {
        QVERIFY(!writeFile(folder_.filePath("a.csv"), {.replacesScenarios = true},
                           "race,position,who\nSpa,1,Ann\n"));
        QVERIFY(!writeFile(folder_.filePath("b.csv"), {.replacesScenarios = true},
                           "race,position,who\nMonza,1,Ann\n"));
        VERIFY_CONTAINS(run("tables a.csv").errors, "--column driver=");
        QCOMPARE(run("convert a.csv b.csv --column driver=who --set points=10,6 --output s.playbench").status,
                 0);
        QCOMPARE(rowsOf(run("export s.playbench --table drivers").out).at(0)["points"], "20");
    }

    void nothingIsWrittenOntoAnInput_data() {
        QTest::addColumn<QString>("kept");
        QTest::newRow("export own/s.playbench --table route --output own/s.playbench") << "s.playbench";
        QTest::newRow("export own/s.playbench --table route --output own/../own/./s.playbench")
            << "s.playbench";
        QTest::newRow("export own/s.playbench --table route --output own/soft") << "s.playbench";
        QTest::newRow("export own/hard --table route --output own/s.playbench") << "s.playbench";
        QTest::newRow("export own --table drivers --output own/r.csv") << "r.csv";
        QTest::newRow("convert own/r.csv --output own/r.csv") << "r.csv";
    }

    void nothingIsWrittenOntoAnInput() {
        QFETCH(QString, kept);
        shell("rm -rf own; mkdir own; cd own; \"$CLI\" convert example:maze-bomb --output s.playbench;"
              "ln -s s.playbench soft; ln s.playbench hard; printf 'race,position,driver\\nSpa,1,Ann\\n' > "
              "r.csv");
        const QByteArray before = bytesOf(folder_.filePath("own/" + kept));
        const Run result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "would destroy the input");
        QCOMPARE(bytesOf(folder_.filePath("own/" + kept)), before);
    }

    void convertMayUpdateItsOwnScenario() {
        QCOMPARE(run("convert example:maze-bomb --output own.playbench").status, 0);
        QCOMPARE(run("convert own.playbench --set range=7 --output own.playbench").status, 0);
        VERIFY_CONTAINS(bytesOf(folder_.filePath("own.playbench")), "\"range\": 7");
    }

    void lists() {
        QCOMPARE(QString(run("examples").out).split('\n', Qt::SkipEmptyParts), exampleNames());
        QCOMPARE(run("tables example:maze-bomb").out,
                 "summary\nroute\nbomb_route\nblasts\nboard\nboard_after\nplan\nsearch\nproblems\n");
    }

    void exitStatus_data() {
        QTest::addColumn<int>("status");
        QTest::newRow("--help") << 0;
        QTest::newRow("--version") << 0;
        QTest::newRow("export missing.csv --table lanes") << 1;
        QTest::newRow("export example:nothing --table lanes") << 1;
        QTest::newRow("export example:lawn-exercise --table lanes --set budget=-1") << 1;
        QTest::newRow("export example:lawn-exercise --table lanes --output no/a.csv") << 1;
        QTest::newRow(" ") << 2;
        QTest::newRow("exprot example:lawn-exercise") << 2;
        QTest::newRow("export example:lawn-exercise") << 2;
        QTest::newRow("export example:lawn-exercise --table lane") << 2;
        QTest::newRow("export example:lawn-exercise --table lanes --set budgte=5") << 2;
        QTest::newRow("export example:lawn-exercise --table lanes --frobnicate") << 2;
        QTest::newRow("convert example:lawn-exercise") << 2;
    }

    void exitStatus() {
        QFETCH(int, status);
        const Run result = run(QTest::currentDataTag());
        QCOMPARE(result.status, status);
        QCOMPARE(result.errors.isEmpty(), status == 0);
        QCOMPARE(result.out.isEmpty(), status != 0);
    }

    void aDiskThatFillsLeavesTheOldFile() {
        QVERIFY(!writeFile(folder_.filePath("full.playbench"), {.replacesScenarios = true}, "old"));
        const Run result =
            shell("ulimit -f 1; \"$CLI\" convert example:lawn-exercise --force --output full.playbench");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "full.playbench: Cannot be written: File too large");
        QCOMPARE(bytesOf(folder_.filePath("full.playbench")), "old");
        QCOMPARE(QDir(folder_.path()).entryList({"full*"}), QStringList{"full.playbench"});
    }
};

PLAYBENCH_SUITE(CommandLineTest)

} // namespace playbench::test

#include "command_line_test.moc"
