#include "core/battle/rules/explanation.h"

#include "core/battle/rules/damage.h"

namespace playbench::battle {

std::vector<Message> explainDamage(const Setup& setup, const State& state, Side attacker, MoveId id,
                                   bool isCritical, std::optional<int> roll) {
    const MoveData& move = setup.moves[id];
    if (!usesFormula(move))
        return {Message::tr("%1.").with(tokenOf(effectTokens(), move.effect))};
    const DamageSteps steps = damageSteps(setup, state, attacker, move, isCritical);
    std::vector<Message> lines{
        setup.rules == Rules::Practice
            ? Message::tr("Level and power: (2 × %1 ÷ 5 + 2) × %2 ÷ 50 + 2 = %3.")
                  .with(steps.level, steps.power, steps.base)
            : Message::tr("Level, power and stats: (2 × %1 ÷ 5 + 2) × %2 × %3 ÷ %4 ÷ 50 + 2 = %5.")
                  .with(steps.level, steps.power, steps.attack, steps.defence, steps.base)};
    if (steps.base == 999)
        lines.push_back(Message::tr("That step is capped at 999."));
    if (steps.withSameType != steps.base)
        lines.push_back(
            Message::tr("A move of its own type: %1 + half = %2.").with(steps.base, steps.withSameType));
    int damage = steps.withSameType;
    for (size_t index = 0; index < steps.order.size(); ++index) {
        if (steps.order[index] == Type::None || move.type == Type::None)
            continue;
        lines.push_back(Message::tr("%1 against %2: %3 × %4 = %5.")
                            .with(tokenOf(typeTokens(), move.type), tokenOf(typeTokens(), steps.order[index]),
                                  damage, Fraction(setup.chart.tenths(move.type, steps.order[index]), 10),
                                  steps.afterType[index]));
        damage = steps.afterType[index];
    }
    if (damage <= 1)
        lines.push_back(Message::tr("Too little for chance to matter: the damage is %1.")
                            .with(steps.rolled(highestRoll)));
    else if (roll)
        lines.push_back(Message::tr("The random roll, from 217 to 255, is %1: %2 × %1 ÷ 255 = %3.")
                            .with(*roll, damage, steps.rolled(*roll)));
    else
        lines.push_back(Message::tr("Chance: %1 × (217 to 255) ÷ 255 = %2 to %3.")
                            .with(damage, steps.rolled(lowestRoll), steps.rolled(highestRoll)));
    return lines;
}

std::vector<Message> explainHit(const Setup& setup, const Event& event) {
    if ((event.kind != EventKind::Hit && event.kind != EventKind::Critical) || event.detail == 0)
        return {};
    std::vector<Message> lines = explainDamage(setup, event.after, event.user, event.move,
                                               event.kind == EventKind::Critical, event.detail);
    if (event.after.sides[other(event.user)].member().hp == 0)
        lines.push_back(Message::tr("It had %1 HP left to lose.").with(event.amount));
    return lines;
}

Message joinSteps(const std::vector<Message>& steps) {
    Message paragraph;
    for (const Message& step : steps)
        paragraph = paragraph.isEmpty() ? step : Message::tr("%1\n%2").with(paragraph, step);
    return paragraph;
}

} // namespace playbench::battle
