#include "tests/support/scenarios.h"

#include <QDir>

namespace playbench::test {

AnyScenario must(const Result<AnyScenario>& result) {
    if (!result)
        throw std::runtime_error((qWarning().noquote() << errorsOf(result), "The scenario did not load"));
    return *result;
}

AnyScenario example(const QString& name, const Settings& settings) {
    return must(loadPaths({"example:" + name}, {.settings = settings}));
}

Result<AnyScenario> tryText(const QByteArray& text, const ImportOptions& options) {
    return loadScenario({{"input", text}}, options);
}

AnyScenario fromText(const QByteArray& text, const ImportOptions& options) {
    return must(tryText(text, options));
}

QByteArray scenarioText(const QByteArray& kind, const QByteArray& fields) {
    return R"({"format": "playbench", "version": 1, "kind": ")" + kind + "\",\n" + fields + '}';
}

QString errorsOf(const Result<AnyScenario>& result) {
    QStringList lines;
    for (const Problem& problem : result.problems())
        if (problem.severity == Severity::Error)
            lines << describe(problem).english();
    return lines.join('\n');
}

QStringList codesOf(const Problems& problems) {
    QStringList codes;
    for (const Problem& problem : problems)
        codes << problem.code;
    return codes;
}

QStringList suggestionsOf(const Result<AnyScenario>& result) {
    QStringList items;
    for (const Problem& problem : result.problems())
        if (problem.severity == Severity::Error && problem.question && problem.question->hasLikeliest)
            items << problem.question->key + '=' + problem.question->choices.first();
    return items;
}

Table tableOf(const AnyScenario& scenario, const QString& name, const Settings& settings) {
    const TableSources sources = tablesOf(scenario, settings);
    return sources.at(tableNames(sources).indexOf(name)).make({});
}

QString columnOf(const Table& table, const QString& column) {
    QStringList cells;
    for (qint64 row = 0; row < table.rowCount; ++row)
        cells << fixedText(table.row(row).at(table.columnIndex(column)));
    return cells.join('|');
}

QString lookUp(const Table& table, const QString& key, const QString& value, const QString& column) {
    return columnOf(table, column)
        .split('|')
        .value(columnOf(table, key).split('|').indexOf(value), "(no such row)");
}

QByteArray bytesOf(const QString& path) {
    const Result<Input> file = readFile(path);
    return file ? file->bytes : QByteArray();
}

Input importFixture(const QString& path) {
    return {path.section('/', -1), bytesOf(PLAYBENCH_SOURCE_DIR "/tests/fixtures/imports/" + path)};
}

std::vector<DataRow> rowsOf(const QByteArray& csv) {
    return parseDataRows(csv);
}

QString referencePath(const QString& path) {
    const QDir folder(
        qEnvironmentVariable("PLAYBENCH_REFERENCE", PLAYBENCH_SOURCE_DIR "/../shared/reference"));
    return folder.exists() ? folder.filePath(path) : QString();
}

} // namespace playbench::test
