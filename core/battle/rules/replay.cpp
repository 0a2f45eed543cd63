#include "core/battle/rules/replay.h"

#include "core/battle/search/policy.h"
#include "core/battle/search/search.h"
#include "core/common/names.h"

namespace playbench::battle {
namespace {

/// A turn has separate streams, so that its luck is the same whether the rival's choice is saved or made
/// anew.
enum Stream { Luck, RivalsChoice, RivalsReplacement, StreamCount };

Random randomFor(const Scenario& scenario, const State& state, Stream stream) {
    return Random(scenario.seed, static_cast<quint64>(state.turn) * StreamCount + stream);
}

QString moveName(const Setup& setup, const State& state, Side side, Choice choice) {
    return setup.moveNames[chosenMove(setup, state.sides[side], choice)];
}

/// Mimic and practice can give two slots one name, so a saved move may also say which it means.
Order orderFor(const Setup& setup, const State& state, Side side, Choice choice) {
    if (choice.kind == Choice::Switch)
        return {.member = choice.index + 1};
    Order order{moveName(setup, state, side, choice)};
    for (const Choice earlier : moveChoices(state, side))
        if (earlier.index < choice.index &&
            foldName(moveName(setup, state, side, earlier)) == foldName(order.move))
            order.slot = choice.index + 1;
    return order;
}

Result<Choice> choiceFor(const Replay& replay, Side side, const Order& order) {
    const QString name = activeBuild(replay.setup, replay.state, side).name;
    if (order.member > 0) {
        for (const Choice choice : switchChoices(replay.state, side))
            if (choice.index + 1 == order.member)
                return choice;
        return error({}, {},
                     Message::tr("%1 cannot be switched for team member %2 now.").with(name, order.member));
    }
    // Files that were saved here spell the name exactly, and long battles are replayed often.
    for (const Choice choice : moveChoices(replay.state, side))
        if (order.slot == 0 && moveName(replay.setup, replay.state, side, choice) == order.move)
            return choice;
    const Result<const Move*> known = findMove(order.move);
    QStringList usable;
    for (const Choice choice : moveChoices(replay.state, side)) {
        usable << moveName(replay.setup, replay.state, side, choice);
        const bool isNamed =
            foldName(usable.last()) == foldName(order.move) || (known && (*known)->name == usable.last());
        if (isNamed && (order.slot == 0 || order.slot == choice.index + 1))
            return choice;
    }
    if (usable.isEmpty())
        return error({}, {}, Message::tr("A fainted Pokémon must be replaced first."));
    return error({}, {},
                 Message::tr("%1 cannot use %2 now, only: %3.").with(name, excerpt(order.move), usable));
}

Choice policysChoice(const Scenario& scenario, const Replay& replay, Side side,
                     const Cancelled& cancelled = {}) {
    Random random =
        randomFor(scenario, replay.state, awaitsReplacement(replay.state) ? RivalsReplacement : RivalsChoice);
    if (side == Player)
        random = Random(random.next());
    return scenario.plays[side] == Policy::Expert
               ? chooseExpertly(replay.setup, replay.state, side, Policy::Expert, random, 0, cancelled)
               : choose(replay.setup, replay.state, side, scenario.plays[side], random);
}

void advance(Replay& replay, std::array<Choice, 2> choices, const Happening& happening,
             const SavedTurn& turn) {
    replay.decisions.push_back({replay.state, choices, static_cast<int>(replay.events.size())});
    replay.events.insert(replay.events.end(), happening.events.begin(), happening.events.end());
    replay.state = happening.after;
    replay.turns << turn;
}

/// Plays a turn in the engine. `typed` gives the fields that are not known here.
void step(const Scenario& scenario, Replay& replay, std::array<Choice, 2> choices,
          const SavedTurn& typed = {}) {
    Happening happening{.after = replay.state};
    Random random = randomFor(scenario, replay.state, Luck);
    play(replay.setup, happening.after, choices, random, &happening.events);
    SavedTurn turn = savedTurn(replay.setup, replay.state, {choices[Player], choices[Rival]}, happening);
    turn.unknown = typed.unknown;
    for (const Side side : bothSides)
        turn.orders[side].unknown = typed.orders[side].unknown;
    advance(replay, choices, happening, turn);
}

/// A file typed by hand may leave the rival's replacements to its policy.
void replaceRivalIfDue(const Scenario& scenario, Replay& replay, const Cancelled& cancelled = {}) {
    const State& state = replay.state;
    if (outcomeOf(state) == Outcome::Ongoing && state.sides[Rival].member().hp == 0 &&
        state.sides[Player].member().hp > 0)
        step(scenario, replay, {Choice(), policysChoice(scenario, replay, Rival, cancelled)});
}

/// What happened stands, even where the engine would no longer allow the choice.
std::optional<Message> recall(Replay& replay, SavedTurn turn) {
    if (outcomeOf(replay.state) != Outcome::Ongoing)
        return Message::tr("The battle is already over.");
    const Result<Happening> happening = readRecord(replay.setup, replay.state, turn.events);
    if (!happening)
        return happening.problems().front().message;
    std::array<Choice, 2> choices;
    for (const Side side : bothSides) {
        Order& order = turn.orders[side];
        if (!order.isEmpty()) {
            const Result<Choice> choice = choiceFor(replay, side, order);
            order.isUnseen = !choice;
            choices[side] = choice ? *choice : Choice();
        }
        if (order.isUnseen)
            choices[side] = moveChoices(replay.state, side).items[0];
    }
    advance(replay, choices, *happening, turn);
    return std::nullopt;
}

/// Returns why the turn cannot be played as saved, and then leaves the replay as it was.
std::optional<Message> playSaved(const Scenario& scenario, Replay& replay, const SavedTurn& turn) {
    if (!turn.orders[Player].isEmpty())
        replaceRivalIfDue(scenario, replay);
    if (outcomeOf(replay.state) != Outcome::Ongoing)
        return Message::tr("The battle is already over.");
    if (turn.orders[Player].isEmpty() &&
        (replay.state.sides[Player].member().hp == 0 || !awaitsReplacement(replay.state)))
        return Message::tr("The player's choice is missing.");

    // Once the HP is saved, so is the rival's choice, and none means that it passed.
    const bool rivalPassed = turn.hpAfter[Rival] && !awaitsReplacement(replay.state);
    std::array<Choice, 2> choices{Choice(), rivalPassed || !turn.orders[Rival].isEmpty()
                                                ? Choice()
                                                : policysChoice(scenario, replay, Rival)};
    for (const Side side : bothSides) {
        if (turn.orders[side].isEmpty())
            continue;
        const Result<Choice> choice = choiceFor(replay, side, turn.orders[side]);
        if (!choice)
            return choice.problems().front().message;
        choices[side] = *choice;
    }

    const State before = replay.state;
    const size_t eventsBefore = replay.events.size();
    step(scenario, replay, choices, turn);
    for (const Side side : bothSides) {
        const int hp = replay.state.sides[side].member().hp;
        if (turn.hpAfter[side].value_or(hp) == hp)
            continue;
        const QString name = activeBuild(replay.setup, replay.state, side).name;
        replay.state = before;
        replay.events.resize(eventsBefore);
        replay.turns.removeLast();
        replay.decisions.pop_back();
        return Message::tr("It was saved with %1 on %2 HP, but now ends on %3.")
            .with(name, turn.hpAfter[side], hp);
    }
    return std::nullopt;
}

} // namespace

Replay replay(const Scenario& scenario, Replacing replacing) {
    Replay result{makeSetup(scenario)};
    result.state = result.start = initialState(scenario, result.setup);
    // Choices that a file leaves to an expert are made again at every replay, which must stay quick.
    constexpr int mostThinkingInReplay = 5'000;
    result.setup.thinking = std::min(scenario.thinking, mostThinkingInReplay);
    for (const SavedTurn& turn : scenario.turns) {
        if (const std::optional<Message> reason =
                turn.events.isEmpty() ? playSaved(scenario, result, turn) : recall(result, turn)) {
            result.stop = warning(
                "replay-stopped", Message::tr("Turn %1").with(result.state.turn + 1),
                Message::tr("%1 The replay stops here; the later turns stay in the file.").with(*reason));
            break;
        }
        ++result.savedTurnsPlayed;
    }
    if (!result.stop && replacing == Replacing::ByPolicy && resultOf(result) == Outcome::Ongoing)
        replaceRivalIfDue(scenario, result);
    result.setup.thinking = scenario.thinking;
    return result;
}

bool isGuess(const Team& team, const SideState& own, Choice choice) {
    if (choice.kind == Choice::Switch)
        return team.value(choice.index).isGuess;
    const Pokemon member = team.value(own.active);
    return choice.kind == Choice::Move && !own.fighter.transformed &&
           (member.isGuess || member.moves.value(choice.index).isGuess);
}

Outcome resultOf(const Replay& replay) {
    const Event last = replay.events.empty() ? Event() : replay.events.back();
    if (last.kind == EventKind::Forfeit || last.kind == EventKind::Timeout)
        return last.side == Player ? Outcome::RivalWins : Outcome::PlayerWins;
    return last.kind == EventKind::Tie ? Outcome::Tie : outcomeOf(replay.state);
}

Happening happeningAt(const Replay& replay, int decision) {
    const auto first = replay.events.begin() + replay.decisions[decision].firstEvent;
    if (decision + 1 == std::ssize(replay.decisions))
        return {{first, replay.events.end()}, replay.state};
    const Decision& next = replay.decisions[decision + 1];
    return {{first, replay.events.begin() + next.firstEvent}, next.state};
}

SavedTurn savedTurn(const Setup& setup, const State& before,
                    const std::array<std::optional<Choice>, 2>& choices, const Happening& happening) {
    SavedTurn turn{.events = writeRecord(setup, before, happening)};
    for (const Side side : bothSides) {
        turn.orders[side] =
            choices[side] ? orderFor(setup, before, side, *choices[side]) : Order{.isUnseen = true};
        turn.hpAfter[side] = happening.after.sides[side].member().hp;
    }
    return turn;
}

Scenario upTo(Scenario scenario, int turns) {
    if (const Replay played = replay(scenario); turns < played.turns.size())
        scenario.turns = played.turns.first(turns);
    return scenario;
}

Scenario takeTurn(const Scenario& scenario, Choice choice, const Cancelled& cancelled) {
    return takeTurn(scenario, std::array<std::optional<Choice>, 2>{choice, std::nullopt}, cancelled);
}

Scenario takeTurn(const Scenario& scenario, const std::array<std::optional<Choice>, 2>& choices,
                  const Cancelled& cancelled) {
    const bool onlyRivalChose = choices[Rival] && choices[Player].value_or(Choice()).kind == Choice::Pass;
    Replay played = replay(scenario, onlyRivalChose ? Replacing::ByUser : Replacing::ByPolicy);
    if (!onlyRivalChose)
        replaceRivalIfDue(scenario, played, cancelled);
    std::array<Choice, 2> made;
    for (const Side side : bothSides)
        made[side] = choices[side] ? *choices[side] : policysChoice(scenario, played, side, cancelled);
    step(scenario, played, made);
    if (!choices[Rival])
        replaceRivalIfDue(scenario, played, cancelled);
    Scenario next = scenario;
    next.turns = played.turns;
    return next;
}

} // namespace playbench::battle
