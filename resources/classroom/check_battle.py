import math
import pickle
import random
import statistics
from typing import Any, Optional

from check_driver import Case, Function, Reading, main

# The sheet gives no formula, only properties. A case has a property, the words for it, a call's arguments, and
# those of a second call to compare it with.


def damages(function: Function, arguments: list[Any], count: int) -> list[Any]:
    """With the same luck for both calls of a comparison, wherever the program lets it be seeded."""
    packed = pickle.dumps(arguments)
    results = []
    for seed in range(count):
        random.seed(seed)
        results.append(function(*pickle.loads(packed)))
    return results


def is_damage(value: Any) -> bool:
    return isinstance(value, (int, float)) and not isinstance(value, bool) and 0 <= value < math.inf


def holds(name: str, first: list[Any], second: list[Any]) -> bool:
    if name == "varies":
        return len(set(first)) > 1
    gaps = [a - b for a, b in zip(first, second)]
    if name == "number" or not any(gaps):
        return name != "more"
    # Only a gap beyond what luck explains counts as one.
    mean = statistics.fmean(gaps)
    luck = math.sqrt(statistics.fmean((gap - mean) ** 2 for gap in gaps) / len(gaps))
    return mean > 3 * luck if name == "more" else abs(mean) <= 4 * luck


def property_case(number: int, name: str, words: str, arguments: list[Any], other: list[Any]) -> Case:
    def judge(function: Function) -> Optional[str]:
        for count in (60, 3000):
            first = damages(function, arguments, count)
            second = damages(function, other, count) if other else []
            for value in first + second:
                if not is_damage(value):
                    return repr(value)
            if holds(name, first, second):
                return None
        return f"@means {statistics.fmean(first):.1f} {statistics.fmean(second):.1f}" if other else repr(first[:5])

    return Case(number, arguments, words, judge)


def damage_readings(cases: list[Any]) -> list[Reading]:
    return [[property_case(number, *case) for number, case in enumerate(cases, 1)]]


CASES: dict[str, list[Any]] = {}  # @CASES@

if __name__ == "__main__":
    main(CASES, {"danho_ataque": damage_readings})
