import copy
from typing import Any, Callable, Optional

from check_driver import Case, Item, Numbered, Reading, as_lists, main
from check_loader import Function, arity, folded

MOVES = {
    (-1, 0): {"arriba", "up", "norte", "north", "n", "u"},
    (1, 0): {"abajo", "down", "sur", "south", "s"},
    (0, -1): {"izquierda", "left", "oeste", "west", "izq", "l", "o", "w"},
    (0, 1): {"derecha", "right", "este", "east", "der", "r", "e"},
}


def call(function: Function, arguments: list[Any]) -> Any:
    """A position may be one parameter or two."""
    takes_pair = len(arguments) == 3 and arity(function) == 2
    return function(arguments[0], tuple(arguments[1:])) if takes_pair else function(*arguments)


def returning(number: int, arguments: list[Any], expected: Any) -> Case:
    def judge(function: Function) -> Optional[str]:
        got = call(function, copy.deepcopy(arguments))
        return None if as_lists(got) == expected else repr(got)

    return Case(number, arguments, repr(expected), judge)


def refusing(number: int, arguments: list[Any]) -> Case:
    """The sheet does not say how to refuse a bomb on a wall, so anything will do but a changed matrix."""

    def judge(function: Function) -> Optional[str]:
        matrix, i, j = copy.deepcopy(arguments)
        try:
            got = call(function, [matrix, i, j])
        except Exception as error:
            if isinstance(error, (LookupError, TypeError, NameError, AttributeError, RecursionError)):
                raise
            got = None
        result = as_lists(got) if isinstance(got, list) and got else matrix
        return None if result == arguments[0] else repr(result)

    return Case(number, arguments, repr(arguments[0]), judge)


def steering(number: int, matrix: Any, route: list[list[int]]) -> Case:
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(route, route[1:])]

    def judge(function: Function) -> Optional[str]:
        got = function(copy.deepcopy(matrix))
        fits = isinstance(got, (list, tuple)) and len(got) == len(moves)
        return None if fits and all(folded(str(word)) in MOVES[m] for word, m in zip(got, moves)) else repr(got)

    words = {(-1, 0): "arriba", (1, 0): "abajo", (0, -1): "izquierda", (0, 1): "derecha"}
    return Case(number, [matrix], repr([words[move] for move in moves]), judge)


# An order of 1 keeps row, column, and -1 makes it x, y.
def position_readings(cases: Numbered) -> list[Reading]:
    return [[returning(n, [matrix], cell[::order]) for n, (matrix, cell) in cases] for order in (-1, 1)]


def bomb_readings(cases: Numbered) -> list[Reading]:
    return [
        [
            returning(n, [matrix, *cell[::order]], after) if after else refusing(n, [matrix, *cell[::order]])
            for n, (matrix, cell, after) in cases
        ]
        for order in (1, -1)
    ]


def route_readings(cases: Numbered) -> list[Reading]:
    return [
        [returning(n, [matrix], [cell[::order] for cell in route[ends]]) for n, (matrix, route) in cases]
        for ends in (slice(None), slice(1, None), slice(1, -1), slice(None, -1))
        for order in (1, -1)
    ] + [[steering(n, matrix, route) for n, (matrix, route) in cases]]


def answer_of_model(model: Function, data: Any) -> Any:
    arguments = [data[0], *data[1]] if len(data) == 3 else [data[0]]
    given = copy.deepcopy(arguments)
    answer = as_lists(call(model, given))
    is_refused = len(data) == 3 and not data[2] and given == arguments and (not answer or answer == arguments[0])
    if answer is None and not is_refused:
        raise ValueError("The model returns nothing.")
    return [arguments, None if is_refused else answer, data]


def item_of(sheets_readings: Callable[[Numbered], list[Reading]]) -> Item:
    def model_readings(cases: Numbered) -> list[Reading]:
        """A model that follows the sheet leaves open what the sheet does. Any other must be matched exactly."""
        answers = {repr(given): answer for _, (given, answer, _) in cases}
        usual = sheets_readings([(n, data) for n, (_, _, data) in cases])
        if any(all(repr(case.arguments) in answers and case.judge(lambda *given: answers[repr(list(given))]) is None
                   for case in reading) for reading in usual):
            return usual
        return [[refusing(n, given) if answer is None else returning(n, given, answer)
                 for n, (given, answer, _) in cases]]

    return Item(sheets_readings, answer_of_model, model_readings)


CASES: dict[str, list[Any]] = {}  # @CASES@

if __name__ == "__main__":
    main(CASES, {"posicion": item_of(position_readings), "poner_bomba": item_of(bomb_readings),
                 "camino": item_of(route_readings)})
