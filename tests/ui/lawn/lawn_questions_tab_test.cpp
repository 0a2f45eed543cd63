#include "tests/ui/user.h"
#include "ui/common/tables/record_table.h"
#include "ui/lawn/lawn_page.h"

#include <QTabWidget>

namespace playbench::test {

using namespace lawn;

class LawnQuestionsTabTest : public QObject {
    Q_OBJECT

private slots:
    void buildAQuery() {
        User user("lawn");
        user.showTable("queries");
        user.pickFrom("newQuery", {"Blank"});
        user.type("queryLane", "4");
        user.choose("subject1", "Shots");
        user.choose("operation1", "+");
        user.choose("object1", "Toughness");
        user.choose("test1", "is even");
        QCOMPARE(user.page<LawnPage>().garden().lit().size(), 4U);
        user.click("addCondition");
        user.choose("subject2", "Specialty");
        QVERIFY((user.page<LawnPage>().garden().lit() == std::vector<Spot>{{3, 1}, {3, 2}}));
        user.pickFrom("newQuery", {"C4.4"});
        QVERIFY(user.exportCsv("queries").endsWith(
            "Query 5,4,2,puffShroom; puffShroom\r\nC4.4,3,3,puffShroom; puffShroom; puffShroom\r\n"));
    }

    void shop() {
        User user("lawn");
        user.openExample("lawn-zomboss");
        user.showTable("purchases");
        QCOMPARE(user.text("purchaseCounts"),
                 "With 130 sun there are 68 purchases for land, 48 for water and 8 for a roof.");
        User::click(user.page().results().view(), 68 + 1);
        user.click("plantPurchase");
        user.type("checkList", "cactus, puffShroom");
        QCOMPARE(user.text("checkVerdict"), "Yes: it costs 130, within the budget of 130.");
        user.choose("checkTerrain", "Roof");
        QCOMPARE(user.text("checkVerdict"), "No: cactus needs a flower pot on a roof.");
        QVERIFY(user.exportCsv("lanes").contains("\r\n1,water,tangleKelp,"));
        user.type("budget", "200");
        user.showTable("zomboss");
        QCOMPARE(user.page().results().table().integer(0, "counterexample_cost"), 200);
    }

    void theCheapestDefenceIsPlantedInOneStep() {
        User user("lawn");
        user.openExample("lawn-puzzle");
        user.setMode(Mode::Build);
        user.showTable("defence");
        VERIFY_CONTAINS(user.text("defenceTotal"), "within the budget");
        user.click("plantDefence");
        VERIFY_CONTAINS(user.text("verdict"), "The garden is defended");
        QCOMPARE(user.exported("lanes", "plants"), user.exported("defence", "plants"));
        user.click("undo");
        QCOMPARE(user.exported("lanes", "plants"), "||");
    }

    void aTypedNumberIsKeptWithoutEnter() {
        User user("lawn");
        user.click("editCatalogue");
        auto& plants = user.find<RecordTable>("plants");
        User::click(plants, 3, 7);
        QTest::keyClick(&plants, Qt::Key_F2);
        QWidget* editor = plants.indexWidget(plants.currentIndex());
        QTest::keyClicks(editor, "80");
        QTest::keyClick(editor, Qt::Key_Tab);
        QCOMPARE(user.page<LawnPage>().scenario().catalogue.plants["sunflower"].cost, 80);
    }

    void theCatalogue() {
        User user("lawn");
        user.click("editCatalogue");
        auto& plants = user.find<RecordTable>("plants");
        QCOMPARE(plants.model()->index(3, 7).data().toString(), "*50");
        User::type(plants, 3, 7, "25");
        user.click("plantsAdd");
        User::type(plants, 11, 0, "peaShooter(5)");
        User::type(plants, 0, 0, "mine");
        VERIFY_CONTAINS(user.text("catalogueNotice"), "keep their names");
        user.find<QTabWidget>("catalogueTabs").setCurrentIndex(1);
        user.click("zombiesAdd");
        User::type(user.find<RecordTable>("zombies"), 7, 0, "imp");
        User::type(user.find<RecordTable>("zombies"), 7, 3, "16");

        LawnView& garden = user.page<LawnPage>().garden();
        User::drag(user.find("card-peaShooter(5)"), {9, 9}, *garden.viewport(),
                   garden.rectOf({0, 4}).center());
        User::drag(user.find("card-imp"), {9, 9}, *garden.viewport(), garden.rectOf({0, 0, true}).center());
        QVERIFY(user.exported("lanes", "cost").startsWith("600|"));
        QVERIFY(user.exportCsv("rounds").contains("\r\n1,1,peaShooter(5),imp,4,0\r\n"));
    }
};

PLAYBENCH_SUITE(LawnQuestionsTabTest)

} // namespace playbench::test

#include "lawn_questions_tab_test.moc"
