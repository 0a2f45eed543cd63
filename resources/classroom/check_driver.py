import ast
import os
import random
import subprocess
import sys
import time
from typing import Any, Callable, NamedTuple, Optional

from check_loader import Console, Function, OutOfTime, Program, Stop, TooMuchInput, TooMuchOutput, needs_newer_python

# Of the processor's time, except the last, which is for a program that waits for something.
SECONDS_PER_CASE = 6
SECONDS_PER_FUNCTION = 12
SLOW_CASE = 0.3
SECONDS_OF_WAITING = 120


class Case(NamedTuple):
    number: int
    arguments: list[Any]
    expected: str
    # Calls the function, and says what came if that is wrong.
    judge: Callable[[Function], Optional[str]]
    call: str = ""


# The cases under one way of reading the sheet. A function must pass all those of any one.
Reading = list[Case]
# Each case's number and data.
Numbered = list[tuple[int, Any]]


class Item(NamedTuple):
    readings: Callable[[Numbered], list[Reading]]
    # A case's data as a model solution would have it. It raises an exception if the model has no answer.
    answer: Callable[[Function, Any], Any]
    # For that data.
    model_readings: Callable[[Numbered], list[Reading]]


class Unjudged(Exception):
    """Nothing can be said of the function until a teacher has looked at it."""


class Outcome(NamedTuple):
    passed: int
    total: int
    status: str = "pass"
    case: Optional[Case] = None
    got: str = ""


def as_lists(value: Any) -> Any:
    """Tuples are as good as lists, and 0.1 + 0.2 as 0.3."""
    if isinstance(value, dict):
        return {key: as_lists(item) for key, item in value.items()}
    if isinstance(value, float):
        return round(value, 9)
    return [as_lists(item) for item in value] if isinstance(value, (list, tuple)) else value


def result_of(function: Function, call: str, seed: int = 0) -> Any:
    """What one of the teacher's calls returns or, failing that, the words that it prints."""
    random.seed(seed)
    console = Console()
    try:
        value = eval(call, {**vars(sys.modules["student"]), call.split("(")[0].strip(): function})
    except NameError as error:
        if error.__traceback__ and error.__traceback__.tb_next and not error.__traceback__.tb_next.tb_next:
            raise Unjudged(f"@unfit {error}") from error
        raise
    return " ".join(console.getvalue().split()) or None if value is None else as_lists(value)


def call_answer(function: Function, call: str) -> Any:
    results = [result_of(function, call, seed) for seed in range(4)]
    if any(result != results[0] for result in results):
        raise ValueError("It is partly random.")
    return [call, results[0]]


def call_case(number: int, call: str, expected: Any) -> Case:
    def judge(function: Function) -> Optional[str]:
        got = result_of(function, call)
        return None if got == expected else repr(got)

    return Case(number, [], repr(expected), judge, call)


def call_readings(cases: Numbered) -> list[Reading]:
    return [[call_case(number, *data) for number, data in cases]]


def escaped(fields: list[Any]) -> str:
    return "\t".join(str(f).replace("\\", "\\\\").replace("\n", "\\n").replace("\t", " ") for f in fields)


def rows_of(path: Optional[str]) -> list[list[str]]:
    if not path:
        return []
    with open(path, encoding="utf-8") as file:
        return [["\\".join(part.replace("\\n", "\n") for part in field.split("\\\\")) for field in line.split("\t")]
                for line in file.read().split("\n") if line]


def reason_for(error: BaseException) -> str:
    """The mark of what is no fault of the program's, if the error is such."""
    if needs_newer_python(error):
        return "@newer "
    if isinstance(error, ModuleNotFoundError):
        return "@library "
    return "@file " if isinstance(error, FileNotFoundError) else ""


class Checker:
    """Checks one function, in a process of its own."""

    def __init__(self, path: str, name: str) -> None:
        self.out = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        self.name = name
        self.program = Program(path)

    def say(self, *fields: Any) -> None:
        print(escaped(list(fields)), file=self.out, flush=True)

    def call(self, use: Callable[[Function], Any]) -> Any:
        self.program.load()
        return self.program.watchdog.run(SECONDS_PER_CASE, lambda: use(self.program.function(self.name) or print))

    def fault_of(self, error: BaseException) -> tuple[str, str]:
        if isinstance(error, Unjudged):
            return "review", str(error)
        if isinstance(error, TooMuchInput):
            return "review", "@input"
        if isinstance(error, Stop):
            return ("error", "@flood") if isinstance(error, TooMuchOutput) else ("timeout", "")
        reason = reason_for(error)
        return "review" if reason else "error", reason + self.program.describe(error)

    def read(self, reading: Reading) -> Outcome:
        began = time.process_time()
        passed, was_slow = 0, False
        first: Optional[tuple[str, Case, str]] = None
        for case in reading:
            before = time.process_time()
            # Once there is a fault to show, the count of passes is not worth a long wait.
            if before - began > (2 if first else SECONDS_PER_FUNCTION):
                first = first or ("review", case, "@slow")
                break
            try:
                got = self.call(case.judge)
                status = "pass" if got is None else "fail"
            except BaseException as error:
                status, got = ("review", "@slow") if was_slow and isinstance(error, OutOfTime) else self.fault_of(error)
            was_slow = was_slow or time.process_time() - before > SLOW_CASE
            passed += status == "pass"
            first = first or (None if status == "pass" else (status, case, got))
        return Outcome(passed, len(reading), *first or ("pass", None, ""))

    def best_of(self, readings: list[Reading]) -> Outcome:
        best = self.read(readings[0])
        for reading in readings[1:]:
            if best.status == "pass" or best.status == "timeout" or best.got == "@slow":
                break
            other = self.read(reading)
            # Another reading than the usual one must explain more than a few cases, which chance could.
            if other.status == "pass" or (other.passed > best.passed and other.passed * 5 > other.total):
                best = other
        return best

    def check(self, readings: Callable[[], list[Reading]], count: int, checked: list[str]) -> Outcome:
        if self.program.function(self.name) is None:
            return Outcome(0, count, "missing")
        outcome = self.best_of(readings())
        if outcome.status in ("fail", "error") and self.program.drop_own_trials(checked):
            second = self.best_of(readings())
            outcome = second if second.status == "pass" else outcome
        if outcome.status in ("fail", "error") and any(isinstance(slip, OutOfTime) for slip in self.program.slips):
            return outcome._replace(status="review", got="@slow")
        return outcome

    def report(self, function: str, outcome: Outcome) -> None:
        # A main that asks for a number gets none, so what it then raises only matters if a function misses it.
        for slip in self.program.slips:
            is_in_source = isinstance(slip, SyntaxError) and slip.filename != "<string>"
            is_own = is_in_source or isinstance(slip, ImportError) or "NameError" in outcome.got
            if is_own and not isinstance(slip, (Stop, SystemExit)):
                self.say("slip", self.program.line_of(slip), reason_for(slip) + self.program.describe(slip))
        case = outcome.case
        call = case and (case.call or f"{self.name}({', '.join(map(repr, case.arguments))})")
        self.say(outcome.status, function, outcome.passed, outcome.total, case.number if case else 0, call or "",
                 case.expected if case else "", outcome.got[:2000])

    def record(self, function: str, item: Item, cases: Numbered) -> None:
        timeouts = 0
        for number, data in cases:
            if self.program.function(self.name) is None or timeouts == 3:
                return
            try:
                answer = repr(self.call(lambda model: item.answer(model, data)))
                ast.literal_eval(answer)
                self.say("answer", function, number, answer)
            except BaseException as error:
                timeouts += isinstance(error, OutOfTime)


def cases_for(own: dict[str, list[Any]], options: dict[str, str]) -> dict[str, Numbered]:
    """The sheet's cases, and under "name+" the teacher's calls. With a model, they expect what it answered."""
    groups = dict(own)
    for function, call in rows_of(options.get("--calls")):
        groups.setdefault(function + "+", []).append(call)
    cases = {function: list(enumerate(data, 1)) for function, data in groups.items()}
    if "--model" in options:
        rows = rows_of(options["--model"])
        cases = {f: [(int(row[2]), ast.literal_eval(row[3])) for row in rows if row[1] == f] for f in cases}
    return {f: data for f, data in cases.items() if f in options.get("--only", f).split(",")}


def check_one(function: str, item: Item, cases: Numbered, names: dict[str, str], options: dict[str, str]) -> None:
    if sys.platform != "win32":
        # For a loop inside the interpreter itself, which the watchdog cannot interrupt.
        import resource
        resource.setrlimit(resource.RLIMIT_CPU, (40, 41))
    checker = Checker(sys.argv[1], names[function])
    if "--answers" in options:
        checker.record(function, item, cases)
    else:
        readings = item.model_readings if "--model" in options else item.readings
        checker.report(function, checker.check(lambda: readings(cases), len(cases), list(names.values())))
    os._exit(0)


def lines_of(function: str, count: int) -> list[str]:
    try:
        child = subprocess.run(
            [sys.executable, "-I", "-B", *sys.argv, f"--one={function}"], timeout=SECONDS_OF_WAITING,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        out_of_time = -24
        status, got = ("timeout", "") if child.returncode == out_of_time else ("review", "@crash")
        lines = child.stdout.decode(errors="replace").split("\n")[:-1]
    except subprocess.TimeoutExpired:
        status, got, lines = "review", "@waits", []
    return lines or [escaped([status, function, 0, count, 0, "", "", got])]


def main(own: dict[str, list[Any]], items: dict[str, Item]) -> None:
    if len(sys.argv) < 2:
        sys.exit(f"Usage: python3 {sys.argv[0]} PROGRAM.py [FUNCTION=NAME ...]")
    options = dict(argument.split("=", 1) for argument in sys.argv[2:])
    cases = cases_for(own, options)
    names = {function: options.get(function.rstrip("+"), function.rstrip("+")) for function in [*own, *cases]}
    if one := options.get("--one"):
        check_one(one, items.get(one, Item(call_readings, call_answer, call_readings)), cases[one], names, options)
    all_pass = True
    for function, data in cases.items():
        for line in lines_of(function, len(data)):
            is_slip = line.startswith("slip\t")
            stream = sys.stderr if is_slip and "--notes" not in options else sys.stdout
            stream.buffer.write(line.encode() + b"\n")
            stream.flush()
            all_pass &= is_slip or line.startswith("pass\t")
    sys.exit(0 if all_pass else 1)
