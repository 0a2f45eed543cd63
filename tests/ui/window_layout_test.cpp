#include "core/common/language.h"
#include "tests/ui/user.h"
#include "ui/championship/championship_page.h"
#include "ui/common/look/theme.h"
#include "ui/lawn/lawn_page.h"
#include "ui/shell/window_keeper.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace playbench::test {

class WindowLayoutTest : public QObject {
    Q_OBJECT

    static QStringList tabsShown(const User& user) {
        const auto& tabs = user.find<QTabBar>("resultTabs");
        QStringList titles;
        for (int tab = 0; tab < tabs.count(); ++tab)
            if (tabs.isTabVisible(tab) && tabs.rect().contains(tabs.tabRect(tab)))
                titles << tabs.tabText(tab);
        return titles;
    }

    static QRect placeOf(const QWidget& widget) {
        return {widget.mapTo(widget.window(), QPoint()), widget.size()};
    }

    static void resize(User& user, int width, int height) {
        user.window.resize(width, height);
        User::settle();
    }

private slots:
    void cleanup() {
        useLanguage("en");
        applyTheme(false);
    }

    void theWindowFitsTheScreenWithItsFrame() {
        QSettings().clear();
        const WindowKeeper keeper;
        const QRect screen = keeper.window().screen()->availableGeometry();
        QCOMPARE(screen.size(), QSize(1024, 768));
        QVERIFY(QTest::qWaitForWindowExposed(&keeper.window()));
        QTRY_COMPARE_WITH_TIMEOUT(keeper.window().frameGeometry(), screen, 120'000);
        QVERIFY(keeper.window().width() < screen.width());
    }

    void openingATableTakesNoTabAway() {
        User user("lawn");
        resize(user, 1024, 640);
        for (Page* page : user.window.allPages()) {
            user.window.showPage(*page);
            User::settle();
            const QStringList before = tabsShown(user);
            QCOMPARE(before.size(), 3);
            for (const TableSource& source : TableSources(page->results().sources())) {
                user.showTable(source.name);
                User::settle();
                QCOMPARE(tabsShown(user), before);
                QCOMPARE(user.text("tableCaption").startsWith(source.title.english() + ". "),
                         !before.contains(source.title.english()));
                QVERIFY(user.text("tableCaption").size() > 15);
            }
        }
    }

    void filterAndCsvAreAtTheTopRightOfEveryTab() {
        User user("lawn");
        QSet<QPoint> places;
        for (Page* page : user.window.allPages()) {
            user.window.showPage(*page);
            User::settle();
            for (const char* name : {"filterButton", "exportCsv"})
                places << placeOf(user.find(name)).topRight() - placeOf(page->results()).topRight();
        }
        QCOMPARE(places.size(), 2);
    }

    void theFilterOpensAndClosesFromTheKeyboard() {
        User user("championship");
        user.press("Ctrl+F");
        QTest::keyClicks(QApplication::focusWidget(), "lotus");
        QCOMPARE(user.page().results().view().model()->rowCount(), 2);
        user.press("Esc");
        QCOMPARE(user.page().results().view().model()->rowCount(), 22);
        QVERIFY(!user.find("filter").isVisible());
    }

    void boldTotalsFitWhereverTheyAre() {
        using namespace championship;
        User user("championship");
        user.page<ChampionshipPage>().document().edit("", [](Scenario& next) {
            next.system.racePoints = {Fraction(99'999, 100), Fraction(88'888, 100)};
        });
        for (const QString table : {"drivers", "progress"}) {
            user.showTable(table);
            User::settle();
            TableView& view = user.page().results().view();
            view.scrollToBottom();
            const int column = user.page().results().table().columnIndex("points");
            const int rows = view.model()->rowCount();
            for (int row = rows - 22; row < rows; ++row)
                QVERIFY(view.sizeHintForIndex(view.model()->index(row, column)).width() <=
                        view.columnWidth(column));
        }
    }

    void columnsThatDoNotFitAreOneClickAway() {
        User user("championship");
        resize(user, 1024, 640);
        user.showTable("results");
        const TableView& view = user.page().results().view();
        const qsizetype shown = view.columnsShown().size();
        const int more = user.find<QToolButton>("moreColumns").text().section(' ', 0, 0).toInt();
        QVERIFY(more > 0);
        user.click("moreColumns");
        QCOMPARE(view.columnsShown().size(), shown + more);
    }

    void aNoticeMovesNothing() {
        User user("championship");
        user.choose("view", "Edit race");
        auto& race = user.find<QTableView>("raceResults");
        User::settle();
        const QRect before = placeOf(race);
        User::type(race, 0, 0, "winner");
        VERIFY_CONTAINS(user.text("notice"), "neither a position");
        QCOMPARE(placeOf(race), before);

        user.press("Ctrl+1");
        user.click("editCatalogue");
        auto& plants = user.find<QTableView>("plants");
        const QRect inWindow = placeOf(plants);
        User::type(plants, 0, 0, "mine");
        VERIFY_CONTAINS(user.text("catalogueNotice"), "keep their names");
        QCOMPARE(placeOf(plants), inWindow);
    }

    void anEditUnderAnAnswerMovesNothing() {
        User user("maze");
        user.setMode(Mode::Exercise);
        User::settle();
        const QRect before = placeOf(user.find("board"));
        user.press("X");
        QCOMPARE(user.text("answer"), "[4, 4]");
        QCOMPARE(placeOf(user.find("board")), before);
    }

    void copyTakesSelectedText() {
        User user("maze");
        user.page().notice().refuse("Line 3 is wrong");
        QLabel& words = *user.page().notice().findChildren<QLabel*>().last();
        words.setFocus();
        words.setSelection(0, 6);
        user.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "Line 3");
    }

    void playKeepsItsWidth() {
        useLanguage("es");
        User user("lawn");
        const QRect before = placeOf(user.find("play"));
        user.click("play");
        QCOMPARE(user.find<QAbstractButton>("play").text(), "Pausa");
        QCOMPARE(placeOf(user.find("play")), before);
        user.click("play");
        QVERIFY(user.find("play").sizeHint().width() <= before.width());
    }

    void aChangeOfThemeKeepsTheToolbarAndTheIcons() {
        for (const char* language : {"en", "es"}) {
            useLanguage(language);
            User user("lawn");
            resize(user, 1024, 640);
            for (const bool isDark : {true, false}) {
                applyTheme(isDark);
                User::settle();
                User::settle();
                QVERIFY(user.find("export").isVisible());
                const QImage icon = user.find<QAbstractButton>("play").icon().pixmap(96).toImage();
                QSet<QRgb> solid;
                for (int x = 0; x < icon.width(); ++x)
                    if (const QColor pixel = icon.pixelColor(x, 48); pixel.alpha() == 255)
                        solid << pixel.rgb();
                QCOMPARE(solid, QSet{theme().text.rgb()});
            }
        }
    }

    void aGameWithNoPageSaysSo() {
        std::vector<Kind> games = kinds();
        games.push_back(*findKind("maze"));
        games.back().name = "snake";
        games.back().examples.clear();
        MainWindow window(games);
        window.show();
        window.findChild<QTabBar*>("games")->setCurrentIndex(4);
        User::settle();
        VERIFY_CONTAINS(window.currentPage().findChild<QLabel*>("missingPage")->text(),
                        "“snake” has no page");
        QCOMPARE(window.currentPage().results().table().rowCount, 1);
    }

    void aRowLeadsToItsOwnDriverWhenTwoShareAName() {
        using namespace championship;
        User user("championship");
        auto& document = user.page<ChampionshipPage>().document();
        document.edit("", [](Scenario& next) {
            for (Driver& driver : next.drivers)
                driver.name = "Twin";
        });
        user.showTable("results");
        User::click(user.page().results().view(), 2, 6);
        QCOMPARE(user.find<QTableView>("raceResults").currentIndex().row(), 2);
    }

    void anOverLongNameIsRefusedButAnOldFilesIsKept() {
        using namespace championship;
        User user("championship");
        auto& document = user.page<ChampionshipPage>().document();
        const QString name(1'000'000, 'a');
        QVERIFY(!document.edit("", [&name](Scenario& next) { next.drivers[0].name = name; }));
        VERIFY_CONTAINS(user.text("notice"), "the limit is 200");

        Scenario old = document.scenario();
        old.drivers[0].name = name;
        document.replace({&document.kind(), old}, {});
        user.choose("view", "Edit drivers");
        QVERIFY(user.find<QTableView>("drivers").model()->index(0, 0).data().toString().size() < 3'000);
        QVERIFY(document.edit("", [](Scenario& next) { next.name = "Mine"; }));
        QCOMPARE(document.scenario().drivers[0].name, name);
    }

    void anEditThatCouldNotBeSavedIsRefused() {
        User user("lawn");
        auto& document = user.page<lawn::LawnPage>().document();
        QVERIFY(!document.edit(
            "", [](lawn::Scenario& next) { next.lanes.resize(lawn::maxLanes + 1, next.lanes[0]); }));
        QCOMPARE(user.text("notice"), "Too many lanes: the limit is 50.");
        QCOMPARE(document.scenario().lanes.size(), 4);
    }
};

PLAYBENCH_SUITE(WindowLayoutTest)

} // namespace playbench::test

#include "window_layout_test.moc"
