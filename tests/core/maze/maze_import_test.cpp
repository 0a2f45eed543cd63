#include "core/files/format.h"
#include "core/maze/model/matrix.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

namespace playbench::test {
namespace {

QString boardOf(const AnyScenario& scenario) {
    QStringList rows;
    for (int row = 0; row < scenario.as<maze::Scenario>().grid.rows(); ++row)
        rows << matrixRow(scenario.as<maze::Scenario>(), row);
    return rows.join(' ');
}

QByteArray tilesetOf(const QByteArray& attributes) {
    return "<tileset firstgid='1' tilewidth='16' tileheight='16' " + attributes +
           "><tile id='0' type='wall'/><tile id='1' type='floor'/><tile id='2' type='bomb'><properties>"
           "<property name='delay' value='7'/></properties></tile><tile id='3' type='start'/>"
           "<tile id='4' type='exit'/></tileset>";
}

QByteArray mapOf(const QByteArray& tilesetAttributes, const QByteArray& layers) {
    return "<map tilewidth='16' tileheight='16'>" + tilesetOf(tilesetAttributes) + layers + "</map>";
}

const QByteArray room = "<layer width='3' height='2'><data encoding='csv'>2,2,2,2,2,2</data></layer>";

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
        row("LDtk", "1,1,1,\n0,2,0,\n1,1,1\n", "2:m", "hhh 0m0 hhh");
        row("Tiled's CSV", "10,12,-1\n11,-1,13\n", "10:h,11:m,12:1,13:s", "h10 m0s");
        row("flipped tiles in CSV", "0,0,0,0\n2,3,3,4\n0,-2147483648,1073741824,0\n", "0:h,2:1,3:0,4:s",
            "hhhh 100s hhhh");
        row("a course's level", importFixture("maze/course.txt").bytes, "",
            "hhhhhhh h10m00h h0h0msh hhhhhhh");
        row("the same with a legend", "1 3 4\n####\n#px#\n####\n\n# - Wall\n* - Brick", "", "hhhh h1sh hhhh");
        row("the same with no size", "#####\n#p*x#\n#####", "", "hhhhh h1msh hhhhh");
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
        VERIFY_CONTAINS(errorsOf(tryText("1 4 4\n####\n#px#\n####")),
                        "says 4 rows of 4 cells, but there are 3");
        VERIFY_CONTAINS(errorsOf(tryText("h,0,h\n1,,s\n")), "Row 1, column 1 is empty");
        VERIFY_CONTAINS(errorsOf(tryText("h1s", {.settings = {{"tiles", "h:q"}}})), "SYMBOL:CELL");
    }

    void whatTheFileLeavesOpenIsAsked() {
        QCOMPARE(suggestionsOf(tryText("1,1,1,\n0,2,0,\n1,1,1\n")), QStringList{"tiles=0:0,1:h,2:m"});
        const QByteArray two = "a = [[1, 'm']]\nb = [[1, 0, 's']]";
        QCOMPARE(suggestionsOf(tryText(two)), QStringList{"board=b"});
        QCOMPARE(boardOf(fromText(two, {.settings = {{"board", "a"}}})), "1m");
        const QByteArray twoPlayers = "1 3 5\n#####\n#pxp#\n#####";
        QCOMPARE(suggestionsOf(tryText(twoPlayers)), QStringList{"start=1,1"});
        QCOMPARE(boardOf(fromText(twoPlayers, {.settings = {{"start", "1,3"}}})), "hhhhh h0s1h hhhhh");
    }

    void aLayerCanBeChosen() {
        QCOMPARE(boardOf(must(loadScenario({importFixture("maze/level.tmx")},
                                           {.settings = {{"layer", "ground"}, {"tiles", "4:0"}}}))),
                 "000 000");
    }

    void layersStackAsTiledDrawsThem_data() {
        QTest::addColumn<QByteArray>("layers");
        QTest::addColumn<QString>("rows");
        const auto layer = [](const QByteArray& attributes, const QByteArray& tiles) {
            return "<layer width='3' height='1' " + attributes + "><data encoding='csv'>" + tiles +
                   "</data></layer>";
        };
        const QByteArray bottom = layer("", "1,2,2");
        QTest::newRow("the top one wins") << bottom + layer("", "0,4,0") << "h10";
        QTest::newRow("hidden") << bottom + layer("visible='0'", "0,1,1") << "h00";
        QTest::newRow("in a hidden group")
            << bottom + "<group visible='0'>" + layer("", "0,1,1") + "</group>" << "h00";
        QTest::newRow("moved") << bottom + layer("offsetx='16'", "1,0,0") << "hh00";
        QTest::newRow("named") << layer("name='Ground'", "9,8,9") + layer("name='Walls'", "9,0,0") +
                                      layer("name='bricks 2'", "0,0,7")
                               << "h0m";
        QTest::newRow("a type beats a name") << bottom + layer("name='Walls'", "0,5,9") << "hsh";
        QTest::newRow("a wall that is an object")
            << bottom +
                   "<objectgroup><object type='brick' x='16' y='0' width='32' height='16'/></objectgroup>"
            << "hmm";
    }
    void layersStackAsTiledDrawsThem() {
        QFETCH(const QByteArray, layers);
        QTEST(boardOf(fromText(mapOf("", layers))), "rows");
    }

    void anObjectIsWhereTiledDrawsIt_data() {
        QTest::addColumn<QByteArray>("map");
        const auto row = [](const char* name, const QByteArray& tileset, const QByteArray& objects) {
            QTest::newRow(name) << mapOf(tileset, room + objects);
        };
        row("hanging from its corner", "",
            "<objectgroup><object gid='3' x='32' y='32' width='16' height='16'/></objectgroup>");
        row("with no size", "", "<objectgroup><object gid='3' x='32' y='32'/></objectgroup>");
        row("top left", "objectalignment='topleft'",
            "<objectgroup><object gid='3' x='32' y='16' width='16' height='16'/></objectgroup>");
        row("right", "objectalignment='right'",
            "<objectgroup><object gid='3' x='48' y='24' width='16' height='16'/></objectgroup>");
        row("turned", "",
            "<objectgroup><object gid='3' x='48' y='16' width='16' height='16' "
            "rotation='180'/></objectgroup>");
        row("offsets add up", "",
            "<group offsetx='16'><objectgroup offsetx='16' offsety='16'><object gid='3' x='0' y='16' "
            "width='16' height='16'/></objectgroup></group>");
        row("beside a hidden one", "",
            "<objectgroup><object gid='3' x='32' y='32'/><object gid='3' x='0' y='16' "
            "visible='0'/></objectgroup>");
        row("painted", "", "<layer width='3' height='2'><data encoding='csv'>0,0,0,0,0,3</data></layer>");
        QTest::newRow("isometric") << mapOf("",
                                            room +
                                                "<objectgroup><object gid='3' x='48' y='32'/></objectgroup>")
                                          .replace("<map ", "<map orientation='isometric' ");
    }
    void anObjectIsWhereTiledDrawsIt() {
        QFETCH(const QByteArray, map);
        QCOMPARE(fromText(map).as<maze::Scenario>().bombs, (QList<maze::Bomb>{{{1, 2}, 7}}));
    }

    void tilesetsAndTemplatesAreReadFromBesideTheMap() {
        const QTemporaryDir folder;
        const auto put = [&folder](const QString& name, const QByteArray& bytes) {
            QVERIFY(!writeFile(folder.filePath(name), {}, bytes));
        };
        put("level.tmx", "<map tilewidth='16' tileheight='16'><tileset firstgid='1' source='t.tsx'/>" + room +
                             "<objectgroup><object template='bomb.tx' x='32' y='32'/></objectgroup></map>");
        const auto load = [&folder] { return loadPaths({folder.filePath("level.tmx")}); };
        QCOMPARE(suggestionsOf(load()), QStringList{"templates=skip"});
        put("bomb.tx", "<template><tileset firstgid='11' source='t.tsx'/><object gid='13' width='16' "
                       "height='16'/></template>");
        QCOMPARE(suggestionsOf(load()).size(), 1);
        put("t.tsx", tilesetOf(""));
        QCOMPARE(must(load()).as<maze::Scenario>().bombs, (QList<maze::Bomb>{{{1, 2}, 7}}));
    }

    void theLikeliestTileUnderABombIsFloor() {
        const QByteArray map =
            mapOf("", "<layer width='4' height='1'><data encoding='csv'>7,7,8,9</data></layer>"
                      "<objectgroup><object type='bomb' x='48' y='0'/></objectgroup>");
        QCOMPARE(suggestionsOf(tryText(map)), QStringList{"tiles=6:h,7:m,8:0"});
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

    void aMapKeepsLimitsAndOwnRanges() {
        const AnyScenario level = fromText(scenarioText(
            "maze", R"("bombsAllowed": 0, "ticksAllowed": 9, "grid": ["100s"], )"
                    R"("bombs": [{"row": 0, "column": 1, "range": 4}, {"row": 0, "column": 2}])"));
        const Inputs tmx = *level.kind->exports[0].write(level.value);
        QCOMPARE(must(loadScenario({tmx.front()})).as<maze::Scenario>(), level.as<maze::Scenario>());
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
