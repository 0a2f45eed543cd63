#pragma once

#include "core/classroom/check/check.h"
#include "core/classroom/gradebook/gradebook.h"
#include "core/scenario/kinds.h"

namespace playbench {

/// A class is a document like a game's scenario, but it is no game, so `kinds()` leaves it out.
const Kind& classKind();

/// The ids of the sheets that an id stands for: itself or, for "exam", Bomberman's and Formula 1's.
QStringList sheetsCalled(const QString& id);

/// The sheets that the students' programs answer, by the functions that they define. Those of `preferred`
/// win a tie. Empty if the paths hold no answer to any.
QStringList sheetsAnsweredIn(const QStringList& paths, const QStringList& preferred = {});

/// Checks the class as its setup says, and takes in the results.
Result<classroom::Gradebook> checkedAgain(classroom::Gradebook book, bool isSandboxed,
                                          const Cancelled& cancelled = {});

/// The scenario that a sheet's cases are drawn from.
Result<AnyScenario> variantOf(const classroom::ClassSetup& setup, const classroom::ExerciseSheet& sheet);

} // namespace playbench
