#pragma once

#include "core/championship/rules/standings.h"

#include <algorithm>

/// What the table after one round and the tables after every round have in common.
namespace playbench::championship {

/// For a ruling that names `round`. Both count from 0.
inline int firstRoundInForce(const Ruling& ruling, int round) {
    return ruling.action == RulingAction::Reset ? round + 1 : round;
}

inline bool isInForce(const Scenario& season, const Ruling& ruling, int afterRound) {
    if (ruling.isOverturned)
        return false;
    const int round = indexOfId(season.rounds, ruling.round);
    return round < 0 ? isOver(season, afterRound)
                     : std::min(afterRound, roundsRun(season)) > firstRoundInForce(ruling, round);
}

/// Sorts `items` best first by `order`, which is as `compare`, and numbers those whose `positionOf` is not
/// none. Those level share a place, and keep their order.
template <class Item, class PositionOf, class Order>
void place(std::vector<Item>& items, PositionOf positionOf, Order order) {
    const auto position = [&](auto& item) -> auto& { return std::invoke(positionOf, item); };
    std::ranges::stable_sort(items, [&](const Item& left, const Item& right) {
        return position(left).has_value() != position(right).has_value() ? position(left).has_value()
                                                                         : order(left, right) > 0;
    });
    for (int row = 0; row < std::ssize(items) && position(items[row]); ++row)
        position(items[row]) =
            row > 0 && order(items[row - 1], items[row]) == 0 ? position(items[row - 1]) : row + 1;
}

} // namespace playbench::championship
