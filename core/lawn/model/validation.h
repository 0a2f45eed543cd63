#pragma once

#include "core/common/long_names.h"
#include "core/lawn/model/scenario.h"

#include <array>

/// The rules that a file and an editor must both keep. The errors name no place.
namespace playbench::lawn {

/// A catalogue entry's number, from `least` to maxStat. A new entry must state those that cannot be 0.
template <class Stats>
struct StatField {
    const char* name;
    int Stats::* member;
    int least;
};

inline constexpr std::array<StatField<PlantStats>, 6> plantFields{{{"shots", &PlantStats::shots, 0},
                                                                   {"toughness", &PlantStats::toughness, 1},
                                                                   {"sun", &PlantStats::sun, 0},
                                                                   {"damage", &PlantStats::damage, 0},
                                                                   {"period", &PlantStats::period, 0},
                                                                   {"cost", &PlantStats::cost, 1}}};
inline constexpr std::array<StatField<ZombieStats>, 2> zombieFields{
    {{"bites", &ZombieStats::bites, 0}, {"defence", &ZombieStats::defence, 1}}};

Problems validate(const Scenario& scenario);
LongNames longNames(const Scenario& scenario);

} // namespace playbench::lawn
