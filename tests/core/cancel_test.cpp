#include "core/files/preview.h"
#include "tests/support/scenarios.h"
#include "tests/support/suites.h"
#include "tests/support/workbooks.h"

#include <QDirIterator>

namespace playbench::test {

class CancelTest : public QObject {
    Q_OBJECT

    struct Outcome {
        Result<AnyScenario> scenario;
        qint64 polls = 0;
    };

    /// Imports as the window does, and cancels once `allowedPolls` are used up.
    static Outcome importUntil(const Input& input, const QString& kind,
                               const std::optional<AnyScenario>& open,
                               qint64 allowedPolls = std::numeric_limits<qint64>::max()) {
        qint64 polls = 0;
        ImportOptions options{.kind = kind,
                              .preview = std::make_shared<Preview>(),
                              .cancelled = {[&] { return ++polls > allowedPolls; }}};
        if (kind == "championship") // The long inputs repeat one row.
            options.settings = {{"tied", "shared"}, {"twice", "both"}};
        Result<AnyScenario> scenario =
            open ? addInputs(*open, {input}, options) : loadScenario({input}, options);
        return {std::move(scenario), polls};
    }

    /// Cancels at `tries` moments from the first poll to the last. Loops that ran on would go on polling.
    static void cancelThroughout(const Input& input, const QString& kind,
                                 const std::optional<AnyScenario>& open, qint64 tries) {
        const qint64 polls = importUntil(input, kind, open).polls;
        for (qint64 allowed = polls - 1; allowed >= 0; allowed -= 1 + polls / tries) {
            const Outcome outcome = importUntil(input, kind, open, allowed);
            QCOMPARE(codesOf(outcome.scenario.problems()), QStringList{"cancelled"});
            QVERIFY2(outcome.polls - allowed < 200, qPrintable(input.name));
        }
    }

private slots:
    void everyFixtureStopsAtAnyMoment() {
        const QDir fixtures(PLAYBENCH_SOURCE_DIR "/tests/fixtures");
        for (const Kind& kind : kinds()) {
            const AnyScenario open = example(kind.examples.front().name);
            for (QDirIterator files(fixtures.filePath("imports/" + kind.name), QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const Input input = *readFile(files.next());
                cancelThroughout(input, kind.name, std::nullopt, 25);
                cancelThroughout(input, kind.name, open, 25);
            }
            cancelThroughout({"saved.playbench", writeScenario(open)}, {}, std::nullopt, 25);
        }
    }

    void longInputsPollAllTheWay_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QString& kind, const QByteArray& bytes) {
            QTest::newRow(name) << kind << bytes;
        };
        const QByteArray results =
            "round,position,driver,points\n" + QByteArray("1,1,Eva,3\n").repeated(1'000);
        row("rows", "championship", results);
        row("xlsx", "championship", xlsxOf({{"Race", xlsxRows(results)}}));
        row("ods", "maze",
            odsOf("<table:table>" +
                  QByteArray("<table:table-row><table:table-cell><text:p>h0m</text:p></table:table-cell></"
                             "table:table-row>")
                      .repeated(1'000) +
                  "</table:table>"));
        row("zip", "championship", zipOf({{"1.csv", results}, {"2.csv", results}}));
        row("order", "championship", QByteArray("Eva\n").repeated(1'000));
        row("source", "lawn", "linea1 = [nut]\n" + QByteArray("x = 1\n").repeated(1'000));
        row("board", "maze", QByteArray("h0m\n").repeated(1'000));
        row("matrix", "maze", '[' + QByteArray("['h', 0],\n").repeated(1'000) + ']');
        row("Tiled", "maze",
            R"({"tilewidth": 1, "layers": [{"type": "tilelayer", "name": "walls", "width": 1, "height": 1000, "data": [)" +
                QByteArray("1,").repeated(999) + "0]}]}");
        row("backup", "battle", QByteArray("=== [gen1] Rock ===\nOnix\n- Tackle\n").repeated(400));
    }

    void longInputsPollAllTheWay() {
        QFETCH(const QString, kind);
        QFETCH(const QByteArray, bytes);
        const Outcome whole = importUntil({"long", bytes}, kind, std::nullopt);
        QCOMPARE(errorsOf(whole.scenario), "");
        QVERIFY(whole.polls >= 1'000);
        cancelThroughout({"long", bytes}, kind, std::nullopt, 8);
        cancelThroughout({"long", bytes}, kind, *whole.scenario, 8);
    }
};

PLAYBENCH_SUITE(CancelTest)

} // namespace playbench::test

#include "cancel_test.moc"
