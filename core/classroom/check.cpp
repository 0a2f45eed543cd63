#include "core/classroom/check.h"

#include "core/classroom/call.h"
#include "core/classroom/kit.h"
#include "core/classroom/sandbox.h"
#include "core/common/cancelled.h"
#include "core/common/in_parallel.h"
#include "core/common/names.h"

#include <QMutex>
#include <QRegularExpression>

namespace playbench::classroom {
namespace {

using Names = QMap<QString, QStringList>;

/// The names that each function may go by, with its usual one last.
Result<Names> resolveNames(const ExerciseSheet& sheet, const QMap<QString, QString>& given) {
    Names names;
    QStringList usual;
    for (const Function& function : sheet.functions)
        if (function.cases) {
            names[function.name] = {function.name};
            usual << function.name;
        }
    for (auto [key, wanted] : given.asKeyValueRange()) {
        QStringList meant;
        for (const Function& function : sheet.functions)
            if (function.cases && QStringList{foldName(function.name), foldName(function.item),
                                              foldName(sheet.partOf(function))}
                                      .contains(foldName(key)))
                meant << function.name;
        const Message where = Message::verbatim(key + '=' + wanted);
        if (meant.size() != 1)
            return error("unknown-item", where,
                         meant.isEmpty()
                             ? notOneOf(key, usual)
                             : Message::tr("That item has two functions. Name one of them: %1.").with(meant));
        for (const QString& name : wanted.split(',')) {
            if (!isIdentifier(name, sheet.language))
                return error("unknown-item", where,
                             Message::tr("“%1” cannot be a function's name.").with(excerpt(name)));
            names[meant.first()].prepend(name);
        }
    }
    return names;
}

QStringList commandFor(Language language, const QString& test, const QStringList& arguments) {
    if (language == Language::Haskell)
        return {"-ignore-dot-ghci", "-v0", "-w", "-i", test, "-e", ":main " + arguments.join(' ')};
    return (language == Language::Prolog ? QStringList{"-f", "none", test, "--"}
                                         : QStringList{"-I", "-B", test}) +
           arguments;
}

/// The test file marks with an @ what is not the program's own words.
Cell describeGot(Status status, const QString& got) {
    const QString rest = got.section(' ', 1);
    if (status == Status::Timeout)
        return Message::tr("No answer in the time allowed. It may never end.");
    if (got == "@flood")
        return Message::tr("It printed without end.");
    if (got == "@silent")
        return Message::tr("It printed nothing.");
    if (got.startsWith("@means "))
        return Message::tr("On average %1, against %2").with(rest.section(' ', 0, 0), rest.section(' ', 1));
    if (got.startsWith("@types "))
        return Message::tr("It does not take the sheet's tuples and lists, in the sheet's order.\n%1")
            .with(rest);
    if (status == Status::Error && got.isEmpty())
        return Message::tr("It stopped without an answer, perhaps for lack of memory.");
    // SWI-Prolog gives the scratch folder's path with the line.
    static const QRegularExpression scratch(R"(\A/\S*/(?=\w+\.pl:))");
    return QString(got).remove(scratch);
}

/// Fills in the verdict from its line of the test file's report. False if there is none.
bool readVerdict(Verdict& verdict, const QString& report, const Cases& cases) {
    for (const QString& line : report.split('\n')) {
        QStringList fields = line.split('\t');
        const std::optional<int> status = findToken(statusTokens(), fields.first());
        if (fields.size() != 8 || !status || fields[1] != verdict.function->name)
            continue;
        for (QString& field : fields)
            field = field.split("\\\\").replaceInStrings("\\n", "\n").join('\\');
        verdict.status = static_cast<Status>(*status);
        verdict.passed = fields[2].toInt();
        verdict.cases = fields[3].toInt();
        if (verdict.status != Status::Pass && verdict.status != Status::Missing)
            verdict.got = describeGot(verdict.status, fields[7]);
        if (const int number = fields[4].toInt(); number >= 1 && number <= std::ssize(cases)) {
            const Case& failed = cases[number - 1];
            verdict.call = verdict.name + fields[5].mid(functionNameOf(fields[5]).size());
            verdict.expected = failed.expected.isEmpty() ? Cell(fields[6]) : Cell(failed.expected);
            verdict.stagedCall = failed.call;
        }
        return true;
    }
    return false;
}

struct Examiner {
    const CheckRequest& request;
    Interpreter interpreter;
    Names names;
    TestFile test;

    /// The first that the program defines, since each student may have chosen another.
    [[nodiscard]] QString nameIn(const Result<Inputs>& files, const QString& usual) const {
        const QStringList known = names.value(usual, {usual});
        const QString source =
            files && known.size() > 1 ? QString::fromUtf8(files->front().bytes) : QString();
        const auto found = std::ranges::find_if(known, [&source](const QString& name) {
            return source.contains(QRegularExpression("^(?:def +)?" + name + "\\b",
                                                      QRegularExpression::MultilineOption |
                                                          QRegularExpression::UseUnicodePropertiesOption));
        });
        return found == known.end() ? known.first() : *found;
    }

    [[nodiscard]] Result<Run> run(Result<Inputs> files, const Cancelled& cancelled) const {
        if (!files)
            return files.problems();
        QStringList arguments{files->front().name};
        for (const QString& usual : names.keys())
            arguments << usual + '=' + nameIn(files, usual);
        // No program's harmless name has a hyphen.
        files->push_back({"playbench-" + test.file.name, test.file.bytes});
        return runInScratch(interpreter, commandFor(request.sheet->language, files->back().name, arguments),
                            *files, request.isSandboxed, cancelled);
    }

    [[nodiscard]] Report examine(const Program& program, const Cancelled& cancelled) const {
        const Result<Inputs> files = readProgram(program.path, request.sheet->language);
        const Result<Run> ran = run(files, cancelled);
        Report report{program};
        for (const Function& function : request.sheet->functions) {
            const Cases cases = test.cases.value(function.name);
            Verdict verdict{&function, nameIn(files, function.name), Status::Unchecked, 0,
                            static_cast<int>(cases.size())};
            if (!cases.empty() && (!ran || !readVerdict(verdict, ran->output, cases))) {
                verdict.status = ran && ran->ranOutOfTime ? Status::Timeout : Status::Error;
                verdict.got =
                    ran ? describeGot(verdict.status, ran->errors.trimmed()) : ran.problems().front().message;
            }
            report.verdicts.push_back(verdict);
        }
        return report;
    }
};

} // namespace

const Tokens& statusTokens() {
    static const Tokens tokens{
        {"pass", Message::tr("Passes")},     {"fail", Message::tr("Wrong")},
        {"error", Message::tr("Error")},     {"timeout", Message::tr("Too slow")},
        {"missing", Message::tr("Missing")}, {"unchecked", Message::tr("Not checked")}};
    return tokens;
}

bool Report::passes() const {
    return std::ranges::none_of(verdicts, &Verdict::isFault);
}

Result<Reports> check(const CheckRequest& request, const Cancelled& cancelled,
                      const std::function<void(const Report&)>& onReport) {
    const Result<Names> names = resolveNames(*request.sheet, request.names);
    if (!names)
        return names.problems();
    QStringList functions;
    for (const QStringList& each : *names)
        functions += each;
    const Result<std::vector<Program>> programs = findPrograms(request.paths, *request.sheet, functions);
    if (!programs)
        return programs.problems();
    const Result<Interpreter> interpreter = findInterpreter(request.sheet->language);
    if (!interpreter)
        return interpreter.problems();
    if (const std::optional<Problem> obstacle = request.isSandboxed ? sandboxObstacle() : std::nullopt)
        return *obstacle;

    const Examiner examiner{request, *interpreter, *names,
                            testFileOf(*request.sheet, request.scenario, cancelled)};
    Reports reports(programs->size());
    QMutex mutex;
    qint64 done = 0;
    inParallel(static_cast<int>(reports.size()), 0, [&](int index) {
        if (!isCancelled(cancelled))
            reports[index] = examiner.examine((*programs)[index], cancelled);
        const QMutexLocker lock(&mutex);
        reportProgress(cancelled, ++done, std::ssize(reports));
        if (onReport && !isCancelled(cancelled))
            onReport(reports[index]);
    });

    return reports;
}

Table verdictsTable(const Reports& reports) {
    using enum ColumnType;
    std::vector<Row> rows;
    for (const Report& report : reports)
        for (const Verdict& verdict : report.verdicts)
            rows.push_back({report.program.name, verdict.function->item, verdict.name,
                            tokenOf(statusTokens(), verdict.status), verdict.passed, verdict.cases,
                            verdict.call, verdict.expected, verdict.got});
    return makeTable({{"program", Text, Message::tr("Program")},
                      {"item", Text, Message::tr("Item")},
                      {"function", Text, Message::tr("Function")},
                      {"status", Text, Message::tr("Verdict")},
                      {"passed", Number, Message::tr("Passed")},
                      {"cases", Number, Message::tr("Cases")},
                      {"call", Text, Message::tr("Call")},
                      {"expected", Text, Message::tr("Expected")},
                      {"got", Text, Message::tr("Got")}},
                     std::move(rows));
}

Table marksTable(const ExerciseSheet& sheet, const Reports& reports) {
    std::vector<Column> columns{{"program", ColumnType::Text, Message::tr("Program")},
                                {"passed", ColumnType::Number, Message::tr("Passed")}};
    std::vector<Row> rows;
    for (const Report& report : reports) {
        Row row{report.program.name, std::ranges::count(report.verdicts, Status::Pass, &Verdict::status)};
        for (const Verdict& verdict : report.verdicts) {
            if (verdict.status == Status::Unchecked)
                continue;
            row.emplace_back(tokenOf(statusTokens(), verdict.status));
            if (rows.empty())
                columns.push_back({verdict.function->name, ColumnType::Flag,
                                   Message::verbatim(sheet.partOf(*verdict.function)),
                                   Message::verbatim(verdict.function->name)});
        }
        rows.push_back(std::move(row));
    }
    return makeTable(std::move(columns), std::move(rows));
}

} // namespace playbench::classroom
