#include "core/common/language.h"
#include "tests/ui/controls.h"
#include "tests/ui/user.h"
#include "ui/common/look/theme.h"
#include "ui/shell/preferences.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

namespace playbench::test {

class UsabilityTest : public QObject {
    Q_OBJECT

    static void addToolWindows() {
        QTest::addColumn<QStringList>("openers");
        QTest::addColumn<QString>("tables");
        QTest::newRow("lawn") << QStringList{"editCatalogue"} << "plants results zombies";
        QTest::newRow("maze") << QStringList{"openGenerator", "openResizer"} << "results";
        QTest::newRow("championship")
            << QStringList{"editSystem", "editRulings"} << "drivers raceResults results rulings teams";
        QTest::newRow("battle") << QStringList{"editChart"} << "moves pairDamage results typeChart";
    }

    /// Every table, tool window and inner tab of the game in view.
    static void showEverything(User& user) {
        for (const Mode mode : {Mode::Play, Mode::Exercise, Mode::Build}) {
            user.setMode(mode);
            for (const QString& table : tableNames(user.page().results().sources()))
                user.showTable(table);
        }
        if (const auto* views = user.page().findChild<QComboBox*>("view"))
            for (int view = 0; view < views->count(); ++view)
                user.choose("view", views->itemText(view));
        if (user.page().objectName() == "championship") {
            user.pickFrom("export", {"poster"});
            user.openFromLibrary("real-season");
        }
        QFETCH(QStringList, openers);
        for (const QString& opener : std::as_const(openers))
            user.click(opener);
        if (auto* team = user.page().findChild<QListWidget*>("playerTeam"))
            User::click(*team, 0);
        for (QTabWidget* tabs : user.page().findChildren<QTabWidget*>())
            for (int tab = 0; tab < tabs->count(); ++tab)
                User::click(*tabs->tabBar(), tabs->tabBar()->tabRect(tab).center());
    }

private slots:
    void cleanup() {
        QSettings().remove("textSize");
        applyPreferences();
        useLanguage("en");
    }

    void theToolbarDropsWordsBeforeButtons() {
        useLanguage("es");
        User user("lawn");
        const auto& button = user.find<QToolButton>("save");
        user.window.resize(1280, 640);
        User::settle();
        user.window.resize(user.find("topBar").sizeHint().width() - 20, 640);
        User::settle();
        QCOMPARE(button.toolButtonStyle(), Qt::ToolButtonIconOnly);
        QVERIFY(user.find("export").isVisible());
        user.window.resize(1280, 640);
        User::settle();
        QCOMPARE(button.toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
    }

    void spanishReachesTheScreenButNotTheCsv() {
        useLanguage("es");
        User user("lawn");
        VERIFY_CONTAINS(user.text("verdict"), "carril");
        QCOMPARE(user.page().results().view().model()->index(0, 1).data().toString(), "Tierra");
        QCOMPARE(user.exported("lanes", "terrain"), "land|land|land|land");
        VERIFY_CONTAINS(user.exported("zomboss", "verdict"), "Not nervous");
    }

    void everyControlHasANameAndTakesTheKeyboard_data() { addToolWindows(); }

    void everyControlHasANameAndTakesTheKeyboard() {
        User user(QTest::currentDataTag());
        showEverything(user);
        int controls = 0;
        for (const QWidget* widget : user.window.findChildren<QWidget*>()) {
            if (!isOwnControl(*widget))
                continue;
            ++controls;
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const QString which = widget->metaObject()->className() + (' ' + widget->objectName());
            QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                     qPrintable(which));
            // The top bar's buttons are in the menus too.
            QVERIFY2((widget->focusPolicy() & Qt::TabFocus) != 0 ||
                         widget->parentWidget()->objectName() == "topBar",
                     qPrintable(which));
        }
        QVERIFY(controls > 40);
    }

    void everyTableHasItsModelTested_data() { addToolWindows(); }

    void everyTableHasItsModelTested() {
        User user(QTest::currentDataTag());
        showEverything(user);
        QStringList tested;
        for (const QTableView* view : user.page().findChildren<QTableView*>())
            if (view->model()->findChild<QAbstractItemModelTester*>())
                tested << view->objectName();
        tested.sort();
        QTEST(tested.join(' '), "tables");
    }

    void helpOpensTheTabsOwnPage() {
        User user("lawn");
        for (Page* page : user.window.allPages()) {
            user.window.showPage(*page);
            user.press("F1");
            auto& manual = user.find<QTextBrowser>("manual");
            QVERIFY2(manual.toPlainText().startsWith(page->baseDocument().kind().title.english()),
                     qPrintable(page->objectName()));
            delete manual.window();
        }
        user.pick({"For teachers"}, [&] { user.press("Alt+H"); });
        VERIFY_CONTAINS(user.find<QTextBrowser>("manual").toPlainText(), "Mark a class");
        delete user.find("manual").window();
        user.pick({"Keyboard"}, [&] { user.press("Alt+H"); });
        const Table& shortcuts = static_cast<TableModel*>(user.find<TableView>("shortcuts").model())->table();
        QCOMPARE(lookUp(shortcuts, "keys", "B", "action"), "Brush");
    }

    void theManualHasContentsSearchAndBack() {
        User user("maze");
        user.press("F1");
        auto& manual = user.find<QTextBrowser>("manual");
        auto& contents = user.find<QTreeWidget>("contents");
        for (int page = 0; page < contents.topLevelItemCount(); ++page)
            QVERIFY(!contents.topLevelItem(page)->text(0).isEmpty());
        QVERIFY(!manual.toPlainText().contains(QChar::ObjectReplacementCharacter));
        user.type("searchManual", "inferences");
        QCOMPARE(manual.source().fileName(), "classroom.md");
        QCOMPARE(manual.textCursor().selectedText(), "inferences");
        QVERIFY(contents.findItems("Lawn", Qt::MatchExactly).first()->isHidden());
        user.click("manualBack");
        QCOMPARE(manual.source().fileName(), "maze.md");
    }

    void theDarkTheme() {
        User user("maze");
        const auto brightness = [&user] {
            return user.window.grab().toImage().pixelColor(3, user.window.height() - 60).lightness();
        };
        QVERIFY(brightness() > 200);
        user.pick({"Dark"}, [&] { user.press("Alt+V"); });
        QVERIFY(brightness() < 60);
        applyTheme(false);
    }
};

PLAYBENCH_SUITE(UsabilityTest)

} // namespace playbench::test

#include "usability_test.moc"
