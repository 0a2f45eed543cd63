#include "core/common/language.h"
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

namespace playbench::test {

class UsabilityTest : public QObject {
    Q_OBJECT

    static void addToolWindows() {
        QTest::addColumn<QStringList>("openers");
        QTest::addColumn<QString>("tables");
        QTest::newRow("lawn") << QStringList{"editCatalogue"} << "plants results zombies";
        QTest::newRow("maze") << QStringList{"openGenerator", "openResizer"} << "results";
        QTest::newRow("championship") << QStringList{"editSystem", "editRulings", "openRealSeason", "share"}
                                      << "drivers raceResults results rulings teams";
        QTest::newRow("battle") << QStringList{"editChart"} << "moves pairDamage results typeChart";
    }

    /// Every table, tool window and inner tab of the game in view.
    static void showEverything(User& user) {
        for (const QString& table : tableNames(user.page().results().sources()))
            user.showTable(table);
        QFETCH(QStringList, openers);
        for (const QString& opener : std::as_const(openers))
            user.click(opener);
        if (auto* team = user.page().findChild<QListWidget*>("playerTeam"))
            User::click(*team, 0);
        for (QTabWidget* tabs : user.page().findChildren<QTabWidget*>())
            for (int tab = 0; tab < tabs->count(); ++tab)
                User::click(*tabs->tabBar(), tabs->tabBar()->tabRect(tab).center());
    }

    static bool isControl(const QWidget& widget) {
        return std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QSlider",
                                              "QLineEdit", "QAbstractScrollArea", "QTabBar"},
                                   [&widget](const char* type) { return widget.inherits(type); }) &&
               !widget.inherits("QScrollArea");
    }

    /// Not one of the parts that Qt makes inside a control or a bar.
    static bool isOwnControl(const QWidget& widget) {
        for (const QWidget* outer = widget.parentWidget(); outer; outer = outer->parentWidget())
            if (isControl(*outer))
                return false;
        return isControl(widget) && !widget.objectName().endsWith("_ext_button");
    }

private slots:
    void cleanup() {
        QSettings().remove("textSize");
        applyPreferences();
        useLanguage("en");
    }

    void everyTabFitsASmallScreen_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("textSize");
        QTest::addColumn<QSize>("size");
        QTest::newRow("English") << "en" << 100 << QSize(1024, 640);
        QTest::newRow("Spanish") << "es" << 100 << QSize(1024, 640);
        QTest::newRow("English on a projector") << "en" << 150 << QSize(1024, 740);
        QTest::newRow("Spanish on a projector") << "es" << 150 << QSize(1024, 740);
    }

    void everyTabFitsASmallScreen() {
        QFETCH(const QString, language);
        QFETCH(const int, textSize);
        QFETCH(const QSize, size);
        QSettings().setValue("textSize", textSize);
        applyPreferences();
        useLanguage(language);
        User user("lawn");
        user.window.resize(size);
        for (Page* page : user.window.allPages()) {
            user.window.showPage(*page);
            for (const QString& table : tableNames(page->results().sources())) {
                page->results().showTable(table);
                User::settle();
                QVERIFY2(user.window.size() == size, qPrintable(table));
            }
            const QWidget* stage = page->findChild<QSplitter*>()->widget(0);
            QVERIFY2(stage->width() >= stage->minimumSizeHint().width(), qPrintable(page->objectName()));
            QVERIFY(user.find("export").isVisible());
            const auto* palette = page->findChild<QWidget*>("sidebar")->findChild<QScrollArea*>();
            QVERIFY2(palette->horizontalScrollBar()->maximum() == 0, qPrintable(page->objectName()));
        }
    }

    void theToolbarDropsWordsBeforeButtons() {
        useLanguage("es");
        User user("lawn");
        const auto& button = user.find<QToolButton>("import");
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
        VERIFY_CONTAINS(user.text("verdict"), "jardín");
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
            QVERIFY2((widget->focusPolicy() & Qt::TabFocus) != 0, qPrintable(which));
        }
        QVERIFY(controls > 50);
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

    void tabGoesFromTheSidePanelToItsCards() {
        const User user("lawn");
        user.page().sidebar().setFocus();
        user.press("Tab");
        QCOMPARE(QApplication::focusWidget()->objectName(), "card-peaShooter(1)");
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
