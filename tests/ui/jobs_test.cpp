#include "tests/ui/user.h"
#include "ui/battle/battle_page.h"
#include "ui/common/jobs/blocking_job.h"
#include "ui/common/jobs/job_card.h"
#include "ui/lawn/lawn_page.h"

#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QSemaphore>
#include <QTabWidget>
#include <QThreadPool>

namespace playbench::test {

class JobsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    /// Has a table work out the odds of more battles than any test could wait for.
    static void startEndlessOdds(User& user) {
        user.openExample("battle-league");
        user.page<battle::BattlePage>().document().edit(
            "", [](battle::Scenario& next) { next.battles = battle::maxBattles; });
        user.page().results().setChangingLook("damage", [&document = user.page().baseDocument()] {
            if (document.current().as<battle::Scenario>().battles < battle::maxBattles)
                return TableLook();
            const TableSources tables = tablesOf(document.current());
            return TableLook{.make = findTable(tables, "odds")->make};
        });
        user.page().results().showTable("damage");
        user.page().results().recompute();
    }

private slots:
    void jobsLeaveQtItsPoolAndDoNotQueue() {
        const int count = QThread::idealThreadCount() + 2;
        const auto started = std::make_shared<QSemaphore>();
        const auto mayEnd = std::make_shared<QSemaphore>();
        std::vector<LatestJob> jobs(count);
        for (LatestJob& job : jobs)
            job.run(
                [=](const Cancelled&) {
                    started->release();
                    mayEnd->acquire();
                    return true;
                },
                [](bool) {});
        const bool haveAllStarted = started->tryAcquire(count, patience);
        const int globalThreads = QThreadPool::globalInstance()->activeThreadCount();
        mayEnd->release(count);
        User::settle();
        QVERIFY(haveAllStarted);
        QCOMPARE(globalThreads, 0);
    }

    void slowOddsShowProgressAndCanBeCancelled() {
        User user("battle");
        startEndlessOdds(user);
        QTRY_VERIFY_WITH_TIMEOUT(user.find("tableJob").isVisible(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QProgressBar>("tableJobProgress").maximum() > 0, patience);
        user.click("tableJobButton"); // It returns once nothing is running.
        QCOMPARE(user.page().results().table().rowCount, 0);
        QCOMPARE(user.find<QAbstractButton>("tableJobButton").text(), "Try again");

        user.click("undo");
        QCOMPARE(user.page().results().table().rowCount, 8);
        QVERIFY(!user.find("tableJob").isVisible());
        VERIFY_CONTAINS(user.text("verdict"), "Your chance is about");
    }

    void jobsStopWhileTheirTabIsHidden() {
        User user("battle");
        startEndlessOdds(user);
        QVERIFY(LatestJob::anyBusy());
        user.press("Ctrl+1"); // It returns once nothing is running.
        user.window.showPage(user.window.pageFor(*findKind("battle")));
        QVERIFY(LatestJob::anyBusy());
        user.click("undo");
    }

    void aHiddenJobGoesOnFromWhereItWas() {
        QWidget view;
        LatestJob job(&view);
        view.show();
        const auto starts = std::make_shared<QSemaphore>();
        const auto mayEnd = std::make_shared<std::atomic<bool>>(false);
        bool hasEnded = false;
        job.run(
            [=](const Cancelled& cancelled) {
                starts->release();
                while (!isCancelled(cancelled) && !*mayEnd)
                    QThread::yieldCurrentThread();
                return true;
            },
            [&hasEnded](bool) { hasEnded = true; });
        QVERIFY(starts->tryAcquire(1, patience));
        view.hide();
        User::settle();
        view.show();
        *mayEnd = true;
        User::settle();
        QVERIFY(hasEnded);
        QCOMPARE(starts->available(), 0);
    }

    void aJobThatThrowsSaysSo() {
        QWidget view;
        LatestJob job(&view);
        showJobOver(&view, job, "card", "Working");
        view.show();
        int answer = 0;
        job.run(
            [tries = std::make_shared<int>()](const Cancelled&) {
                if (++*tries == 1)
                    throw std::runtime_error("it broke");
                return 42;
            },
            [&answer](int value) { answer = value; });
        User::settle();
        QVERIFY(view.findChild<QLabel*>()->isVisible());
        QCOMPARE(view.findChild<QLabel*>()->text(), "This could not be finished: it broke.");
        view.findChild<QAbstractButton*>("cardButton")->click();
        User::settle();
        QCOMPARE(answer, 42);

        const Result<int> waited = resultWithProgress(
            &view, "Working", [](const Cancelled&) -> Result<int> { throw std::bad_alloc(); });
        QCOMPARE(waited.problems().at(0).message.english(),
                 "This could not be finished: there is not enough memory.");
    }

    void theDefenceHasNoTotalUntilItIsFound() {
        User user("lawn");
        user.openExample("lawn-puzzle");
        user.setMode(Mode::Build);
        user.page().results().showTable("defence");
        QCOMPARE(user.text("defenceTotal"), "");
        QVERIFY(!user.find("plantDefence").isEnabled());
        User::settle();
        VERIFY_CONTAINS(user.text("defenceTotal"), "sun in all");

        auto& document = user.page<lawn::LawnPage>().document();
        document.edit("", [](lawn::Scenario& next) { next.shop = {"sunflower"}; });
        QCOMPARE(user.text("defenceTotal"), "");
        User::settle();
        QCOMPARE(user.text("defenceTotal"), "No defence was found for 3 lanes.");
    }

    void noViewKeepsTheLastDocumentsResult() {
        User user("maze");
        const auto replace = [&user](const QString& name) {
            user.page().baseDocument().replace(example(name), {});
        };
        replace("maze-bomb");
        QCOMPARE(user.text("verdict") + user.text("detail"), "");
        QCOMPARE(user.page().results().table().rowCount, 0);
        user.press("Ctrl+3");
        replace("championship-league");
        QCOMPARE(user.find("banner").accessibleName() + user.text("verdict"), "");
        User::settle();
        VERIFY_CONTAINS(user.find("banner").accessibleName(), "Leading driver");
    }

    void hiddenPanelsWaitUntilTheyAreShown() {
        User user("championship");
        const QAbstractItemModel& drivers = *user.find<QTableView>("drivers").model();
        QCOMPARE(drivers.rowCount(), 0);
        user.choose("view", "Edit drivers");
        QCOMPARE(drivers.rowCount(), 22);

        Page& page = user.page();
        user.press("Ctrl+1");
        page.baseDocument().replace(example("championship-league"), {});
        QVERIFY(!LatestJob::anyBusy());
        QCOMPARE(page.findChild<QListWidget*>("rounds")->count(), 19);
        user.press("Ctrl+3");
        QVERIFY(page.findChild<QListWidget*>("rounds")->count() < 19);
    }
};

PLAYBENCH_SUITE(JobsTest)

} // namespace playbench::test

#include "jobs_test.moc"
