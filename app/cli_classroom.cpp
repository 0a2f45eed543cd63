#include "app/cli_classroom.h"

#include "core/classroom/gradebook/grades.h"
#include "core/classroom/kit.h"
#include "core/scenario/kinds.h"

#include <QIODevice>

namespace playbench::cli {

ExitStatus printAnswer(const AnyScenario& scenario, const QString& call) {
    const Result<classroom::Answer> answer = classroom::ask(scenario.kind->sheets, scenario.value, call);
    printProblems(answer.problems());
    if (!answer)
        return BadInput;
    return deliver({}, [&answer](QIODevice& device) {
        for (qint64 index = 0; index < answer->lines.size; ++index)
            if (device.write((answer->lines.at(index) + '\n').toUtf8()) < 0)
                return false;
        return true;
    });
}

ExitStatus printCheck(const classroom::CheckRequest& request, const CheckTable& wanted,
                      const Output& output) {
    const Result<classroom::Reports> reports = classroom::check(request);
    if (!reports && reports.problems().front().code == "unknown-item")
        return wrongCall(describe(reports.problems().front()));
    printProblems(reports.problems());
    if (!reports && reports.problems().front().code == "no-sandbox")
        printError(Message::tr("To run programs that you trust without it, add --no-sandbox."));
    if (!reports)
        return BadInput;
    const classroom::Gradebook book =
        classroom::withReports({.scale = wanted.scale}, request.sheets(), *reports);
    const Table table =
        wanted.name == "marks" ? classroom::marksTable(book) : classroom::verdictsTable(*reports);
    const ExitStatus written = deliver(output, toCsv(table, wanted.dialect));
    return std::ranges::all_of(*reports, &classroom::Report::passes) ? written : BadInput;
}

ExitStatus writeKit(const classroom::ExerciseSheet& sheet, const std::any& scenario, const Output& folder,
                    bool isForced) {
    const classroom::Kit kit{sheet.language, classroom::starterFileOf(sheet, scenario),
                             classroom::testFileOf(sheet, scenario).file};
    const Result<QStringList> paths = classroom::writeKit(
        folder.path, folder.guard, kit, isForced ? classroom::Replace::All : classroom::Replace::Unedited);
    printProblems(paths.problems());
    return paths ? printLines(*paths) : BadInput;
}

} // namespace playbench::cli
