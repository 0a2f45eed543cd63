#include "tests/ui/fake_jolpica.h"
#include "tests/ui/user.h"
#include "ui/championship/panels/season_download.h"

#include <QDialog>

namespace playbench::test {
namespace {

using championship::SeasonDownload;

struct Attempt {
    Inputs pages;
    QString failure;
    QList<int> waits;
};

Attempt download(const FakeJolpica& server, const QTemporaryDir& cache, int timeoutMs = 60'000) {
    SeasonDownload download(2024, {server.address(), cache.path(), 0, 1, timeoutMs});
    Attempt attempt;
    QObject::connect(&download, &SeasonDownload::finished,
                     [&](const Inputs& pages) { attempt.pages = pages; });
    QObject::connect(&download, &SeasonDownload::failed,
                     [&](const QString& reason) { attempt.failure = reason; });
    QObject::connect(&download, &SeasonDownload::waiting, [&](int wait) { attempt.waits << wait; });
    download.start();
    std::ignore =
        QTest::qWaitFor([&] { return !attempt.pages.empty() || !attempt.failure.isEmpty(); }, 120'000);
    return attempt;
}

} // namespace

class DownloadTest : public QObject {
    Q_OBJECT

private slots:
    void pagesBacksOffAndCaches() {
        FakeJolpica server;
        const QTemporaryDir cache;
        server.troubles = {429, 503, 500};
        const Attempt attempt = download(server, cache);
        QCOMPARE(attempt.waits, (QList<int>{1, 2, 4}));
        QCOMPARE(server.requests.mid(3),
                 (QStringList{"races.json 0", "results.json 0", "results.json 2", "sprint.json 0"}));
        const AnyScenario season = must(loadScenario(attempt.pages));
        QCOMPARE(columnOf(tableOf(season, "title"), "max_points"), "59|52|49");
        VERIFY_CONTAINS(columnOf(tableOf(season, "problems"), "message"), "CC BY-NC-SA 4.0");

        server.requests.clear();
        QCOMPARE(download(server, cache).pages.size(), 4U);
        QCOMPARE(server.requests, QStringList());
    }

    void failures_data() {
        QTest::addColumn<QList<int>>("troubles");
        QTest::newRow("too many requests") << QList<int>(5, 429);
        QTest::newRow("HTTP 502") << QList<int>(5, 502);
        QTest::newRow("could not be reached") << QList{404};
        QTest::newRow("not a list of races") << QList{200};
        QTest::newRow("did not answer in time") << QList{0};
    }

    void failures() {
        QFETCH(QList<int>, troubles);
        FakeJolpica server;
        const QTemporaryDir cache;
        server.troubles = troubles;
        VERIFY_CONTAINS(download(server, cache, troubles.first() == 0 ? 20 : 60'000).failure,
                        QTest::currentDataTag());
        QVERIFY(QDir(cache.path()).isEmpty());
    }

    void fromTheWindow() {
        FakeJolpica server;
        qputenv("PLAYBENCH_JOLPICA_URL", server.address().toUtf8());
        User user("championship");
        user.openFromLibrary("real-season");
        server.troubles = {0, 404};
        user.click("download");
        QTRY_COMPARE_WITH_TIMEOUT(server.requests.size(), 1, 120'000);
        user.click("download"); // It now says Cancel.
        user.click("download");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("downloadNotice").contains("could not be reached"), 120'000);
        QVERIFY(user.exported("drivers", "points").startsWith("226|"));

        user.onDialog([](QDialog& preview) { preview.accept(); });
        user.click("download");
        QTRY_VERIFY_WITH_TIMEOUT(user.window.isWindowModified(), 120'000);
        QCOMPARE(user.exported("drivers", "points"), "25|18|15");
    }
};

PLAYBENCH_SUITE(DownloadTest)

} // namespace playbench::test

#include "download_test.moc"
