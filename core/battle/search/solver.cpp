#include "core/battle/search/solver.h"

#include "core/battle/search/position_graph.h"

#include <cmath>
#include <numeric>

namespace playbench::battle {
namespace {

constexpr int mostInASmallBattle = 4;
constexpr qint64 workPerIteration = 1'500;
/// Each turn takes this much of the way to a tie, so that a win now is better than the same win later.
constexpr float impatience = 0.0002F;
/// The share of a side's attention that goes to choices that seem bad, in case they only seem so.
constexpr float curiosity = 0.12F;

/// With less doubt than this, more work is wasted.
constexpr float closeEnough = 0.003F;
/// PP as low as this is always counted.
constexpr int fewUses = 3;

/// Takes turns at two jobs, until the figures are settled or the work is spent: opening the nodes that good
/// play reaches most and knows least about, and sweeping the graph until each worth agrees with the next.
class Solver {
public:
    Solver(const Inquiry& inquiry, const Cancelled& cancelled)
        : inquiry_(inquiry), cancelled_(cancelled), graph_(inquiry),
          budget_(std::min(inquiry.iterations, mostSolverIterations) * workPerIteration) {}

    Advice run() {
        // A rough solution shows which moves could run out.
        graph_.grains = {{10, false, ppSteps([](int, float) { return 0; })}};
        refine(budget_ / 8);
        addFinerGrains();
        refine(budget_ * 3 / 4);
        // Positions that only lead to each other would keep their first guesses for ever.
        for (const int index : order_)
            for (Worth& worth :
                 std::span(graph_.worths).subspan(graph_.nodes[index].worth, graph_.nodes[index].width))
                worth.chance += (graph_.worthOfATie() - worth.chance) / 8;
        settle(300, 2e-5F);
        return advice();
    }

private:
    using Node = PositionGraph::Node;
    using Stage = PositionGraph::Stage;
    using Mixes = std::array<MatrixGame::Mix, 2>;
    using Payoffs = std::array<std::array<Worth, MatrixGame::most>, MatrixGame::most>;

    [[nodiscard]] bool searches(Side side) const {
        return side == inquiry_.side || inquiry_.foe == Policy::Expert;
    }
    [[nodiscard]] std::array<int, 2> countsOf(const PositionGraph::Turn& turn) const {
        return {graph_.menus[turn.menus[Player]].count, graph_.menus[turn.menus[Rival]].count};
    }

    /// `stepFor(pp, expectedUses)` decides for the moves that have more than a few uses left.
    template <class StepFor>
    [[nodiscard]] BySlot<quint8> ppSteps(StepFor stepFor) const {
        BySlot<quint8> steps{};
        for (const Side side : bothSides)
            for (int member = 0; member < maxTeam; ++member)
                for (int slot = 0; slot < maxMoves; ++slot) {
                    const int pp = inquiry_.state.sides[side].members[member].pp[slot];
                    steps[side][member][slot] =
                        static_cast<quint8>(pp <= fewUses ? 1 : stepFor(pp, uses_[side][member][slot]));
                }
        return steps;
    }

    void addFinerGrains() {
        const auto inParts = [this](int parts) {
            return ppSteps([parts](int pp, float uses) {
                return uses * 3 > static_cast<float>(pp) ? (pp + parts - 1) / parts : 0;
            });
        };
        if (inParts(2) != graph_.grains[0].ppSteps)
            graph_.grains.push_back({graph_.grains[0].hpSteps, false, inParts(2)});
        graph_.grains.push_back({40, false, inParts(2)});
        graph_.grains.push_back({240, true, inParts(maxPracticePp)});
    }

    void refine(qint64 limit) {
        root_ = graph_.openRoot();
        update(graph_.nodes[root_]);
        qint64 lastRound = 0;
        for (float least = 4e-3F; least > 1e-7F && !isCancelled(cancelled_); least /= 2.5F) {
            const qint64 before = graph_.work;
            // A round that is cut short would favour the side whose positions come first.
            if (lastRound > 0 && before + (lastRound * 3 / 2) > limit)
                break;
            spread(least, limit * 5 / 4);
            settle(5, 1e-3F);
            lastRound = graph_.work - before;
            if (least < 1e-4F &&
                std::ranges::max(optionsOf(inquiry_.side), {}, &Option::doubt).doubt < closeEnough)
                break;
        }
    }

    /// Follows good play from the root, and opens each node whose reach times its doubt is over `least`.
    void spread(float least, qint64 limit) {
        constexpr int mostPasses = 60;
        uses_ = {};
        reach_.assign(graph_.nodes.size(), 0);
        arriving_.assign(graph_.worths.size(), 0);
        arriving_[graph_.nodes[root_].worth] = 1;
        bool hasMoved = true;
        for (int pass = 0; pass < mostPasses && hasMoved; ++pass) {
            hasMoved = false;
            for (int index = 0; index < std::ssize(graph_.nodes); ++index) {
                const Node& node = graph_.nodes[index];
                const float* arrivals = &arriving_[node.worth];
                const float mass = std::accumulate(arrivals, arrivals + node.width, 0.0F);
                if (mass < least / 2)
                    continue;
                if (node.stage != Stage::Open && graph_.work < limit &&
                    (reach_[index] + mass) * ownDoubtOf(node) > least)
                    open(index);
                if (graph_.nodes[index].stage == Stage::Guessed)
                    continue;
                reach_[index] += mass;
                passOn(index);
                hasMoved = true;
            }
            graph_.work += 4 * std::ssize(graph_.nodes);
        }
        sortNodes();
    }

    float ownDoubtOf(const Node& node) {
        return node.stage == Stage::Rounded ? graph_.interpolate(node) : graph_.worths[node.worth].doubt;
    }

    void open(int index) {
        graph_.open(index);
        update(graph_.nodes[index]);
        reach_.resize(graph_.nodes.size());
        arriving_.resize(graph_.worths.size());
    }

    void passOn(int index) {
        const Node& node = graph_.nodes[index];
        if (node.stage == Stage::Open && node.menu < 0)
            return passOnTurn(node, std::exchange(arriving_[node.worth], 0),
                              index == root_ ? 0.7F : curiosity);
        const bool isOpen = node.stage == Stage::Open;
        for (int choice = 0; choice < node.width; ++choice) {
            const float mass = std::exchange(arriving_[node.worth + choice], 0);
            const PositionGraph::Row row = graph_.rows[node.detail + (isOpen ? choice : 0)];
            for (const PositionGraph::Edge& edge : graph_.edgesOf(row))
                arriving_[edge.worth + (isOpen ? 0 : choice)] += mass * edge.chance;
            graph_.work += 10 + (2 * row.count);
        }
    }

    void passOnTurn(const Node& node, float mass, float wandering) {
        const PositionGraph::Turn& turn = graph_.turns[node.detail];
        const std::array<int, 2> counts = countsOf(turn);
        Mixes mixes = turn.mixes;
        for (const Side side : bothSides) {
            const SideState& own = graph_.contextOf(node).sides[side];
            for (int choice = 0; choice < counts[side]; ++choice) {
                float& share = mixes[side][choice];
                if (const Choice made = graph_.menus[turn.menus[side]].choices[choice];
                    made.kind == Choice::Move && own.member().status != Status::Sleep &&
                    own.member().status != Status::Freeze)
                    uses_[side][own.active][made.index] += mass * share;
                share += wandering * ((1 / static_cast<float>(counts[side])) - share);
            }
        }
        for (int player = 0; player < counts[Player]; ++player) {
            for (int rival = 0; rival < counts[Rival]; ++rival) {
                const float both = mass * mixes[Player][player] * mixes[Rival][rival];
                visitMidpoints(turn, player, rival,
                               [&](int worth, float chance) { arriving_[worth] += both * chance; });
            }
        }
    }

    /// Calls `visit(worth, chance)` for each way that the first half of the turn can go.
    template <class Visit>
    void visitMidpoints(const PositionGraph::Turn& turn, int player, int rival, Visit visit) {
        const auto visitRow = [&](PositionGraph::Row row, int reply, int halves) {
            if (halves == 0)
                return;
            for (const PositionGraph::Edge& edge : graph_.edgesOf(row))
                visit(edge.worth + reply, edge.chance * static_cast<float>(halves) / 2);
            graph_.work += 10 + (2 * row.count);
        };
        visitRow(turn.rows[Player][player], rival, turn.playerLeads[player][rival]);
        visitRow(turn.rows[Rival][rival], player, 2 - turn.playerLeads[player][rival]);
    }

    /// Coarse before fine, and then low HP before high: mostly, a node comes after those that it leads to.
    void sortNodes() {
        std::vector<std::pair<quint64, int>> keyed;
        for (int index = 0; index < std::ssize(graph_.nodes); ++index) {
            const Node& node = graph_.nodes[index];
            if (node.stage == Stage::Guessed)
                continue;
            quint64 hp = node.hp[Player] + node.hp[Rival];
            for (const SideState& side : graph_.contextOf(node).sides)
                for (int member = 0; member < maxTeam; ++member)
                    hp += member == side.active ? 0 : side.members[member].hp;
            const quint64 group = (node.grain * 2) + (node.stage == Stage::Open ? 1 : 0);
            keyed.emplace_back(
                group << 32 | (node.stage == Stage::Open ? (hp * 2) + (node.menu < 0 ? 1 : 0) : 0), -index);
        }
        std::ranges::sort(keyed);
        order_.resize(keyed.size());
        std::ranges::transform(keyed, order_.begin(), [](const auto& each) { return -each.second; });
        graph_.work += 80 * std::ssize(keyed);
    }

    /// Sweeps each grain until what changes in a sweep would move the root by less than `tolerance`.
    void settle(int mostSweeps, float tolerance) {
        constexpr int fewestSweeps = 12;
        for (auto first = order_.begin(); first != order_.end();) {
            const Node& leader = graph_.nodes[*first];
            const auto end = std::find_if(first, order_.end(), [&](int index) {
                return graph_.nodes[index].grain != leader.grain || graph_.nodes[index].stage != leader.stage;
            });
            // Rounded nodes stand only on coarser ones, which have settled.
            for (int sweep = 0; sweep < (leader.stage == Stage::Open ? mostSweeps : 1); ++sweep) {
                float change = 0;
                for (const int index : std::span(first, end))
                    change += (reach_[index] + 1e-5F) * update(graph_.nodes[index]);
                if (change < tolerance || (sweep >= fewestSweeps && graph_.work > budget_ * 5 / 4) ||
                    isCancelled(cancelled_))
                    break;
            }
            first = end;
        }
    }

    /// Returns how much an open node's worth changed.
    float update(const Node& node) {
        if (node.stage == Stage::Rounded) {
            graph_.interpolate(node);
            return 0;
        }
        if (node.menu < 0)
            return updatePosition(node);
        float change = 0;
        for (int choice = 0; choice < node.width; ++choice) {
            const PositionGraph::Row row = graph_.rows[node.detail + choice];
            Worth worth;
            for (const PositionGraph::Edge& edge : graph_.edgesOf(row))
                worth.add(graph_.worths[edge.worth], edge.chance);
            change = std::max(change, replace(node.worth + choice, worth));
            graph_.work += 10 + (2 * row.count);
        }
        return change;
    }

    float updatePosition(const Node& node) {
        PositionGraph::Turn& turn = graph_.turns[node.detail];
        const std::array<int, 2> counts = countsOf(turn);
        const Payoffs payoffs = payoffsOf(turn);
        turn.mixes = mixesFor(payoffs, counts);
        Worth worth;
        for (int player = 0; player < counts[Player]; ++player)
            for (int rival = 0; turn.mixes[Player][player] > 0 && rival < counts[Rival]; ++rival)
                worth.add(payoffs[player][rival], turn.mixes[Player][player] * turn.mixes[Rival][rival]);
        worth.chance += impatience * (graph_.worthOfATie() - worth.chance);
        graph_.work += 150;
        return replace(node.worth, worth);
    }

    float replace(int index, Worth worth) {
        const Worth before = std::exchange(graph_.worths[index], worth);
        return std::abs(worth.chance - before.chance) + (std::abs(worth.doubt - before.doubt) / 4);
    }

    Payoffs payoffsOf(const PositionGraph::Turn& turn) {
        const std::array<int, 2> counts = countsOf(turn);
        Payoffs payoffs;
        for (int player = 0; player < counts[Player]; ++player) {
            for (int rival = 0; rival < counts[Rival]; ++rival) {
                Worth sum;
                visitMidpoints(turn, player, rival,
                               [&](int worth, float chance) { sum.add(graph_.worths[worth], chance); });
                payoffs[player][rival] = sum;
            }
        }
        return payoffs;
    }

    [[nodiscard]] Mixes mixesFor(const Payoffs& payoffs, std::array<int, 2> counts) const {
        const Side own = inquiry_.side;
        const Side foe = other(own);
        // A foe with fixed habits is one column: their average.
        MatrixGame game{{counts[own], searches(foe) ? counts[foe] : 1}};
        const float share = searches(foe) ? 1 : 1 / static_cast<float>(counts[foe]);
        for (int mine = 0; mine < counts[own]; ++mine)
            for (int theirs = 0; theirs < counts[foe]; ++theirs)
                game.payoffs[mine][searches(foe) ? theirs : 0] +=
                    share * (own == Player ? payoffs[mine][theirs] : payoffs[theirs][mine]).chance;
        Mixes mixes = equilibriumOf(game);
        if (!searches(foe))
            std::fill_n(mixes[1].begin(), counts[foe], share);
        if (own == Rival)
            std::swap(mixes[0], mixes[1]);
        return mixes;
    }

    /// As if each side now and then chose at random. Otherwise one that loses to the best play whatever it
    /// does would choose anything, and the other's blunders would seem to cost nothing.
    static Payoffs withSlips(const Payoffs& payoffs, std::array<int, 2> counts) {
        constexpr float slips = 0.005F;
        Payoffs blurred;
        for (int player = 0; player < counts[Player]; ++player) {
            for (int rival = 0; rival < counts[Rival]; ++rival) {
                Worth& worth = blurred[player][rival];
                worth.add(payoffs[player][rival], 1 - (2 * slips));
                for (int slip = 0; slip < counts[Player]; ++slip)
                    worth.add(payoffs[slip][rival], slips / static_cast<float>(counts[Player]));
                for (int slip = 0; slip < counts[Rival]; ++slip)
                    worth.add(payoffs[player][slip], slips / static_cast<float>(counts[Rival]));
            }
        }
        return blurred;
    }

    /// Each of the side's choices at the root, against the other side's mix.
    std::vector<Option> optionsOf(Side side) {
        const PositionGraph::Turn& turn = graph_.turns[graph_.nodes[root_].detail];
        const std::array<int, 2> counts = countsOf(turn);
        const Payoffs payoffs = payoffsOf(turn);
        const Mixes mixes = mixesFor(withSlips(payoffs, counts), counts);
        const double total = std::accumulate(mixes[side].begin(), mixes[side].end(), 0.0);
        std::vector<Option> options;
        for (int choice = 0; choice < counts[side]; ++choice) {
            Worth worth;
            for (int reply = 0; reply < counts[other(side)]; ++reply)
                worth.add(side == Player ? payoffs[choice][reply] : payoffs[reply][choice],
                          mixes[other(side)][reply]);
            options.push_back({graph_.menus[turn.menus[side]].choices[choice],
                               std::clamp(worth.chance, 0.0F, 1.0F), mixes[side][choice] / total,
                               worth.doubt});
        }
        return options;
    }

    Advice advice() {
        const Side foe = other(inquiry_.side);
        return {optionsOf(inquiry_.side), searches(foe) ? optionsOf(foe) : std::vector<Option>()};
    }

    const Inquiry& inquiry_;
    const Cancelled& cancelled_;
    PositionGraph graph_;
    qint64 budget_;
    int root_ = 0;
    std::vector<int> order_;      ///< The nodes to sweep.
    std::vector<float> reach_;    ///< By node: how often good play passes through it.
    std::vector<float> arriving_; ///< By worth: the reach that has yet to be passed on.
    BySlot<float> uses_{};        ///< How often good play uses each move.
};

} // namespace

bool isSmallBattle(const State& state) {
    // The solver does not count turns, so it cannot see the limit coming.
    constexpr int lastTurns = 30;
    return state.sides[Player].standing + state.sides[Rival].standing <= mostInASmallBattle &&
           state.turn < maxTurns - lastTurns;
}

Advice solve(const Inquiry& inquiry, const Cancelled& cancelled) {
    Q_ASSERT(isSmallBattle(inquiry.state));
    return Solver(inquiry, cancelled).run();
}

} // namespace playbench::battle
