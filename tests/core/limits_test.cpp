#include "core/battle/model/scenario.h"
#include "core/championship/model/checks.h"
#include "core/common/names.h"
#include "core/common/random.h"
#include "core/files/aliases.h"
#include "tests/core/allocations.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {

class LimitsTest : public QObject {
    Q_OBJECT

    /// A different word of letters alone for each number, since names with different digits are never
    /// compared.
    static QByteArray word(int number) {
        QByteArray letters = QByteArray::number(10'000 + number);
        for (char& digit : letters)
            digit = static_cast<char>(digit - '0' + 'a');
        return letters;
    }

    /// `line` for each number below `count`, with its word in place of "%".
    static QByteArray lines(const QByteArray& line, int count) {
        QByteArray text;
        for (int number = 0; number < count; ++number)
            text += QByteArray(line).replace('%', word(number));
        return text;
    }

    template <class Work>
    static size_t bytesFor(Work work) {
        const size_t before = bytesAllocated().value_or(0);
        work();
        return bytesAllocated().value_or(0) - before;
    }

private slots:
    void tooManyCellsAreRefusedBeforeAnyIsStored() {
        const QByteArray spare = QByteArray(",").repeated(997) + '\n';
        const QByteArray csv = "round,position,driver" + spare + ("1,1,Ann" + spare).repeated(5'000);
        VERIFY_CONTAINS(errorsOf(tryText(csv)), "Too many cells in a table: the limit is 5000000");
        const TextFile file = *decodeText({"wide.csv", csv});
        QVERIFY(bytesFor([&file] { QVERIFY(!splitRows(file, u',', 10'000)); }) < 20'000);
    }

    void blankRowsAndQuotedCommasAreNoCells() {
        const QString commas = QString(1'000, u',');
        QCOMPARE(splitRows({"blank.csv", "a\n" + (commas + '\n').repeated(5'001)}, u',', 10'000)->size(), 1U);
        QCOMPARE(splitRows({"quoted.csv", ('"' + commas + "\"\n").repeated(5'001)}, u',', 10'000)->size(),
                 5'001U);
    }

    void anImportMayNotBringALongName_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("place");
        QTest::newRow("driver") << QByteArray("race,position,driver\nMar,1,Eva\nMar,2,%") << "Driver 2";
        QTest::newRow("team") << QByteArray("race,position,driver,team\nMar,1,Eva,%") << "Team 1";
        QTest::newRow("round") << QByteArray("race,position,driver\n%,1,Eva") << "Round 1";
        QTest::newRow("lane") << QByteArray("name,plants\n%,nut") << "Lane 1";
        QTest::newRow("plant") << QByteArray("% = (1,2,0,3,4)\nlinea1 = [nut]") << "Catalogue";
    }

    void anImportMayNotBringALongName() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, place);
        QCOMPARE(errorsOf(tryText(QByteArray(text).replace('%', QByteArray(200, 'x')))), "");
        const QString errors = errorsOf(tryText(QByteArray(text).replace('%', QByteArray(201, 'x'))));
        VERIFY_CONTAINS(errors, place + ": “xxx");
        VERIFY_CONTAINS(errors, "It has 201 characters, and the limit is 200.");
    }

    void aFileWithALongNameOpensWholeAndStaysEditable() {
        const QByteArray name(100'000, 'x');
        const AnyScenario open = fromText(
            scenarioText("championship", QByteArray(R"("drivers": [{"name": "%"}])").replace('%', name)));
        QVERIFY(writeScenario(open).contains(name));
        const Cell shown = tableOf(open, "drivers").cell(0, "driver");
        QCOMPARE(fixedText(shown).size(), name.size());
        QCOMPARE(displayText(shown).size(), 2'001);
        QCOMPARE(errorsOf(addInputs(open, {{"more.csv", "race,position,driver\nMar,1,Eva"}}, {})), "");

        auto edited = open.as<championship::Scenario>();
        edited.drivers.prepend({"eva", "Eva"});
        QCOMPARE(codesOf(validateChange(*open.kind, open.value, edited)), QStringList());
        edited.name = QString(201, u'y');
        QCOMPARE(codesOf(validateChange(*open.kind, open.value, edited)), QStringList{"limit"});
    }

    void anEditMayNotBringALongNicknameOrMove() {
        const AnyScenario open = example("battle-exercise");
        auto edited = open.as<battle::Scenario>();
        edited.teams[battle::Player][0].nickname = QString(201, u'x');
        edited.teams[battle::Rival][0].moves[0].name = QString(201, u'y');
        QCOMPARE(codesOf(validateChange(*open.kind, open.value, edited)), (QStringList{"limit", "limit"}));
    }

    /// Each insertion into a record searches the record, so one that grew with them would take quadratic
    /// time.
    void unknownFieldsAreSavedWithoutGrowingTheirRecord() {
        const AnyScenario open =
            fromText(scenarioText("maze", lines("\"%\": 1, ", 1'000) + R"("grid": ["0"])"));
        QVERIFY(open.kind->write(open.value).size() < 10);
        const QByteArray saved = writeScenario(open);
        QVERIFY(saved.contains("\n  \"baaaa\": 1,\n  \"baaab\": 1,\n"));
        QVERIFY(saved.endsWith("\n  \"bajjj\": 1\n}\n"));
        QCOMPARE(writeScenario(fromText(saved)), saved);
    }

    void fourTimesTheNamesAllocateAtMostSixTimesAsMuch_data() {
        QTest::addColumn<std::function<void(int)>>("work");
        const auto row = [](const char* name, const std::function<void(int)>& work) {
            QTest::newRow(name) << work;
        };
        row("an order of strangers", [](int count) {
            const AnyScenario season = fromText("driver,team\n" + lines("Known %,X\n", count));
            must(addInputs(season, {{"order.txt", lines("New%\n", count)}}, {.format = "order"}));
        });
        row("names that are nearly alike", [](int count) {
            const AnyScenario season = fromText("driver,team\n" + lines("abcdefghij % %,X\n", count));
            championship::findProblems(season.as<championship::Scenario>());
        });
        row("new plants", [](int count) { fromText(lines("% = (1,2,0,3,4)\n", count) + "linea1 = [nut]"); });
    }

    void fourTimesTheNamesAllocateAtMostSixTimesAsMuch() {
        if (!bytesAllocated())
            QSKIP("Allocations are not counted under the sanitizers.");
        QFETCH(const std::function<void(int)>, work);
        work(1);
        QVERIFY(bytesFor([&] { work(800); }) <= 6 * bytesFor([&] { work(200); }));
    }

    void theQuickComparisonsAgreeWithTheSlowOnes() {
        Random random(1);
        const auto text = [&random](QStringView letters) {
            QString made;
            for (int count = random.below(7); count > 0; --count)
                made += letters[random.below(static_cast<int>(letters.size()))];
            return made;
        };
        for (int trial = 0; trial < 20'000; ++trial) {
            const QString from = text(u"abc");
            const QString to = text(u"abc");
            const int slips = random.below(3);
            QCOMPARE(isWithinSlips(from, to, slips), editDistance(from, to) <= slips);
            const QString name = text(u"aB -Á");
            QCOMPARE(foldsTo(name, to), foldName(name) == to);
        }
    }

    void anAliasIsFoundWhateverItsCase() {
        const AliasFinder find({{"Zoë", "first"}, {"zoe", "second"}});
        QCOMPARE(find("zoe"), "second");
        QCOMPARE(find("ZOE"), "first");
        QCOMPARE(find("Eva"), "Eva");
    }
};

PLAYBENCH_SUITE(LimitsTest)

} // namespace playbench::test

#include "limits_test.moc"
