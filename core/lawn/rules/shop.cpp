#include "core/lawn/rules/shop.h"

#include "core/lawn/rules/rules.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <numeric>

namespace playbench::lawn {
namespace {

std::vector<int> costsOf(const Catalogue& catalogue, const Line& plants) {
    std::vector<int> costs;
    for (const Plant& plant : plants)
        costs.push_back(statsOf(catalogue, plant).cost);
    return costs;
}

/// Ordinary shops never pass 128 bits, where adding is many times quicker than with a number that can grow.
struct TwoWords {
    quint64 low = 0;
    quint64 high = 0;

    TwoWords(quint64 value = 0) : low(value) {}
    TwoWords& operator+=(const TwoWords& other) {
        low += other.low;
        high += other.high + (low < other.low);
        return *this;
    }
    /// Counts only grow, and at most double in a step, so the top bit warns of overflow before it happens.
    [[nodiscard]] bool isNearlyFull() const { return high >> 63 != 0; }
};

/// ways[b] counts the purchases within b sun. Returns nothing if `Count` turns out too small.
template <class Count>
std::optional<Count> countWithin(const std::vector<int>& costs, int budget, const Cancelled& cancelled) {
    std::vector<Count> ways(budget + 1, Count(1));
    for (const int cost : costs) {
        if (isCancelled(cancelled))
            break;
        for (int amount = cost; amount <= budget; ++amount) {
            ways[amount] += ways[amount - cost];
            if constexpr (std::same_as<Count, TwoWords>)
                if (ways[amount].isNearlyFull())
                    return std::nullopt;
        }
    }
    return ways.back();
}

} // namespace

BigNumber countPurchases(const Scenario& scenario, Terrain terrain, const Cancelled& cancelled) {
    Q_ASSERT(scenario.budget >= 0);
    using boost::multiprecision::cpp_int;
    std::vector<int> costs =
        costsOf(scenario.catalogue, plantsFor(scenario.catalogue, scenario.shop, terrain));
    const int unit = std::max(1, std::accumulate(costs.begin(), costs.end(), 0, std::gcd<int, int>));
    for (int& cost : costs)
        cost /= unit;
    const std::optional<TwoWords> small = countWithin<TwoWords>(costs, scenario.budget / unit, cancelled);
    const cpp_int count = small ? (cpp_int(small->high) << 64) + small->low
                                : *countWithin<cpp_int>(costs, scenario.budget / unit, cancelled);
    return {QString::fromStdString(count.str())};
}

PurchaseList::PurchaseList(const Scenario& scenario, Terrain terrain, qint64 limit)
    : plants_(plantsFor(scenario.catalogue, scenario.shop, terrain)),
      costs_(costsOf(scenario.catalogue, plants_)) {
    // Counting stops at the cost that passes the limit, which also keeps the counts far from overflow.
    for (int cost = 0; cost <= scenario.budget && size_ <= limit; ++cost) {
        const size_t row = ways_.size();
        ways_.resize(row + plants_.size() + 1, cost == 0 ? 1 : 0);
        for (size_t first = plants_.size(); first-- > 0;)
            ways_[row + first] = ways(cost, first + 1) + ways(cost - costs_[first], first);
        cheaperThan_.push_back(size_);
        size_ += ways(cost, 0);
    }
    isCut_ = size_ > limit;
    size_ = std::min(size_, limit);
}

int PurchaseList::costAt(qint64 index) const {
    return static_cast<int>(std::ranges::upper_bound(cheaperThan_, index) - cheaperThan_.begin()) - 1;
}

Line PurchaseList::at(qint64 index) const {
    Q_ASSERT(index >= 0 && index < size());
    int cost = costAt(index);
    index -= cheaperThan_[cost];
    Line line;
    for (size_t first = 0; cost > 0;) {
        if (const qint64 withIt = ways(cost - costs_[first], first); index < withIt) {
            line.push_back(plants_[first]);
            cost -= costs_[first];
        } else {
            index -= withIt;
            ++first;
        }
    }
    return line;
}

PurchaseCheck checkPurchase(const Scenario& scenario, Terrain terrain, const Line& line) {
    for (const Plant& plant : line) {
        if (!scenario.shop.contains(plant.species))
            return {false, Message::tr("No: %1 is not in the shop.").with(plant.species)};
        if (const Message mistake = misplacement(scenario.catalogue, plant, terrain); !mistake.isEmpty())
            return {false, Message::tr("No: %1").with(mistake)};
    }
    const qint64 cost = costOf(scenario.catalogue, line);
    const bool fits = cost <= scenario.budget;
    return {fits, (fits ? Message::tr("Yes: it costs %1, within the budget of %2.")
                        : Message::tr("No: it costs %1, over the budget of %2."))
                      .with(cost, scenario.budget)};
}

std::optional<Line> cheapestReassurance(const Scenario& scenario, const QStringList& horde) {
    const Catalogue& catalogue = scenario.catalogue;
    Line offered;
    for (const Terrain terrain : allTerrains)
        std::ranges::copy(plantsFor(catalogue, scenario.shop, terrain), std::back_inserter(offered));
    std::ranges::stable_sort(offered, {}, [&](const Plant& plant) { return statsOf(catalogue, plant).cost; });

    // Only the cheapest plant with each pair of merits is worth buying. The choice is how many have both.
    const auto topUp = [&](Line& line, qsizetype count, bool hitsAir, bool isWater) {
        const auto cheapest = std::ranges::find_if(offered, [&](const Plant& plant) {
            return (!hitsAir || canAttack(catalogue, plant, Medium::Air)) &&
                   (!isWater || mediumOf(catalogue, plant) == Medium::Water);
        });
        if (count > 0 && cheapest != offered.end())
            line.insert(line.end(), count, *cheapest);
        return count <= 0 || cheapest != offered.end();
    };
    constexpr qsizetype waterNeeded = 3;
    const qsizetype airNeeded = std::ranges::count(
        horde, Medium::Air, [&](const QString& zombie) { return catalogue.zombies[zombie].medium; });
    std::optional<Line> best;
    for (qsizetype both = 0; both <= std::min(airNeeded, waterNeeded); ++both) {
        Line line;
        if (topUp(line, both, true, true) && topUp(line, airNeeded - both, true, false) &&
            topUp(line, waterNeeded - both, false, true) &&
            topUp(line, horde.size() - std::ssize(line), false, false) &&
            (!best || costOf(catalogue, line) < costOf(catalogue, *best)))
            best = line;
    }
    return best;
}

} // namespace playbench::lawn
