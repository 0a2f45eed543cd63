#include "tests/support/scenarios.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace playbench::test {

/// The files under fixtures/v1 are what users have saved and scripted against. Add to them, but never edit
/// them, except to correct a result that was wrong.
class FormatVersionsTest : public QObject {
    Q_OBJECT

    static QDir folder() { return {PLAYBENCH_SOURCE_DIR "/tests/fixtures/v1"}; }

    /// The paths of the values that `saved` has lost or changed. It may have more.
    static QStringList losses(const QJsonValue& original, const QJsonValue& saved, const QString& path = {}) {
        QStringList lost;
        for (const QString& key : original.toObject().keys())
            lost += losses(original[key], saved[key], path + '.' + key);
        for (int index = 0; index < original.toArray().size(); ++index)
            lost += losses(original[index], saved[index], path + '.' + QString::number(index));
        return original.isObject() || original.isArray() || original == saved ? lost : QStringList{path};
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        for (const QFileInfo& file : folder().entryInfoList({"*.playbench"}))
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
    }

    void opensWithTheSameResults() {
        QFETCH_GLOBAL(QString, name);
        const AnyScenario scenario = must(loadPaths({folder().filePath(name + ".playbench")}));
        const QFileInfoList tables = QDir(folder().filePath(name)).entryInfoList({"*.csv"});
        QVERIFY(tables.size() >= 5);
        for (const QFileInfo& file : tables) {
            const std::vector<DataRow> expected = rowsOf(bytesOf(file.filePath()));
            const std::vector<DataRow> actual =
                rowsOf(toCsv(tableOf(scenario, file.baseName(), {{"limit", "20"}})));
            QCOMPARE(actual.size(), expected.size());
            // Later releases may add columns, and reword sentences.
            for (size_t row = 0; row < expected.size(); ++row)
                for (const QString& column : expected[row].keys())
                    if (column == "years") // A points system's span grows while it stays in force.
                        QVERIFY(actual[row][column] == expected[row][column] ||
                                actual[row][column].startsWith(expected[row][column] + "–"));
                    else if (column != "verdict")
                        QCOMPARE(file.baseName() + '.' + column + '=' + actual[row].value(column, "(gone)"),
                                 file.baseName() + '.' + column + '=' + expected[row][column]);
        }
    }

    void savesWholeWithItsUnknownFields() {
        QFETCH_GLOBAL(QString, name);
        const QByteArray original = bytesOf(folder().filePath(name + ".playbench"));
        const AnyScenario scenario = fromText(original);
        QCOMPARE(codesOf(scenario.notes), QStringList(original.count("\"remark\""), "unknown-field"));
        const QByteArray saved = writeScenario(scenario);
        QCOMPARE(losses(QJsonDocument::fromJson(original).object(), QJsonDocument::fromJson(saved).object()),
                 QStringList());
        QCOMPARE(writeScenario(fromText(saved)), saved);
    }
};

PLAYBENCH_SUITE(FormatVersionsTest)

} // namespace playbench::test

#include "format_versions_test.moc"
