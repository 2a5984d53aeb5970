"""Read a lesson that is given in Python, as a dictionary with a lesson file's keys."""

import os
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from types import FunctionType

from fujiwidgets.engine.hooks import Rule, fresh_copy
from fujiwidgets.engine.house_rules import is_own_rule
from fujiwidgets.engine.moves import WrittenMove
from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.inputs.files import DEEPEST_NESTING, HUGE_NUMBER, LARGEST_FILE, TOO_DEEP, read_file
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.own_code import instance_of
from fujiwidgets.lessons.experiments import measures_of
from fujiwidgets.lessons.files.reader import read_head, read_tables, units
from fujiwidgets.lessons.files.step_reader import peek
from fujiwidgets.lessons.lesson import ACROSS_GAMES, Lesson
from fujiwidgets.spec.game_spec import AnySpec

MOST_VALUES = 100_000
_LONGEST_NUMBER_IN_BITS = 200
_TOO_LARGE = (
    f"The lesson is too large. The limits are {MOST_VALUES:,} values and {LARGEST_FILE:,} characters."
)
_NOT_DATA = (
    "{value} cannot be part of a lesson. Use text, numbers, lists and dictionaries, "
    "and in 'rules' a subclass of fw.Rule."
)


def read_dictionary(given: Mapping[str, object]) -> Lesson:
    """Read a lesson and play its steps through, or raise InputError with the place. It keeps a copy."""
    head = read_head(_Copier().table(given), required=("title",))
    steps = [head["step"]] if isinstance(head.get("step"), dict) else head.get("step")
    if not isinstance(steps, list) or not steps:
        raise InputError("A lesson needs at least one step. Give 'step' a list, with a dictionary for each.")
    for number, step in enumerate(steps, start=1):
        if not isinstance(step, dict):
            raise InputError(f"step {number}: A step must be a dictionary, not {quoted(step)}.")
    head["step"] = steps
    return read_tables(head if "game" in head else _with_its_game(head), None)


class _Copier:
    """Copies Python's values as the plain data that a lesson file would give, within a file's limits."""

    def __init__(self) -> None:
        self._values = self._characters = 0
        self._holders: list[object] = []

    def table(self, given: Mapping[str, object]) -> Json:
        copied = self._copy(given)
        assert isinstance(copied, dict), "a mapping is copied as a dictionary"
        return copied

    def _copy(self, value: object, is_steps: bool = False) -> object:
        self._values += 1
        value = _single(value)
        self._characters += len(value) if isinstance(value, str) else 0
        if self._values > MOST_VALUES or self._characters > LARGEST_FILE:
            raise InputError(_TOO_LARGE)
        if value is None or isinstance(value, str | int | float) or is_own_rule(value):
            return value
        if isinstance(value, type | bytes | bytearray) or not isinstance(value, Iterable):
            raise InputError(_NOT_DATA.format(value=quoted(value)))
        if any(value is holder for holder in self._holders):
            raise InputError("It contains itself.")
        if len(self._holders) >= DEEPEST_NESTING:
            raise InputError(TOO_DEEP)
        self._holders.append(value)
        copied = self._entries(value) if isinstance(value, Mapping) else self._items(value, is_steps)
        self._holders.pop()
        return copied

    def _entries(self, given: Mapping[object, object]) -> Json:
        table: Json = {}
        for key, entry in given.items():
            if not isinstance(plain := self._copy(key), str | int | float):
                raise InputError(f"A key must be text or a number, not {quoted(key)}.")
            name = str(plain).lower() if isinstance(plain, bool) else str(plain)
            if name in table:
                raise InputError(f"The key {quoted(name)} is given twice.")
            if entry is None and not any(name in spec.may_be_none for spec in specs().values()):
                continue
            if len(self._holders) == 1 and name.lower() == "step":
                table[name] = self._copy(entry, is_steps=True)
            else:
                with within(quoted(name)):
                    table[name] = self._copy(entry)
        return table

    def _items(self, given: Iterable[object], is_steps: bool) -> list[object]:
        if not is_steps:
            items = [*map(self._copy, given)]
            # A set's order can change from one run to the next, and a step's id must not.
            return sorted(items, key=str) if isinstance(given, set | frozenset) else items
        steps = []
        for number, step in enumerate(given, start=1):
            with within(f"step {number}"):
                steps.append(self._copy(step))
        return steps


def _single(given: object) -> object:
    """Return what a file would have for one of Python's single values, and anything else as it is."""
    if isinstance(given, type):
        if issubclass(given, Rule):
            instance_of(given)
        return next((name for name, spec in specs().items() if spec.game is given), given)
    match value := values.unboxed(given):
        case int() | Fraction() if max(map(abs, value.as_integer_ratio())) >> _LONGEST_NUMBER_IN_BITS:
            raise InputError(HUGE_NUMBER)
        case bool():
            return value
        case int() | Fraction(denominator=1):
            return int(value)
        case str() | Fraction() | Decimal() | WrittenMove():
            return str(value)
        case FunctionType(__module__="fujiwidgets.bots"):
            return value.__name__
        case Rule():
            return fresh_copy(value)
        case os.PathLike():
            with within(os.fspath(value)[:300]):
                return f"{read_file(Path(value))}\n"
    return value


def _with_its_game(head: Json) -> Json:
    """Fill in the game that the steps name, or else the only one that has their questions and options."""
    first, *others = steps = head["step"]
    if named := {values.spelled(peek(step, "game"), specs()) for step in steps} - {None}:
        return head | {"game": named.pop() if len(named) == 1 else ACROSS_GAMES}
    if "position" not in head and not any(
        peek(step, key) for step in steps for key in ("position", "measure")
    ):
        # No board is shown, but every step belongs to some game.
        return head | {"game": ACROSS_GAMES, "step": [{"game": units()[0], **first}, *others]}
    fitting = [name for name, spec in specs().items() if all(_fits(it, spec) for it in (head, *steps))]
    if len(fitting) != 1:
        raise InputError(f"The key 'game' is missing. Choose from: {', '.join(units())}.")
    return head | {"game": fitting[0]}


def _fits(table: Json, spec: AnySpec) -> bool:
    known: dict[str, Iterable[str]] = {
        "position": spec.options,
        "goal": spec.teaching.goals,
        "ask": spec.teaching.questions,
        "measure": measures_of(spec),
    }
    used = {key: peek(table, key, {}) for key in known}
    return all(
        values.spelled(name, [*known[key]])
        for key, entry in used.items()
        for name in (entry if isinstance(entry, dict) else [entry])
    )
