#include "core/classroom/check/examiner.h"

#include "core/common/names.h"

namespace playbench::classroom {
namespace {

QStringList groupsOf(const Task& task, const TestBench& bench) {
    QStringList groups{task.function, callsGroup(task.function)};
    groups.removeIf([&bench](const QString& group) { return bench.casesIn(group) == 0; });
    return groups;
}

QString nameIn(const Program& program, const Task& task, Language language) {
    return definedAmong(program, task.names, language).value(0, task.names.first());
}

/// The different programs that define it or, if none does, the likeliest.
std::vector<const Program*> programsFor(const Task& task, const Submission& submission, Language language) {
    std::vector<const Program*> found;
    for (const Program& program : submission.programs)
        if (!definedAmong(program, task.names, language).isEmpty() &&
            std::ranges::count(found, program.source, &Program::source) == 0)
            found.push_back(&program);
    if (found.empty() && !submission.programs.empty())
        found.push_back(&submission.programs.front());
    return found;
}

/// What one run of a test file is to do.
struct Errand {
    QStringList groups;
    QMap<QString, QString> names;
};

/// By bench and program.
using Errands = std::map<std::pair<int, const Program*>, Errand>;

constexpr size_t mostVersions = 4;

Errands errandsFor(const Examiner& examiner, const Submission& submission) {
    Errands errands;
    for (const Task& task : examiner.tasks) {
        const TestBench& bench = examiner.benches[task.bench];
        const std::vector<const Program*> programs = programsFor(task, submission, bench.language);
        const QStringList groups = groupsOf(task, bench);
        if (programs.size() > mostVersions || groups.isEmpty())
            continue;
        for (const Program* program : programs) {
            Errand& errand = errands[{task.bench, program}];
            errand.groups += groups;
            errand.names[task.function] = nameIn(*program, task, bench.language);
        }
    }
    return errands;
}

/// The sheet's cases and the teacher's calls count together.
Verdict joined(const QStringList& groups, const TestRun& run) {
    Verdict whole{.status = Status::Pass};
    int passed = 0;
    int cases = 0;
    for (const QString& group : groups) {
        const Verdict part = run.verdicts.value(group);
        if (!whole.isFault())
            whole = part;
        passed += part.passed;
        cases += part.cases;
    }
    whole.passed = passed;
    whole.cases = cases;
    return whole;
}

/// A function that a slip took out of the program is not missing, and one that lacks a library is not wrong.
void allowForSlips(Verdict& verdict, const Program& program, const QList<Slip>& slips, Language language) {
    const auto isInside = [&](const Slip& slip) {
        return std::ranges::any_of(program.definitions, [&](const Definition& definition) {
            return isNamed(definition, verdict.name, language) && definition.firstLine <= slip.line &&
                   slip.line <= definition.lastLine;
        });
    };
    const auto own = std::ranges::find_if(slips, isInside);
    const bool isLost = verdict.status == Status::Missing && !slips.isEmpty() &&
                        (verdict.line > 0 || program.definitions.empty());
    if (isLost || (own != slips.end() && verdict.got.startsWith("@types"))) {
        verdict.status = Status::Error;
        verdict.got = (own != slips.end() ? *own : slips.first()).words;
    }
    const auto isNoFault = [](const Slip& slip) { return slip.words.startsWith('@'); };
    // Without a module, Haskell's type errors may be no more than its absence.
    const bool mayFollow = language == Language::Haskell && std::ranges::any_of(slips, isNoFault);
    const auto excuse = own != slips.end() && !mayFollow ? own : std::ranges::find_if(slips, isNoFault);
    const bool lacksName = verdict.call.isEmpty() || (mayFollow && own != slips.end()) ||
                           verdict.got.contains("NameError") || verdict.got.contains("deferred type error") ||
                           verdict.got.contains("nknown procedure");
    if (verdict.status == Status::Error && lacksName && excuse != slips.end() && isNoFault(*excuse)) {
        verdict.status = Status::Review;
        verdict.got = excuse->words;
    }
}

Verdict verdictOn(const Task& task, const Program& program, const TestBench& bench, const TestRun& run) {
    Verdict verdict = joined(groupsOf(task, bench), run);
    verdict.program = program.name;
    verdict.name = nameIn(program, task, bench.language);
    const auto definition = std::ranges::find_if(program.definitions, [&](const Definition& each) {
        return isNamed(each, verdict.name, bench.language);
    });
    verdict.line = definition == program.definitions.end() ? 0 : definition->firstLine;
    verdict.forbiddenUse = pathToUse(program.definitions, verdict.name, task.forbidden);
    if (verdict.status != Status::Unchecked)
        allowForSlips(verdict, program, run.slips, bench.language);
    return verdict;
}

using TestRuns = std::map<std::pair<int, const Program*>, TestRun>;

/// Where several files define it, no one of them is picked: their verdict stands if they agree.
Verdict verdictOn(const Task& task, const Submission& submission, const TestBench& bench, TestRuns& runs) {
    const std::vector<const Program*> programs = programsFor(task, submission, bench.language);
    const bool isChecked = !groupsOf(task, bench).isEmpty();
    Verdict verdict{.name = task.function, .status = isChecked ? Status::Missing : Status::Unchecked};
    if (programs.empty() && isChecked)
        verdict.got = "@nothing";
    QStringList names;
    bool isAgreed = programs.size() <= mostVersions;
    for (const Program* program : programs) {
        Verdict own = verdictOn(task, *program, bench, runs[{task.bench, program}]);
        own.status = isChecked ? own.status : Status::Unchecked;
        if (names.isEmpty())
            verdict = own;
        isAgreed = isAgreed && (own.status == verdict.status);
        names << program->name;
    }
    if (isChecked && !isAgreed)
        return {.name = verdict.name,
                .program = verdict.program,
                .status = Status::Review,
                .got = "@several " + names.mid(0, 8).join(", "),
                .line = verdict.line};
    return verdict;
}

/// The functions that are no item's, and that no item's uses.
QStringList strayFunctions(const Submission& submission, const Report& report) {
    QStringList items{"main", "menu"};
    for (const Verdict& verdict : report.verdicts)
        items << verdict.name;
    QStringList strays;
    for (const Program& program : submission.programs) {
        QStringList found;
        for (const Definition& definition : program.definitions)
            if (std::ranges::any_of(
                    items, [&](const QString& item) { return foldName(item) == foldName(definition.name); }))
                found << definition.name;
        for (const Definition& definition : program.definitions)
            if (!found.contains(definition.name) && std::ranges::all_of(found, [&](const QString& item) {
                    return item == "main" || item == "menu" ||
                           pathToUse(program.definitions, item, {definition.name}).isEmpty();
                }))
                strays << definition.name;
    }
    return strays;
}

} // namespace

Report Examiner::examine(const Submission& submission, const Cancelled& cancelled) const {
    const Language language = benches.front().language;
    Report report{submission.student, submission.moodleId};
    TestRuns runs;
    for (const auto& [key, errand] : errandsFor(*this, submission)) {
        const Program& program = *key.second;
        runs[key] = runTests(benches[key.first], filesToRun(submission, program, language), errand.groups,
                             errand.names, cancelled);
        report.sources[submission.place + program.name] = program.source;
        for (Slip slip : std::as_const(runs[key].slips))
            if (slip.program = submission.place + program.name; !report.slips.contains(slip))
                report.slips << slip;
    }
    for (const Program& program : submission.programs)
        if (constexpr int mostShown = 8;
            report.sources.size() < mostShown && !program.source.trimmed().isEmpty())
            report.sources[submission.place + program.name] = program.source;

    for (const Task& task : tasks) {
        const TestBench& bench = benches[task.bench];
        Verdict verdict = verdictOn(task, submission, bench, runs);
        verdict.function = task.function;
        verdict.item = task.item;
        verdict.program.prepend(submission.place);
        for (const QString& group : {task.function, callsGroup(task.function)})
            verdict.leftOut += bench.allCasesIn(group) - bench.casesIn(group);
        if (verdict.status == Status::Unchecked && verdict.leftOut > 0)
            verdict.got = "@model";
        report.verdicts << verdict;
    }

    const QStringList strays = areNamesOpen ? strayFunctions(submission, report) : QStringList();
    const bool hasNoAnswer = std::ranges::all_of(report.verdicts, [](const Verdict& verdict) {
        return verdict.status == Status::Missing || verdict.status == Status::Unchecked;
    });
    for (Verdict& verdict : report.verdicts)
        if (hasNoAnswer && !submission.unread.isEmpty() && verdict.status == Status::Missing) {
            verdict.status = Status::Review;
            verdict.got = "@unread " + submission.unread.mid(0, 8).join(", ");
        } else if (verdict.status == Status::Missing && !strays.isEmpty()) {
            verdict.got = "@names " + strays.mid(0, 12).join(", ");
        }
    return report;
}

Problems Examiner::learnFrom(const Submission& model, const Cancelled& cancelled) {
    const Message where = Message::tr("The model solution");
    const Language language = benches.front().language;
    for (const Task& task : tasks)
        if (programsFor(task, model, language).size() > 1)
            return {error("bad-model", where,
                          Message::tr("Several of its files define %1.").with(task.function))};

    Problems problems;
    std::vector<QByteArray> answers(benches.size());
    for (const auto& [key, errand] : errandsFor(*this, model)) {
        const Result<QByteArray> recorded =
            recordAnswers(benches[key.first], filesToRun(model, *key.second, language), errand.groups,
                          errand.names, cancelled);
        append(problems, recorded.problems());
        if (recorded)
            answers[key.first] += *recorded;
    }
    for (size_t bench = 0; bench < benches.size(); ++bench)
        benches[bench].answers = answers[bench];
    if (std::ranges::all_of(answers, &QByteArray::isEmpty))
        problems.push_back(
            error("bad-model", where,
                  Message::tr("It answers no case. If its types are not the sheet's, give calls for it.")));
    return problems;
}

} // namespace playbench::classroom
