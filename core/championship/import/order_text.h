#pragma once

#include "core/championship/model/scenario.h"
#include "core/files/text.h"

/// A finishing order as people type it, before its names are looked up.
namespace playbench::championship {

struct OrderItem {
    int line = 0;
    QString who;
    Entry entry;             ///< Whatever position, status, pole and fastest lap the item states.
    QString bare;            ///< `who` without what stands in brackets, such as a team.
    QString sentence;        ///< The whole line, if it reads as one.
    bool isMarkOnly = false; ///< "Fastest lap: Ann" and "Pole: Ann" name no further finisher.
};

inline constexpr qsizetype longestOrder = 200'000;

std::vector<OrderItem> readItems(const TextFile& order);

} // namespace playbench::championship
