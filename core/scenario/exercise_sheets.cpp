#include "core/scenario/exercise_sheets.h"

#include "core/battle/exercise/sheet.h"
#include "core/championship/exercise/sheet.h"
#include "core/lawn/exercise/sheets.h"
#include "core/maze/exercise/sheet.h"

namespace playbench::detail {

classroom::ExerciseSheets exerciseSheets(const QString& kind) {
    classroom::ExerciseSheets sheets{&lawn::detail::combatSheet(), &lawn::detail::terrainSheet(),
                                     &maze::detail::exerciseSheet(), &championship::detail::exerciseSheet(),
                                     &battle::detail::exerciseSheet()};
    std::erase_if(sheets, [&kind](const classroom::ExerciseSheet* sheet) {
        return !kind.isEmpty() && sheet->kind != kind;
    });
    return sheets;
}

const classroom::ExerciseSheet* findExerciseSheet(const QString& id) {
    const classroom::ExerciseSheets sheets = exerciseSheets();
    const auto found = std::ranges::find(sheets, id, &classroom::ExerciseSheet::id);
    return found == sheets.end() ? nullptr : *found;
}

} // namespace playbench::detail
