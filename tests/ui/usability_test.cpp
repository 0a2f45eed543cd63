#include "core/common/language.h"
#include "tests/ui/user.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>
#include <QTextBrowser>
#include <QToolButton>

namespace playbench::test {

class UsabilityTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage("en"); }

    void everyTabFitsASmallScreen_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("Spanish") << "es";
    }

    void everyTabFitsASmallScreen() {
        QFETCH(QString, language);
        useLanguage(language);
        User user("lawn");
        user.window.resize(1024, 640);
        for (Page* page : user.window.allPages()) {
            user.window.showPage(*page);
            for (const QString& table : tableNames(page->results().sources())) {
                page->results().showTable(table);
                User::settle();
                QVERIFY2(user.window.size() == QSize(1024, 640), qPrintable(table));
            }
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

    void everyControlHasANameAndTakesTheKeyboard() {
        const User user("lawn");
        for (const QWidget* widget : user.window.findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool isControl = button || widget->inherits("QComboBox") ||
                                   widget->inherits("QAbstractSpinBox") || widget->inherits("QSlider") ||
                                   widget->inherits("QLineEdit") || widget->inherits("QAbstractItemView");
            // Qt's own inner parts have no name, or one of its making. Command buttons are named as they are
            // shown.
            if (!isControl || widget->objectName().isEmpty() || widget->objectName().startsWith("qt_") ||
                widget->objectName().startsWith("Scroll") || widget->isHidden())
                continue;
            QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                     qPrintable(widget->objectName()));
            QVERIFY2((widget->focusPolicy() & Qt::TabFocus) != 0, qPrintable(widget->objectName()));
        }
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
