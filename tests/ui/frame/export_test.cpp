#include "core/common/csv.h"
#include "core/common/language.h"
#include "tests/support/suites.h"
#include "tests/ui/user.h"

#include <QtWidgets>

namespace playbench::test {

class ExportTest : public QObject {
    Q_OBJECT

    /// Opens the dialog with Ctrl+E, and gives which choice it starts on, its count and its caution.
    static QString preview(User& user) {
        QString seen;
        user.onDialog([&seen](QDialog& dialog) {
            User::settle();
            seen = (dialog.findChild<QRadioButton*>("asShown")->isChecked() ? "shown " : "all ") +
                   dialog.findChild<QLabel*>("rowCount")->text() +
                   dialog.findChild<QLabel*>("exportCaution")->text();
            dialog.reject();
        });
        user.press("Ctrl+E");
        return seen;
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void aFilteredTableStartsAsShown() {
        User user("championship");
        QCOMPARE(preview(user), "all Rows: 22.");
        user.press("Ctrl+F");
        QTest::keyClicks(QApplication::focusWidget(), "lotus");
        QCOMPARE(preview(user), "shown Rows: 2, filtered from 22.");
        QCOMPARE(user.exportCsv("drivers", "allData"),
                 toCsv(tableOf(example("championship-exercise"), "drivers")));
    }

    void asShownHasTheOrderColumnsAndLanguageOnScreen() {
        useLanguage("es");
        User user("maze");
        user.page().results().view().horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
        QVERIFY(user.exportCsv("plan", "asShown").startsWith("Instante,Acción,Fila,Columna\r\n9,"));
    }

    void anEmptyTableIsNotExported() {
        User user("battle");
        user.showTable("log");
        QCOMPARE(preview(user), "all There are no rows to export.");
        QCOMPARE(user.exportCsv("log"), "");
    }

    void aCutTableSaysSoBeforeItIsWritten() {
        User user("lawn");
        user.type("budget", "5000");
        user.showTable("purchases");
        VERIFY_CONTAINS(preview(user), "cut short");
        user.onDialog(User::acceptPreview);
        user.onFileDialog("all.csv");
        user.onQuestion(QMessageBox::Cancel);
        user.press("Ctrl+Shift+E");
        QVERIFY(QDir(user.folder.path()).isEmpty());
    }

    void exerciseExportsTheAnswerInView() {
        User user("maze");
        user.setMode(Mode::Exercise);
        QCOMPARE(rowsOf(user.exportCsv("answer")).front()["answer"], user.text("answer"));
    }

    void everyTabCopiesAndSavesAPictureAndItsText() {
        User user("lawn", User::Start::AsShipped);
        for (Page* page : user.window.allPages()) {
            user.window.showPage(*page);
            User::settle();
            user.pickFrom("export", {"copyPicture"});
            const QSize size = QApplication::clipboard()->image().size();
            QVERIFY(size.width() > 400);
            user.onFileDialog(page->objectName() + ".png");
            user.pickFrom("export", {"savePicture"});
            QCOMPARE(QImage(user.folder.filePath(page->objectName() + ".png")).size(), size);
            user.pickFrom("export", {"copyText"});
            QVERIFY(QApplication::clipboard()->text().count('\n') > 5);
        }
    }
};

PLAYBENCH_SUITE(ExportTest)

} // namespace playbench::test

#include "export_test.moc"
