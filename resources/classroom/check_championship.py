import copy
import re
import sys
from typing import Any, Callable, Optional, Union

from check_driver import Case, Item, Numbered, Reading, main
from check_loader import Console, Function, arity, folded

EXAM_RACES = 19

# What a program prints is read as a row of fields: the roster's names, and numbers. Labels and layout are its own.
Field = Union[str, float]


def printed_by(function: Function, arguments: list[Any]) -> str:
    console = Console()
    given = copy.deepcopy(arguments)
    if arity(function) == 0:
        # The exam does not say that the two tables are parameters.
        for name, table in zip(["pilotos", "carreras"], given):
            vars(sys.modules["student"]).update(dict.fromkeys([name, name.title(), name.upper()], table))
        given = []
    function(*given)
    return re.sub(r"\x1b\[[\d;]*m", "", console.getvalue())


def names_of(driver: list[Any]) -> list[Field]:
    """The surname, name, team and country."""
    return [folded(name).strip() for name in driver[1:]]


def readings_of_text(output: str, drivers: list[Any]) -> list[list[Field]]:
    """Two rows of fields, since "12,5" may be one number or two."""
    names = sorted({str(name) for driver in drivers for name in names_of(driver) if name}, key=len, reverse=True)
    words = rf"(?<![^\W\d_])({'|'.join(map(re.escape, names))})(?![^\W\d_])"
    sign = r"(?:(?<![^\s:(\[,=|])-)?"
    return [[name or round(float(number.replace(",", ".")), 2)
             for name, number in re.findall(rf"{words}|({sign}\d+(?:{point}\d+)?)", folded(output))]
            for point in (r"\.", "[.,]")]


def holds_all(fields: list[Field], wanted: list[Field]) -> bool:
    return all(fields.count(field) >= wanted.count(field) for field in wanted if field != "")


def records_of(fields: list[Field], drivers: list[Any], lead: int) -> list[list[list[Field]]]:
    """What is said of each driver, each time, if every record starts `lead` fields before its surname."""
    surnames = [names_of(driver)[0] for driver in drivers]
    places = [place for place, field in enumerate(fields) if field in surnames]
    ends = [max(0, place - lead) for place in places[1:]] + [len(fields)]
    return [[fields[max(0, place - lead):end] for place, end in zip(places, ends) if fields[place] == surname]
            for surname in surnames]


def mislabels(output: str, points: list[float]) -> bool:
    """Whether each driver has a "Puntos: 7" that is some other field."""
    labelled = re.findall(r"(?:puntos|puntaje|points|pts) *[:=] *(\d+)", folded(output))
    return len(labelled) == len(points) and sorted(map(int, labelled)) != sorted(map(int, points))


def points_case(number: int, drivers: list[Any], races: list[Any], points: list[float]) -> Case:
    wanted = [[driver[0], *names_of(driver), round(total, 2)] for driver, total in zip(drivers, points)]

    def judge(function: Function) -> Optional[str]:
        output = printed_by(function, [drivers, races])
        is_right = any(
            all(any(holds_all(record, row) for record in records)
                for records, row in zip(records_of(fields, drivers, lead), wanted))
            for fields in readings_of_text(output, drivers) for lead in range(7))
        return None if is_right and not mislabels(output, points) else output.strip() or "@silent"

    expected = "\n".join(f"{d[0]} {d[2]} {d[1]} {d[3]} {d[4]} {p:g}" for d, p in zip(drivers, points))
    return Case(number, [drivers, races], expected, judge)


def points_of_model(model: Function, data: Any) -> Any:
    drivers, races, _ = data
    fields = readings_of_text(printed_by(model, [drivers, races]), drivers)[0]
    for lead in range(7):
        points = []
        for driver, records in zip(drivers, records_of(fields, drivers, lead)):
            if records and holds_all(records[-1], [driver[0], *names_of(driver)]):
                records[-1].remove(driver[0])
                points += [field for field in records[-1] if isinstance(field, float)][:1]
        if len(points) == len(drivers):
            return [drivers, races, points]
    raise ValueError("The model does not print every field.")


def stands_out(winner: Field, named: list[Field]) -> bool:
    """Among those that are named, the winner must be named most often or, as in a sorted table, first."""
    return not named or max(named, key=named.count) == winner


def names_champions(fields: list[Field], drivers: list[Any], winners: list[Any]) -> bool:
    index, points, team, total = winners[0], round(winners[1], 2), folded(winners[2]).strip(), round(winners[3], 2)
    champion = names_of(drivers[index])
    teams_of = {names_of(driver)[0]: names_of(driver)[2] for driver in drivers}
    if not stands_out(champion[0], [field for field in fields if field in teams_of]):
        return False

    # A team that only follows its drivers' names is not being called the winner.
    teams = [field for field in fields if field in teams_of.values()]
    for field in fields:
        if field in teams_of and teams_of[field] in teams:
            teams.remove(teams_of[field])
    if team != champion[2] and not stands_out(team, teams):
        return False

    # The team stands beside its total, and apart from those two, the champion's fields stand together.
    for start in range(len(fields) - 1):
        for end in (start + 2, start + 3):
            run = fields[start:end]
            if holds_all(run, [team, total]) and sum(isinstance(field, str) for field in run) == 1 and any(
                    holds_all(side[first:first + 7], [*champion, points])
                    for side in (fields[:start], fields[end:]) for first in range(len(side))):
                return True
    return False


def champions_case(number: int, drivers: list[Any], races: list[Any], winners: list[Any]) -> Case:
    index, points, team, total = winners
    _, surname, name, own_team, country = drivers[index]

    def judge(function: Function) -> Optional[str]:
        output = printed_by(function, [drivers, races])
        is_right = any(names_champions(fields, drivers, winners) for fields in readings_of_text(output, drivers))
        return None if is_right else output.strip() or "@silent"

    return Case(number, [drivers, races], f"{name} {surname} {own_team} {country} {points:g}\n{team} {total:g}", judge)


def champions_of_model(model: Function, data: Any) -> Any:
    """It must print one driver and one team, each with one number."""
    drivers, races, _ = data
    fields = readings_of_text(printed_by(model, [drivers, races]), drivers)[0]
    (index,) = (index for index, driver in enumerate(drivers) if names_of(driver)[0] in fields)
    numbers = [field for field in fields if isinstance(field, float)]
    if len(numbers) == 3:
        numbers.remove(drivers[index][0])
    (first, second) = numbers
    found = {(index, points, driver[3], total) for driver in drivers for points, total in (numbers, (second, first))}
    winners = [each for each in found if names_champions(fields, drivers, list(each))]
    # A team has at least its driver's points.
    winners.sort(key=lambda each: each[3])
    return [drivers, races, list(winners[-1])]


def item_of(make: Callable[..., Case], answer: Callable[[Function, Any], Any]) -> Item:
    def readings(cases: Numbered) -> list[Reading]:
        every = [make(number, *data) for number, data in cases]
        # The exam says how many races there are, so a program may count on that.
        return [every, [case for case in every if len(case.arguments[1]) == EXAM_RACES] or every]

    return Item(readings, answer, readings)


CASES: dict[str, list[Any]] = {}  # @CASES@

if __name__ == "__main__":
    main(CASES, {"puntos": item_of(points_case, points_of_model),
                 "campeones": item_of(champions_case, champions_of_model)})
