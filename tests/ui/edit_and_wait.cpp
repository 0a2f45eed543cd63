#include "tests/ui/user.h"
#include "ui/shell/recovery.h"
#include "ui/shell/termination.h"
#include "ui/shell/window_keeper.h"

#include <QAbstractButton>
#include <QEventLoop>
#include <QSpinBox>
#include <csignal>

namespace playbench::test {

/// Not a test: the process that nothing_lost_test kills.
class EditAndWait : public QObject {
    Q_OBJECT

private slots:
    void editEveryTab() {
        User user("lawn");
        const Recovery recovery(user.window);
        user.type("budget", "77");
        user.find("garden").setFocus();
        user.press("Ctrl+2 X Ctrl+3");
        user.choose("system", "1950");
        user.type("leagueName", "Mine");
        user.find("games").setFocus();
        user.press("Ctrl+4 2");
        QEventLoop().exec();
    }

    void importABoard() {
        User user("maze");
        Recovery recovery(user.window);
        // The other copy is running, so its work is not on offer.
        recovery.offerLeftovers();
        user.paste("1000s");
        QEventLoop().exec();
    }

    /// The signal comes with the number typed, but not yet entered.
    void typeAndBeSignalled() {
        WindowKeeper keeper;
        beforeTermination(&keeper, [&keeper] { keeper.preserve(); });
        QVERIFY(QTest::qWaitForWindowActive(&keeper.window()));
        keeper.window().findChild<QAbstractButton*>("foldRules")->click();
        auto* budget = keeper.window().findChild<QSpinBox*>("budget");
        budget->setFocus();
        budget->selectAll();
        QTest::keyClicks(budget, "77");
        std::raise(qEnvironmentVariableIntValue("PLAYBENCH_TEST_SIGNAL"));
        QEventLoop().exec();
    }
};

PLAYBENCH_SUITE(EditAndWait)

} // namespace playbench::test

#include "edit_and_wait.moc"
