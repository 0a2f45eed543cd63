#include "core/files/format.h"
#include "core/files/workbook/workbook.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"
#include "tests/support/workbooks.h"

namespace playbench::test {

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aFormulaWithNoValueIsAskedAbout() {
        const QByteArray book =
            xlsxOf({{"Race", xlsxRows("Pos,Driver\n1,Eva") +
                                 "<row><c><f>A2+1</f></c><c "
                                 "t='inlineStr'><is><t>Tom</t></is></c></row><row><c><v>3</v></c><c "
                                 "t='inlineStr'><is><t>Li</t></is></c></row>"}});
        QCOMPARE(suggestionsOf(tryText(book)), QStringList{"formulas=empty"});
        QCOMPARE(
            columnOf(tableOf(fromText(book, {.settings = {{"formulas", "empty"}}}), "results"), "position"),
            "1|NC|3");
    }

    void otherFilesAreRefusedByEveryGame_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("seems");
        QTest::newRow("JSON") << QByteArray("{\n\"name\": \"shop\",\n\"version\": 1\n}") << "JSON";
        QTest::newRow("JSON list") << QByteArray("[{\"driver\": \"Eva\", \"position\": 1}]") << "JSON";
        QTest::newRow("XML") << QByteArray("<?xml version='1.0'?>\n<rss><item>1</item></rss>") << "XML";
        QTest::newRow("HTML") << QByteArray("<!DOCTYPE html>\n<table><tr><td>1</td></tr></table>")
                              << "web page";
        QTest::newRow("C") << QByteArray("#include <stdio.h>\nint main() {\n  puts(\"hi\");\n}\n")
                           << "recognise";
    }
    void otherFilesAreRefusedByEveryGame() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, seems);
        VERIFY_CONTAINS(errorsOf(tryText(text)), seems);
        for (const Kind& kind : kinds()) {
            const QString refusal = errorsOf(tryText(text, {kind.name}));
            VERIFY_CONTAINS(refusal, seems);
            VERIFY_CONTAINS(refusal, kind.formats.front().name.english());
        }
    }

    void formatIdsAreUnique() {
        QStringList ids;
        for (const Kind& kind : kinds())
            for (const FormatInfo& format : kind.formats)
                ids << format.id;
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    void textThatIsNotUnicodeIsAskedAbout() {
        const QByteArray latin = "race,position,driver\nMar,1,P\xE9rez\nMar,2,\xA3uk";
        QCOMPARE(suggestionsOf(tryText(latin)), QStringList{"encoding=Windows-1252"});
        const Input unicode{"next.csv", "race,position,driver\nApr,1,Pérez"};
        const AnyScenario both =
            must(loadScenario({{"first.csv", latin}, unicode}, {.encoding = "Windows-1252"}));
        QCOMPARE(columnOf(tableOf(both, "drivers"), "driver"), "Pérez|£uk");
        QCOMPARE(columnOf(tableOf(fromText(latin, {.encoding = "ISO-8859-2"}), "drivers"), "driver"),
                 "Pérez|Łuk");
        QVERIFY(!tryText(latin, {.encoding = "Klingon"}));
    }

    void xlsxHasCachedValuesAndMergedCells() {
        const QByteArray book =
            xlsxOf({{"Race", importFixture("xlsx/league.xml").bytes}},
                   "<si><t>Race</t></si><si><t>Driver</t></si><si><r><t>Eva</t></r><r><t> Ruiz</t></r></si>");
        const Table results = tableOf(fromText(book), "results");
        QCOMPARE(columnOf(results, "race"), "MAR|MAR");
        QCOMPARE(columnOf(results, "driver"), "Eva Ruiz|Tom Oake");
        QCOMPARE(columnOf(results, "position"), "1|2");
        const QByteArray capitalised = QByteArray(book).replace("xl/sharedStrings", "xl/SharedStrings");
        QCOMPARE(toCsv(tableOf(fromText(capitalised), "results")), toCsv(results));
    }

    void xlsxElementsMayHaveAPrefix() {
        const QString plain = xlsxRows("Pos,Driver\n1,Eva\n2,Tom");
        const QString prefixed = QString(plain)
                                     .replace(QRegularExpression("<(/?)"), "<\\1x:")
                                     .replace("<x:sheetData>", "<x:sheetData xmlns:x='urn:main'>");
        QCOMPARE(columnOf(tableOf(fromText(xlsxOf({{"Race", prefixed.toUtf8()}})), "results"), "driver"),
                 "Eva|Tom");
    }

    void odsHasRepeatedAndMergedCells() {
        const Table drivers = tableOf(fromText(odsOf(importFixture("ods/league.xml").bytes)), "drivers");
        QCOMPARE(columnOf(drivers, "driver"), "Eva Ruiz|Tom Oake");
        QCOMPARE(columnOf(drivers, "team"), "Lynx|Lynx");
        QCOMPARE(columnOf(drivers, "points"), "50|18");
    }

    void xlsxGivesStoredTimes_data() {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QByteArray>("stored");
        QTest::addColumn<QString>("text");
        const auto row = [](const QByteArray& format, const QByteArray& stored, const QString& text) {
            QTest::newRow(format) << format << stored << text;
        };
        row("[h]:mm:ss.000", "1.000179398148148", "24:00:15.500");
        row("d hh:mm", "1.000179398148148", "24:00:15.500");
        row("mm:ss", "0.0628486458333", "1:30:30.123");
        row("\\+ss.000", "5.065972222222222e-05", "+4.377");
        row("[ss].000", "0.0001446759259259259", "0:00:12.500");
        row("yyyy-mm-dd hh:mm", "46000.5", "2025-12-09");
        row("General", "0.5", "0.5");
        row("0.0&quot; secs&quot;", "4", "4");
    }
    void xlsxGivesStoredTimes() {
        QFETCH(const QByteArray, format);
        QFETCH(const QByteArray, stored);
        const QByteArray book = xlsxOf({{"a", "<row><c s='0'><v>" + stored + "</v></c></row>"}}, {},
                                       "<numFmt numFmtId='164' formatCode='" + format +
                                           "'/><cellXfs><xf numFmtId='164'/></cellXfs>");
        QTEST(readXlsx(*Archive::open({"a", book}))->front().rows.front().cells.first(), "text");
    }

    void odsGivesStoredTimesAndPassesOverHiddenSheets() {
        const auto sheet = [](const QByteArray& style, const QByteArray& cell) {
            return "<table:table table:name='" + style + "' table:style-name='" + style +
                   "'><table:table-row>" + cell + "</table:table-row></table:table>";
        };
        const QByteArray time =
            "<table:table-cell office:time-value='PT25H30M30.123S'><text:p>01:30</text:p></table:table-cell>";
        QCOMPARE(readOds(*Archive::open({"a", odsOf(sheet("a", time))}))->front().rows.front().cells.first(),
                 "25:30:30.123");
        const auto board = [](const QByteArray& text) {
            return "<table:table-cell><text:p>" + text + "</text:p></table:table-cell>";
        };
        const QByteArray book = odsOf("<office:style office:name='draft'><office:table-properties "
                                      "table:display='false'/></office:style>" +
                                      sheet("draft", board("h1000s")) + sheet("final", board("h1s")));
        QCOMPARE(writeScenario(fromText(book)), writeScenario(fromText("h1s")));
        QCOMPARE(writeScenario(fromText(book, {.sheets = {"draft"}})), writeScenario(fromText("h1000s")));
    }

    void severalSheetsThatCouldBeMeantAreAskedAbout() {
        const QByteArray book =
            xlsxOf({{"Small", xlsxRows("h,1\n0,s")}, {"Large", xlsxRows("h,1,0\n0,0,s")}});
        QCOMPARE(suggestionsOf(tryText(book)), QStringList{"sheet=Large"});
    }

    void everySheetFormatReadsFromAWorkbook() {
        const QByteArray lanes = "terrain,plants\nwater,seaShroom\n";
        const QByteArray board = "h,1,0\nm,0,s\n";
        const QByteArray book = xlsxOf(
            {{"Notes", xlsxRows("Made in spring")}, {"Lanes", xlsxRows(lanes)}, {"Board", xlsxRows(board)}});
        QCOMPARE(writeScenario(fromText(book, {.sheets = {"lanes"}})), writeScenario(fromText(lanes)));
        QCOMPARE(writeScenario(fromText(book, {.sheets = {"3"}})), writeScenario(fromText(board)));
        const AnyScenario chosen = fromText(book, {"lawn"});
        QCOMPARE(codesOf(chosen.notes), QStringList{"which-sheet"});
        VERIFY_CONTAINS(errorsOf(tryText(book, {.sheets = {"Teams"}})), "Notes");
    }

    void aZipReadsLikeAFolder() {
        const QByteArray zip = zipOf({{"cup/2.csv", "race,position,driver\nSol,1,Tom"},
                                      {"cup/1.csv", "race,position,driver\nMar,1,Eva"},
                                      {"__MACOSX/._1.csv", "x"},
                                      {"readme.md", "Hello"}});
        QCOMPARE(columnOf(tableOf(fromText(zip), "results"), "race"), "Mar|Sol");
    }

    void unpackedSizesAreLimited() {
        VERIFY_CONTAINS(errorsOf(tryText(zipOf({{"a.csv", "h1s"}}, 2'000'000'000))), "256");
        QVERIFY(!tryText(zipOf({{"a.csv", QByteArray("h0\n").repeated(50)}}, 6)));
        VERIFY_CONTAINS(
            errorsOf(tryText(
                odsOf("<table:table><table:table-row table:number-rows-repeated='900000'><table:table-cell "
                      "table:number-columns-repeated='9000'><text:p>1</text:p></table:table-cell></"
                      "table:table-row></table:table>"))),
            "the limit is");
    }
};

PLAYBENCH_SUITE(FormatsTest)

} // namespace playbench::test

#include "formats_test.moc"
