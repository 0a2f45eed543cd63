#include "core/common/random.h"
#include "tests/ui/user.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QProgressDialog>
#include <QSpinBox>
#include <QTabBar>
#include <QWindow>

namespace playbench::test {
namespace {

/// Uses the window blindly, and never waits for its background work or its playback.
class Monkey {
public:
    Monkey(MainWindow& window, quint64 seed) : window_(window), random_(seed) {
        QObject::connect(&popupWatcher_, &QTimer::timeout, &window, [this] { dealWithPopup(); });
        popupWatcher_.start(0);
    }

    void act() {
        // With no window manager, nothing hands the keyboard back when a menu or dialog closes.
        if (!QApplication::activeWindow())
            window_.activateWindow();
        QUndoStack& history = window_.currentPage().baseDocument().history();
        const int roll = random_.below(100);
        if (roll < 2)
            changeTab();
        else if (roll >= 96) // Most edits are made under Build.
            window_.currentPage().setMode(Mode::Build);
        else if (roll < 5)
            history.undo(); // As if something other than the user had changed the document.
        else if (roll < 9)
            window_.findChild<QAction*>("undo")->trigger();
        else if (roll < 12)
            history.redo();
        else if (roll < 16)
            QTest::mouseClick(window_.currentPage().findChild<QAbstractButton*>(
                                  window_.currentPage().objectName() == "championship" ? "addRound" : "play"),
                              Qt::LeftButton);
        else if (QWidget* focused = QApplication::focusWidget();
                 roll < 24 && focused && focused->testAttribute(Qt::WA_InputMethodEnabled))
            QTest::keyClick(focused, Qt::Key_7); // In a table, this opens the cell's editor.
        else if (QWidget* widget = pickWidget())
            use(*widget);
        QCoreApplication::processEvents();
    }

    void changeTab() {
        for (QDialog* tool : window_.findChildren<QDialog*>())
            tool->hide();
        auto* tabs = window_.findChild<QTabBar*>("games");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(random_.below(tabs->count())).center());
    }

private:
    template <class List>
    auto anyOf(const List& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    QPoint pointIn(const QWidget& widget) {
        return {random_.below(std::max(1, widget.width())), random_.below(std::max(1, widget.height()))};
    }

    /// What replaces the document would end its history, and what makes it huge would only make the test
    /// slow.
    QWidget* pickWidget() {
        static const QStringList avoided{"sheetExample",    "checkProgram",    "markClass",  "exportKit",
                                         "startPresenting", "nextPuzzle",      "realBattle", "battles",
                                         "generateRows",    "generateColumns", "resizeRows", "resizeColumns"};
        static const QStringList stages{"garden", "board", "raceResults", "command1", "command2"};
        QList<QWidget*> widgets;
        for (QWidget* widget : window_.currentPage().findChildren<QWidget*>())
            if (widget->isVisible() && widget->isEnabled() && !widget->objectName().isEmpty() &&
                !widget->objectName().startsWith("qt_") && !avoided.contains(widget->objectName()) &&
                (widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton")))
                widgets.insert(0, stages.contains(widget->objectName()) ? 14 : 1, widget);
        return widgets.isEmpty() ? nullptr : anyOf(widgets);
    }

    void use(QWidget& widget) {
        static const QList<Qt::Key> keys{Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Left,
                                         Qt::Key_Right,  Qt::Key_Space, Qt::Key_Delete,
                                         Qt::Key_Return, Qt::Key_F2,    Qt::Key_3};
        static const QStringList texts{"3",
                                       "7 1 99",
                                       "DNF",
                                       "",
                                       "Mew",
                                       "Surf",
                                       "<b>%1",
                                       "-1",
                                       "=2",
                                       "[['m', 0], [1, 's']]",
                                       "Mew\n- Transform\n\nOnix\n- Bide"};
        auto* area = qobject_cast<QAbstractScrollArea*>(&widget);
        const QPointer<QWidget> surface = area ? area->viewport() : &widget;
        const QPoint point = pointIn(*surface);
        QApplication::clipboard()->setText(anyOf(texts));
        if (widget.inherits("QLineEdit") ||
            (widget.inherits("QComboBox") && static_cast<QComboBox&>(widget).isEditable())) {
            QTest::keySequence(&widget, QKeySequence::SelectAll);
            widget.setFocus();
            QTest::keyClicks(&widget, anyOf(texts).remove('\n'));
            // Half of the time the field is left half typed, with the focus, for the next action to find.
            if (random_.below(2) == 0)
                QTest::keyClick(&widget, Qt::Key_Return);
        } else if (widget.inherits("QComboBox") || widget.inherits("QSpinBox")) {
            QTest::keyClick(&widget, random_.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else if (const int roll = random_.below(10); roll < 2) {
            QTest::keyClick(&widget, anyOf(keys));
        } else if (roll < 3 && area) {
            QContextMenuEvent menu(QContextMenuEvent::Mouse, point, surface->mapToGlobal(point));
            QCoreApplication::sendEvent(surface, &menu);
        } else if (widget.inherits("QAbstractButton") && !widget.objectName().startsWith("card-")) {
            QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
        } else {
            dragFrom(surface, point, roll);
        }
    }

    void dragFrom(const QPointer<QWidget>& surface, QPoint point, int roll) {
        const QPoint end = roll < 6 ? point : surface->mapFromGlobal(window_.mapToGlobal(pointIn(window_)));
        QTest::mousePress(surface, Qt::LeftButton, {}, point);
        if (roll == 9)
            window_.currentPage().baseDocument().history().undo();
        if (surface)
            User::hover(*surface, end, Qt::LeftButton);
        if (surface)
            QTest::mouseRelease(surface, Qt::LeftButton, {}, end);
    }

    void dealWithPopup() {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            menu && !menu->isEmpty() && random_.below(8) > 0) {
            menu->setActiveAction(anyOf(menu->actions()));
            // Posted, because this timer could not close a dialog opened from within its own slot.
            QCoreApplication::postEvent(menu, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
        } else if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                   dialog && !qobject_cast<QProgressDialog*>(dialog)) {
            dialog->reject();
        }
    }

    MainWindow& window_;
    Random random_;
    QTimer popupWatcher_;
};

} // namespace

class RandomClickTest : public QObject {
    Q_OBJECT

private slots:
    /// The offscreen platform's thousands of complaints would bury a failure.
    void initTestCase() {
        static QtMessageHandler usual = nullptr;
        usual = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("This plugin does not support"))
                    usual(type, context, text);
            });
    }

    void undoingEverythingGivesTheStart() {
        MainWindow window;
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QHash<Page*, QByteArray> starts;
        QHash<Page*, int> changes;
        for (Page* page : window.allPages()) {
            starts[page] = writeScenario(page->baseDocument().current());
            changes[page] = 0;
            connect(&page->baseDocument(), &DocumentBase::changed, this, [&changes, page] {
                // A stroke changes the document many times over, and counts once.
                changes[page] += page->baseDocument().urgency() == LatestJob::Cancel;
            });
        }
        const int editsATab = std::max(50, qEnvironmentVariableIntValue("PLAYBENCH_EDITS"));
        Monkey monkey(window, qEnvironmentVariableIntValue("PLAYBENCH_SEED"));
        // Undo cuts a history short as often as edits lengthen it, so a tab also goes on until there is some.
        const auto isDone = [&](Page* page) {
            return changes[page] >= editsATab && page->mode() != Mode::Play &&
                   page->baseDocument().history().index() >= 5;
        };
        for (int step = 1; !std::ranges::all_of(window.allPages(), isDone); ++step) {
            QVERIFY(step < 1'000 * editsATab);
            if (isDone(&window.currentPage()))
                monkey.changeTab();
            monkey.act();
            // Whatever the window can make must also save and open again.
            if (step % 20 == 0)
                QCOMPARE(errorsOf(tryText(writeScenario(window.currentPage().baseDocument().current()))), "");
        }
        finishTyping();
        for (Page* page : window.allPages()) {
            page->baseDocument().history().setIndex(0);
            QCOMPARE(writeScenario(page->baseDocument().current()), starts[page]);
        }
    }
};

PLAYBENCH_SUITE(RandomClickTest)

} // namespace playbench::test

#include "random_click_test.moc"
