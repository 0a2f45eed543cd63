#include "tests/ui/user.h"

#include <QListWidget>
#include <QTabWidget>

namespace playbench::test {

class ExerciseTest : public QObject {
    Q_OBJECT

private slots:
    void everyItemIsAnsweredAndPointedAt_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("cells"); // The start of what is selected in the results.
        const auto item = [](const char* tag, const QString& answer, const QString& cells) {
            QTest::newRow(tag) << answer << cells;
        };
        item("lawn C1", "sunflower is Provider", "Provider");
        item("lawn C2", "linea1: Yes", "Yes");
        item("lawn C3", "0, 5, 5, 0, so its total is 10", "10");
        item("lawn C4",
             "linea1: 4. Power over 3 in linea2: 0. Toughness over 5 in linea2: 2. Damage − period even in "
             "linea3: 3",
             "4");
        item("lawn C5", "linea2: No", "No");
        item("lawn C6", "((5,0,0,1,1), (30,145))", "1|1|puffShroom|gargantuar|0|145");
        item("lawn C7", "([(5,1,0,1,1),(5,1,0,1,1),(5,1,0,1,1),(1,3,0,10,3)], [(2,13),(1,11),(1,11)])",
             "3|1|peaShooter(1)|newspaperZombie|3|13");
        item("lawn C8", "Yes. Lane 1 falls in round 4", "Eaten");
        item("lawn T1", "tangleKelp, seaShroom, lilyPad(peaShooter(1)), lilyPad(peaShooter(2))",
             "tangleKelp");
        item("lawn T2", "30 + 100 = 130", "130");
        item("lawn T3", "Yes: ", "Water|lilyPad(wallNut(10))|90");
        item("lawn T4", "Lane 2 increasing: No, since its costs are 125, 300, 5", "No");
        item("lawn T5", "add up to 280", "280");
        item("lawn T6", "3 purchases: [], [puffShroom], [puffShroom, puffShroom]",
             "Land|puffShroom, puffShroom|10");
        item("lawn T7", "cactus on balloonZombie: Yes. tangleKelp on snorkelZombie: Yes", "Yes");
        item("lawn T8", "Yes: in lane 4", "Yes");
        item("lawn T9", "Nervous: enough plants, enough air-hitters and three water plants cost at least 200",
             "Yes");
        item("lawn T10", "flowerPot(cactus) meets 2, flowerPot(wallNut(10)) meets 1, puffShroom meets 0",
             "T11|1|1");
        item("lawn T11", "[flowerPot(cactus)]", "flowerPot(cactus)");
        item("maze 1", "[x, y] = [1, 4]", "1");
        item("maze 2", "here, (3,3).", "0");
        item("maze 3", "10 steps, as (row, column): (4,1), (3,1), (2,1), (1,1), (1,2)", "10|4|5");
        item("championship 4", "= 226", "226|200|157");
        item("championship 5", "Kimi Raikkonen (Lotus, Finlandia) has the most points, 226",
             "Kimi Raikkonen|Lotus");
        item("battle 1", "Bulbasaur: Grass, level 50, 250 of 250 HP", "Scratch|Ember");
        item("battle 2", "= 47 to 56", "Ember|47–56");
        item("battle 3", "You win the battle!", "4|You win the battle!");
    }

    void everyItemIsAnsweredAndPointedAt() {
        QFETCH(QString, answer);
        QFETCH(QString, cells);
        const QStringList tag = QString(QTest::currentDataTag()).split(' ');
        User user(tag[0]);
        QTabBar& sidebar = *user.find<QTabWidget>("sidebar").tabBar();
        User::click(sidebar, sidebar.tabRect(1).center());
        auto& list = user.find<QListWidget>("exercise");
        User::click(list, list.row(list.findItems(tag[1] + ' ', Qt::MatchStartsWith).value(0)));
        VERIFY_CONTAINS(user.text("answer"), answer);

        const TableView& view = user.page().results().view();
        QStringList selected;
        for (const QModelIndex& index : view.selectionModel()->selectedIndexes())
            if (!view.isColumnHidden(index.column()))
                selected << index.data().toString();
        QCOMPARE(selected.join('|').left(cells.size()), cells);
    }
};

PLAYBENCH_SUITE(ExerciseTest)

} // namespace playbench::test

#include "exercise_test.moc"
