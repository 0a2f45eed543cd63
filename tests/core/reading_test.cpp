#include "core/common/names.h"
#include "core/common/numbers.h"
#include "core/common/random.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace playbench::test {

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void filesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "race,position,driver,scale\nMónaco,1,Zoë O’Hara,0.5\nMónaco,2,Ann Lee,0.5\n";
        const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flags flags) {
            return QByteArray(QStringEncoder(encoding, flags)(text));
        };
        const auto with = [&](const QString& from, const QString& to) {
            return QString(text).replace(from, to).toUtf8();
        };
        QTest::newRow("plain") << text.toUtf8();
        QTest::newRow("UTF-8 BOM") << "\xEF\xBB\xBF" + text.toUtf8();
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16BE, no BOM") << encoded(QStringConverter::Utf16BE, {});
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("tabs") << with(",", "\t");
        QTest::newRow("decimal commas") << with(",", ";").replace("0.5", "0,5");
        QTest::newRow("sep line") << "sep=|\n" + with(",", "|");
        QTest::newRow("1.0") << with(",1,", ",1.0,");
        QTest::newRow("Spanish") << with("race,position,driver,scale", " CARRERA , Posición,piloto,Escala");
        QTest::newRow("scientific notation") << with("0.5", "5E-01");
        QTest::newRow("ruler") << with("scale\n", "scale\n---,,-,\n");
        QTest::newRow("Markdown fence") << "```csv\n" + text.toUtf8() + "```\n";
        QTest::newRow("blank rows") << with("\n", "\n,,,\n\n");
        QTest::newRow("extra column") << with("\n", ",x\n");
        QTest::newRow("title and note") << "Club results, spring\n\n" + text.toUtf8() + "Source: the club\n";
        QTest::newRow("note with commas")
            << text.toUtf8() + "\nProvisional, subject to appeal, see the site, or ask\n";
    }

    void filesAsPeopleSaveThem() {
        QFETCH(QByteArray, bytes);
        const Table drivers = tableOf(fromText(bytes), "drivers");
        QCOMPARE(columnOf(drivers, "driver"), "Zoë O’Hara|Ann Lee");
        QCOMPARE(columnOf(drivers, "points"), "12.5|9");
    }

    void aBadLastByteIsNoticed() { QVERIFY(!decodeText({"f", "Jos\xE9"})); }

    void badInputNamesItsPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& expected) {
            QTest::newRow(name) << bytes << expected;
        };
        row("workbook", "PK\x03\x04zz", "cannot be unpacked");
        row("empty", " \n", "nothing in it");
        row("nameless row", "Driver,AUS,BEL\nAnn,1,2\n,2,1\nBob,3,3\n",
            "line 3, column “Driver”: A result needs a driver");
        row("binary",
            QByteArray("\x7F"
                       "ELF\0\0\0\0\1",
                       9),
            "not a text file");
        row("open quote", "race,position,driver\nA,1,Ann\nA,2,\"Bob\n", "line 3: A quotation mark");
        row("extra cell", "race,position,driver\nA,1,Lee, Ann\n", "line 2: This row has 4 cells");
        row("position", "race,Pos,driver\nA,first,Ann\n", "line 2, column “Pos”: “first”");
        row("syntax", "{\"format\": \"playbench\",\n\"version\": 1\n\"kind\": 2}",
            "line 3: This is not valid JSON");
        row("newer", R"({"format": "playbench", "version": 3, "kind": "lawn"})", "format version 3");
        row("kind", scenarioText("lawm", R"("lanes": [])"), "Did you mean “lawn”?");
        row("twice", scenarioText("lawn", R"("lanes": [], "budget": 1, "budget": 2)"),
            "budget: This field is given twice");
        row("type", scenarioText("lawn", R"("lanes": [{"horde": 3}])"),
            "line 2, lanes[0].horde: This must be a list");
        row("plant", scenarioText("lawn", "\"lanes\": [{},\n{\"plants\": [\"catcus\"]}]"),
            "line 3, lanes[1].plants[0]: There is no plant “catcus”. Did you mean “cactus”?");
        row("limit", scenarioText("lawn", R"("lanes": [], "budget": 100001)"), "0 to 100000");
        row("lanes", scenarioText("lawn", "\"lanes\": [" + QByteArray("{},").repeated(50) + "{}]"),
            "Too many lanes: the limit is 50");
        row("missing", scenarioText("maze", R"("range": 2)"), "“grid” is missing");
    }

    void badInputNamesItsPlaceAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(errorsOf(tryText(bytes)), expected);
    }

    void anUnknownColumnIsAQuestion() {
        const QByteArray text = "race,position,who\nA,1,Ann\n";
        const Result<AnyScenario> asked = tryText(text);
        QCOMPARE(asked.problems().back().question.value().choices, QStringList{"who"});
        QCOMPARE(columnOf(tableOf(fromText(text, {.columns = {{"driver", "WHO"}}}), "drivers"), "driver"),
                 "Ann");
    }

    void aHeadingThatMayMatterIsAskedAbout() {
        const QByteArray table =
            "race,position,driver,scael,teem,time,reason,Category\nSpa,1,Ann,0.5,X,1:30,44,Am\n";
        QCOMPARE(suggestionsOf(tryText(table)), QStringList({"team=teem", "class=Category", "scale=scael"}));
        const AnyScenario told =
            fromText(table, {.columns = {{"scale", "scael"}, {"team", ""}, {"ignore", "Category"}}});
        QCOMPARE(columnOf(tableOf(told, "drivers"), "points"), "12.5");
    }

    void suggestionsAreNear() {
        QCOMPARE(editDistance(u"scael", u"scale"), 1);
        QCOMPARE(editDistance(u"kitten", u"sitting"), 3);
        QCOMPARE(editDistance(u"", u"abc") + editDistance(u"abcd", u""), 7);
        VERIFY_CONTAINS(errorsOf(tryText("race,position,driver\nSpa,1,Ann\nSpa, DFN, Bob Ray\n")),
                        "Did you mean “DNF”?");
        QCOMPARE(notOneOf("Qualifying", {"race", "sprint"}).english(),
                 "“Qualifying” is not one of: race, sprint.");
    }

    void strayByteOrderMarks() {
        const QByteArray mark = "\xEF\xBB\xBF";
        const QByteArray joined =
            mark + "driver,race,pos\nAnn,Spa,1\n" + mark + "driver,race,pos\n" + mark + "Bob,Rome,1\n";
        QCOMPARE(columnOf(tableOf(fromText(joined), "results"), "driver"), "Ann|Bob");
        const QByteArray saved =
            writeScenario(fromText(scenarioText("championship", R"("name": "\ufeffClub")")));
        QVERIFY(saved.contains("feffClub"));
        QCOMPARE(writeScenario(fromText(saved)), saved);
    }

    void numbers() {
        QCOMPARE(parseInteger(u" 12,0 "), 12);
        QVERIFY(!parseInteger(u"1,000") && !parseInteger(u"1.5") && !parseInteger(u"") &&
                !parseInteger(u"99999999999999999999"));
        QVERIFY(parseFraction(u"-0.125") == Fraction(-1, 8));
        QCOMPARE(formatFraction({176, 7}), "25.14");
        QCOMPARE(formatFraction({-1, 200}), "-0.01");
        QCOMPARE(formatFraction({21, 20}), "1.05");
    }

    void messagesKeepUserTextAsItIs() {
        QCOMPARE(Message::tr("%1 has %n cat(s), which (is|are) %2", nullptr, 1)
                     .with(QString("%2 (s)"), true)
                     .english(),
                 "%2 (s) has 1 cat, which is true");
    }

    void csvFollowsTheRules() {
        const Table table =
            makeTable({{"a"}, {"b"}, {"c"}},
                      {{QString("=1+1"), Fraction(-3, 2), CellList{QString("x"), {}, QString("y")}},
                       {QString("'q"), {}, QString("say \"hi\", then\nleave")}});
        QCOMPARE(toCsv(table), "a,b,c\r\n'=1+1,-1.5,x; ; y\r\n''q,,\"say \"\"hi\"\", then\nleave\"\r\n");
        QVERIFY(toCsv(table, CsvDialect::excel(QLocale(QLocale::Spanish, QLocale::Spain)))
                    .startsWith("\xEF\xBB\xBF"
                                "a;b;c\r\n'=1+1;-1,5;\"x; ; y\""));
        QCOMPARE(rowsOf(toCsv(table))[0]["a"], "=1+1");
        QCOMPARE(rowsOf(toCsv(table))[1]["a"], "'q");
    }

    void aFailedWriteLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.csv");
        QVERIFY(!writeFile(path, {.replacesScenarios = true}, "old"));
        QVERIFY(writeFile(path, {.replacesScenarios = true},
                          [](QIODevice& file) { return file.write("half") < 0; }));
        QCOMPARE(bytesOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.csv"});
        VERIFY_CONTAINS(
            describe(writeFile(folder.filePath("no/b.csv"), {.replacesScenarios = true}, "x").value())
                .english(),
            "folder does not exist");
    }

    void aFileOverTheLimitIsRefusedUnread() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(maxFileBytes + 1));
        VERIFY_CONTAINS(errorsOf(loadPaths({file.fileName()})), "the limit is 256 MB");
    }

    void randomNumbersAreEven() {
        Random random(7);
        std::array<int, 6> counts{};
        for (int roll = 0; roll < 60'000; ++roll)
            ++counts[random.below(6)];
        QVERIFY(std::ranges::min(counts) > 9'600 && std::ranges::max(counts) < 10'400);
    }
};

PLAYBENCH_SUITE(ReadingTest)

} // namespace playbench::test

#include "reading_test.moc"
