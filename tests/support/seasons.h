#pragma once

#include "core/championship/model/scenario.h"

namespace playbench::test {

/// A long season of `drivers`, 400 of whom start each race, in which the best half of the rounds count.
inline championship::Scenario crowdedSeason(int rounds, int drivers) {
    using namespace championship;
    Scenario season{.system = presets().back()};
    season.system.bestResults = {{rounds / 2, rounds}};
    for (int driver = 0; driver < drivers; ++driver)
        season.drivers << Driver{QString::number(driver), "Driver " + QString::number(driver)};
    for (int round = 0; round < rounds; ++round) {
        season.rounds << Round{QString::number(round), "Round " + QString::number(round)};
        for (int place = 1; place <= std::min(drivers, 400); ++place)
            season.rounds.last().race().results
                << Entry{.driver = QString::number((place * 7 + round * 131) % drivers), .position = place};
    }
    return season;
}

} // namespace playbench::test
