#include "core/scenario/class_kind.h"

#include "core/classroom/gradebook/gradebook_file.h"
#include "core/classroom/gradebook/grades.h"
#include "core/scenario/load.h"

namespace playbench {
namespace {

using classroom::Gradebook;

TableSources classTables(const Gradebook& book, const Settings&) {
    return {{"marks", Message::tr("Marks"), [book](const Cancelled&) { return classroom::marksTable(book); }},
            {"verdicts", Message::tr("Verdicts"),
             [book](const Cancelled&) { return classroom::verdictsTable(classroom::reportsOf(book)); }}};
}

Game<Gradebook> classRecord() {
    Game<Gradebook> record;
    record.name = "class";
    record.title = Message::tr("Class", "of students");
    record.settings = {"scale"};
    record.blank = [] { return Gradebook(); };
    record.read = classroom::readGradebook;
    record.write = classroom::writeGradebook;
    record.validate = [](const Gradebook&) { return Problems(); };
    record.configure = [](Gradebook& book, SettingsReader& settings) {
        book.scale = settings.integer("scale", 1, classroom::maxScale, book.scale);
    };
    record.tables = classTables;
    record.problems = classroom::awaitedMarks;
    record.import = [](const std::optional<Gradebook>&, const TextFiles& files,
                       const ImportOptions&) -> Result<Gradebook> {
        return error("several-inputs", Message::verbatim(files.front().name),
                     Message::tr("Nothing can be added to a class."));
    };
    record.summarise = [](const Gradebook&) { return Message(); };
    record.describeChange = [](const Gradebook&, const Gradebook&) { return Change(); };
    return record;
}

qsizetype answersTo(const QString& id, const QStringList& paths) {
    const classroom::Assignment assignment = classroom::assignmentOf({findExerciseSheet(id)});
    const Result<classroom::Submissions> submissions = classroom::findSubmissions(paths, assignment);
    qsizetype answers = 0;
    for (const classroom::Submission& submission : submissions ? *submissions : classroom::Submissions())
        for (const classroom::Program& program : submission.programs)
            answers += classroom::definedAmong(program, assignment.functions, assignment.language).size();
    return answers;
}

} // namespace

const Kind& classKind() {
    static const Kind kind = makeKind(classRecord());
    return kind;
}

QStringList sheetsCalled(const QString& id) {
    return id == "exam" ? QStringList{"maze", "championship"} : QStringList{id};
}

QStringList sheetsAnsweredIn(const QStringList& paths, const QStringList& preferred) {
    QStringList ids = preferred;
    for (const classroom::ExerciseSheet* sheet : exerciseSheets())
        ids << sheet->id;
    const auto isAnswered = [&paths](const QString& id) { return answersTo(id, paths) > 0; };
    const auto first = std::ranges::find_if(ids, isAnswered);
    if (first == ids.end())
        return {};
    const QStringList exam = sheetsCalled("exam");
    return exam.contains(*first) && std::ranges::all_of(exam, isAnswered) ? exam : QStringList{*first};
}

Result<AnyScenario> variantOf(const classroom::ClassSetup& setup, const classroom::ExerciseSheet& sheet) {
    if (!setup.variants.contains(sheet.id))
        return loadExample(sheet.example);
    return loadScenario({{sheet.id + ".playbench", setup.variants[sheet.id].toUtf8()}}, {.kind = sheet.kind});
}

Result<Gradebook> checkedAgain(Gradebook book, bool isSandboxed, const Cancelled& cancelled) {
    const classroom::ClassSetup& setup = book.setup;
    classroom::CheckRequest request{{}, setup.paths, setup.names, isSandboxed, setup.model, setup.calls};
    for (const QString& id : setup.sheets) {
        const classroom::ExerciseSheet* sheet = findExerciseSheet(id);
        if (!sheet || (!request.parts.empty() && sheet->language != request.parts.front().sheet->language))
            return error("unknown-sheet", Message::verbatim(excerpt(id)),
                         Message::tr("There is no such sheet for this class."));
        const Result<AnyScenario> variant = variantOf(setup, *sheet);
        if (!variant)
            return variant.problems();
        request.parts.push_back({sheet, variant->value});
    }
    if (request.parts.empty() || request.paths.isEmpty())
        return error("empty", {}, Message::tr("There is nothing to read."));
    const Result<classroom::Reports> reports = classroom::check(request, cancelled);
    if (!reports)
        return reports.problems();
    return {classroom::withReports(std::move(book), request.sheets(), *reports), reports.problems()};
}

} // namespace playbench
