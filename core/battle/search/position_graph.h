#pragma once

#include "core/battle/search/grain.h"
#include "core/battle/search/matrix_game.h"
#include "core/battle/search/tree.h"

#include <deque>
#include <span>

namespace playbench::battle {

/// The chance that the inquiry's side wins, and how far off that may be.
struct Worth {
    float chance = 0;
    float doubt = 0;

    void add(const Worth& other, float weight) {
        chance += other.chance * weight;
        doubt += other.doubt * weight;
    }
};

/// Numbers by key, in one flat array: the standard map's allocations would take most of the solver's time.
class KeyIndex {
public:
    /// −1 for a new key, for the caller to set before it asks again.
    int& operator[](quint64 key);

private:
    struct Entry {
        quint64 key = 0;
        int number = -1;
    };
    Entry& entryFor(quint64 key);

    std::vector<Entry> entries_{256};
    size_t count_ = 0;
};

/// The positions of a small battle, and the chances of going from one to another, from the engine itself.
///
/// A turn is taken in halves, which many turns share: from a position, the first side's action leads to
/// midpoints, and from each of those the second side's action leads to positions. A node that has not been
/// opened stands on the nodes around it at the next coarser grain, or at the coarsest on the evaluation.
class PositionGraph {
public:
    /// The choices that a side has in a turn.
    struct Menu {
        Side side = Player;
        bool isReplacing = false;
        int count = 0;
        std::array<Choice, MatrixGame::most> choices{};
        std::array<MoveId, MatrixGame::most> moves{};
    };
    struct Edge {
        int worth = 0; ///< The first of the target's worths.
        float chance = 0;
    };
    struct Row {
        int first = 0;
        int count = 0;
    };
    /// What an open position knows of its turn. The first index of each is the side.
    struct Turn {
        std::array<int, 2> menus{};
        std::array<std::array<Row, MatrixGame::most>, 2> rows{}; ///< Of each choice, when it goes first.
        /// In halves, how often the player's choice goes before the rival's.
        std::array<std::array<quint8, MatrixGame::most>, MatrixGame::most> playerLeads{};
        std::array<MatrixGame::Mix, 2> mixes{}; ///< For the solver to fill in.
    };
    enum class Stage : quint8 { Guessed, Rounded, Open };
    struct Node {
        int context = 0; ///< All of its state but the HP on the field.
        std::array<int, 2> hp{};
        int menu = -1; ///< At a midpoint, of the side that has yet to act.
        quint8 grain = 0;
        Stage stage = Stage::Guessed;
        quint8 width = 1; ///< How many worths it has: at a midpoint, one for each choice on the menu.
        int worth = 0;
        int detail = 0; ///< An open position's turn; otherwise its first row.
    };

    explicit PositionGraph(const Inquiry& inquiry);

    /// The node of the inquiry's position at the finest grain so far, opened.
    int openRoot();
    /// Follows each choice through the engine.
    void open(int index);
    /// Gives a rounded node the worth of those that it stands on. Returns the doubt that rounding adds.
    float interpolate(const Node& node);

    [[nodiscard]] std::span<const Edge> edgesOf(Row row) const {
        return {edges_.data() + row.first, static_cast<size_t>(row.count)};
    }
    [[nodiscard]] const State& contextOf(const Node& node) const { return contexts_[node.context]; }
    [[nodiscard]] float worthOfATie() const { return inquiry_.foe == Policy::Expert ? 0.5F : 0; }

    std::vector<Grain> grains; ///< From the coarsest. Finer ones may be added at any time.
    std::vector<Node> nodes;
    std::vector<Worth> worths;
    std::vector<Row> rows;
    std::vector<Turn> turns;
    std::vector<Menu> menus;
    qint64 work = 0; ///< About the nanoseconds spent, but counted, so that results are the same anywhere.

private:
    [[nodiscard]] State stateOf(const Node& node) const;
    [[nodiscard]] Worth guess(const State& state) const;
    int contextFor(const State& state);
    int menuFor(const State& state, Side side);
    int nodeFor(Node node);
    void addEdges(std::vector<Edge>& row, const State& state, Node target, std::array<bool, 2> rounds,
                  float chance);
    std::vector<Edge>& beginRow();
    Row finishRow();
    Row follow(const Node& node, const State& from, const Menu& menu, int choice, int nextMenu);
    Row coarsen(const Node& node);
    void openPosition(int index);
    void openMidpoint(int index);

    const Inquiry& inquiry_;
    Pairings pairings_;
    Memory memory_;
    std::deque<State> contexts_;
    std::vector<Edge> edges_;
    KeyIndex contextIndex_;
    KeyIndex menuIndex_;
    KeyIndex nodeIndex_;
    /// Rows in the making. Following an action may open a midpoint, so there is one for each depth.
    std::deque<std::vector<Edge>> drafts_;
    size_t depth_ = 0;
};

} // namespace playbench::battle
