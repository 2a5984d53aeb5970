"""Rule changes: small objects that adjust the answers of a game's rulebook."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from fujiwidgets.inputs.errors import InputError, unknown, within

Check = Callable[..., Any]
"""Takes an answer and the hook's arguments. Gives the answer in the engine's form, or raises InputError."""


class Rule:
    """A change to the rules.

    Each public method is named after a hook of the game. It gets the usual answer and then the hook's own
    arguments, and returns the answer to use instead. The first line of the docstring narrates it.
    """


@dataclass(frozen=True, slots=True, eq=False)
class HouseRule:
    """A rule that the engine knows nothing of. Its answers are checked, and narrated where they differ."""

    name: str
    text: str
    rule: Rule


class Rulebook:
    """A game's decisions, one method each. Those named in `hooks` are open to rule changes."""

    hooks: ClassVar[tuple[str, ...]]
    public_hooks: ClassVar[Mapping[str, Check]]
    """Those that a house rule may use."""

    def __init__(self, changes: Iterable[Rule | HouseRule] = ()) -> None:
        self.changes = tuple(changes)
        self.house_rules = tuple(change for change in self.changes if isinstance(change, HouseRule))
        self.applied: set[HouseRule] = set()
        """The house rules that have changed an answer since this was last cleared."""
        for change in self.changes:
            # Set on the instance, so an unchanged hook stays a plain method call.
            if isinstance(change, HouseRule):
                for name, adjust in self._public_methods(change):
                    setattr(self, name, partial(self._checked, change, name, getattr(self, name), adjust))
            else:
                for name, adjust in _methods(change, self.hooks):
                    setattr(self, name, partial(_adjusted, getattr(self, name), adjust))

    def __reduce__(self) -> tuple[type["Rulebook"], tuple[tuple[Rule | HouseRule, ...]]]:
        return type(self), (self.changes,)

    def adjusts(self, hook: str) -> bool:
        return hook in vars(self)

    def _public_methods(self, house: HouseRule) -> list[tuple[str, Callable[..., Any]]]:
        methods = [*_methods(house.rule, self.public_hooks)]
        if not methods:
            raise InputError(
                f"{house.name} changes nothing. Give it a method: {', '.join(self.public_hooks)}."
            )
        for name, adjust in methods:
            _, *facts = inspect.signature(getattr(type(self), name)).parameters
            try:
                inspect.signature(adjust).bind("usual", *facts)
                given, proper = [*inspect.signature(adjust).parameters], ["usual", *facts]
                is_jumbled = any(
                    it in proper and it != right for it, right in zip(given, proper, strict=False)
                )
                fits = not is_jumbled and not self._is_for_another_game(name, given[1:])
            except TypeError:
                fits = False
            if not fits:
                wanted = ", ".join(("self", "usual", *facts))
                raise InputError(f"{house.name}.{name} must be defined as {name}({wanted}) in this game.")
        return methods

    def _is_for_another_game(self, hook: str, arguments: list[str]) -> bool:
        """Two games may give a hook one name, and then only the names of its arguments tell them apart."""
        books = (book for book in Rulebook.__subclasses__() if hook in book.public_hooks)
        meant = [
            book for book in books if [*inspect.signature(getattr(book, hook)).parameters][1:] == arguments
        ]
        return bool(meant) and type(self) not in meant

    def _checked(
        self,
        house: HouseRule,
        hook: str,
        usual: Callable[..., Any],
        adjust: Callable[..., Any],
        *facts: object,
    ) -> Any:
        before = usual(*facts)
        answer = adjust(before, *facts)
        answer = tuple(answer) if type(answer) is list else answer
        if type(answer) is type(before) and answer == before:
            return before
        with within(f"{house.name}.{hook}"):
            if answer is None:
                raise InputError("It returned nothing. Return `usual` to leave the answer as it is.")
            answer = self.public_hooks[hook](answer, *facts)
        if answer != before:
            self.applied.add(house)
        return answer


def _methods(rule: Rule, hooks: Iterable[str]) -> Iterator[tuple[str, Callable[..., Any]]]:
    for name in dir(rule):
        if not name.startswith("_") and callable(method := getattr(rule, name)):
            if name not in hooks:
                advice = "A helper's name starts with an underscore."
                raise InputError(f"{type(rule).__name__}: {unknown('hook', name, hooks)} {advice}")
            yield name, method


def _adjusted(usual: Callable[..., Any], adjust: Callable[..., Any], *facts: object) -> Any:
    return adjust(usual(*facts), *facts)
