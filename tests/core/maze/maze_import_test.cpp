#include "core/files/format.h"
#include "core/maze/model/matrix.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

namespace playbench::test {
namespace {

QString boardOf(const AnyScenario& scenario) {
    QStringList rows;
    for (int row = 0; row < scenario.as<maze::Scenario>().grid.rows(); ++row)
        rows << matrixRow(scenario.as<maze::Scenario>(), row);
    return rows.join(' ');
}

} // namespace

class MazeImportTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryDialect_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("tiles");
        QTest::addColumn<QString>("rows");
        const auto row = [](const char* name, const QByteArray& text, const QString& tiles,
                            const QString& rows) { QTest::newRow(name) << text << tiles << rows; };
        row("spaces for floor", importFixture("maze/ascii.txt").bytes, "", "hhhhh h100h h0hsh hhhhh");
        row("dots, spaced", "# # #\nS . E\n", "", "hhh 10s");
        row("zeros and ones", "0 1 1\n0 0 1\n", "", "0hh 00h");
        row("the exam's lone 1", "010\n000\n", "", "010 000");
        row("LDtk", "1,1,1,\n0,2,0,\n1,1,1\n", "", "hhh 0m0 hhh");
        row("Tiled's CSV", "10,12,-1\n11,-1,13\n", "10:h,11:m,12:1,13:s", "h10 m0s");
        row("own symbols", "XXX\n@ :\n", "X:h,@:1,::s,space:0", "hhh 10s");
        row("headings", "one,two,three\nh,1,s\nh,0,0\n", "", "h1s h00");
        row("Python",
            "\"\"\"x = [['h', 0]]\"\"\"\n# y = [['h', 1]]\nways = [[0, 1], [-1, 0]]\nb = [['h', 1],  # ]\n "
            "[0, 's']]",
            "", "h1 0s");
        row("Python strings", "b = ['#S#',\n '#.E']", "", "h1h h0s");
        row("TMX", importFixture("maze/level.tmx").bytes, "0:h,1:m,2:1,3:s", "h10 m0s");
        row("TMJ in chunks", importFixture("maze/level.tmj").bytes, "1:m,2:1,3:s", "h10 m0s");
        const QByteArray gids = QByteArray::fromHex("01000040 03000000 00000000 02000000 00000000 040000a0");
        const auto tmx = [](const QByteArray& compression, const QByteArray& data) {
            return "<map tilewidth='8'><tileset firstgid='1'/><layer width='3' height='2'><data "
                   "encoding='base64' compression='" +
                   compression + "'>\n " + data.toBase64() + "\n</data></layer></map>";
        };
        row("base64", tmx("", gids), "0:h,1:m,2:1,3:s", "h10 m0s");
        row("zlib", tmx("zlib", qCompress(gids).mid(4)), "0:h,1:m,2:1,3:s", "h10 m0s");
        row("gzip",
            tmx("gzip",
                QByteArray::fromHex("1f8b080000000000020363646070606680002628cdc2c0b000001c0523cc18000000")),
            "0:h,1:m,2:1,3:s", "h10 m0s");
    }
    void readsEveryDialect() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, tiles);
        QTEST(boardOf(fromText(text, {.settings = {{"tiles", tiles}}})), "rows");
    }

    void aBadCellIsNamedWhereverItStands() {
        VERIFY_CONTAINS(errorsOf(tryText("h,h,h\n1,0,s\nh,wall,m\n")), "Row 2, column 1 holds “wall”");
        VERIFY_CONTAINS(errorsOf(tryText("h,#REF!,h\n1,0,s\nh,0,m\n")), "Row 0, column 1 holds “#REF!”");
        VERIFY_CONTAINS(errorsOf(tryText("h,0,h\n1,,s\n")), "Row 1, column 1 is empty");
        VERIFY_CONTAINS(errorsOf(tryText("h1s", {.settings = {{"tiles", "h:q"}}})), "SYMBOL:CELL");
    }

    void guessesAndChoicesAreSaid() {
        const Input map = importFixture("maze/level.tmx");
        QCOMPARE(codesOf(must(loadScenario({map})).notes), QStringList({"which-layer", "guessed-tiles"}));
        QCOMPARE(boardOf(must(loadScenario({map}, {.settings = {{"layer", "ground"}, {"tiles", "4:0"}}}))),
                 "000 000");
        const QByteArray two = "a = [[1, 'm']]\nb = [[1, 0, 's']]";
        QCOMPARE(codesOf(fromText(two).notes), QStringList{"which-board"});
        QCOMPARE(boardOf(fromText(two)), "10s");
        QCOMPARE(boardOf(fromText(two, {.settings = {{"board", "a"}}})), "1m");
    }

    void layersCanBeStacked() {
        const QByteArray map =
            R"({"tilewidth": 8, "layers": [{"type": "tilelayer", "width": 3, "height": 1, "data": [1, 1, 0]},
            {"type": "tilelayer", "width": 3, "height": 1, "data": [0, 2, 0]}]})";
        QCOMPARE(boardOf(fromText(map, {.settings = {{"layer", "*"}, {"tiles", "0:h,1:m"}}})), "hm0");
    }

    void exportsComeBack() {
        for (const Example& each : findKind("maze")->examples) {
            const AnyScenario level = example(each.name, {{"range", "5"}, {"fuse", "7"}});
            const std::vector<ExportFormat>& exports = level.kind->exports;
            const Inputs tmx = *exports[0].write(level.value);
            const AnyScenario again = must(loadScenario({tmx.front()}));
            QCOMPARE(again.as<maze::Scenario>(), level.as<maze::Scenario>());
            QVERIFY(again.notes.empty());
            QVERIFY(tmx.front().bytes.contains(tmx.back().name.toUtf8()) &&
                    tmx.back().bytes.startsWith("\x89PNG"));
            QCOMPARE(boardOf(must(loadScenario(*exports[1].write(level.value)))),
                     boardOf(level).replace('m', 'h').replace('1', '0').replace('s', '0'));
        }
    }

    void addingKeepsBombsRulesAndMarkers() {
        const AnyScenario open = fromText(scenarioText(
            "maze",
            R"("range": 4, "grid": ["100s"], "bombs": [{"row": 0, "column": 1}, {"row": 0, "column": 2}])"));
        const AnyScenario next = must(addInputs(open, {{"new", "00m0\nhhhh"}}, {}));
        QCOMPARE(boardOf(next), "10ms hhhh");
        QCOMPARE(next.as<maze::Scenario>().bombs.size(), 1);
        QCOMPARE(next.as<maze::Scenario>().range, 4);
        QCOMPARE(codesOf(next.notes), QStringList{"bombs-lost"});
    }
};

PLAYBENCH_SUITE(MazeImportTest)

} // namespace playbench::test

#include "maze_import_test.moc"
