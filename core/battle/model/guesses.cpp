#include "core/battle/model/guesses.h"

#include "core/battle/rules/replay.h"

namespace playbench::battle {
namespace {

/// What a team member was seen to do.
struct Appearance {
    bool tookPart = false;
    std::array<bool, maxMoves> used{};
};
using Appearances = std::array<std::array<Appearance, maxTeam>, 2>;

Appearances appearancesIn(const Replay& played) {
    Appearances seen;
    for (const Side side : bothSides) {
        seen[side][played.start.sides[side].active].tookPart = true;
        for (const Event& event : played.events)
            seen[side][event.after.sides[side].active].tookPart = true;
        for (int index = 0; index < played.turns.size(); ++index) {
            const SideState& own = played.decisions[index].state.sides[side];
            const Choice choice = played.decisions[index].choices[side];
            if (choice.kind == Choice::Move && !own.fighter.transformed &&
                !played.turns[index].orders[side].isUnseen)
                seen[side][own.active].used[choice.index] = true;
        }
    }
    return seen;
}

std::optional<Message> contradiction(const Team& old, const Team& team,
                                     const std::array<Appearance, maxTeam>& seen) {
    const auto start = [](const Pokemon& each) {
        return std::tie(each.level, each.hp, each.status, each.stages, each.effects, each.sleepTurns);
    };
    for (int index = 0; index < old.size(); ++index) {
        const Pokemon& shown = old[index];
        const Pokemon given = team.value(index);
        if (!seen[index].tookPart)
            continue;
        if (given.species != shown.species || start(given) != start(shown))
            return Message::tr("%1 (level %2) takes part in the replay, but is not in this team.")
                .with(shown.species, shown.level);
        for (int slot = 0; slot < shown.moves.size(); ++slot)
            if (const MoveSlot move = given.moves.value(slot);
                seen[index].used[slot] &&
                (move.name != shown.moves[slot].name || move.ppLeft != shown.moves[slot].ppLeft))
                return Message::tr("%1 uses %2 in the replay, but does not have it in this team.")
                    .with(shown.species, shown.moves[slot].name);
    }
    if (team.size() != old.size())
        return Message::tr("The team in the replay has %1 Pokémon, and this one has %2.")
            .with(old.size(), team.size());
    return std::nullopt;
}

/// The same share of another whole, with none and all kept apart from the rest.
int rescaled(int value, int from, int to) {
    return value == 0 || value == from ? to * (value / from)
                                       : std::clamp((value * to + from / 2) / from, 1, std::max(1, to - 1));
}

/// Carries positions over from one pair of teams to another.
struct Recasting {
    const Replay& old;
    const Appearances& seen;
    Setup setup;
    State start;

    [[nodiscard]] State operator()(State state) const {
        for (const Side side : bothSides) {
            SideState& own = state.sides[side];
            for (int index = 0; index < std::ssize(setup.teams[side]); ++index)
                recastMember(own.members[index], side, index);
            if (!own.fighter.transformed)
                recastFighter(own.fighter, old.setup.teams[side][own.active], setup.teams[side][own.active]);
        }
        return state;
    }

    void recastMember(Member& member, Side side, int index) const {
        const Member& fresh = start.sides[side].members[index];
        if (!seen[side][index].tookPart) {
            member = fresh;
            return;
        }
        const Build& from = old.setup.teams[side][index];
        const Build& to = setup.teams[side][index];
        member.hp = rescaled(member.hp, from.maxHp, to.maxHp);
        for (int slot = 0; slot < maxMoves; ++slot)
            if (!seen[side][index].used[slot])
                member.pp[slot] = fresh.pp[slot];
    }

    static void recastFighter(Fighter& fighter, const Build& from, const Build& to) {
        for (int slot = 0; slot < maxMoves; ++slot)
            if (fighter.moves[slot] == from.moves[slot])
                fighter.moves[slot] = to.moves[slot];
        for (size_t stat = 0; stat < fighter.stats.size(); ++stat)
            fighter.stats[stat] = static_cast<quint16>(
                std::clamp(fighter.stats[stat] * to.stats[stat] / from.stats[stat], 1, 999));
        fighter.baseStats = to.stats;
    }

    [[nodiscard]] Happening operator()(Happening happening, State previous) const {
        for (Event& event : happening.events) {
            event.after = (*this)(event.after);
            const bool isBlow = event.kind == EventKind::Hit || event.kind == EventKind::Critical;
            const Side side = isBlow ? other(event.side) : event.side;
            if (event.amount > 0)
                event.amount =
                    std::abs(event.after.sides[side].member().hp - previous.sides[side].member().hp);
            previous = event.after;
        }
        happening.after = (*this)(happening.after);
        return happening;
    }
};

/// `items`, with each that is like one of `old` in that one's place.
template <class Item, class Key>
QList<Item> inPlacesOf(const QList<Item>& old, QList<Item> items, Key key) {
    std::vector<bool> isPlaced(items.size());
    for (int place = 0; place < std::min(old.size(), items.size()); ++place) {
        for (int index = 0; index < items.size() && !isPlaced[place]; ++index) {
            if (!isPlaced[index] && items[index].*key == old[place].*key) {
                items.swapItemsAt(index, place);
                isPlaced[place] = true;
            }
        }
    }
    return items;
}

} // namespace

Result<Scenario> withGuessesChanged(const Scenario& scenario, const std::array<Team, 2>& teams) {
    const Replay played = replay(scenario, Replacing::ByUser);
    const Appearances seen = appearancesIn(played);
    for (const Side side : bothSides)
        if (const std::optional<Message> reason =
                contradiction(scenario.teams[side], teams[side], seen[side]))
            return error("other-team", {}, *reason);
    Scenario next = scenario;
    next.teams = teams;
    Recasting recast{played, seen, makeSetup(next)};
    recast.start = initialState(next, recast.setup);
    next.turns = played.turns + scenario.turns.mid(played.savedTurnsPlayed);
    State before = recast.start;
    for (int index = 0; index < played.turns.size(); ++index) {
        const Happening happening = recast(happeningAt(played, index), before);
        next.turns[index].events = writeRecord(recast.setup, before, happening);
        for (const Side side : bothSides)
            next.turns[index].hpAfter[side] = happening.after.sides[side].member().hp;
        before = happening.after;
    }
    return next;
}

Result<Scenario> withRealTeam(const Scenario& scenario, Side side, const Team& team) {
    const Team& old = scenario.teams[side];
    std::array<Team, 2> teams = scenario.teams;
    teams[side] = inPlacesOf(old, team, &Pokemon::species);
    for (int index = 0; index < std::min(old.size(), team.size()); ++index) {
        Pokemon& pokemon = teams[side][index];
        if (pokemon.species != old[index].species)
            continue;
        pokemon.moves = inPlacesOf(old[index].moves, pokemon.moves, &MoveSlot::name);
        if (pokemon.nickname.isEmpty())
            pokemon.nickname = old[index].nickname;
    }
    return withGuessesChanged(scenario, teams);
}

} // namespace playbench::battle
