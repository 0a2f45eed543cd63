#pragma once

#include <any>

namespace playbench {

/// Adapts a function of one game's scenario to take it as a std::any.
template <class Scenario, class Function>
auto onScenario(Function function) {
    return [function](const std::any& scenario, const auto&... more) {
        return function(std::any_cast<const Scenario&>(scenario), more...);
    };
}

/// The same for a function of two.
template <class Scenario, class Function>
auto onPair(Function function) {
    return [function](const std::any& first, const std::any& second) {
        return function(std::any_cast<const Scenario&>(first), std::any_cast<const Scenario&>(second));
    };
}

} // namespace playbench
