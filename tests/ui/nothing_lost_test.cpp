#include "core/championship/model/scenario.h"
#include "core/common/language.h"
#include "core/lawn/model/scenario.h"
#include "core/scenario/envelope.h"
#include "tests/ui/user.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/last_state.h"
#include "ui/shell/preferences.h"
#include "ui/shell/window_keeper.h"

#include <QAbstractItemView>
#include <QDirIterator>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QSplitter>

#include <QFileDialog>
#include <csignal>
#include <sys/resource.h>

namespace playbench::test {

class NothingLostTest : public QObject {
    Q_OBJECT

    static QStringList copies() {
        QStringList paths;
        for (QDirIterator files(Recovery::rootFolder(), {"*.playbench"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        return paths;
    }

    static QString saved(User& user) {
        user.onFileDialog("a.playbench");
        user.click("save");
        return user.folder.filePath("a.playbench");
    }

private slots:
    void workSurvivesAKillAndStaysWithItsOwner() {
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"edit_and_wait", "editEveryTab"});
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 4, 120'000);

        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"edit_and_wait", "importABoard"});
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 5, 120'000);
        victim.kill();
        victim.waitForFinished(-1);

        User user("lawn");
        Recovery recovery(user.window);
        user.onQuestion(QMessageBox::Cancel);
        recovery.offerLeftovers();
        user.onQuestion(QMessageBox::Yes);
        recovery.offerLeftovers();
        const auto recovered = [&user](const QString& kind, const QString& table, const QString& column) {
            const DocumentBase& document = user.window.pageFor(*findKind(kind)).baseDocument();
            return document.isModified() ? columnOf(tableOf(document.current(), table), column)
                                         : "(not modified)";
        };
        QCOMPARE(recovered("lawn", "shop", "budget"), "77|77|77");
        QCOMPARE(recovered("maze", "summary", "start_column"), "4");
        QVERIFY(recovered("championship", "drivers", "points")
                    .startsWith("32|")); // 1950 keeps the best four: 4 × 8.;
        QCOMPARE(recovered("battle", "log", "move"), "Ember");

        recovery.discard();
        QCOMPARE(copies().size(), 1);
        QVERIFY(bytesOf(copies().first()).contains("1000s"));
        other.kill();
        other.waitForFinished(-1);
        user.onQuestion(QMessageBox::Discard);
        recovery.offerLeftovers();
        QCOMPARE(copies(), QStringList());
    }

    void aSignalJustAfterAnEditKeepsIt_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
    }

    void aSignalJustAfterAnEditKeepsIt() {
        QFETCH(int, number);
        QSettings().clear();
        QProcess victim;
        // The suite may itself be running under nohup.
        victim.setChildProcessModifier([number] { std::signal(number, SIG_DFL); });
        victim.setProcessEnvironment([number] {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("PLAYBENCH_TEST_SIGNAL", QString::number(number));
            return environment;
        }());
        victim.start(QCoreApplication::applicationFilePath(), {"edit_and_wait", "typeAndBeSignalled"});
        QVERIFY(victim.waitForFinished(-1));
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
        QCOMPARE(copies().size(), 1);
        QVERIFY(bytesOf(copies().first()).contains("\"budget\": 77,"));
        QVERIFY(QDir(Recovery::rootFolder()).removeRecursively());
    }

    void reopeningTheEditedFileShowsWhatWasSaved() {
        User user("lawn");
        const QString path = saved(user);
        user.type("budget", "77");
        user.onFileDialog(path);
        user.onQuestion(QMessageBox::Save);
        user.click("open");
        QCOMPARE(user.find<QSpinBox>("budget").value(), 77);
        QVERIFY(!user.window.isWindowModified());
        user.click("save"); // It would ask first if it thought that another program had been at the file.
        QVERIFY(bytesOf(path).contains("\"budget\": 77,"));
    }

    void aRecoveredFileThatIsAlsoNamedKeepsItsEdit() {
        User user("lawn");
        const QString path = saved(user);
        user.type("budget", "77");
        Recovery(user.window).flush();
        user.click("undo");

        Recovery next(user.window);
        user.onQuestion(QMessageBox::Yes);
        next.offerLeftovers();
        user.onQuestion(QMessageBox::Save);
        user.window.files().open({path});
        QCOMPARE(user.find<QSpinBox>("budget").value(), 77);
        QVERIFY(isAsLastSeen(user.page().baseDocument().origin()));
        next.discard();
    }

    void recoveredWorkStillGuardsTheFileThatItCameFrom() {
        User user("lawn");
        const QString input = user.folder.filePath("lanes.csv");
        DocumentBase& document = user.page().baseDocument();
        document.commitImport(document.current().value, "Import", {input});
        user.type("budget", "77");
        Recovery(user.window).flush();
        document.replace(document.current(), blankOrigin());

        Recovery next(user.window);
        user.onQuestion(QMessageBox::Yes);
        next.offerLeftovers();
        QCOMPARE(document.origin().inputs, QStringList{input});
        next.discard();
    }

    void undoCannotTakeRecoveredWorkAway() {
        User user("lawn");
        user.type("budget", "77");
        Recovery(user.window).flush();
        user.click("undo");

        Recovery next(user.window);
        user.onQuestion(QMessageBox::Yes);
        next.offerLeftovers();
        user.find("garden").setFocus();
        user.press("Ctrl+Z");
        next.flush();
        QCOMPARE(user.find<QSpinBox>("budget").value(), 77);
        QCOMPARE(copies().size(), 1);
        QVERIFY(bytesOf(copies().first()).contains("\"budget\": 77,"));
        next.discard();
    }

    void twoRecoveredScenariosForOneTabAreBothKept() {
        User user("lawn");
        for (const char* budget : {"77", "88"}) {
            user.type("budget", budget);
            Recovery(user.window).flush();
            user.click("undo");
        }
        Recovery next(user.window);
        user.onQuestion(QMessageBox::Yes);
        user.onQuestion(QMessageBox::Yes);
        next.offerLeftovers();
        VERIFY_CONTAINS(user.text("notice"), "will be offered at the next start");
        next.flush();
        QCOMPARE(copies().size(), 2);
        QVERIFY(bytesOf(copies().first()) != bytesOf(copies().last()));
        QVERIFY(QDir(Recovery::rootFolder()).removeRecursively());
    }

    void aHalfTypedNameIsEnteredBeforeAnyAction_data() {
        QTest::addColumn<QString>("button");
        QTest::addColumn<int>("roundsLeft");
        QTest::newRow("undo") << "undo" << 1;
        QTest::newRow("the bin") << "removeRound" << 0;
    }
    void aHalfTypedNameIsEnteredBeforeAnyAction() {
        QFETCH(QString, button);
        QFETCH(int, roundsLeft);
        User user("championship");
        user.openFromLibrary("new-" + user.page().objectName());
        user.click("addRound");
        QTest::keyClicks(QApplication::focusWidget(), "Spa");
        user.click(button);
        const auto rounds = [&user] {
            return user.page().baseDocument().current().as<championship::Scenario>().rounds;
        };
        QCOMPARE(rounds().size(), roundsLeft);
        user.click(button == "undo" ? "redo" : "undo");
        QCOMPARE(rounds().first().name, "Spa");
    }

    void aFieldLeftOpenOutOfSightDoesNotCommitToARoundThatIsGone() {
        User user("championship");
        user.openFromLibrary("new-" + user.page().objectName());
        auto& document = static_cast<Document<championship::Scenario>&>(user.page().baseDocument());
        document.edit(
            "", [](championship::Scenario& next) { next.drivers << championship::Driver{"ann", "Ann"}; });
        const championship::Scenario before = document.scenario();
        user.click("addRound");
        auto* table = user.page().findChild<QAbstractItemView*>("raceResults");
        // As when the view changes while no window is active: no focus moves, so the editor stays open.
        table->parentWidget()->hide();
        table->edit(table->model()->index(0, 1));
        auto* field = table->viewport()->findChild<QLineEdit*>();
        QVERIFY(field);
        field->setFocus();
        field->setText("Bo");
        document.history().undo();
        finishTyping();
        QVERIFY(document.scenario() == before);
    }

    void noCommitIsTakenWhileAChangeIsAnnounced() {
        Document<lawn::Scenario> document(*findKind("lawn"));
        int changesRun = 0;
        connect(&document, &DocumentBase::changed, this, [&] {
            QVERIFY(!document.edit("", [&changesRun](lawn::Scenario& next) { next.budget = ++changesRun; }));
        });
        document.edit("", [](lawn::Scenario& next) { next.budget = 77; });
        QCOMPARE(document.scenario().budget, 77);
        QCOMPARE(changesRun, 0);
    }

    void anEditDuringASaveIsStillUnsaved() {
        User user("lawn");
        const QString path = saved(user);
        user.type("budget", "77");
        auto& document = static_cast<Document<lawn::Scenario>&>(user.page().baseDocument());
        // It runs in the event loop in which the save waits for its file.
        QMetaObject::invokeMethod(
            this, [&document] { document.edit("", [](lawn::Scenario& next) { next.budget = 88; }); },
            Qt::QueuedConnection);
        QVERIFY(user.window.files().save(user.page()));
        QVERIFY(bytesOf(path).contains("\"budget\": 77,"));
        QVERIFY(document.isModified());
        user.click("undo");
        QVERIFY(!document.isModified());
    }

    void nothingIsWrittenOntoAnotherTabsScenarioOrAnInput() {
        User user("lawn");
        const QString garden = saved(user);
        const QString board = user.folder.filePath("board.csv");
        QVERIFY(!writeFile(board, {}, "1,0,s\n"));
        user.window.files().open({board});
        const QByteArray before = bytesOf(garden) + bytesOf(board);
        for (const auto& [path, cause] : {std::pair{garden, "which is open"}, {board, "destroy the input"}}) {
            for (const char* keys : {"Ctrl+Shift+S", "Ctrl+E"}) {
                user.page().notice().hide();
                if (keys == QString("Ctrl+E"))
                    user.onDialog([](QDialog& dialog) {
                        User::settle();
                        dialog.accept();
                    });
                user.onOverwrite(path);
                user.press(keys);
                VERIFY_CONTAINS(user.text("notice"), cause);
            }
        }
        QCOMPARE(bytesOf(garden) + bytesOf(board), before);
    }

    void aFileSavedWhileAnotherOpensIsReadAfterwards() {
        User user("lawn");
        const QString path = saved(user);
        const QString other = user.folder.filePath("b.playbench");
        QVERIFY(QFile::copy(path, other));
        user.type("budget", "77");
        user.onQuestion(QMessageBox::Save);
        user.window.files().open({other, path});
        QCOMPARE(user.find<QSpinBox>("budget").value(), 77);
    }

    void aRenamedFolderIsNoticed_data() {
        QTest::addColumn<QString>("renamed");
        QTest::newRow("its own") << "term/week";
        QTest::newRow("one further up") << "term";
    }

    void aRenamedFolderIsNoticed() {
        QFETCH(QString, renamed);
        User user("lawn");
        QDir folder(user.folder.path());
        QVERIFY(folder.mkpath("term/week"));
        user.onFileDialog("term/week/a.playbench");
        user.click("save");
        QVERIFY(folder.rename(renamed, "elsewhere"));
        QTRY_VERIFY_WITH_TIMEOUT(user.text("notice").contains("The folder of “a.playbench”"), 120'000);
        QVERIFY(user.window.isWindowModified());
        user.onFileDialog("kept.playbench");
        user.click("keepMine");
        QVERIFY(folder.exists("kept.playbench") && !user.window.isWindowModified());
    }

    void anExportCannotReplaceTheOpenScenario() {
        User user("lawn");
        const QString path = saved(user);
        const QByteArray before = bytesOf(path);
        user.onDialog([](QDialog& dialog) {
            User::settle();
            dialog.accept();
        });
        user.onOverwrite(path);
        user.click("exportCsv");
        VERIFY_CONTAINS(user.text("notice"), "which is open");
        QCOMPARE(bytesOf(path), before);
    }

    void savingDropsTheCopy() {
        User user("lawn");
        Recovery recovery(user.window);
        user.type("budget", "77");
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 120'000);
        saved(user);
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 0, 120'000);
    }

    void aFileChangedElsewhereKeepsBothVersions() {
        User user("lawn");
        const QString path = saved(user);
        const QByteArray theirs = bytesOf(path).replace("\"budget\": 1000", "\"budget\": 1");
        QVERIFY(!writeFile(path, {.replacesScenarios = true}, theirs));
        QTRY_VERIFY_WITH_TIMEOUT(user.text("notice").contains("Another program changed"), 120'000);
        user.onDialog([](QDialog& box) {
            QTest::mouseClick(dynamic_cast<QMessageBox&>(box).defaultButton(), Qt::LeftButton);
        });
        user.onFileDialog("mine.playbench");
        user.click("save");
        QCOMPARE(bytesOf(path), theirs);

        QVERIFY(QFile::remove(user.folder.filePath("mine.playbench")));
        QTRY_VERIFY_WITH_TIMEOUT(user.text("notice").contains("was deleted"), 120'000);
        QVERIFY(user.window.isWindowModified());
        user.click("save");
        QVERIFY(bytesOf(user.folder.filePath("mine.playbench")).contains("\"budget\": 1000"));
    }

    void aFullDiskKeepsBothVersions() {
        User user("lawn");
        const QString path = saved(user);
        const QByteArray before = bytesOf(path);
        user.type("budget", "77");
        surviveFileSizeLimit();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{1'000, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        user.click("save");
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(user.text("notice"), "Cannot be written");
        QCOMPARE(bytesOf(path), before);
        QVERIFY(user.window.isWindowModified());
    }

    void anotherLanguageOrTextSizeKeepsTheWorkAndItsHistory() {
        QSettings().clear();
        const WindowKeeper keeper;
        const auto document = [&keeper]() -> DocumentBase& {
            return keeper.window().currentPage().baseDocument();
        };
        const auto press = [&keeper](const char* keys) {
            keeper.window().activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&keeper.window()));
            QTest::keySequence(&keeper.window(), QKeySequence(keys));
        };
        press("Ctrl+4");
        QList<QByteArray> versions{writeScenario(document().current())};
        for (const char* move : {"1", "2", "1"}) {
            press(move);
            versions << writeScenario(document().current());
        }
        press("Ctrl+Z");
        const int textHeight = keeper.window().fontMetrics().height();
        User::pick({"Text size", "For a projector"}, [&] { press("Alt+V"); });
        QVERIFY(keeper.window().fontMetrics().height() > textHeight);
        User::pick({"Language", "Español"}, [&] { press("Alt+V"); });
        QCOMPARE(keeper.window().findChild<QAction*>("save")->text(), "&Guardar");

        QVERIFY(document().isModified());
        QCOMPARE(writeScenario(document().current()), versions[2]);
        QCOMPARE(copies().size(), 1);
        QCOMPARE(bytesOf(copies().first()), versions[2]);
        press("Ctrl+Y");
        QCOMPARE(writeScenario(document().current()), versions[3]);
        for (int version = 2; version >= 0; --version) {
            press("Ctrl+Z");
            QCOMPARE(writeScenario(document().current()), versions[version]);
        }
        QVERIFY(keeper.window().close());
        QSettings().clear();
        applyPreferences();
        useLanguage("en");
    }

    void anExampleReopensToo() {
        User user("maze");
        restoreLayout(user.window);
        const QString name = findKind("maze")->examples.back().name;
        user.openExample(name);
        user.press("Ctrl+3");
        QVERIFY(user.window.close());

        MainWindow next;
        reopenLastFiles(next);
        QCOMPARE(next.currentPage().objectName(), "championship");
        QCOMPARE(next.pageFor(*findKind("maze")).baseDocument().origin().id, name);
    }

    void theWindowReopensAsItWas() {
        User user("maze");
        restoreLayout(user.window);
        user.press("X");
        const QString path = saved(user);
        user.window.resize(1100, 700);
        auto* splitter = user.page().findChild<QSplitter*>();
        const int resultsWere = splitter->sizes()[1];
        QSplitterHandle& handle = *splitter->handle(1);
        User::drag(handle, {3, 50}, *splitter, {handle.x() - 80, 50});
        QVERIFY(splitter->sizes()[1] > resultsWere + 50);
        QVERIFY(user.window.close());

        MainWindow next;
        restoreLayout(next);
        next.show();
        reopenLastFiles(next);
        QCOMPARE(next.currentPage().baseDocument().origin().path, path);
        QCOMPARE(next.height(), 700);
        next.resize(user.window.size()); // Qt narrows a restored window to fit the test screen.
        User::settle();
        QCOMPARE(next.currentPage().findChild<QSplitter*>()->sizes(), splitter->sizes());
    }
};

PLAYBENCH_SUITE(NothingLostTest)

} // namespace playbench::test

#include "nothing_lost_test.moc"
