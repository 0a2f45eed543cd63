import copy
import re
import sys
from typing import Any, Callable, Optional

from check_driver import Case, Function, Reading, Screen, arity, folded, main

EXAM_RACES = 19


def printed_by(function: Function, arguments: list[Any]) -> str:
    screen = sys.stdout = Screen()
    given = copy.deepcopy(arguments)
    if arity(function) == 0:
        # The exam does not say that the two tables are parameters.
        for name, table in zip(["pilotos", "carreras"], given):
            function.__globals__.update(dict.fromkeys([name, name.title(), name.upper()], table))
        given = []
    function(*given)
    return re.sub(r"\x1b\[[\d;]*m", "", screen.getvalue())


def places(name: str, text: str) -> list[int]:
    return [match.start() for match in re.finditer(rf"(?<![^\W\d]){re.escape(folded(name))}(?![^\W\d])", text)]


def stands_out(winner: str, mentions: dict[str, list[int]]) -> bool:
    """Among those that are named, the winner must be named most often or, as in a sorted table, first."""
    return min(mentions, key=lambda name: (-len(mentions[name]), mentions[name])) == winner


def holds_number(number: float, text: str) -> bool:
    readings = re.findall(r"(?<!\d)(?<!\d\.)\d+(?:\.\d+)?", text) + re.findall(r"\d+,\d\d?(?!\d)", text)
    return any(abs(float(reading.replace(",", ".")) - number) < 0.006 for reading in readings)


def passages(surnames: list[str], output: str) -> dict[str, list[str]]:
    """What is said of each driver: a line that names them, with the lines after it that name nobody."""
    found: dict[str, list[str]] = {surname: [] for surname in surnames}
    last = None
    for line in folded(output).splitlines():
        named = sorted((start, surname) for surname in surnames for start in places(surname, line)[:1])
        starts = [0] + [start for start, _ in named[1:]] + [len(line)]
        for index, (_, last) in enumerate(named):
            found[last].append(line[starts[index]:starts[index + 1]])
        if not named and last:
            found[last][-1] += "\n" + line
    return found


def points_case(number: int, drivers: list[Any], races: list[Any], points: list[float]) -> Case:
    def judge(function: Function) -> Optional[str]:
        output = printed_by(function, [drivers, races])
        said = passages([driver[1] for driver in drivers], output)
        is_right = all(any(holds_number(p, text) for text in said[d[1]]) for d, p in zip(drivers, points))
        return None if is_right else output.strip() or "@silent"

    expected = "\n".join(f"{d[0]} {d[2]} {d[1]} {d[3]} {d[4]} {p}" for d, p in zip(drivers, points))
    return Case(number, [drivers, races], expected, judge)


def champions_case(number: int, drivers: list[Any], races: list[Any], winners: list[Any]) -> Case:
    index, points, team, total = winners
    _, surname, name, own_team, country = drivers[index]

    def judge(function: Function) -> Optional[str]:
        output = printed_by(function, [drivers, races])
        text = folded(output)
        named = {driver[1]: places(driver[1], text) for driver in drivers}
        # A team that only follows its drivers' names is not being called the winner.
        teams = {d[3]: places(d[3], text)[sum(len(named[e[1]]) for e in drivers if e[3] == d[3]):] for d in drivers}
        is_right = (
            named[surname] and stands_out(surname, named) and holds_number(points, text) and holds_number(total, text)
            and places(team, text) and (team == own_team or not any(teams.values()) or stands_out(team, teams)))
        return None if is_right else output.strip() or "@silent"

    return Case(number, [drivers, races], f"{name} {surname} {own_team} {country} {points}\n{team} {total}", judge)


def readings_of(make: Callable[..., Case]) -> Callable[[list[Any]], list[Reading]]:
    def readings(cases: list[Any]) -> list[Reading]:
        every = [make(number, *case) for number, case in enumerate(cases, 1)]
        # The exam says how many races there are, so a program may count on that.
        return [every, [case for case in every if len(case.arguments[1]) == EXAM_RACES] or every]

    return readings


CASES: dict[str, list[Any]] = {}  # @CASES@

if __name__ == "__main__":
    main(CASES, {"puntos": readings_of(points_case), "campeones": readings_of(champions_case)})
