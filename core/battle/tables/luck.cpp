#include "core/battle/tables/luck.h"

#include "core/battle/search/secrets.h"

#include <map>

namespace playbench::battle {
namespace {

constexpr int retrials = 400;

/// Equal for turns that went the same way.
std::vector<int> courseOf(const Happening& happening) {
    std::vector<int> course;
    for (const Side side : bothSides) {
        const SideState& own = happening.after.sides[side];
        const auto count = [&](EventKind kind) {
            return static_cast<int>(std::ranges::count_if(happening.events, [=](const Event& event) {
                return event.kind == kind && event.side == side;
            }));
        };
        course.push_back(own.member().hp > 0);
        if (own.member().hp == 0)
            continue;
        const Fighter& fighter = own.fighter;
        course.insert(course.end(),
                      {static_cast<int>(own.member().status), static_cast<int>(fighter.lock),
                       fighter.recharging, fighter.substituteHp > 0, fighter.confusionTurns > 0,
                       fighter.disableTurns > 0, fighter.seeded, fighter.reflect, fighter.lightScreen,
                       fighter.transformed, count(EventKind::Heal), count(EventKind::SelfHit)});
        course.insert(course.end(), fighter.stages.begin(), fighter.stages.end());
        // How a side was hit only matters if it is still standing.
        for (const EventKind blow : {EventKind::Hit, EventKind::Critical})
            course.push_back(
                static_cast<int>(std::ranges::count_if(happening.events, [=](const Event& event) {
                    return event.kind == blow && event.side != side;
                })));
    }
    return course;
}

State middling(std::vector<State> states) {
    const auto middle = states.begin() + std::ssize(states) / 2;
    std::ranges::stable_sort(states, {}, [](const State& state) {
        return state.sides[Player].member().hp - state.sides[Rival].member().hp;
    });
    return *middle;
}

/// Empty for what the dice have no direct part in.
std::optional<Side> favouredBy(const Event& event) {
    using enum EventKind;
    constexpr std::array good{Hit, Critical, Heal, Raise, Screen, Substitute, Wake, Thaw, ConfusionEnd};
    constexpr std::array bad{Miss,   Faint,   Lower,          Burn,           Freeze, Paralyse,
                             Poison, Toxic,   Sleep,          Confuse,        Seed,   Asleep,
                             Flinch, SelfHit, FullyParalysed, SubstituteBreak};
    if (std::ranges::count(good, event.kind) > 0)
        return event.side;
    return std::ranges::count(bad, event.kind) > 0 ? std::optional(other(event.side)) : std::nullopt;
}

} // namespace

Alternatives alternativesTo(const Setup& setup, const State& before, std::array<Choice, 2> choices,
                            const Happening& actual, Random random) {
    std::map<std::vector<int>, std::vector<State>> courses;
    std::vector<int> repeats(actual.events.size());
    for (int trial = 0; trial < retrials; ++trial) {
        Happening retried{.after = before};
        redrawSecrets(retried.after, random);
        play(setup, retried.after, choices, random, &retried.events);
        courses[courseOf(retried)].push_back(retried.after);
        for (size_t index = 0; index < repeats.size(); ++index)
            repeats[index] +=
                std::ranges::any_of(retried.events, [&real = actual.events[index]](const Event& event) {
                    return event.kind == real.kind && event.side == real.side;
                });
    }
    courses.erase(courseOf(actual));

    Alternatives found;
    for (const auto& [course, states] : courses)
        found.others.push_back({middling(states), static_cast<double>(states.size()) / retrials});
    std::ranges::stable_sort(found.others, std::greater(), &Alternative::likelihood);
    // A knockout is named only for want of what brought it about.
    const auto commonness = [&](int index) {
        return repeats[index] + (actual.events[index].kind == EventKind::Faint ? retrials / 2 : 0);
    };
    for (int index = 0; index < std::ssize(repeats); ++index) {
        const std::optional<Side> side = favouredBy(actual.events[index]);
        if (!side || repeats[index] > retrials * 19 / 20)
            continue;
        if (std::optional<int>& fluke = found.flukes[*side]; !fluke || commonness(index) < commonness(*fluke))
            fluke = index;
    }
    return found;
}

} // namespace playbench::battle
