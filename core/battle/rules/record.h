#pragma once

#include "core/battle/rules/events.h"
#include "core/common/result.h"

/// What happened in a turn, as a file keeps it, so that it can be shown again without the engine. A line is
/// an event, its side, and whatever changed with it: "critical rival move=59 amount=169 p3.hp=188". Files
/// depend on the names, and on the numbers of moves, types, statuses and locks.
namespace playbench::battle {

/// One turn, or one replacement.
struct Happening {
    Events events;
    State after;

    bool operator==(const Happening&) const = default;
};

/// Never empty.
QStringList writeRecord(const Setup& setup, const State& before, const Happening& happening);
/// Refuses a line that would make a position impossible for the teams. The error names no place.
Result<Happening> readRecord(const Setup& setup, const State& before, const QStringList& lines);

} // namespace playbench::battle
