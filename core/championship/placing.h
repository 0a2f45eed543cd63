#pragma once

#include "core/championship/standings.h"

#include <algorithm>

/// What the table after one round and the tables after every round have in common.
namespace playbench::championship::detail {

/// For a ruling that names `round`. Both count from 0.
inline int firstRoundInForce(const Ruling& ruling, int round) {
    return ruling.action == RulingAction::Reset ? round + 1 : round;
}

/// Sorts `items` best first, and numbers those who may have a place. Those level share one, and keep their
/// order.
template <class Item, class StandingOf>
void place(std::vector<Item>& items, StandingOf standingOf) {
    const auto isAhead = [](const Standing& left, const Standing& right) {
        return left.position.has_value() != right.position.has_value() ? left.position.has_value()
                                                                       : compare(left, right) > 0;
    };
    std::ranges::stable_sort(items, isAhead, standingOf);
    for (int row = 0; row < std::ssize(items) && standingOf(items[row]).position; ++row) {
        const bool isLevel = row > 0 && compare(standingOf(items[row - 1]), standingOf(items[row])) == 0;
        standingOf(items[row]).position = isLevel ? standingOf(items[row - 1]).position : row + 1;
    }
}

} // namespace playbench::championship::detail
