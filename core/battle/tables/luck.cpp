#include "core/battle/tables/luck.h"

#include "core/battle/search/secrets.h"

#include <map>

namespace playbench::battle {
namespace {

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

int timesIn(const std::vector<Happening>& trials, const Event& real) {
    const auto isLike = [&real](const Event& event) {
        return event.side == real.side && (event.kind == real.kind || (real.kind == EventKind::Hit &&
                                                                       event.kind == EventKind::Critical));
    };
    return static_cast<int>(std::ranges::count_if(
        trials, [&](const Happening& trial) { return std::ranges::any_of(trial.events, isLike); }));
}

/// The rarest of the events that went the side's way, and that the turn needed to go as it did.
std::optional<int> flukeFor(Side side, const Events& events, const std::vector<Happening>& trials,
                            const std::vector<Happening>& alike) {
    const auto retrials = static_cast<int>(trials.size());
    std::optional<int> fluke;
    int least = 2 * retrials;
    for (int index = 0; index < std::ssize(events); ++index) {
        const Event& event = events[index];
        const int times = timesIn(trials, event);
        if (favouredBy(event) != side || times > retrials * 19 / 20 ||
            3 * timesIn(alike, event) < std::ssize(alike))
            continue;
        // A knockout is named only for want of what brought it about.
        if (const int rank = times + (event.kind == EventKind::Faint ? retrials / 2 : 0); rank < least) {
            least = rank;
            fluke = index;
        }
    }
    return fluke;
}

} // namespace

Alternatives alternativesTo(const Setup& setup, const State& before, std::array<Choice, 2> choices,
                            const Happening& actual, int retrials, Random random) {
    const std::vector<int> actualCourse = courseOf(actual);
    std::vector<Happening> trials(retrials, {.after = before});
    std::vector<Happening> alike;
    std::map<std::vector<int>, std::vector<State>> others;
    for (Happening& trial : trials) {
        redrawSecrets(trial.after, random);
        play(setup, trial.after, choices, random, &trial.events);
        if (const std::vector<int> course = courseOf(trial); course == actualCourse)
            alike.push_back(trial);
        else
            others[course].push_back(trial.after);
    }
    Alternatives found{.flukes = {flukeFor(Player, actual.events, trials, alike),
                                  flukeFor(Rival, actual.events, trials, alike)}};
    for (const auto& [course, states] : others)
        found.others.push_back({middling(states), static_cast<double>(states.size()) / retrials});
    std::ranges::stable_sort(found.others, std::greater(), &Alternative::likelihood);
    return found;
}

} // namespace playbench::battle
