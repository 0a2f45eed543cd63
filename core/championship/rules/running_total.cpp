#include "core/championship/rules/running_total.h"

namespace playbench::championship {

void RunningTotal::add(int round, Fraction points, bool isNeverDropped) {
    dropsYet_ = round + 1 >= system_->dropFrom;
    if (isNeverDropped)
        neverDropped_ += points;
    else
        count(points);

    const BestResults& blocks = system_->bestResults;
    if (blocks.isEmpty())
        return;
    while (round >= blockEnd_ && block_ + 1 < blocks.size()) {
        blockEnd_ += blocks[++block_].rounds;
        roomInBlock_ = blocks[block_].best;
        bestOfBlock_ = {};
    }
    if (isNeverDropped)
        roomInBlock_ = std::max(0, roomInBlock_ - 1);
    else
        bestOfBlock_.push(points);
    if (std::ssize(bestOfBlock_) > roomInBlock_) {
        uncount(bestOfBlock_.top());
        bestOfBlock_.pop();
    }
}

void RunningTotal::count(Fraction points) {
    total_ += points;
    if (!dropsYet_)
        beforeDrops_ += points;
    if (system_->dropWorst == 0)
        return;
    kept_.insert(points);
    // The best of the dropped competes again, since the newcomer may be worse.
    if (!dropped_.empty()) {
        total_ += *dropped_.rbegin();
        kept_.insert(dropped_.extract(std::prev(dropped_.end())));
    }
    dropTheWorst();
}

void RunningTotal::uncount(Fraction points) {
    if (!dropsYet_)
        beforeDrops_ -= points;
    if (const auto found = dropped_.find(points); found != dropped_.end()) {
        dropped_.erase(found);
        return dropTheWorst();
    }
    total_ -= points;
    if (system_->dropWorst > 0)
        kept_.erase(kept_.find(points));
}

void RunningTotal::dropTheWorst() {
    while (std::ssize(dropped_) < system_->dropWorst && !kept_.empty()) {
        total_ -= *kept_.begin();
        dropped_.insert(kept_.extract(kept_.begin()));
    }
}

} // namespace playbench::championship
