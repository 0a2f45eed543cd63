#include "core/maze/search/timed_walk.h"

namespace playbench::maze {
namespace {

int keyOf(Position cell) {
    return (cell.row * maxSide) + cell.column;
}

qint64 keyOf(Position cell, int lastSafe) {
    return (qint64{lastSafe} << 24) + keyOf(cell);
}

} // namespace

TimedWalk::TimedWalk(const Attempt& from, std::function<int(Position)> estimate)
    : grid_(from.board.grid), estimate_(std::move(estimate)),
      blasts_(detonate(grid_, from.board.bombs, from.board.range, endless).blasts) {
    for (const Blast& blast : blasts_)
        for (const Position cell : blast.cells())
            burns_[keyOf(cell)].push_back(blast.tick);
    const std::vector<int> here = burns_.value(keyOf(from.cell()));
    nodes_.push_back({from.cell(), from.tick, here.empty() ? endless : here.front() - 1});
    arrivals_[keyOf(from.cell(), nodes_.front().lastSafe)] = from.tick;
    queue_.push({0, 0, 0});
}

void TimedWalk::reach(Position cell, int parent, int latest) {
    static const std::vector<int> none;
    const Tile tile = grid_.at(cell);
    const int estimate = tile == Tile::Concrete ? endless : estimate_(cell);
    if (estimate == endless)
        return;
    const auto found = burns_.constFind(keyOf(cell));
    const std::vector<int>& burns = found == burns_.cend() ? none : *found;
    // A brick has no stretch before its first blast.
    for (size_t stretch = tile == Tile::Brick ? 1 : 0; stretch <= burns.size(); ++stretch) {
        const int lastSafe = stretch < burns.size() ? burns[stretch] - 1 : endless;
        const int arrival = std::max(nodes_[parent].arrival + 1, stretch > 0 ? burns[stretch - 1] + 1 : 0);
        if (arrival > std::min({lastSafe, nodes_[parent].lastSafe + 1, latest}) ||
            arrival >= arrivals_.value(keyOf(cell, lastSafe), endless))
            continue;
        arrivals_[keyOf(cell, lastSafe)] = arrival;
        queue_.push({arrival + estimate, estimate, static_cast<int>(nodes_.size())});
        nodes_.push_back({cell, arrival, lastSafe, parent});
    }
}

int TimedWalk::next(int latest) {
    while (!queue_.empty()) {
        const int index = queue_.top()[2];
        queue_.pop();
        const Node node = nodes_[index];
        if (node.arrival > arrivals_.value(keyOf(node.cell, node.lastSafe)))
            continue;
        for (const Position direction : directions)
            reach(node.cell + direction, index, latest);
        return index;
    }
    return -1;
}

Actions TimedWalk::actionsTo(int index) const {
    Actions backwards;
    for (; nodes_[index].parent >= 0; index = nodes_[index].parent) {
        const Node& parent = nodes_[nodes_[index].parent];
        backwards.push_back(actionFor(nodes_[index].cell - parent.cell));
        backwards.insert(backwards.end(), nodes_[index].arrival - parent.arrival - 1, Action::Wait);
    }
    return {backwards.rbegin(), backwards.rend()};
}

} // namespace playbench::maze
