"""`Rule` and `Rulebook`: how a game's rules are changed.

A hook is a method of a rulebook that makes one decision, such as what a card is worth. A rule adjusts the
answers of one or more hooks.
"""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, ClassVar, NamedTuple, Self

from fujiwidgets.inputs.errors import InputError, unknown, within

AnswerCheck = Callable[..., Any]
"""Takes a rule's answer and the hook's arguments. Returns it in the engine's form, or raises InputError."""


class Rule:
    """A change to the rules.

    Each public method is named after a hook of the game. It gets the usual answer and then the hook's own
    arguments, and returns the answer to use instead. The first line of the docstring narrates it.
    """


@dataclass(frozen=True, slots=True, eq=False)
class HouseRule:
    """A `Rule` that a user chose. Its answers are checked, and a move that it changes gains an event."""

    name: str
    text: str
    """The sentence that its event reads out."""
    rule: Rule


Report = Callable[[HouseRule], None]
"""Called whenever a house rule changes an answer."""


class _Override(NamedTuple):
    """One method of a rule, and the hook that it adjusts."""

    hook: str
    adjust: Callable[..., Any]
    house_rule: HouseRule | None
    """None for one of the package's own rules, which are neither checked nor reported."""


class Rulebook:
    """A game's decisions, one method each, with any rule changes applied. It never changes once made."""

    hooks: ClassVar[tuple[str, ...]]
    """The methods that a rule may adjust."""
    public_hooks: ClassVar[Mapping[str, AnswerCheck]]
    """The hooks that a house rule may adjust, each with the check of its answer."""
    public_arguments: ClassVar[Mapping[str, Callable[..., tuple[object, ...]]]] = {}
    """For a public hook with an internal type among its arguments: converts them for a house rule."""
    lookalike_hooks: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """For a public hook whose name another game also uses: the arguments that it has in that game.

    A house rule that names its arguments so was written for the other game, and is refused.
    """

    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        self.changes = tuple(changes)
        self.house_rules = tuple(change for change in self.changes if isinstance(change, HouseRule))
        self._overrides = tuple(override for change in self.changes for override in self._read(change))
        self._install(report=lambda house_rule: None)

    def __reduce__(self) -> tuple[type["Rulebook"], tuple[tuple[Rule | HouseRule, ...]]]:
        return type(self), (self.changes,)

    def adjusts(self, hook: str) -> bool:
        """Whether any rule changes this hook."""
        return any(override.hook == hook for override in self._overrides)

    def reporting_to(self, report: Report) -> Self:
        """Return a copy that calls `report` whenever a house rule changes an answer."""
        twin = object.__new__(type(self))
        twin.changes, twin.house_rules, twin._overrides = self.changes, self.house_rules, self._overrides
        twin._install(report)
        return twin

    def _install(self, report: Report) -> None:
        # Set on the instance, so an unchanged hook stays a plain method call.
        for hook, adjust, house_rule in self._overrides:
            usual = getattr(self, hook)
            if house_rule is None:
                setattr(self, hook, partial(_adjusted, usual, adjust))
            else:
                check = self.public_hooks[hook]
                setattr(self, hook, partial(_checked, usual, adjust, house_rule, hook, check, report))

    def _read(self, change: Rule | HouseRule) -> list[_Override]:
        """Return a rule's overrides, or raise InputError if it does not fit this game."""
        if not isinstance(change, HouseRule):
            return [_Override(hook, adjust, None) for hook, adjust in _methods(change, self.hooks)]
        methods = [*_methods(change.rule, self.public_hooks)]
        if not methods:
            raise InputError(
                f"{change.name} changes nothing. Give it a method: {', '.join(self.public_hooks)}."
            )
        for hook, adjust in methods:
            expected = ("usual", *_arguments(getattr(type(self), hook)))
            if not _fits(adjust, expected, self.lookalike_hooks.get(hook)):
                wanted = ", ".join(("self", *expected))
                raise InputError(f"{change.name}.{hook} must be defined as {hook}({wanted}) in this game.")
        return [_Override(hook, self._converting(hook, adjust), change) for hook, adjust in methods]

    def _converting(self, hook: str, adjust: Callable[..., Any]) -> Callable[..., Any]:
        """Wrap a house rule's method so that it gets its arguments in their public form."""
        if convert := self.public_arguments.get(hook):
            return lambda usual, *arguments: adjust(usual, *convert(*arguments))
        return adjust


@cache
def _arguments(hook: Callable[..., Any]) -> tuple[str, ...]:
    """The names of a hook's arguments, after `self`."""
    return tuple(inspect.signature(hook).parameters)[1:]


def _fits(adjust: Callable[..., Any], expected: tuple[str, ...], lookalike: tuple[str, ...] | None) -> bool:
    """Whether a method can take a hook's arguments. It may rename them, but not put them in another order."""
    try:
        signature = inspect.signature(adjust)
        signature.bind(*expected)
    except TypeError:
        return False
    names = tuple(signature.parameters)
    is_jumbled = any(name in expected and name != right for name, right in zip(names, expected, strict=False))
    return not is_jumbled and names[1:] != lookalike


def _checked(
    usual: Callable[..., Any],
    adjust: Callable[..., Any],
    house_rule: HouseRule,
    hook: str,
    check: AnswerCheck,
    report: Report,
    *arguments: object,
) -> Any:
    """Return a house rule's answer to a hook. One that differs from the usual is checked and reported."""
    before = usual(*arguments)
    answer = adjust(before, *arguments)
    answer = tuple(answer) if type(answer) is list else answer
    if type(answer) is type(before) and answer == before:
        return before
    with within(f"{house_rule.name}.{hook}"):
        if answer is None:
            raise InputError("It returned nothing. Return `usual` to leave the answer as it is.")
        answer = check(answer, *arguments)
    if answer != before:
        report(house_rule)
    return answer


def _methods(rule: Rule, hooks: Iterable[str]) -> Iterator[tuple[str, Callable[..., Any]]]:
    """Yield a rule's public methods by name. Raise InputError for one that is not among these hooks."""
    for name in dir(rule):
        if not name.startswith("_") and callable(method := getattr(rule, name)):
            if name not in hooks:
                advice = "A helper's name starts with an underscore."
                raise InputError(f"{type(rule).__name__}: {unknown('hook', name, hooks)} {advice}")
            yield name, method


def _adjusted(usual: Callable[..., Any], adjust: Callable[..., Any], *arguments: object) -> Any:
    return adjust(usual(*arguments), *arguments)
