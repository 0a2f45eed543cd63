#pragma once

#include "core/championship/model/scenario.h"
#include "core/common/long_names.h"

/// The rules that a file and an editor must both keep. The errors name no place.
namespace playbench::championship {

/// Only a void may be on everyone, and it and a reset must name a round.
bool needsSubject(RulingAction action);
bool needsRound(RulingAction action);
std::optional<Problem> rulingMistake(const Ruling& ruling);
std::optional<Problem> colourMistake(const QString& colour);
/// For what is typed or imported. A file may hold any number.
std::optional<Problem> numberMistake(const QString& number);
Problems validate(const Scenario& scenario);
LongNames longNames(const Scenario& scenario);

} // namespace playbench::championship
