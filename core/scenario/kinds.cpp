#include "core/scenario/kinds.h"

#include "core/battle/game.h"
#include "core/championship/game.h"
#include "core/lawn/game.h"
#include "core/maze/game.h"
#include "core/scenario/class_kind.h"

namespace playbench {

const std::vector<Kind>& kinds() {
    static const std::vector<Kind> all{makeKind(lawn::game()), makeKind(maze::game()),
                                       makeKind(championship::game()), makeKind(battle::game())};
    return all;
}

QStringList kindNames() {
    QStringList names;
    for (const Kind& kind : kinds())
        names << kind.name;
    return names;
}

const Kind* findKind(const QString& name) {
    if (name == classKind().name)
        return &classKind();
    const qsizetype index = kindNames().indexOf(name.trimmed().toLower());
    return index < 0 ? nullptr : &kinds()[index];
}

classroom::ExerciseSheets exerciseSheets() {
    classroom::ExerciseSheets sheets;
    for (const Kind& kind : kinds())
        sheets.insert(sheets.end(), kind.sheets.begin(), kind.sheets.end());
    return sheets;
}

const classroom::ExerciseSheet* findExerciseSheet(const QString& id) {
    const classroom::ExerciseSheets sheets = exerciseSheets();
    const auto found = std::ranges::find(sheets, id, &classroom::ExerciseSheet::id);
    return found == sheets.end() ? nullptr : *found;
}

Problems problemsOf(const AnyScenario& scenario) {
    Problems problems = scenario.notes;
    append(problems, scenario.kind->problems(scenario.value));
    return problems;
}

TableSources tablesOf(const AnyScenario& scenario, const Settings& settings) {
    TableSources sources = scenario.kind->tables(scenario.value, settings);
    sources.push_back({"problems", Message::tr("Problems"),
                       [scenario](const Cancelled&) { return problemsTable(problemsOf(scenario)); }});
    return sources;
}

} // namespace playbench
