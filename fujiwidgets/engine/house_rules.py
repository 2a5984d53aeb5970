"""Read the `rules` option, which holds a game's built-in rules by name and a user's own as objects.

A record holds only the name of a user's rule, so opening one never runs code.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from fujiwidgets.engine import speech
from fujiwidgets.engine.events import HOUSE_RULE, Event
from fujiwidgets.engine.hooks import AnswerCheck, HouseRule, Rule
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.values import Json

_OWN = "own"
_MOST_RULES = 100


class ChosenRules(NamedTuple):
    """The house rules that were chosen for a game."""

    names: list[str]
    """The built-in rules, in the game's order, whatever order they were given in."""
    own: list[HouseRule]
    """The user's own rules."""

    def for_record(self) -> list[str | dict[str, str]]:
        """Return the `rules` option as a record keeps it."""
        return [*self.names, *({_OWN: house.name} for house in self.own)]

    def as_house_rules(self, named: Mapping[str, Rule]) -> list[HouseRule]:
        """Return them all as `HouseRule`s, for a game whose built-in rules have no events of their own."""
        return [*(_house_rule(named[name], name) for name in self.names), *self.own]


@dataclass(frozen=True, slots=True, repr=False)
class HouseRuleApplied(Event):
    """The event that says that a house rule changed this move."""

    kind = HOUSE_RULE

    name: str
    says: str

    @property
    def rule(self) -> str:
        return self.name

    def tell(self, you: Seat | None) -> str:
        return speech.HOUSE_RULE.format(text=self.says)


def read_rules(rules: object, named: Mapping[str, Rule]) -> ChosenRules:
    """Check a `rules` option against a game's built-in rules, and return what it chooses."""
    names, own = set(), list[HouseRule]()
    for entry in _entries(rules):
        if rule := _as_rule(entry):
            own.append(_house_rule(rule, type(rule).__name__))
        elif isinstance(entry, str):
            names.add(values.one_of(entry, "house rule", named))
        else:
            raise InputError(f"A rule is a name or a subclass of fw.Rule, not {quoted(entry)}.")
    for house in own:
        if sum(other.name == house.name for other in own) > 1:
            raise InputError(f"Two rules are called {house.name}. Each needs a name of its own.")
    return ChosenRules([name for name in named if name in names], own)


def with_own_rules(options: Json, supplied: object) -> Json:
    """Return a record's options, with each user's rule that they name taken from those supplied."""
    if not isinstance(options.get("rules"), list):
        return options
    by_name = {type(rule).__name__: rule for rule in map(_as_rule, _entries(supplied)) if rule}

    def found(entry: object) -> object:
        if not isinstance(entry, dict):
            return entry
        name = values.text(values.keyed(entry, "key", [_OWN], required=[_OWN])[_OWN], "A rule's name", 100)
        if name not in by_name:
            raise InputError(
                f"This game needs its author's own rule {quoted(name)}, and a record holds no code. "
                "Define that rule in Python, and pass it: fw.load(record, rules=[...])."
            )
        return by_name[name]

    return options | {"rules": [*map(found, options["rules"])]}


def _entries(rules: object) -> list[object]:
    if isinstance(rules, str):
        # Not split at spaces, which may stand inside a name.
        return [name.strip() for name in re.split(r"[,;\uff0c\uff1b\u3001]", rules) if name.strip()]
    return [rules] if isinstance(rules, Rule | type) else values.items(rules, "rules", _MOST_RULES)


def _as_rule(entry: object) -> Rule | None:
    if isinstance(entry, type) and issubclass(entry, Rule):
        return entry()
    return entry if isinstance(entry, Rule) else None


def _house_rule(rule: Rule, name: str) -> HouseRule:
    text = (type(rule).__doc__ or "").strip().partition("\n")[0] or name
    return HouseRule(name, text if text[-1] in ".!?" else f"{text}.", rule)


def whole_number(low: int, high: int) -> AnswerCheck:
    """Return a check that a rule's answer is a whole number from `low` to `high`."""
    return lambda answer, *arguments: values.whole(answer, "Its answer", low, high)


def yes_or_no(answer: object, *arguments: object) -> bool:
    """The check of a hook whose answer is true or false."""
    return bool(answer)
