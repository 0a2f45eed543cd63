# Tests for one sheet, written by Playbench. They need only Python 3.9 or later:
#
#     python3 THIS_FILE.py PROGRAM.py [FUNCTION=other_name ...]
#
# Each line of the report has, between tabs: the status, the function, the cases passed, the cases in all, and then
# the first case that went wrong: its number, the call, what was expected and what came.
# The exit status is 1 unless all pass. This file runs the program as it is, with no sandbox.
import __future__
import _thread
import ast
import builtins
import io
import os
import re
import signal
import sys
import threading
import time
import traceback
import types
import unicodedata
from typing import Any, Callable, Optional

MOST_OUTPUT = 1_000_000
MOST_INPUTS = 20
SECONDS_PER_STATEMENT = 3

Function = Callable[..., Any]


class Stop(BaseException):
    """Ends what the program is doing. Its own handlers are not allowed to catch it."""


class TooMuchOutput(Stop):
    pass


class TooMuchInput(Stop):
    pass


class OutOfTime(Stop):
    pass


class Console(io.StringIO):
    """What the program prints. Its questions are answered with Enter, until it has clearly asked for something else."""

    def __init__(self) -> None:
        super().__init__()
        self.inputs = 0
        sys.stdout = self
        builtins.input = self.answer

    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_OUTPUT:
            raise TooMuchOutput
        return super().write(text)

    def reconfigure(self, **_: Any) -> None:
        pass

    def answer(self, prompt: object = "", /) -> str:
        self.inputs += 1
        if self.inputs > MOST_INPUTS:
            raise TooMuchInput
        return ""


class Watchdog:
    """Limits the processor's time, so that no verdict depends on what else the machine is doing."""

    def __init__(self) -> None:
        self.deadline: Optional[float] = None
        self.sleep = time.sleep
        signal.signal(signal.SIGINT, self.interrupt)
        threading.Thread(target=self.watch, daemon=True).start()

    def interrupt(self, *_: Any) -> None:
        if self.deadline is not None and time.process_time() > self.deadline:
            raise OutOfTime

    def watch(self) -> None:
        while True:
            self.sleep(0.1)
            if time.process_time() > (self.deadline or float("inf")):
                _thread.interrupt_main()

    def run(self, seconds: float, work: Callable[[], Any]) -> Any:
        self.deadline = time.process_time() + seconds
        try:
            return work()
        finally:
            self.deadline = None


def folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def spelling(name: str) -> str:
    return folded(name).replace("_", "")


def arity(function: Function) -> int:
    return function.__code__.co_argcount if isinstance(function, types.FunctionType) else -1


def needs_newer_python(error: BaseException) -> bool:
    """3.12 allows the same quotes inside an f-string, and has `type X = ...` and `def f[T]`."""
    if not isinstance(error, SyntaxError) or sys.version_info >= (3, 12):
        return False
    return "f-string" in error.msg or bool(re.search(
        r"""^\s*(type \w+.*=|(def|class) \w+\[)|\bf(["'])(?:(?!\3).)*\{[^}]*\3""", error.text or ""))


def without_definition(lines: list[str], line: int) -> list[str]:
    """Blanks the top-level statement that holds the line, which counts from 1."""
    starts = [n for n, text in enumerate(lines) if re.match(r"(?!(else|elif|except|finally)\b)[\w@]", text)]
    first = max([0] + [n for n in starts if n < line])
    end = min([len(lines)] + [n for n in starts if n >= line])
    return lines[:first] + [""] * (end - first) + lines[end:]


def mentions(node: ast.AST) -> set[str]:
    return {spelling(part.id) for part in ast.walk(node) if isinstance(part, ast.Name)}


def makes_a_call(node: ast.AST) -> bool:
    if isinstance(node, (ast.Lambda, ast.FunctionDef, ast.ClassDef)):
        return False
    return isinstance(node, ast.Call) or any(map(makes_a_call, ast.iter_child_nodes(node)))


class Program:
    """Runs a student's file as it is written, a statement at a time, so that one that goes wrong costs only itself."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.slips: list[BaseException] = []
        self.body = self.parse()
        self.file = os.path.abspath(path)
        self.watchdog = Watchdog()
        self.module = types.ModuleType("student")
        self.is_slow_to_load = False
        setattr(time, "sleep", lambda _: None)
        setattr(builtins, "PlaybenchStop", Stop)
        os.chdir(os.path.dirname(self.file))
        sys.path[:0] = [os.getcwd(), os.path.dirname(os.getcwd())]
        sys.argv = [self.file]
        self.statements = [(statement, self.compiled(statement)) for statement in self.body]
        self.load()

    def parse(self) -> list[ast.stmt]:
        with open(self.path, encoding="utf-8-sig", errors="replace") as file:
            lines = file.read().split("\n")
        for _ in range(30):
            try:
                compile("\n".join(lines), self.path, "exec")
                return ast.parse("\n".join(lines), self.path).body
            except SyntaxError as error:
                self.slips.append(error)
                before, lines = lines, without_definition(lines, error.lineno or 1)
                if lines == before:
                    break
        return []

    def compiled(self, statement: ast.stmt) -> types.CodeType:
        for node in ast.walk(statement):
            if isinstance(node, ast.Try) and node.handlers:
                node.handlers.insert(0, ast.ExceptHandler(ast.Name("PlaybenchStop", ast.Load()), None, [ast.Raise()]))
        module = ast.fix_missing_locations(ast.Module([statement], []))
        code: types.CodeType = compile(module, self.path, "exec", __future__.annotations.compiler_flag)
        return code

    def load(self) -> None:
        """Afresh for each case, so that none sees what another left behind. What failed once is not run again."""
        if self.is_slow_to_load:
            return
        began = time.process_time()
        self.module = sys.modules["student"] = types.ModuleType("student")
        self.module.__file__ = self.file
        for statement in list(self.statements):
            try:
                Console()
                self.watchdog.run(SECONDS_PER_STATEMENT, lambda: exec(statement[1], vars(self.module)))
            except BaseException as error:
                self.slips.append(error)
                self.statements.remove(statement)
                began = time.process_time()
        self.is_slow_to_load = time.process_time() - began > 0.05
        Console()

    def drop_own_trials(self, checked: list[str]) -> bool:
        """The program's own calls of a checked function may have left totals behind. False if it makes none."""
        named = [(spelling(s.name), mentions(s)) for s in self.body if isinstance(s, (ast.FunctionDef, ast.ClassDef))]
        trying = set(map(spelling, checked))
        for _ in named:
            trying |= {name for name, uses in named if uses & trying}
        before = len(self.statements)
        self.statements = [s for s in self.statements if not (makes_a_call(s[0]) and mentions(s[0]) & trying)]
        self.is_slow_to_load = False
        return len(self.statements) < before

    def function(self, name: str) -> Optional[Function]:
        names = [name] + [other for other in vars(self.module) if spelling(other) == spelling(name)]
        return next((found for found in map(vars(self.module).get, names) if callable(found)), None)

    def line_of(self, error: BaseException) -> int:
        if isinstance(error, SyntaxError) and error.filename == self.path:
            return error.lineno or 0
        frames = traceback.walk_tb(error.__traceback__)
        return ([0] + [line for frame, line in frames if frame.f_code.co_filename == self.path])[-1]

    def describe(self, error: BaseException) -> str:
        line = self.line_of(error)
        words = error.msg if isinstance(error, SyntaxError) and error.filename == self.path else error
        return (f"{self.path}:{line}: " if line else "") + f"{type(error).__name__}: {words}"
