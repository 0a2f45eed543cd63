#include "core/common/language.h"
#include "tests/support/suites.h"
#include "tests/ui/controls.h"
#include "tests/ui/user.h"
#include "ui/battle/battle_page.h"
#include "ui/championship/championship_page.h"
#include "ui/common/look/theme.h"
#include "ui/common/widgets/fields.h"
#include "ui/lawn/lawn_page.h"
#include "ui/shell/window_keeper.h"

#include <QtWidgets>

namespace playbench::test {

class FrameTest : public QObject {
    Q_OBJECT

    QFont usualFont_ = QApplication::font();

    static void addTabs() {
        QTest::addColumn<QString>("stage");
        QTest::newRow("lawn") << "garden";
        QTest::newRow("maze") << "board";
        QTest::newRow("championship") << "standings";
        QTest::newRow("battle") << "command1";
    }

    static bool isInATray(const QWidget& widget) {
        for (const QWidget* outer = widget.parentWidget(); outer; outer = outer->parentWidget())
            if (outer->property("isTray").toBool())
                return true;
        return false;
    }

    /// Each tab of a tab bar counts, and so does a stage that takes the keyboard.
    static int controlsIn(const QWidget& window) {
        int count = 0;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || isInATray(*widget))
                continue;
            if (const auto* bar = qobject_cast<const QTabBar*>(widget))
                for (int tab = 0; tab < bar->count(); ++tab)
                    count += bar->isTabVisible(tab);
            else
                count += isOwnControl(*widget) || widget->property("isTray").toBool() ||
                         widget->objectName() == "standings";
        }
        return count;
    }

    static QString placesOf(const User& user, const QStringList& names) {
        QString places;
        for (const QString& name : names) {
            const QWidget& widget = user.find(name);
            QDebug(&places) << name << QRect(widget.mapTo(widget.window(), QPoint()), widget.size());
        }
        return places;
    }

    static bool isClipped(const QWidget& widget) {
        if (const auto* label = qobject_cast<const QLabel*>(&widget))
            return label->wordWrap() ? label->heightForWidth(label->width()) > label->height() + 1
                                     : label->sizeHint().width() > label->width();
        if (const auto* area = qobject_cast<const QScrollArea*>(&widget))
            return area->horizontalScrollBar()->maximum() > 0;
        const bool hasWords = widget.inherits("QPushButton") || widget.inherits("QTabBar") ||
                              widget.inherits("QCheckBox") || widget.property("role") == "worded";
        return hasWords && widget.sizeHint().width() > widget.width();
    }

    static QStringList clippedIn(const QWidget& window) {
        QStringList clipped;
        for (const QWidget* widget : window.findChildren<QWidget*>())
            if (widget->isVisible() &&
                (isClipped(*widget) ||
                 widget->mapTo(&window, widget->rect().topRight()).x() >= window.width()) &&
                !widget->parentWidget()->objectName().startsWith("qt_scrollarea_h"))
                clipped << widget->metaObject()->className() + (':' + widget->objectName()) +
                               widget->property("text").toString();
        return clipped;
    }

    /// Every column of Formula 1's editors must come whole into view under one of their tabs.
    static QStringList hiddenInTheEditors(const User& user) {
        user.press("Ctrl+3 Alt+1");
        QStringList faults;
        for (const auto& [view, name, columns] : {std::tuple(2, "raceResults", 10), {3, "drivers", 6}}) {
            user.choose("view", user.find<QComboBox>("view").itemText(view));
            const auto& table = user.find<TableView>(name);
            auto& tabs = user.find<QTabBar>(name + QString("Columns"));
            QSet<int> seen;
            for (int tab = 0; tab < tabs.count(); ++tab) {
                User::click(tabs, tabs.tabRect(tab).center());
                for (const int column : table.columnsShown())
                    if (table.columnViewportPosition(column) + table.columnWidth(column) <=
                        table.viewport()->width())
                        seen << column;
            }
            if (seen.size() < columns)
                faults << name + QString(" hides a column");
            faults += clippedIn(user.window);
        }
        return faults;
    }

private slots:
    void cleanup() {
        QApplication::setFont(usualFont_);
        useLanguage("en");
        applyTheme(false);
    }

    void aTabOpensSimpleAndInviting_data() { addTabs(); }
    void aTabOpensSimpleAndInviting() {
        QFETCH(const QString, stage);
        const User user(QTest::currentDataTag(), User::Start::AsShipped);
        qInfo("%d controls", controlsIn(user.window));
        QVERIFY(controlsIn(user.window) <= 35);
        QVERIFY(user.page().results().table().rowCount > 0);
        QVERIFY(user.text("verdict").endsWith('.') && !user.text("verdict").contains(". "));
        QVERIFY(user.find("verdict").property("role") != "bad");
        QVERIFY(!user.window.windowTitle().contains(user.page().baseDocument().origin().id));

        user.find("games").setFocus();
        for (int stop = 1; !user.find(stage).hasFocus(); ++stop) {
            QVERIFY(stop < 5);
            user.press("Tab");
        }
    }

    void everyTabHasTheSameFrame() {
        User user("lawn", User::Start::AsShipped);
        const QStringList parts{"modes", "scenarioName", "verdict", "sidePanel", "export"};
        const QString places = placesOf(user, parts);
        for (const char* keys : {"Ctrl+2", "Alt+2", "Ctrl+3", "Alt+3", "Ctrl+4", "Alt+2"}) {
            user.press(keys);
            QCOMPARE(placesOf(user, parts), places);
        }
    }

    void nothingMovesThroughAnEditATurnOrATheme_data() { addTabs(); }
    void nothingMovesThroughAnEditATurnOrATheme() {
        QFETCH(const QString, stage);
        const QString game = QTest::currentDataTag();
        User user(game, User::Start::AsShipped);
        const QStringList parts{stage,  "games", "topBar",     "export",
                                "undo", "play",  "resultTabs", "exportCsv"};
        const QString places = placesOf(user, parts);
        if (game == "lawn")
            user.pickFrom("addLane", {"Water"});
        else if (game == "championship")
            user.choose("system", "1950");
        else
            user.press(game == "maze" ? "X" : "1");
        QVERIFY(user.page().baseDocument().isModified());
        QCOMPARE(placesOf(user, parts), places);
        for (const QString& table : tableNames(user.page().results().sources()).first(3)) {
            user.showTable(table);
            QCOMPARE(placesOf(user, parts), places);
        }
        applyTheme(true);
        User::settle();
        User::settle();
        QCOMPARE(placesOf(user, parts), places);
    }

    void nothingIsClipped_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<double>("textScale");
        QTest::addColumn<QSize>("size");
        QTest::newRow("English") << "en" << 1.0 << QSize(1024, 640);
        QTest::newRow("Spanish") << "es" << 1.0 << QSize(1024, 640);
        QTest::newRow("English on a projector") << "en" << 1.5 << QSize(1280, 770);
        QTest::newRow("Spanish on a projector") << "es" << 1.5 << QSize(1280, 770);
    }
    void nothingIsClipped() {
        QFETCH(const QString, language);
        QFETCH(const double, textScale);
        QFETCH(const QSize, size);
        QFont font = usualFont_;
        font.setPointSizeF(QFontInfo(font).pointSizeF() * textScale);
        QApplication::setFont(font);
        useLanguage(language);
        User user("lawn", User::Start::AsShipped);
        user.window.resize(size);
        QStringList faults;
        for (Page* page : user.window.allPages()) {
            user.window.showPage(*page);
            for (const char* fold : {"foldRules", "foldTools"})
                user.find<QAbstractButton>(fold).click();
            for (const Mode mode : {Mode::Build, Mode::Play, Mode::Exercise}) {
                page->setMode(mode);
                for (const QString& table : tableNames(page->results().sources())) {
                    page->results().showTable(table);
                    User::settle();
                    User::settle();
                    // A result that has only just arrived is laid out one parent at a time.
                    for (int depth = 0; depth < 8; ++depth)
                        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                    const QString where = page->objectName() + '/' + QString::number(static_cast<int>(mode)) +
                                          '/' + table + ' ';
                    for (const QString& widget : clippedIn(user.window))
                        faults << where + widget;
                    if (user.find("games").width() < user.find("games").sizeHint().width())
                        faults << where + "cuts a game's name";
                    if (user.window.size() != size)
                        faults << where + "has made the window grow";
                    // A grid has a column for each race, however many there are.
                    if (table != "grid" && page->results().view().horizontalScrollBar()->maximum() > 0)
                        faults << where + "hides a column";
                }
            }
        }
        faults += hiddenInTheEditors(user);
        for (const QString& fault : std::as_const(faults))
            qInfo("Clipped: %s", qPrintable(fault));
        QVERIFY(faults.isEmpty());
    }

    void theLibraryGreetsOnlyAFirstLaunch() {
        QSettings().clear();
        for (const bool isFirst : {true, false}) {
            WindowKeeper keeper;
            keeper.start({});
            QVERIFY(QTest::qWaitForWindowActive(&keeper.window()));
            QCOMPARE(keeper.window().currentPage().isVisible(), !isFirst);
            QTest::keyClick(keeper.window().windowHandle(), Qt::Key_Escape);
            QVERIFY(keeper.window().currentPage().isVisible());
            QVERIFY(keeper.window().close());
        }
    }

    void theLibraryOpensAnExampleInItsTab() {
        const User user("lawn");
        user.openFromLibrary("maze-chain");
        QCOMPARE(user.page().objectName(), "maze");
        QCOMPARE(user.text("scenarioName"), "An arena with chain reactions");
    }

    void playingAGardenHidesItsPlantsAndLeavesItAlone() {
        const User user("lawn", User::Start::AsShipped);
        auto& page = user.page<lawn::LawnPage>();
        const auto built = std::any_cast<lawn::Scenario>(page.baseDocument().current().value);
        QCOMPARE(user.find("card-peaShooter(1)").accessibleName(), "Peashooter");
        user.setMode(Mode::Play);
        QVERIFY(page.scenario().lanes[0].line().empty());
        QVERIFY(!findTable(page.results().sources(), "defence"));
        user.showTable("lanes");
        user.click("exportCsv");
        VERIFY_CONTAINS(user.text("notice"), "Start the attack");
        user.click("card-cactus");
        User::click(*page.garden().viewport(), page.garden().rectOf({0, 0}).center());
        user.setMode(Mode::Build);
        QVERIFY(page.scenario() == built && !page.document().isModified());

        user.setMode(Mode::Play);
        user.click("keepPlay");
        QVERIFY(page.scenario().lanes[0].line() == lawn::Line{{"cactus"}});
        user.click("undo");
        QVERIFY(page.scenario() == built);
    }

    void playingALevelTakesNoEditsAndShowsNoPlan() {
        const User user("maze", User::Start::AsShipped);
        user.press("X");
        const QByteArray built = writeScenario(user.page().baseDocument().current());
        user.setMode(Mode::Play);
        user.press("X Y Down Ctrl+A Ctrl+X Del");
        user.click("undo");
        User::click(user.find("board"), user.find("board").rect().center());
        QCOMPARE(writeScenario(user.page().baseDocument().current()), built);
        QCOMPARE(user.text("verdict"), "Tick 1.");
        QCOMPARE(tableNames(user.page().tablesToExport()), QStringList{"moves"});
        QCOMPARE(columnOf(user.page().results().table(), "action"), "down");
    }

    void aWhatIfIsLabelledAndOnlySavedIfKept() {
        User user("championship", User::Start::AsShipped);
        const QByteArray real = writeScenario(user.page().baseDocument().current());
        user.setMode(Mode::Play);
        user.choose("system", "1950");
        QVERIFY(user.text("verdict").startsWith("What if: "));
        user.pickFrom("export", {"copyText"});
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "What if");
        user.onFileDialog("real.playbench");
        user.onQuestion(QMessageBox::No);
        user.click("save");
        QCOMPARE(bytesOf(user.folder.filePath("real.playbench")), real);
        user.setMode(Mode::Build);
        QCOMPARE(writeScenario(user.page().baseDocument().current()), real);
        user.setMode(Mode::Play);
        const QByteArray tried = writeScenario(user.page().baseDocument().current());
        user.onQuestion(QMessageBox::Yes);
        user.click("save");
        QVERIFY(tried != real);
        QCOMPARE(bytesOf(user.folder.filePath("real.playbench")), tried);
    }

    void closingAsksAboutAWhatIfOnASeasonOfOnesOwn() {
        User user("championship", User::Start::AsShipped);
        user.onFileDialog("own.playbench");
        user.click("save");
        const QByteArray real = bytesOf(user.folder.filePath("own.playbench"));
        user.setMode(Mode::Play);
        user.choose("system", "1950");
        user.onQuestion(QMessageBox::Yes);
        user.onQuestion(QMessageBox::Save);
        QVERIFY(user.window.close());
        QVERIFY(bytesOf(user.folder.filePath("own.playbench")) != real);
    }

    void undoInAWhatIfLeavesTheSeasonsHistoryAlone() {
        User user("championship", User::Start::AsShipped);
        user.setMode(Mode::Play);
        const QByteArray before = writeScenario(user.page().baseDocument().current());
        user.choose("system", "1950");
        QVERIFY(writeScenario(user.page().baseDocument().current()) != before);
        user.click("undo");
        QCOMPARE(writeScenario(user.page().baseDocument().current()), before);
        user.choose("system", "1950");
        user.setMode(Mode::Build);
        QCOMPARE(user.page().baseDocument().history().count(), 0);
    }

    void aFairBattleHasNoAdviceAndAnUnseenBench() {
        const User user("battle", User::Start::AsShipped);
        VERIFY_CONTAINS(user.find("command1").accessibleName(), "wins");
        user.setMode(Mode::Play);
        QVERIFY(!user.find("command1").accessibleName().contains("wins") &&
                !user.text("verdict").contains('%'));
        QCOMPARE(tableNames(user.page().tablesToExport()), QStringList{"log"});
        QCOMPARE(user.find<QListWidget>("rivalSeen").findItems("Not seen yet", Qt::MatchExactly).size(), 2);
        QVERIFY(!user.find("rivalTeam").isVisible());
    }

    void typingInAListTakesTheWholeName() {
        QStringList chosen;
        const QStringList names{"Ana Ruiz", "Max Novak", "Sofia Kim", "Sam Okoro"};
        const std::unique_ptr<QComboBox> box(
            makeComboBox("who", "Who", names, [&](int index) { chosen << names[index]; }));
        QTest::keyClicks(box.get(), "Sam O");
        QTest::keyClick(box.get(), Qt::Key_Return);
        QCOMPARE(chosen, QStringList{"Sam Okoro"});
    }

    void aNumberThatDoesNotFitChangesNothing() {
        QList<int> taken;
        const std::unique_ptr<QSpinBox> box(
            makeSpinBox("budget", "Budget", 0, 5000, [&](int value) { taken << value; }));
        box->setLocale(QLocale::English);
        for (const QString typed : {"2.5", "2,5", "6000", "1O0", "1,000", "25"}) {
            box->selectAll();
            QTest::keyClicks(box.get(), typed);
            QCOMPARE(box->text(), typed);
            QTest::keyClick(box.get(), Qt::Key_Return);
            box->interpretText(); // as when the focus leaves
        }
        QCOMPARE(taken, (QList{1000, 25}));
    }
};

PLAYBENCH_SUITE(FrameTest)

} // namespace playbench::test

#include "frame_test.moc"
