#include "core/battle/search/tree.h"

#include "core/battle/search/policy.h"
#include "core/battle/search/secrets.h"

#include <bit>
#include <cmath>
#include <deque>
#include <memory_resource>
#include <unordered_map>

namespace playbench::battle {
namespace {

constexpr int deepest = 30;
/// In a small battle an iteration soon runs to the end. This bounds the time that such a search takes.
constexpr int turnsPerIteration = 4;
constexpr float exploration = 0.15F;
/// A position's own evaluation counts as much as this many visits.
constexpr float priorVisits = 60;
/// A position is only evaluated until it has been met this often: a few turns tried at random from it would
/// say less than the evaluation does.
constexpr int meetingsToExpand = 12;

struct Node {
    float prior = 0;
    int visits = 0;
    std::array<Arms, 2> arms{};
};

/// Positions that are all but the same.
struct Entry {
    float evaluations = 0; ///< Their sum.
    int meetings = 0;
    Node* node = nullptr;
};

/// Decoupled UCB: each side picks by its own record, blind to the other's pick. Positions that differ only by
/// a little HP share a node, however they came about, which lets a small battle be searched to its end.
class Tree {
public:
    Tree(const Inquiry& inquiry, const Pairings& pairings, Random random)
        : inquiry_(inquiry), pairings_(pairings), random_(random),
          hpBands_(inquiry.state.sides[Player].standing + inquiry.state.sides[Rival].standing <= 3 ? 20
                                                                                                   : 12) {
        root_ = makeNode(evaluate(inquiry.state));
    }

    std::array<Arms, 2> grow(int iterations, const Cancelled& cancelled) {
        entries_.reserve(iterations);
        const qint64 mostTurns = (qint64{iterations} * turnsPerIteration) + (qint64{deepest} * 10);
        for (qint64 done = 0, turns = 0; done < iterations && turns < mostTurns; ++done) {
            if (done % 512 == 511 && isCancelled(cancelled))
                break;
            turns += iterate(inquiry_.weighsEveryChoice && done % 3 == 2);
        }
        return root_.arms;
    }

private:
    struct Step {
        Node* node;
        std::array<int, 2> arms; ///< −1 for a side that is not searching.
    };

    static Node makeNode(float prior) {
        Node node{prior};
        for (Arms& arms : node.arms)
            arms.fill({prior});
        return node;
    }

    [[nodiscard]] bool searches(Side side) const {
        return side == inquiry_.side || inquiry_.foe == Policy::Expert;
    }

    bool isObvious(Side side) {
        return side != inquiry_.side && inquiry_.obviousness > 0 && random_.below(256) < inquiry_.obviousness;
    }

    [[nodiscard]] float evaluate(const State& state) const {
        const Evaluation& evaluation = *inquiry_.evaluation;
        return evaluation.chance(
            evaluation.hiddenLayer(featuresOf(inquiry_.setup, pairings_, state, inquiry_.side)),
            inquiry_.foe);
    }

    [[nodiscard]] float valueOf(Outcome outcome) const {
        // Between two searching sides, what one loses the other must gain.
        if (outcome == Outcome::Tie)
            return inquiry_.foe == Policy::Expert ? 0.5F : 0;
        return (outcome == Outcome::PlayerWins) == (inquiry_.side == Player) ? 1 : 0;
    }

    [[nodiscard]] quint64 keyOf(const State& state) const {
        quint64 key = 0;
        const auto add = [&key](quint64 part) { key = (std::rotl(key, 23) ^ part) * 0x9E3779B97F4A7C15; };
        for (const Side side : bothSides) {
            const SideState& own = state.sides[side];
            quint64 team = own.active;
            for (int index = 0; index < maxTeam; ++index) {
                const Member& member = own.members[index];
                const int band = member.hp == 0
                                     ? 0
                                     : 1 + static_cast<int>(static_cast<float>(member.hp) *
                                                            pairings_.perHp[side][index] * hpBands_);
                team = team << 8 | static_cast<quint64>(band << 3 | static_cast<int>(member.status));
            }
            add(team);
            const Fighter& fighter = own.fighter;
            add(std::bit_cast<quint64>(fighter.stats));
            const Member& member = own.member();
            quint64 rest = 0;
            for (const int part :
                 {member.status == Status::Sleep ? member.sleepLength - member.sleepTurns : 0,
                  int{fighter.stages[4]}, int{fighter.stages[5]}, static_cast<int>(fighter.lock),
                  int{fighter.toxicTicks}})
                rest = rest << 5 | static_cast<quint64>(part & 31);
            for (const bool part :
                 {fighter.recharging, fighter.substituteHp > 0, fighter.confusionTurns > 0,
                  fighter.disableTurns > 0, fighter.reflect, fighter.lightScreen, fighter.seeded,
                  own.pp(0) > 0, own.pp(1) > 0, own.pp(2) > 0, own.pp(3) > 0})
                rest = rest << 1 | static_cast<quint64>(part);
            add(rest << 8 | (fighter.lock == Lock::None ? 0 : fighter.lockedMove));
        }
        return key;
    }

    Choice pick(const Node& node, const Choices& choices, Side side) {
        if (choices.count == 1)
            return choices.items[0];
        // Near a sure win or loss the differences are small, and so must the bonus be.
        const float spread = std::max(0.02F, 4 * node.prior * (1 - node.prior));
        // The usual logarithm, in whole bits: the library's took a quarter of the search's time.
        const float bonus =
            exploration * exploration * spread * static_cast<float>(std::bit_width(node.visits + 1U));
        const float sign = side == inquiry_.side ? 1 : -1;
        quint64 noise = random_.next();
        Choice best;
        float bestScore = -std::numeric_limits<float>::max();
        for (const Choice choice : choices) {
            const Arm& arm = node.arms[side][armOf(choice)];
            // Without the noise, two sides with like records would keep meeting in the same pairs.
            const float jitter = 1 + (static_cast<float>((noise >>= 6) & 63) / 256);
            const float score =
                (sign * arm.chance) + std::sqrt(jitter * bonus / (static_cast<float>(arm.visits) + 0.1F));
            if (score > bestScore) {
                bestScore = score;
                best = choice;
            }
        }
        return best;
    }

    /// Mostly that of the arms most used, so that trying bad choices does not drag it down.
    [[nodiscard]] float estimate(const Node& node) const {
        float sum = 0;
        float weights = std::numeric_limits<float>::min();
        for (const Side side : bothSides) {
            for (int index = 0; searches(side) && index < std::ssize(node.arms[side]); ++index) {
                const Arm& arm = node.arms[side][index];
                const auto visits = static_cast<float>(arm.visits);
                sum += visits * visits * visits * arm.chance;
                weights += visits * visits * visits;
            }
        }
        const auto visits = static_cast<float>(node.visits);
        return ((priorVisits * node.prior) + (visits * sum / weights)) / (priorVisits + visits);
    }

    /// With `isFair`, the root's least tried choice gets the iteration, and the foe learns nothing from that.
    Step playTurn(Node& node, State& state, bool isFair) {
        Step step{&node, {-1, -1}};
        std::array<Choice, 2> choices;
        for (const Side side : bothSides) {
            if (!searches(side) || isObvious(side)) {
                choices[side] =
                    choose(inquiry_.setup, state, side, std::min(inquiry_.foe, Policy::Smart), random_);
                continue;
            }
            const Choices open = distinctChoices(state, side);
            Arms& arms = node.arms[side];
            choices[side] = isFair && side == inquiry_.side
                                ? std::ranges::min(
                                      open, {}, [&arms](Choice choice) { return arms[armOf(choice)].visits; })
                                : pick(node, open, side);
            if (isFair && side != inquiry_.side)
                continue;
            step.arms[side] = armOf(choices[side]);
            // Counted at once, so that an iteration that comes round to this node again tries something else.
            ++arms[step.arms[side]].visits;
            arms[step.arms[side]].picks += isFair ? 0 : 1;
        }
        ++node.visits;
        play(inquiry_.setup, state, choices, random_);
        return step;
    }

    /// Returns the turns that it played.
    int iterate(bool isFair) {
        State state = inquiry_.state;
        redrawSecrets(state, random_);
        std::array<Step, deepest> path;
        int depth = 0;
        float value = 0;
        for (Node* node = &root_;;) {
            path[depth] = playTurn(*node, state, isFair && depth == 0);
            ++depth;
            if (const Outcome outcome = outcomeOf(state); outcome != Outcome::Ongoing) {
                value = valueOf(outcome);
                break;
            }
            Entry& entry = entries_[keyOf(state)];
            if (!entry.node) {
                entry.evaluations += value = evaluate(state);
                if (++entry.meetings >= meetingsToExpand)
                    entry.node = &nodes_.emplace_back(
                        makeNode(entry.evaluations / static_cast<float>(meetingsToExpand)));
                break;
            }
            node = entry.node;
            if (depth == deepest) {
                value = estimate(*node);
                break;
            }
        }
        for (int level = depth - 1; level >= 0; --level) {
            const auto& [node, arms] = path[level];
            for (const Side side : bothSides) {
                if (arms[side] < 0)
                    continue;
                // Later results come from a better tree, and count for more.
                Arm& arm = node->arms[side][arms[side]];
                arm.chance += (value - arm.chance) * 1.5F / (static_cast<float>(arm.visits) + 1);
            }
            if (level > 0)
                value = estimate(*node);
        }
        return depth;
    }

    const Inquiry& inquiry_;
    const Pairings& pairings_;
    Random random_;
    float hpBands_;
    Node root_;
    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::unordered_map<quint64, Entry> entries_{&memory_};
    std::deque<Node> nodes_;
};

} // namespace

bool mustStay(const State& state, Side side) {
    const SideState& own = state.sides[side];
    return !awaitsReplacement(state) && (own.member().status == Status::Freeze || own.fighter.recharging ||
                                         state.sides[other(side)].fighter.lock == Lock::Trapping);
}

Choices distinctChoices(const State& state, Side side) {
    Choices choices = moveChoices(state, side);
    if (state.sides[side].member().status == Status::Sleep || mustStay(state, side))
        choices.count = std::min(choices.count, 1);
    for (const Choice choice : switchChoices(state, side))
        choices.add(choice.kind, choice.index);
    if (choices.count == 0)
        choices.add(Choice::Pass);
    return choices;
}

std::array<Arms, 2> growTree(const Inquiry& inquiry, const Pairings& pairings, int iterations, Random random,
                             const Cancelled& cancelled) {
    return Tree(inquiry, pairings, random).grow(iterations, cancelled);
}

} // namespace playbench::battle
