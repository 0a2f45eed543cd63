#include "core/battle/search/secrets.h"

#include <algorithm>
#include <span>

namespace playbench::battle {
namespace {

using Lengths = std::span<const int>;

/// Calls `visit(length, left, lengths)`, with the lengths that are still possible, each as likely.
template <class Visit>
void visitSecrets(SideState& side, Visit visit) {
    static constexpr std::array sleeps{1, 2, 3, 4, 5, 6, 7};
    static constexpr std::array confusions{2, 3, 4, 5};
    static constexpr std::array traps{1, 1, 1, 2, 2, 2, 3, 4};
    static constexpr std::array rampages{3, 4};
    static constexpr std::array bides{2, 3};
    const auto offer = [&visit](quint8& length, quint8& left, Lengths lengths) {
        if (left == 0 || length == 0)
            return;
        if (const Lengths possible(std::ranges::upper_bound(lengths, length - left), lengths.end());
            !possible.empty())
            visit(length, left, possible);
    };
    for (Member& member : side.members)
        if (member.status == Status::Sleep)
            offer(member.sleepLength, member.sleepTurns, sleeps);
    Fighter& fighter = side.fighter;
    offer(fighter.confusionLength, fighter.confusionTurns, confusions);
    if (fighter.lock == Lock::Trapping)
        offer(fighter.lockLength, fighter.lockTurns, traps);
    else if (fighter.lock == Lock::Rampage)
        offer(fighter.lockLength, fighter.lockTurns, rampages);
    else if (fighter.lock == Lock::Bide)
        offer(fighter.lockLength, fighter.lockTurns, bides);
}

void changeLength(quint8& length, quint8& left, int newLength) {
    left = static_cast<quint8>(left + newLength - length);
    length = static_cast<quint8>(newLength);
}

} // namespace

void redrawSecrets(State& state, Random& random) {
    for (SideState& side : state.sides)
        visitSecrets(side, [&random](quint8& length, quint8& left, Lengths possible) {
            changeLength(length, left, possible[random.below(static_cast<int>(possible.size()))]);
        });
}

void forgetSecrets(SideState& side) {
    if (Member& member = side.member(); member.status == Status::Sleep && member.sleepTurns == 0)
        member.sleepLength = member.sleepTurns = 1;
    visitSecrets(side, [](quint8& length, quint8& left, Lengths possible) {
        changeLength(length, left, possible.back());
    });
}

void decideSecrets(SideState& side, Script& script) {
    visitSecrets(side, [&script](quint8& length, quint8& left, Lengths possible) {
        const int soonest = length - left + 1;
        if (script.happens(static_cast<int>(std::ranges::count(possible, soonest)),
                           static_cast<int>(possible.size())))
            changeLength(length, left, soonest);
    });
}

} // namespace playbench::battle
