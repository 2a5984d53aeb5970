"""A user's own rule, seen from outside: which one an error came from, and a digest that tells it apart."""

import ast
import dis
import inspect
import sys
import textwrap
import traceback
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager, suppress
from enum import Enum
from functools import partial
from numbers import Integral, Number
from types import CodeType, FunctionType, MethodType, ModuleType, SimpleNamespace

from fujiwidgets.engine.hooks import Rule
from fujiwidgets.inputs.documents import digest
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab import wording

_DEEPEST = 12


def failed_method(error: BaseException) -> str | None:
    """Return the method of a user's rule that an error came through, as "LuckySeven.flushed", or None."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        code = frame.f_code
        rule = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
        if isinstance(rule, Rule) and not str(frame.f_globals.get("__name__")).startswith("fujiwidgets."):
            return f"{type(rule).__name__}.{code.co_name}"
    return None


def cause_of(error: BaseException) -> str:
    """Return an error's kind and message, and the user's rule that raised it, if one did."""
    method = failed_method(error)
    return wording.raised(error) + (wording.IN_METHOD.format(method=method) if method else "")


@contextmanager
def rule_failures(place: str = "") -> Iterator[None]:
    """Turn whatever a user's rule raises into an InputError that names the rule, after any place."""
    try:
        yield
    except Exception as error:
        if isinstance(error, InputError) or not (method := failed_method(error)):
            raise
        cause = wording.METHOD_RAISED.format(method=method, error=wording.raised(error))
        raise InputError(f"{place}: {cause}" if place else cause) from error


def instance_of(entry: Rule | type[Rule]) -> Rule:
    """Return a user's rule as an object, or raise InputError if its class cannot make one unaided."""
    try:
        return entry() if isinstance(entry, type) else entry
    except Exception as error:  # The class is a user's own code.
        name = wording.name_of(entry)
        raise InputError(wording.CANNOT_MAKE_RULE.format(name=name, error=wording.raised(error))) from error


def rule_digest(entry: Rule | type[Rule]) -> str:
    """Return a digest of a rule's name, its code, its attributes and the variables that it reads.

    Comments, docstrings, layout and the place where it is defined make no difference. Nor does Python's
    version, if the source can be found. Learners' records hold these digests, so they must never change.
    """
    return digest(_Describer().describe(instance_of(entry), 0))


class _Describer:
    """Turns objects into JSON data that holds no address in memory, and no order that a hash decides."""

    def __init__(self) -> None:
        self._under_way: set[int] = set()

    def describe(self, value: object, depth: int) -> object:
        if value is None or isinstance(value, str | bytes | Number | range | Enum):
            # Python refuses to write a huge number in decimal.
            return hex(value) if isinstance(value, Integral) else str(value)
        if depth > _DEEPEST or id(value) in self._under_way:
            return type(value).__name__
        self._under_way.add(id(value))
        parts = [digest(self.describe(part, depth + 1)) for part in _parts_of(value)]
        self._under_way.remove(id(value))
        return sorted(parts) if isinstance(value, Set | Mapping) else parts


def _parts_of(value: object) -> list[object]:
    """Return what a value is made of, as far as that bears on what a rule does."""
    match value:
        case Mapping():
            return [*value.items()]
        case Sequence() | Set():
            return [*value]
        case FunctionType():
            return [_code_of(value), value.__defaults__, value.__kwdefaults__, _variables_of(value)]
        case CodeType():
            return [value.co_code, value.co_consts, value.co_names]
        case MethodType() | staticmethod() | classmethod():
            return [value.__func__]
        case property():
            return [value.fget]
        case partial():
            return [value.func, value.args, value.keywords]
        case type() if issubclass(value, Rule):
            return [
                value.__name__,
                *(_members(vars(kind)) for kind in value.__mro__[:-1] if kind is not Rule),
            ]
        case type() | ModuleType():
            return [value.__name__]
    if hasattr(value, "__array_interface__") and callable(as_list := getattr(value, "tolist", None)):
        return [as_list()]
    if callable(value) and not isinstance(value, Rule):
        return [getattr(value, "__wrapped__", None) or wording.name_of(value)]
    # What a logger or an open file holds changes from run to run.
    if type(value).__module__.partition(".")[0] in sys.stdlib_module_names - {SimpleNamespace.__module__}:
        return [type(value)]
    slots = (name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ()))
    held = {name: getattr(value, name, None) for name in slots} | getattr(value, "__dict__", {})
    return [type(value), _members(held)]


def _members(namespace: Mapping[str, object]) -> dict[str, object]:
    """Python adds other special names with each version. What `__init__` does shows in the attributes."""
    return {name: member for name, member in namespace.items() if not name.startswith("__")}


def _code_of(function: FunctionType) -> object:
    # A lambda's source is its whole line, which may hold others.
    if function.__code__.co_name != "<lambda>":
        with suppress(OSError, SyntaxError, IndexError):
            definition = ast.parse(textwrap.dedent(inspect.getsource(function.__code__))).body[0]
            if isinstance(definition, ast.FunctionDef):
                body = definition.body[ast.get_docstring(definition) is not None :]
                arguments = [*inspect.signature(function).parameters]
                return repr([arguments, [*map(_outline, body)]])
    code = function.__code__
    constants = [it for it in code.co_consts if it is not None and it != function.__doc__]
    return [code.co_code, constants, code.co_names]


def _outline(node: object) -> object:
    """Unlike `ast.dump`, leave out the empty fields, which newer Pythons have more of."""
    if isinstance(node, list):
        return [*map(_outline, node)]
    if not isinstance(node, ast.AST):
        return node
    fields = ((name, part) for name, part in ast.iter_fields(node) if part is not None and part != [])
    return [type(node).__name__, *((name, _outline(part)) for name, part in fields)]


def _variables_of(function: FunctionType) -> dict[str, object]:
    """Return what a function reads from outside itself. Another module's functions go by their names."""
    found = {name: function.__globals__.get(name) for name in _globals_read(function.__code__)}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # It has no value yet.
            found[name] = cell.cell_contents
    return {
        name: value.__name__
        if isinstance(value, FunctionType) and value.__globals__ is not function.__globals__
        else value
        for name, value in _members(found).items()
        if value is not None
    }


def _globals_read(code: CodeType) -> Iterator[str]:
    yield from (it.argval for it in dis.get_instructions(code) if it.opname == "LOAD_GLOBAL")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _globals_read(inner)
