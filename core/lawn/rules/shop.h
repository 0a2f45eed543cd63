#pragma once

#include "core/common/table.h"
#include "core/lawn/model/scenario.h"

/// What a budget can buy. A purchase is a multiset of the shop's plants that suit a terrain, the empty one
/// included.
namespace playbench::lawn {

/// T6: exact, however large.
BigNumber countPurchases(const Scenario& scenario, Terrain terrain, const Cancelled& cancelled = {});

/// The cheapest purchases, any of which can be made without making those before it.
class PurchaseList {
public:
    PurchaseList(const Scenario& scenario, Terrain terrain, qint64 limit);

    [[nodiscard]] qint64 size() const { return size_; }
    /// Whether the budget buys more than the limit let in.
    [[nodiscard]] bool isCut() const { return isCut_; }
    [[nodiscard]] Line at(qint64 index) const;
    [[nodiscard]] int costAt(qint64 index) const;

private:
    /// How many purchases cost exactly `cost` and use only the plants from `first` on.
    [[nodiscard]] qint64 ways(int cost, size_t first) const {
        return cost < 0 ? 0 : ways_[cost * (plants_.size() + 1) + first];
    }

    Line plants_;
    std::vector<int> costs_;
    std::vector<qint64> ways_;
    std::vector<qint64> cheaperThan_; ///< By cost.
    qint64 size_ = 0;
    bool isCut_ = false;
};

struct PurchaseCheck {
    bool isPurchase = false;
    Message reason;
};

/// T6: whether the line is in the shop, suits the terrain and fits the budget.
PurchaseCheck checkPurchase(const Scenario& scenario, Terrain terrain, const Line& line);

/// T9: the cheapest purchase, over all terrains together, with a plant for each zombie, an air-hitter for
/// each air zombie and three water plants. None if the shop cannot supply one. The budget is not considered.
std::optional<Line> cheapestReassurance(const Scenario& scenario, const QStringList& horde);

} // namespace playbench::lawn
