#pragma once

#include "core/common/csv.h"
#include "core/files/data_file.h"
#include "core/scenario/envelope.h"
#include "core/scenario/load.h"

#include <QTest>

namespace playbench::test {

/// The value, or an exception that says why there is none.
AnyScenario must(const Result<AnyScenario>& result);
AnyScenario example(const QString& name, const Settings& settings = {});
Result<AnyScenario> tryText(const QByteArray& text, const ImportOptions& options = {});
AnyScenario fromText(const QByteArray& text, const ImportOptions& options = {});
/// A scenario file of `kind` with these fields.
QByteArray scenarioText(const QByteArray& kind, const QByteArray& fields);
/// All of a failed result's errors, in English. Empty if it did not fail.
QString errorsOf(const Result<AnyScenario>& result);
QStringList codesOf(const Problems& problems);
/// What a failed result asks, each as "key=likeliest answer".
QStringList suggestionsOf(const Result<AnyScenario>& result);

Table tableOf(const AnyScenario& scenario, const QString& name, const Settings& settings = {});
/// A column's cells as CSV has them, joined by "|".
QString columnOf(const Table& table, const QString& column);
/// The cell of the first row whose `key` column holds `value`.
QString lookUp(const Table& table, const QString& key, const QString& value, const QString& column);

QByteArray bytesOf(const QString& path);
/// A file of tests/fixtures/imports.
Input importFixture(const QString& path);
std::vector<DataRow> rowsOf(const QByteArray& csv);

/// Public data is kept outside the project, in the folder that PLAYBENCH_REFERENCE names. Empty without it.
QString referencePath(const QString& path);

/// Empty if the text has the part, and otherwise the text in quotation marks.
inline QByteArray unlessFound(const QString& text, const QString& part) {
    return text.contains(part) ? QByteArray() : '"' + text.toUtf8() + '"';
}

} // namespace playbench::test

#define NEEDS_REFERENCE_DATA()                                                                               \
    if (playbench::test::referencePath({}).isEmpty())                                                        \
    QSKIP("The reference data is not here; see docs/architecture.md.")

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QByteArray complaint = playbench::test::unlessFound(text, part);                               \
        QVERIFY2(complaint.isEmpty(), complaint.constData());                                                \
    } while (false)
