"""Read what a sweep varies, and name each value."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import prod
from typing import NamedTuple

from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.house_rules import entries_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, name_of, quoted, within
from fujiwidgets.lab.sweeps import wording
from fujiwidgets.lab.wording import told_apart
from fujiwidgets.spec.game_spec import AnySpec

MOST_SETTINGS = 1000
BOTS = "bots"
"""It is not one of a game's options, but may be swept like one."""

_LONGEST_NAME = 200
_MOST_ENTRIES = 10_000


class Value(NamedTuple):
    """One value to try."""

    given: object
    label: str | int | float
    """What stands for it in a table: a number or a flag as it is, and anything else as text."""


Setting = dict[str, Value]
"""One value of each option that is swept."""


def read_swept(spec: AnySpec, over: object, fixed: Mapping[str, object]) -> dict[str, list[Value]]:
    """Check a user's table of values to try. `fixed` are the options that were given as keywords."""
    if not isinstance(over, Mapping) or not over:
        raise InputError(wording.NOT_A_TABLE.format(value=quoted(over)))
    swept = {}
    for option, tried in values.keyed(over, "option", [*spec.options, BOTS]).items():
        if option == "seed":
            raise InputError(wording.SWEPT_SEED)
        if option in fixed and option != "rules":
            raise InputError(wording.SWEPT_AND_FIXED.format(option=option))
        swept[option] = _read_values(spec, option, tried)
    if "rules" in swept and "rules" in fixed and (always := entries_of(fixed["rules"])):
        swept["rules"] = [_added_to(always, value) for value in swept["rules"]]
    if (count := prod(map(len, swept.values()))) > MOST_SETTINGS:
        raise InputError(wording.TOO_MANY_SETTINGS.format(count=count, most=MOST_SETTINGS))
    return swept


def described(setting: Setting) -> str:
    """Return a setting as a message names it. A recipe's sentence is whole, but a map's text is cut short."""
    return ", ".join(
        f"{option}={quoted(label) if len(str(label)) > _LONGEST_NAME else repr(label)}"
        for option, (_, label) in setting.items()
    )


def reusable(value: object, what: str) -> object:
    """Return a value that can be read once for each setting, as an iterator cannot."""
    return values.items(value, what, _MOST_ENTRIES) if isinstance(value, Iterator) else values.unboxed(value)


def _added_to(always: Sequence[object], rules: Value) -> Value:
    """Return a value of `rules` with the rules of every setting before its own."""
    with within(wording.AT_SETTING.format(setting=described({"rules": rules}))):
        own = entries_of(rules.given)
    return Value([*always, *own], wording.NO_MORE_RULES if rules.label == wording.NO_RULES else rules.label)


def _read_values(spec: AnySpec, option: str, tried: object) -> list[Value]:
    what = wording.VALUES_OF.format(option=option)
    if isinstance(tried, Mapping):
        named = values.items(tried.items(), what, MOST_SETTINGS)
        if named and _is_one_value(spec, option, tried):
            raise InputError(wording.ONE_VALUE.format(option=option, value=quoted(tried)))
        found = [Value(reusable(given, option), _read_name(name, option)) for name, given in named]
    else:
        several = tried if isinstance(values.unboxed(tried), Iterable) else [tried]
        listed = (reusable(given, option) for given in values.items(several, what, MOST_SETTINGS))
        found = [Value(given, _label(spec, option, given)) for given in listed]
    if not found:
        raise InputError(wording.NO_VALUES.format(option=option))
    return _told_apart(found)


def _is_one_value(spec: AnySpec, option: str, table: Mapping[object, object]) -> bool:
    """Whether a dictionary is itself a value of an option, such as a recipe, and does not name several."""
    if option == "rules":
        return any(isinstance(table.get(key), str) for key in ("when", "then"))
    if option == "deck":
        return all(values.as_whole(count) is not None for count in table.values())
    if option == BOTS:
        return False
    try:
        spec.game(**{option: table}, seed=0)
    except InputError:
        return False
    return True


def _read_name(name: object, option: str) -> str | int | float:
    name = values.unboxed(name)
    return name if isinstance(name, int | float) else values.text(name, f"A name in {option}", _LONGEST_NAME)


def _told_apart(found: Sequence[Value]) -> list[Value]:
    """Number the values whose texts are alike, as those of two lambdas are."""
    texts = told_apart([str(value.label) for value in found])
    return [
        Value(given, text if isinstance(label, str) else label)
        for (given, label), text in zip(found, texts, strict=True)
    ]


def _label(spec: AnySpec, option: str, given: object) -> str | int | float:
    if option == "rules":
        return _rules_label(spec, given)
    return given if isinstance(given, int | float) else _text(given)


def _rules_label(spec: AnySpec, rules: object) -> str:
    try:
        names = [
            spec.game(rules=[entry], seed=0).view(None).rules[0]
            if isinstance(entry, Mapping)
            else _text(entry)
            for entry in entries_of(rules)
        ]
    except InputError:
        # The setting's own check refuses it, and says in which setting it is.
        return quoted(rules)
    return " + ".join(names) or wording.NO_RULES


def _text(given: object) -> str:
    given = values.unboxed(given)
    if isinstance(given, str):
        return " ".join(given.split())
    if isinstance(given, list | tuple):
        return f"[{', '.join(map(_text, given))}]"
    if isinstance(given, Rule) and type(given).__repr__ is object.__repr__:
        # Objects of one class, such as Bonus(2) and Bonus(4), differ only in their attributes.
        notes = (f"{name.lstrip('_')}={_text(note)}" for name, note in vars(given).items())
        return f"{type(given).__name__}({', '.join(notes)})"
    if callable(given):
        return name_of(given)
    return type(given).__name__ if type(given).__repr__ is object.__repr__ else str(given)
