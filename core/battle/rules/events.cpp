#include "core/battle/rules/events.h"

#include "core/battle/model/move_names.h"
#include "core/battle/rules/damage.h"

namespace playbench::battle {
namespace {

Message nameOf(const Setup& setup, const Event& event, Side side) {
    const QString& name = activeBuild(setup, event.after, side).name;
    const bool isAmbiguous = name == activeBuild(setup, event.after, other(side)).name;
    return side == Rival && isAmbiguous ? Message::tr("The rival's %1").with(name) : Message::verbatim(name);
}

Cell detailOf(const Setup& setup, const Event& event) {
    if (event.kind == EventKind::Raise || event.kind == EventKind::Lower)
        return statTokens()[event.detail].label;
    return moveLabel(setup.moveNames.value(event.detail));
}

Message effectiveness(const Setup& setup, const Event& event) {
    const MoveData& move = setup.moves[event.move];
    const int hundredths =
        setup.chart.hundredths(move.type, event.after.sides[other(event.user)].fighter.types);
    if ((event.kind != EventKind::Hit && event.kind != EventKind::Critical) || !usesFormula(move) ||
        hundredths == 100)
        return {};
    return hundredths > 100 ? Message::tr("Super effective!") : Message::tr("Not very effective.");
}

Message joined(const Message& first, const Message& second) {
    return second.isEmpty() ? first : Message::tr("%1 %2").with(first, second);
}

} // namespace

const Tokens& eventTokens() {
    static const Tokens tokens{{"switch", Message::tr("%1 comes in.")},
                               {"hit", Message::tr("%2 damage.")},
                               {"critical", Message::tr("A critical hit, for %2 damage.")},
                               {"miss", Message::tr("It misses.")},
                               {"no_effect", Message::tr("It has no effect.")},
                               {"fail", Message::tr("Nothing happens.")},
                               {"faint", Message::tr("%1 faints!")},
                               {"win", Message::tr("%1 wins the battle!")},
                               {"tie", Message::tr("The battle ends in a tie.")},
                               {"charge", Message::tr("It gathers strength.")},
                               {"hide", Message::tr("It goes out of reach.")},
                               {"call", Message::tr("It turns into %3.")},
                               {"store", Message::tr("%1 bides its time.")},
                               {"recoil", Message::tr("%1 loses %2 HP to recoil.")},
                               {"crash", Message::tr("%1 crashes, and loses %2 HP.")},
                               {"drain", Message::tr("%1 drains %2 HP.")},
                               {"heal", Message::tr("%1 regains %2 HP.")},
                               {"raise", Message::tr("%1's %3 rises.")},
                               {"lower", Message::tr("%1's %3 falls.")},
                               {"burn", Message::tr("%1 is burned.")},
                               {"freeze", Message::tr("%1 freezes.")},
                               {"paralyse", Message::tr("%1 is paralysed.")},
                               {"poison", Message::tr("%1 is poisoned.")},
                               {"toxic", Message::tr("%1 is badly poisoned.")},
                               {"sleep", Message::tr("%1 falls asleep.")},
                               {"confuse", Message::tr("%1 is confused.")},
                               {"seed", Message::tr("%1 is seeded.")},
                               {"trap", Message::tr("%1 is caught.")},
                               {"disable", Message::tr("%1's %3 is disabled.")},
                               {"screen", Message::tr("%1 is shielded by a wall.")},
                               {"mist", Message::tr("%1's stats are guarded by mist.")},
                               {"focus", Message::tr("%1 concentrates.")},
                               {"convert", Message::tr("%1 takes on the foe's types.")},
                               {"haze", Message::tr("The changes on both sides are wiped away.")},
                               {"substitute", Message::tr("%1 pays %2 HP for a substitute.")},
                               {"substitute_hit", Message::tr("%1's substitute takes the hit.")},
                               {"substitute_break", Message::tr("%1's substitute breaks.")},
                               {"transform", Message::tr("%1 becomes a copy of the foe.")},
                               {"mimic", Message::tr("%1 copies %3.")},
                               {"asleep", Message::tr("%1 sleeps on.")},
                               {"wake", Message::tr("%1 wakes up.")},
                               {"frozen", Message::tr("%1 is frozen, and cannot move.")},
                               {"thaw", Message::tr("%1 thaws.")},
                               {"held", Message::tr("%1 is held, and cannot move.")},
                               {"flinch", Message::tr("%1 flinches.")},
                               {"recharge", Message::tr("%1 has to recharge.")},
                               {"disabled", Message::tr("%1 cannot use %3: it is disabled.")},
                               {"disable_end", Message::tr("%1 can use all its moves again.")},
                               {"confusion_end", Message::tr("%1's head clears.")},
                               {"self_hit", Message::tr("%1 is confused, and hits itself for %2 HP.")},
                               {"fully_paralysed", Message::tr("%1 is too paralysed to move.")},
                               {"burn_damage", Message::tr("%1 loses %2 HP to its burn.")},
                               {"poison_damage", Message::tr("%1 loses %2 HP to poison.")},
                               {"seed_damage", Message::tr("%1 loses %2 HP to the seed.")},
                               {"forfeit", Message::tr("The rival forfeits.")},
                               {"timeout", Message::tr("The rival runs out of time.")}};
    return tokens;
}

bool isDamage(EventKind kind) {
    using enum EventKind;
    return kind == Hit || kind == Critical || kind == Recoil || kind == Crash || kind == Substitute ||
           kind == SelfHit || kind == BurnDamage || kind == PoisonDamage || kind == SeedDamage;
}

Message narrate(const Setup& setup, const Event& event) {
    if (event.kind == EventKind::Win)
        return event.side == Player ? Message::tr("You win the battle!")
                                    : Message::tr("The rival wins the battle.");
    if (event.kind == EventKind::Forfeit && event.side == Player)
        return Message::tr("You forfeit.");
    if (event.kind == EventKind::Timeout && event.side == Player)
        return Message::tr("You run out of time.");
    if (event.kind == EventKind::Forfeit || event.kind == EventKind::Timeout)
        return tokenOf(eventTokens(), event.kind).label;
    const Message sentence =
        event.kind == EventKind::Fail && event.detail == failedByClause
            ? Message::tr("The sleep clause stops it.")
            : joined(tokenOf(eventTokens(), event.kind)
                         .label.with(nameOf(setup, event, event.side), event.amount, detailOf(setup, event)),
                     effectiveness(setup, event));
    if (!event.opensMove)
        return sentence;
    return joined(Message::tr("%1 uses %2!")
                      .with(nameOf(setup, event, event.user), moveLabel(setup.moveNames[event.move])),
                  sentence);
}

} // namespace playbench::battle
