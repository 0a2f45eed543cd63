#pragma once

#include "core/classroom/exercise_sheet.h"

namespace playbench::classroom {

/// One filling-in of a Prolog call's variables, and whether the predicate holds for it.
struct Fact {
    Values arguments;
    bool holds = false;
    std::function<Steps()> explain; ///< The first step's spotlight shows the fact.
    bool isOpen = false;            ///< The sheet can be read either way.
};

/// A call, with its names in their usual spelling, and the facts that might answer it.
struct Relation {
    Values pattern;
    std::vector<Fact> facts;
    Lazy<Fact> more; ///< Further ones, which all hold and match.
};

bool matches(const Values& pattern, const Values& arguments);
/// Its solutions as SWI-Prolog lists them.
Answer answerOf(const Relation& relation);
/// As the Prolog test file has it. None if the sheet leaves the call open.
std::optional<Case> caseOf(const QString& predicate, const Relation& relation);

} // namespace playbench::classroom
