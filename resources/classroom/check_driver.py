# Tests for one sheet, written by Playbench. They need only Python 3.9 or later:
#
#     python3 THIS_FILE.py PROGRAM.py [FUNCTION=other_name ...]
#
# Each line of the report has, between tabs: the status, the function, the cases passed, the cases in all, and then
# the first case that went wrong: its number, the call, what was expected and what came.
# The exit status is 1 unless all pass. This file runs the program as it is, with no sandbox.
import __future__
import ast
import io
import os
import subprocess
import sys
import threading
import time
import traceback
import types
import unicodedata
from typing import Any, Callable, NamedTuple, Optional

SECONDS_PER_CASE = 3
SECONDS_PER_FUNCTION = 30
MOST_OUTPUT = 1_000_000

Function = Callable[..., Any]


class Case(NamedTuple):
    number: int
    arguments: list[Any]
    expected: str
    # Calls the function, and says what came if that is wrong.
    judge: Callable[[Function], Optional[str]]


# The cases under one way of reading the sheet. A function must pass all those of any one.
Reading = list[Case]


class TooMuchOutput(BaseException):
    pass


class Screen(io.StringIO):
    """What the program prints."""

    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_OUTPUT:
            raise TooMuchOutput
        return super().write(text)

    def reconfigure(self, **_: Any) -> None:
        pass


def folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def spelling(name: str) -> str:
    return folded(name).replace("_", "")


def arity(function: Function) -> int:
    return function.__code__.co_argcount if isinstance(function, types.FunctionType) else -1


def mentions(node: ast.AST) -> set[str]:
    return {spelling(part.id) for part in ast.walk(node) if isinstance(part, ast.Name)}


def makes_a_call(node: ast.AST) -> bool:
    if isinstance(node, (ast.Lambda, ast.FunctionDef, ast.ClassDef)):
        return False
    return isinstance(node, ast.Call) or any(map(makes_a_call, ast.iter_child_nodes(node)))


def definitions(path: str, checked: list[str]) -> list[types.CodeType]:
    """The program's statements, less its own main: whatever asks for input, or tries out a checked function."""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        body = ast.parse(file.read(), path).body
    named = [(spelling(s.name), mentions(s)) for s in body if isinstance(s, (ast.FunctionDef, ast.ClassDef))]
    in_main = {"input", *map(spelling, checked)}
    for _ in named:
        in_main |= {name for name, uses in named if uses & in_main}
    kept = [s for s in body if not isinstance(s, ast.While) and not (makes_a_call(s) and mentions(s) & in_main)]
    return [compile(ast.Module([s], []), path, "exec", __future__.annotations.compiler_flag) for s in kept]


def load(statements: list[types.CodeType], name: str) -> tuple[Optional[Function], list[BaseException]]:
    """Afresh for each case, so that none sees what another left behind. Also gives what went wrong on the way."""
    module = sys.modules["student"] = types.ModuleType("student")
    mishaps: list[BaseException] = []
    for statement in statements:
        try:
            sys.stdout = Screen()
            exec(statement, vars(module))
        except BaseException as error:
            mishaps.append(error)
    sys.stdout = Screen()
    found = [v for k, v in vars(module).items() if callable(v) and spelling(k) == spelling(name)]
    exact = vars(module).get(name)
    return exact if callable(exact) else next(iter(found), None), mishaps


def describe(error: BaseException, path: str) -> str:
    if isinstance(error, TooMuchOutput):
        return "@flood"
    if isinstance(error, SyntaxError):
        return f"{path}:{error.lineno}: {type(error).__name__}: {error.msg}"
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
    return (f"{path}:{lines[-1]}: " if lines else "") + f"{type(error).__name__}: {error}"


class Checker:
    """Checks one function, in a process of its own."""

    def __init__(self, function: str, name: str, path: str, readings: list[Reading]) -> None:
        self.function, self.name, self.path, self.readings = function, name, path, readings
        self.out = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
        self.case: Optional[Case] = None
        self.passed = 0
        self.total = len(readings[0])
        self.began = time.monotonic()

    def line(self, status: str, got: str = "") -> str:
        case = self.case
        call = f"{self.name}({', '.join(map(repr, case.arguments))})" if case else ""
        fields = [status, self.function, self.passed, self.total, case.number if case else 0, call]
        fields += [case.expected if case else "", got[:2000]]
        return "\t".join(str(f).replace("\\", "\\\\").replace("\n", "\\n").replace("\t", " ") for f in fields)

    def finish(self, line: str) -> None:
        print(line, file=self.out, flush=True)
        os._exit(0)

    def watch(self) -> None:
        while time.monotonic() - self.began < SECONDS_PER_CASE:
            time.sleep(0.1)
        self.finish(self.line("timeout"))

    def attempt(self, statements: list[types.CodeType], case: Case) -> Optional[tuple[str, str]]:
        self.began = time.monotonic()
        function, mishaps = load(statements, self.name)
        if function is None:
            self.finish(self.line("missing"))
            return None
        self.case = case
        try:
            got = case.judge(function)
            return None if got is None else ("fail", got)
        except BaseException as error:
            causes = mishaps[:1] if isinstance(error, NameError) else []
            return "error", "\n".join(describe(each, self.path) for each in [*causes, error])

    def check(self, checked: list[str]) -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.path.insert(0, os.path.dirname(os.path.abspath(self.path)))
        try:
            statements = definitions(self.path, checked)
        except (SyntaxError, ValueError, OSError) as error:
            return self.finish(self.line("error", describe(error, self.path)))
        threading.Thread(target=self.watch, daemon=True).start()
        best = (-1, "")
        started = time.monotonic()
        for reading in self.readings:
            self.passed, self.total = 0, len(reading)
            first: Optional[tuple[Case, tuple[str, str]]] = None
            for case in reading:
                if first and time.monotonic() - started > 5:
                    break
                fault = self.attempt(statements, case)
                self.passed += fault is None
                first = first or (fault and (case, fault))
            self.case = first[0] if first else None
            if first is None:
                return self.finish(self.line("pass"))
            # Another reading than the usual one must explain more than a few cases, which chance could.
            if self.passed > best[0] and (best[0] < 0 or self.passed * 5 > self.total):
                best = (self.passed, self.line(*first[1]))
        self.finish(best[1])


def main(cases: dict[str, list[Any]], readers: dict[str, Callable[[list[Any]], list[Reading]]]) -> None:
    if len(sys.argv) < 2:
        sys.exit(f"Usage: python3 {sys.argv[0]} PROGRAM.py [FUNCTION=NAME ...]")
    given = dict(argument.split("=", 1) for argument in sys.argv[2:])
    names = {function: given.get(function, function) for function in cases}
    if only := given.get("only"):
        Checker(only, names[only], sys.argv[1], readers[only](cases[only])).check(list(names.values()))
    all_pass = True
    for function in cases:
        status, line = "error", b""
        try:
            line = subprocess.run(
                [sys.executable, "-I", "-B", *sys.argv, f"only={function}"], timeout=SECONDS_PER_FUNCTION,
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout
        except subprocess.TimeoutExpired:
            status = "timeout"
        sys.stdout.buffer.write(line or f"{status}\t{function}\t0\t{len(cases[function])}\t0\t\t\t\n".encode())
        sys.stdout.flush()
        all_pass &= line.startswith(b"pass")
    sys.exit(0 if all_pass else 1)
