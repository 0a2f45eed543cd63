#include "core/battle/search/position_graph.h"

#include "core/battle/search/policy.h"
#include "core/battle/search/secrets.h"

#include <cmath>

namespace playbench::battle {
namespace {

constexpr int workOfAnOutcome = 170;
constexpr int workOfAnEdge = 40;
constexpr int workOfAGuess = 1'100;

/// 1 for an even chance, and 0 for a sure thing.
float opennessOf(float chance) {
    return std::max(0.0F, 4 * chance * (1 - chance));
}

/// What a side that is not searching may do, each as often.
Choices habitsOf(const Setup& setup, const State& state, Side side, Policy policy) {
    Choices choices;
    if (policy == Policy::Random)
        choices = awaitsReplacement(state) ? switchChoices(state, side) : moveChoices(state, side);
    if (choices.count == 0) {
        Random unused(0);
        const Choice choice = choose(setup, state, side, policy, unused);
        choices.add(choice.kind, choice.index);
    }
    return choices;
}

} // namespace

KeyIndex::Entry& KeyIndex::entryFor(quint64 key) {
    const size_t mask = entries_.size() - 1;
    size_t place = ((key ^ key >> 29) * 0x9E3779B97F4A7C15) >> 36 & mask;
    while (entries_[place].number >= 0 && entries_[place].key != key)
        place = (place + 1) & mask;
    return entries_[place];
}

int& KeyIndex::operator[](quint64 key) {
    if (count_ * 2 > entries_.size())
        for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(entries_.size() * 2)))
            if (entry.number >= 0)
                entryFor(entry.key) = entry;
    Entry& entry = entryFor(key);
    count_ += entry.number < 0 ? 1 : 0;
    entry.key = key;
    return entry.number;
}

PositionGraph::PositionGraph(const Inquiry& inquiry)
    : inquiry_(inquiry), pairings_(inquiry.setup, inquiry.state), memory_(inquiry.setup, inquiry.state) {
    // The three ends, in the order of Outcome, each as wide as any midpoint.
    const float playerWins = inquiry.side == Player ? 1 : 0;
    for (const float chance : {playerWins, 1 - playerWins, worthOfATie()})
        worths.insert(worths.end(), MatrixGame::most, {chance});
}

State PositionGraph::stateOf(const Node& node) const {
    State state = contexts_[node.context];
    for (const Side side : bothSides)
        state.sides[side].member().hp = node.hp[side];
    return state;
}

Worth PositionGraph::guess(const State& state) const {
    const Evaluation& evaluation = *inquiry_.evaluation;
    const Features features = featuresOf(inquiry_.setup, pairings_, state, inquiry_.side);
    float chance = evaluation.chance(evaluation.hiddenLayer(features), inquiry_.foe);
    // The network is a little kinder to one side than to the other, so between experts both are asked.
    if (inquiry_.foe == Policy::Expert)
        chance =
            (chance + 1 - evaluation.chance(evaluation.hiddenLayer(forTheFoe(features)), inquiry_.foe)) / 2;
    return {chance, 0.05F + (0.2F * opennessOf(chance))};
}

int PositionGraph::contextFor(const State& state) {
    int& number = contextIndex_[fingerprintOf(state)];
    if (number < 0) {
        number = static_cast<int>(contexts_.size());
        contexts_.push_back(state);
    }
    return number;
}

int PositionGraph::menuFor(const State& state, Side side) {
    Menu menu{side, awaitsReplacement(state)};
    quint64 key = (side * 2) + (menu.isReplacing ? 1 : 0);
    for (const Choice choice : side == inquiry_.side || inquiry_.foe == Policy::Expert
                                   ? distinctChoices(state, side)
                                   : habitsOf(inquiry_.setup, state, side, inquiry_.foe)) {
        const MoveId move = chosenMove(inquiry_.setup, state.sides[side], choice);
        menu.choices[menu.count] = choice;
        menu.moves[menu.count++] = move;
        key = Random(key, choice.kind << 16 | choice.index << 8 | move).next();
    }
    int& number = menuIndex_[key];
    if (number < 0) {
        number = static_cast<int>(menus.size());
        menus.push_back(menu);
    }
    return number;
}

int PositionGraph::nodeFor(Node node) {
    static_assert(maxPracticeHp < 1 << 14);
    const quint64 key = static_cast<quint64>(node.context) << 44 | static_cast<quint64>(node.menu + 1) << 30 |
                        static_cast<quint64>(node.grain) << 28 | node.hp[Player] << 14 | node.hp[Rival];
    int& number = nodeIndex_[key];
    if (number >= 0)
        return number;
    node.width = static_cast<quint8>(node.menu < 0 ? 1 : menus[node.menu].count);
    node.worth = static_cast<int>(worths.size());
    const int index = number = static_cast<int>(nodes.size());
    worths.resize(worths.size() + node.width);
    nodes.push_back(node);
    if (node.grain > 0) {
        const Row row = coarsen(node);
        nodes[index].stage = Stage::Rounded;
        nodes[index].detail = static_cast<int>(rows.size());
        rows.push_back(row);
        interpolate(nodes[index]);
    } else if (node.menu >= 0) {
        // The evaluation cannot judge half a turn.
        openMidpoint(index);
    } else {
        worths[node.worth] = guess(stateOf(node));
        work += workOfAGuess;
    }
    return index;
}

void PositionGraph::addEdges(std::vector<Edge>& row, const State& state, Node target,
                             std::array<bool, 2> rounds, float chance) {
    const auto add = [&](int worth, float share) {
        work += workOfAnEdge;
        if (const auto same = std::ranges::find(row, worth, &Edge::worth); same != row.end())
            same->chance += share;
        else
            row.push_back({worth, share});
    };
    work += workOfAnOutcome;
    if (const Outcome outcome = outcomeOf(state); outcome != Outcome::Ongoing)
        return add((static_cast<int>(outcome) - 1) * MatrixGame::most, chance);
    target.context = contextFor(state);
    std::array<RoundedHp, 2> rounded;
    for (const Side side : bothSides) {
        const int hp = state.sides[side].member().hp;
        rounded[side] = rounds[side] ? roundHp(hp, activeBuild(inquiry_.setup, state, side).maxHp,
                                               grains[target.grain].hpSteps)
                                     : RoundedHp{{hp, hp}};
    }
    for (const int player : {0, 1}) {
        for (const int rival : {0, 1}) {
            target.hp = {rounded[Player].hp[player], rounded[Rival].hp[rival]};
            if (const float share = rounded[Player].chances[player] * rounded[Rival].chances[rival];
                share > 0) {
                const int index = nodeFor(target);
                add(nodes[index].worth, chance * share);
            }
        }
    }
}

std::vector<PositionGraph::Edge>& PositionGraph::beginRow() {
    if (depth_ == drafts_.size())
        drafts_.emplace_back();
    drafts_[depth_].clear();
    return drafts_[depth_++];
}

PositionGraph::Row PositionGraph::finishRow() {
    const std::vector<Edge>& draft = drafts_[--depth_];
    const Row row{static_cast<int>(edges_.size()), static_cast<int>(draft.size())};
    edges_.insert(edges_.end(), draft.begin(), draft.end());
    return row;
}

PositionGraph::Row PositionGraph::follow(const Node& node, const State& from, const Menu& menu, int choice,
                                         int nextMenu) {
    const Setup& setup = inquiry_.setup;
    const Grain& grain = grains[node.grain];
    const Side side = menu.side;
    std::vector<Edge>& row = beginRow();
    Script script(std::max(1, activeBuild(setup, from, other(side)).maxHp / grain.hpSteps));
    do {
        State state = from;
        decideSecrets(state.sides[side], script);
        if (menu.isReplacing)
            playReplacement(setup, state, side, menu.choices[choice]);
        else
            playHalfTurn(setup, state, side, menu.choices[choice], menu.moves[choice], script);
        roundPp(state, side, inquiry_.state, grain, script);
        forgetThePast(inquiry_.setup, state, memory_,
                      nextMenu < 0 ? std::nullopt : std::optional(other(side)));
        const auto rounds = [&](Side whose) {
            return state.sides[whose].member().hp != node.hp[whose] &&
                   (script.hasRolledDamage() || !grain.keepsSetHp);
        };
        if (script.chance() > 0)
            addEdges(row, state, {.menu = nextMenu, .grain = node.grain}, {rounds(Player), rounds(Rival)},
                     script.chance());
    } while (script.advance());
    return finishRow();
}

PositionGraph::Row PositionGraph::coarsen(const Node& node) {
    const auto coarser = static_cast<quint8>(node.grain - 1);
    std::vector<Edge>& row = beginRow();
    Script script(1);
    do {
        State state = stateOf(node);
        for (const Side side : bothSides)
            roundPp(state, side, inquiry_.state, grains[coarser], script);
        addEdges(row, state, {.menu = node.menu, .grain = coarser}, {true, true}, script.chance());
    } while (script.advance());
    return finishRow();
}

float PositionGraph::interpolate(const Node& node) {
    const std::span<const Edge> around = edgesOf(rows[node.detail]);
    const Grain& coarser = grains[node.grain - 1];
    // Where only the counting of PP is given up, the neighbours say nothing of what that hides.
    const bool dropsPp = coarser.hpSteps == grains[node.grain].hpSteps;
    float most = 0;
    for (int choice = 0; choice < node.width; ++choice) {
        Worth worth;
        for (const Edge& edge : around)
            worth.add(worths[edge.worth + choice], edge.chance);
        float unevenness = 0;
        for (const Edge& edge : around)
            unevenness += edge.chance * std::abs(worths[edge.worth + choice].chance - worth.chance);
        const float openness = opennessOf(worth.chance);
        const float added =
            dropsPp ? 0.02F + (0.08F * openness)
                    : (0.25F * unevenness) + (0.2F * openness / static_cast<float>(coarser.hpSteps));
        worths[node.worth + choice] = {worth.chance, worth.doubt + added};
        most = std::max(most, added);
    }
    work += node.width * (10 + (3 * std::ssize(around)));
    return most;
}

void PositionGraph::openMidpoint(int index) {
    const Node node = nodes[index];
    const Menu menu = menus[node.menu];
    const State state = stateOf(node);
    std::array<Row, MatrixGame::most> made;
    for (int choice = 0; choice < menu.count; ++choice) {
        made[choice] = follow(node, state, menu, choice, -1);
        Worth worth;
        for (const Edge& edge : edgesOf(made[choice]))
            worth.add(worths[edge.worth], edge.chance);
        worths[node.worth + choice] = worth;
    }
    nodes[index].stage = Stage::Open;
    nodes[index].detail = static_cast<int>(rows.size());
    rows.insert(rows.end(), made.begin(), made.begin() + menu.count);
}

void PositionGraph::openPosition(int index) {
    const Setup& setup = inquiry_.setup;
    const Node node = nodes[index];
    State state = stateOf(node);
    Turn turn{{menuFor(state, Player), menuFor(state, Rival)}};
    const std::array<Menu, 2> both{menus[turn.menus[Player]], menus[turn.menus[Rival]]};
    if (!awaitsReplacement(state))
        beginTurn(state);
    std::array<std::array<bool, MatrixGame::most>, 2> mayLead{};
    for (int player = 0; player < both[Player].count; ++player) {
        for (int rival = 0; rival < both[Rival].count; ++rival) {
            const std::optional<Side> first =
                fasterSide(setup, state, {both[Player].choices[player], both[Rival].choices[rival]},
                           {both[Player].moves[player], both[Rival].moves[rival]});
            turn.playerLeads[player][rival] = (first != Rival ? 1 : 0) + (first == Player ? 1 : 0);
            mayLead[Player][player] |= first != Rival;
            mayLead[Rival][rival] |= first != Player;
        }
    }
    for (const Side side : bothSides) {
        for (int choice = 0; choice < both[side].count; ++choice) {
            if (!mayLead[side][choice])
                continue;
            State from = state;
            // Counter reads the foe's choice, and only goes first when that is Counter too.
            if (const MoveId move = both[side].moves[choice]; setup.moves[move].effect == Effect::Counter)
                from.sides[other(side)].lastChosen = move;
            turn.rows[side][choice] = follow(node, from, both[side], choice, turn.menus[other(side)]);
        }
    }
    nodes[index].stage = Stage::Open;
    nodes[index].detail = static_cast<int>(turns.size());
    turns.push_back(turn);
}

void PositionGraph::open(int index) {
    if (nodes[index].menu < 0)
        openPosition(index);
    else
        openMidpoint(index);
}

int PositionGraph::openRoot() {
    State state = inquiry_.state;
    forgetThePast(inquiry_.setup, state, memory_, std::nullopt);
    const int root = nodeFor({.context = contextFor(state),
                              .hp = {state.sides[Player].member().hp, state.sides[Rival].member().hp},
                              .grain = static_cast<quint8>(grains.size() - 1)});
    if (nodes[root].stage != Stage::Open)
        open(root);
    return root;
}

} // namespace playbench::battle
