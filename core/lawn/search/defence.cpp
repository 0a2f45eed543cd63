#include "core/lawn/search/defence.h"

#include "core/lawn/rules/combat.h"
#include "core/lawn/rules/rules.h"

#include <algorithm>
#include <unordered_map>

// A horde's state is one number, its progress: the defence that it has lost, counted from its first zombie
// on. Lines grow a plant at a time, and one is dropped when another that is no longer is at least as good in
// every way.
//
// Without volley, plants fight alone, so lines grow from the street inward, and are judged by their progress.
// With volley, a plant fights with the power of all those behind it, so lines grow from the house outward,
// and are judged by their power and by the least progress from which they finish the horde off.
namespace playbench::lawn {
namespace {

using Powers = std::array<qint64, 3>; ///< By the zombie's medium.

struct Option {
    Plant plant;
    int cost;
    int toughness;
    Powers powers;
};

struct Node {
    qint64 cost = 0;
    qint64 merit = 0; ///< The progress made or, under volley, how much of the horde's end it can finish off.
    Powers powers{};  ///< Under volley only.
    int parent = -1;
    int option = -1;
};

class Search {
public:
    Search(const Scenario& scenario, const Lane& lane, qint64 work) : scenario_(scenario), workLeft_(work) {
        std::array<bool, 3> isPresent{};
        for (const QString& name : lane.horde) {
            const ZombieStats zombie = scenario.catalogue.zombies[name];
            total_ += zombie.defence;
            ends_.push_back(total_);
            zombies_.push_back({zombie.bites, static_cast<int>(zombie.medium)});
            isPresent[zombies_.back().medium] = true;
            // A plant that gets further can then be the one stuck before a harmless zombie that it cannot
            // attack.
            furtherIsBetter_ &= scenario.volley || !scenario.reach || zombie.bites > 0;
        }
        for (const Plant& plant : plantsFor(scenario.catalogue, scenario.shop, lane.terrain)) {
            const PlantStats stats = statsOf(scenario.catalogue, plant);
            Option option{plant, stats.cost, stats.toughness, {}};
            for (int medium = 0; medium < 3; ++medium)
                option.powers[medium] =
                    isPresent[medium] ? powerAgainst(scenario, plant, static_cast<Medium>(medium)) : 0;
            options_.push_back(option);
        }
    }

    Defence run(const Cancelled& cancelled) {
        if (total_ == 0)
            return {Line()};
        nodes_.emplace_back();
        for (int length = 0, first = 0;
             length < scenario_.columns && first < std::ssize(nodes_) && !isCancelled(cancelled); ++length) {
            const int end = static_cast<int>(nodes_.size());
            keepUseful(extend(first, end));
            first = end;
        }
        Defence defence{.isProven = isProven_};
        if (!best_)
            return defence;
        defence.cost = best_->cost;
        defence.line.emplace();
        for (const Node* node = &*best_; node->option >= 0; node = &nodes_[node->parent])
            defence.line->push_back(options_[node->option].plant);
        if (scenario_.volley)
            std::ranges::reverse(*defence.line);
        return defence;
    }

private:
    struct Zombie {
        int bites;
        int medium;
    };

    static constexpr qint64 stuck = -1;
    /// How many lines go on once the work is spent.
    static constexpr int beamWidth = 12;

    /// The horde's progress once a plant has fought to its end.
    qint64 fight(qint64 progress, qint64 toughness, const Powers& powers) {
        for (auto index = std::ranges::upper_bound(ends_, progress) - ends_.begin();
             toughness > 0 && progress < total_; ++index) {
            --workLeft_;
            const auto [bites, medium] = zombies_[index];
            if (bites == 0 && powers[medium] == 0)
                return stuck;
            const qint64 rounds = std::min(roundsToFall(toughness, bites),
                                           roundsToFall(ends_[index] - progress, powers[medium]));
            toughness -= rounds * bites;
            progress = std::min(ends_[index], progress + rounds * powers[medium]);
        }
        return progress;
    }

    /// The least progress from which a plant gets the horde to `goal`. Under volley a plant is only stuck
    /// where those behind it would be too, and so never at or past their goal.
    qint64 leastStart(qint64 goal, qint64 toughness, const Powers& powers) {
        qint64 tooLittle = -1;
        qint64 enough = goal;
        while (enough - tooLittle > 1) {
            const qint64 middle = (tooLittle + enough) / 2;
            (fight(middle, toughness, powers) >= goal ? enough : tooLittle) = middle;
        }
        return enough;
    }

    Node child(int parent, int option) {
        const Option& added = options_[option];
        Node node{nodes_[parent].cost + added.cost, 0, nodes_[parent].powers, parent, option};
        if (!scenario_.volley) {
            node.merit = fight(nodes_[parent].merit, added.toughness, added.powers);
            return node;
        }
        for (size_t medium = 0; medium < node.powers.size(); ++medium)
            node.powers[medium] = std::min<qint64>(maxStat, node.powers[medium] + added.powers[medium]);
        node.merit = total_ - leastStart(total_ - nodes_[parent].merit, added.toughness, node.powers);
        return node;
    }

    [[nodiscard]] bool isTooDear(qint64 cost) const { return best_ && cost >= best_->cost; }

    /// The lines are in order of cost, so the last is among the strongest. The beam is spread back from it.
    std::vector<Node> extend(int first, int end) {
        std::vector<Node> children;
        const int stride = (end - first + beamWidth - 1) / beamWidth;
        for (int parent = end - 1; parent >= first; --parent) {
            if (workLeft_ < 0 && (end - 1 - parent) % stride != 0) {
                isProven_ = false;
                continue;
            }
            for (int option = 0; option < std::ssize(options_); ++option) {
                if (isTooDear(nodes_[parent].cost + options_[option].cost))
                    continue;
                if (const Node node = child(parent, option); node.merit == total_)
                    best_ = node;
                else if (node.merit != stuck)
                    children.push_back(node);
            }
        }
        return children;
    }

    bool isOutdone(const Node& node) {
        if (!furtherIsBetter_) {
            const auto [known, isNew] = cheapestByProgress_.try_emplace(node.merit, node.cost);
            return !isNew && std::exchange(known->second, std::min(known->second, node.cost)) <= node.cost;
        }
        // The newest lines are the likeliest to outdo it.
        return std::any_of(nodes_.rbegin(),
                           nodes_.rend() -
                               (workLeft_ < 0 ? std::max<qsizetype>(0, std::ssize(nodes_) - 200) : 0),
                           [&](const Node& other) {
                               workLeft_ -= scenario_.volley;
                               return other.cost <= node.cost && other.merit >= node.merit &&
                                      std::ranges::equal(other.powers, node.powers, std::greater_equal());
                           });
    }

    void keepUseful(std::vector<Node> children) {
        std::ranges::stable_sort(children, [](const Node& left, const Node& right) {
            return std::tie(left.cost, right.merit, right.powers) <
                   std::tie(right.cost, left.merit, left.powers);
        });
        for (const Node& node : children)
            if (!isTooDear(node.cost) && !isOutdone(node))
                nodes_.push_back(node);
    }

    const Scenario& scenario_;
    std::vector<Zombie> zombies_;
    std::vector<qint64> ends_; ///< The progress at which each zombie falls.
    qint64 total_ = 0;
    std::vector<Option> options_;
    bool furtherIsBetter_ = true;

    std::vector<Node> nodes_;
    std::unordered_map<qint64, qint64> cheapestByProgress_;
    std::optional<Node> best_;
    qint64 workLeft_;
    bool isProven_ = true;
};

} // namespace

Defence cheapestDefence(const Scenario& scenario, const Lane& lane, const Cancelled& cancelled, qint64 work) {
    Q_ASSERT(scenario.columns >= 1 && scenario.columns <= maxColumns);
    return Search(scenario, lane, work).run(cancelled);
}

} // namespace playbench::lawn
