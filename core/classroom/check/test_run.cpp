#include "core/classroom/check/test_run.h"

#include "core/classroom/call.h"
#include "core/common/names.h"

#include <QRegularExpression>

namespace playbench::classroom {
namespace {

QStringList commandFor(Language language, const QString& test, const QStringList& arguments) {
    // With its usual allocation area, GHC spends over half of its time collecting garbage.
    const QStringList moreRoom{"+RTS", "-A32m", "-RTS"};
    if (language == Language::Haskell)
        return moreRoom +
               QStringList{"-ignore-dot-ghci", "-v0", "-w", "-i", test, "-e", ":main " + arguments.join(' ')};
    if (language == Language::Prolog)
        return QStringList{"-f", "none", test, "--"} + arguments;
    return QStringList{"-I", "-B", test} + arguments;
}

/// No program's harmless name has a hyphen, so the test's own files clash with none.
Result<Run> runTestFile(const TestBench& bench, Inputs files, const QStringList& groups,
                        const QMap<QString, QString>& names, QStringList options,
                        const Cancelled& cancelled) {
    options = QStringList{files.front().name, "--notes=1", "--only=" + groups.join(',')} + options;
    for (const auto& [usual, name] : names.asKeyValueRange())
        options << usual + '=' + name;
    QString calls;
    for (const auto& [function, texts] : bench.calls.asKeyValueRange())
        for (QString text : texts)
            calls += function + '\t' + text.replace('\\', "\\\\").replace('\t', ' ') + '\n';
    files.push_back({"playbench-calls", calls.toUtf8()});
    options << "--calls=" + files.back().name;
    if (bench.answers) {
        files.push_back({"playbench-answers", *bench.answers});
        options << "--model=" + files.back().name;
    }
    files.push_back({"playbench-" + bench.test.file.name, bench.test.file.bytes});
    return runInScratch(bench.interpreter, commandFor(bench.language, files.back().name, options), files,
                        bench.isSandboxed, cancelled);
}

QStringList fieldsOf(const QString& line) {
    // Interpreters give the scratch folder's path with a line's number.
    static const QRegularExpression scratch(R"(/\S*?(?:/playbench-scratch-\w+)/|(?<![\w.])/tmp/)");
    QStringList fields = line.split('\t');
    for (QString& field : fields)
        field = field.split("\\\\").replaceInStrings("\\n", "\n").join('\\').remove(scratch);
    return fields;
}

Verdict verdictIn(const QStringList& fields, Status status, const TestBench& bench, const QString& name) {
    Verdict verdict{
        .status = status, .passed = fields[2].toInt(), .cases = fields[3].toInt(), .got = fields[7]};
    const int number = fields[4].toInt();
    if (number < 1)
        return verdict;
    verdict.call = name + fields[5].mid(functionNameOf(fields[5]).size());
    verdict.expected = fields[6];
    if (const Cases cases = bench.test.cases.value(fields[1]); number <= std::ssize(cases)) {
        verdict.isProperty = !cases[number - 1].expected.isEmpty();
        verdict.stagedCall = bench.answers ? QString() : cases[number - 1].call;
    }
    return verdict;
}

void readReport(TestRun& into, const QString& output, const TestBench& bench,
                const QMap<QString, QString>& names) {
    for (const QString& line : output.split('\n')) {
        const QStringList fields = fieldsOf(line);
        if (fields.size() == 3 && fields[0] == "slip") {
            if (const Slip slip{{}, fields[1].toInt(), fields[2]}; !into.slips.contains(slip))
                into.slips << slip;
        } else if (const std::optional<int> status = findToken(statusTokens(), fields[0]);
                   status && fields.size() == 8) {
            const QString function = QString(fields[1]).remove('+');
            into.verdicts[fields[1]] =
                verdictIn(fields, static_cast<Status>(*status), bench, names.value(function, function));
        }
    }
}

/// For the group that was under way when the run ended.
Verdict verdictOnEnding(const Result<Run>& run) {
    if (!run)
        return {.status = Status::Review, .got = "@crash " + describe(run.problems().front()).english()};
    switch (run->ending) {
    case Run::Greedy: return {.status = Status::Error, .got = "@greedy"};
    case Run::Waiting: return {.status = Status::Review, .got = "@waits"};
    case Run::Finished: break;
    }
    return {.status = Status::Review, .got = "@crash " + run->errors.trimmed()};
}

} // namespace

int TestBench::casesIn(const QString& group) const {
    return answers ? static_cast<int>(answers->count("answer\t" + group.toUtf8() + '\t')) : allCasesIn(group);
}

int TestBench::allCasesIn(const QString& group) const {
    return static_cast<int>(group.endsWith('+') ? calls.value(group.chopped(1)).size()
                                                : std::ssize(test.cases.value(group)));
}

TestRun runTests(const TestBench& bench, const Inputs& files, QStringList groups,
                 const QMap<QString, QString>& names, const Cancelled& cancelled) {
    // A test file does the sheet's groups in the sheet's order, and then the teacher's by name.
    std::ranges::sort(
        std::ranges::stable_partition(groups, [](const QString& group) { return !group.endsWith('+'); }));
    TestRun result;
    while (!groups.isEmpty() && !isCancelled(cancelled)) {
        const Result<Run> run = runTestFile(bench, files, groups, names, {}, cancelled);
        if (run)
            readReport(result, run->output, bench, names);
        groups.removeIf([&result](const QString& group) { return result.verdicts.contains(group); });
        // The group that ended the run takes the blame, and the others get a run of their own.
        if (!groups.isEmpty()) {
            Verdict& verdict = result.verdicts[groups.first()] = verdictOnEnding(run);
            verdict.cases = bench.casesIn(groups.takeFirst());
        }
    }
    return result;
}

Result<QByteArray> recordAnswers(const TestBench& bench, const Inputs& files, const QStringList& groups,
                                 const QMap<QString, QString>& names, const Cancelled& cancelled) {
    const Result<Run> run = runTestFile(bench, files, groups, names, {"--answers=1"}, cancelled);
    if (!run)
        return run.problems();
    QString answers;
    for (const QString& line : run->output.split('\n'))
        if (line.startsWith("answer\t"))
            answers += line + '\n';
    TestRun loading;
    readReport(loading, run->output, bench, names);
    Problems problems;
    for (const Slip& slip : std::as_const(loading.slips))
        problems.push_back(
            warning("model-slip", Message::tr("The model solution"), Message::verbatim(slip.words)));
    return {answers.toUtf8(), problems};
}

} // namespace playbench::classroom
