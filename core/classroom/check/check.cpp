#include "core/classroom/check/check.h"

#include "core/classroom/call.h"
#include "core/classroom/check/examiner.h"
#include "core/common/in_parallel.h"
#include "core/common/names.h"
#include "core/files/text.h"

#include <QMutex>

namespace playbench::classroom {
namespace {

/// By function, in the file's order.
using Calls = QList<std::pair<QString, QString>>;

Result<Calls> callsAt(const QString& path, Language language) {
    if (path.isEmpty())
        return Calls();
    const Result<Input> input = readFile(path);
    const Result<TextFile> file = input ? decodeIgnoringAccents(*input) : input.problems();
    if (!file)
        return file.problems();
    Calls calls;
    int number = 0;
    for (const QString& line : file->text.split('\n')) {
        ++number;
        const QString call = withoutPrompt(line);
        if (call.isEmpty() || call.startsWith("--") || call.startsWith('%') || call.startsWith('#'))
            continue;
        if (!isIdentifier(functionNameOf(call), language))
            return error("bad-call", atLine(file->name, number),
                         Message::tr("A call must start with the name of the function that it tests."));
        if (calls.size() == maxCalls)
            return overLimit(Message::verbatim(file->name), Message::tr("calls"), maxCalls);
        calls.emplaceBack(functionNameOf(call), call);
    }
    return calls;
}

void addTasks(Examiner& examiner, const ExerciseSheets& sheets, const Calls& calls) {
    for (int bench = 0; bench < std::ssize(sheets); ++bench)
        for (const Function& function : sheets[bench]->functions)
            examiner.tasks.push_back(
                {function.name, function.item, {function.name}, function.forbidden, bench});
    for (const auto& [function, call] : calls) {
        auto task = std::ranges::find(examiner.tasks, function, &Task::function);
        if (task == examiner.tasks.end())
            task = examiner.tasks.insert(task, {function, function, {function}});
        examiner.benches[task->bench].calls[function] << call;
    }
}

/// A key is an item such as "3" or "C3a", or a function's usual name.
Problems addNames(std::vector<Task>& tasks, const ExerciseSheets& sheets,
                  const QMap<QString, QString>& given) {
    const std::vector<Item> items = itemsOf(sheets);
    for (const auto& [key, wanted] : given.asKeyValueRange()) {
        std::vector<Task*> meant;
        QStringList usual;
        for (size_t index = 0; index < tasks.size(); ++index) {
            Task& task = tasks[index];
            const QString part =
                index < items.size() ? items[index].sheet->partOf(*items[index].function) : task.item;
            if (QStringList{foldName(task.function), foldName(task.item), foldName(part)}.contains(
                    foldName(key)))
                meant.push_back(&task);
            usual << task.function;
        }
        const Message where = Message::verbatim(key + '=' + wanted);
        if (meant.empty())
            return {error("unknown-item", where, notOneOf(key, usual))};
        if (meant.size() > 1)
            return {error("unknown-item", where,
                          Message::tr("That item has two functions. Name one of them: %1.")
                              .with(QStringList{meant[0]->function, meant[1]->function}))};
        for (const QString& name : wanted.split(',')) {
            if (!isIdentifier(name, sheets.front()->language))
                return {error("unknown-item", where,
                              Message::tr("“%1” cannot be a function's name.").with(excerpt(name)))};
            meant.front()->names.prepend(name);
        }
    }
    return {};
}

Result<Examiner> examinerFor(const CheckRequest& request) {
    const Language language = request.parts.front().sheet->language;
    if (!request.calls.isEmpty() && request.model.isEmpty())
        return error("no-model", Message::verbatim(request.calls),
                     Message::tr("Calls need a model solution to answer them."));
    const Result<Calls> calls = callsAt(request.calls, language);
    if (!calls)
        return calls.problems();
    Examiner examiner{std::vector(request.parts.size(),
                                  TestBench{.language = language, .isSandboxed = request.isSandboxed})};
    examiner.areNamesOpen = request.parts.front().sheet->namesNoFunctions;
    addTasks(examiner, request.sheets(), *calls);
    const Problems mistakes = addNames(examiner.tasks, request.sheets(), request.names);
    return {std::move(examiner), mistakes};
}

Assignment assignmentOf(const CheckRequest& request, const Examiner& examiner) {
    Assignment assignment = assignmentOf(request.sheets());
    for (const Task& task : examiner.tasks)
        if (task.names.size() > 1 || examiner.benches[task.bench].calls.contains(task.function))
            assignment.functions += task.names;
    assignment.functions.removeDuplicates();
    return assignment;
}

Problems learnFromModel(Examiner& examiner, const QString& path, const Assignment& assignment,
                        const Cancelled& cancelled) {
    const Result<Submissions> model = findSubmissions({path}, assignment);
    if (!model)
        return model.problems();
    if (model->size() > 1)
        return {error("bad-model", Message::verbatim(path),
                      Message::tr("It holds several programs. Choose one as the model."))};
    return examiner.learnFrom(model->front(), cancelled);
}

} // namespace

ExerciseSheets CheckRequest::sheets() const {
    ExerciseSheets all;
    for (const Part& part : parts)
        all.push_back(part.sheet);
    return all;
}

Result<Reports> check(const CheckRequest& request, const Cancelled& cancelled) {
    Result<Examiner> examiner = examinerFor(request);
    if (!examiner)
        return examiner.problems();
    const Assignment assignment = assignmentOf(request, *examiner);
    const Result<Submissions> submissions = findSubmissions(request.paths, assignment);
    if (!submissions)
        return submissions.problems();
    const Result<Interpreter> interpreter = findInterpreter(assignment.language);
    if (!interpreter)
        return interpreter.problems();
    if (const std::optional<Problem> obstacle = request.isSandboxed ? sandboxObstacle() : std::nullopt)
        return *obstacle;

    for (size_t part = 0; part < request.parts.size(); ++part) {
        examiner->benches[part].interpreter = *interpreter;
        examiner->benches[part].test =
            testFileOf(*request.parts[part].sheet, request.parts[part].scenario, cancelled);
    }
    const Problems problems = request.model.isEmpty()
                                  ? Problems()
                                  : learnFromModel(*examiner, request.model, assignment, cancelled);
    if (hasErrors(problems))
        return problems;

    Reports reports(submissions->size());
    QMutex mutex;
    qint64 done = 0;
    inParallel(static_cast<int>(reports.size()), 0, [&](int index) {
        if (!isCancelled(cancelled))
            reports[index] = examiner->examine((*submissions)[index], cancelled);
        const QMutexLocker lock(&mutex);
        reportProgress(cancelled, ++done, std::ssize(reports));
    });
    if (isCancelled(cancelled))
        return readingCancelled();
    return {reports, problems};
}

QStringList filesReadBy(const CheckRequest& request) {
    const Result<Examiner> examiner = examinerFor(request);
    QStringList given = request.paths + QStringList{request.model};
    given.removeAll(QString());
    QStringList files = given;
    if (!request.calls.isEmpty())
        files << request.calls;
    for (const QString& path : std::as_const(given))
        if (const Result<Submissions> found =
                examiner ? findSubmissions({path}, assignmentOf(request, *examiner)) : examiner.problems())
            files += pathsOf(*found);
    return files;
}

} // namespace playbench::classroom
