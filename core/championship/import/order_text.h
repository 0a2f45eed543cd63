#pragma once

#include "core/championship/model/scenario.h"
#include "core/files/text.h"

/// A finishing order as people type it, before its names are looked up.
namespace playbench::championship {

struct OrderItem {
    int line = 0;
    QString who;
    Entry entry;             ///< Whatever position, status, pole and fastest lap the item states.
    QStringList unread;      ///< What follows the name and is no mark, such as a team in brackets.
    QString sentence;        ///< The whole line, if it reads as one.
    bool isMarkOnly = false; ///< "Fastest lap: Ann" and "Pole: Ann" name no further finisher.
};

inline constexpr qsizetype longestOrder = 200'000;

std::vector<OrderItem> readItems(const TextFile& order);

} // namespace playbench::championship
