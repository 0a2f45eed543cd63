#pragma once

#include "core/battle/rules/events.h"
#include "core/common/random.h"

/// The one engine, for the screen and for the odds. A turn allocates nothing unless it is logged.
namespace playbench::battle {

class Script;

struct Choice {
    /// Continue is the only move of a Pokémon that is locked into one, or must recharge.
    enum Kind : quint8 { Pass, Move, Struggle, Continue, Switch };
    Kind kind = Pass;
    quint8 index = 0; ///< The move's slot, or the member to send out.

    bool operator==(const Choice&) const = default;
};

/// A short list that needs no allocation.
struct Choices {
    std::array<Choice, maxMoves + maxTeam> items;
    int count = 0;

    constexpr void add(Choice::Kind kind, int index = 0) {
        items[count++] = {kind, static_cast<quint8>(index)};
    }
    [[nodiscard]] const Choice* begin() const { return items.data(); }
    [[nodiscard]] const Choice* end() const { return items.data() + count; }
};

/// Whether the next step only replaces fainted Pokémon, which is not a turn.
inline bool awaitsReplacement(const State& state) {
    return state.sides[Player].member().hp == 0 || state.sides[Rival].member().hp == 0;
}

/// None while a fainted Pokémon is to be replaced; otherwise at least one.
Choices moveChoices(const State& state, Side side);
Choices switchChoices(const State& state, Side side);
/// 0 for a switch or a pass.
MoveId chosenMove(const Setup& setup, const SideState& side, Choice choice);

/// Plays one turn, or one replacement, of a battle that is not over. Each choice must be one of the above, or
/// a pass.
void play(const Setup& setup, State& state, std::array<Choice, 2> choices, Random& random,
          Events* log = nullptr);

// The steps of `play`, for the solver, which goes through all the luck of one action at a time.

void beginTurn(State& state);
/// Who acts first. None when a coin decides.
std::optional<Side> fasterSide(const Setup& setup, const State& state, std::array<Choice, 2> choices,
                               std::array<MoveId, 2> moves);
/// One side's action, with its poison or burn. `move` is what the choice meant when the turn began. Unlike in
/// `play`, a newcomer's poison comes before the foe's move even if the foe is faster.
void playHalfTurn(const Setup& setup, State& state, Side side, Choice choice, MoveId move, Script& script);
void playReplacement(const Setup& setup, State& state, Side side, Choice choice);

} // namespace playbench::battle
