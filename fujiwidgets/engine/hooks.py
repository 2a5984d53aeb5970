"""`Rule` and `Rulebook`: how a game's rules are changed.

A hook is a method of a rulebook that makes one decision, such as what a card is worth. A rule adjusts the
answers of one or more hooks.
"""

import copy
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from typing import Any, ClassVar, NamedTuple, Self

from fujiwidgets.engine.events import Events, HouseRuleApplied, shared
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs.errors import InputError, unknown, within
from fujiwidgets.inputs.values import whole

AnswerCheck = Callable[..., Any]
"""Takes a rule's answer and the hook's arguments. Returns it in the engine's form, or raises InputError."""


_ANSWERS_REMEMBERED = 30_000

_rule_applied = shared(HouseRuleApplied)


@dataclass(frozen=True, slots=True)
class WholeNumber:
    """The check that a rule's answer is a whole number from `low` to `high`."""

    low: int
    high: int

    def __call__(self, answer: object, *arguments: object) -> int:
        return whole(answer, "Its answer", self.low, self.high)

    def nearest(self, answer: int) -> int:
        return min(self.high, max(self.low, answer))


class Rule:
    """A change to the rules.

    Each public method is named after a hook of the game. It gets the usual answer and then the hook's own
    arguments, and returns the answer to use instead. Players are shown the first line of the docstring.

    Two hooks belong to every game. `after(self, event, act)` hears each event, and makes things happen
    through `act`. `allows(self, usual, move, view)` may forbid a move. Keep notes in `act.memory` and not on
    `self`, since undo, records and hints follow only what is there.
    """


@dataclass(frozen=True, slots=True, eq=False)
class HouseRule:
    """A `Rule` that a user chose: a built-in one, a recipe or their own."""

    name: str
    """As in `view.rules`."""
    text: str
    """The rule as a sentence."""
    rule: Rule
    id: str
    """What its events and refusals cite."""
    title: str
    source: object
    """The entry of a `rules` option that chooses it afresh. None if only an older record's version does."""
    is_own: bool = False
    """Whether it is a user's code, whose answers are checked and which may keep notes on itself."""
    is_narrated: bool = True
    """Whether a move gains an event when the rule changes an answer. If not, it has events of its own."""

    @property
    def label(self) -> str:
        """Its title, or for a recipe with no name, its sentence."""
        return self.text if self.name == self.text else self.title


def fresh_copy(rule: Rule) -> Rule:
    """Return a copy of a rule that shares none of its notes with it."""
    twin = copy.copy(rule)
    for name, value in vars(rule).items():
        if isinstance(value, set) or hasattr(value, "__setitem__"):
            vars(twin)[name] = copy.deepcopy(value)
    return twin


Report = Callable[[HouseRule], None]
"""Called whenever a house rule changes an answer."""


class _Override(NamedTuple):
    """One method of a rule, and the hook that it adjusts."""

    hook: str
    adjust: Callable[..., Any]
    house_rule: HouseRule | None
    """None for a misconception."""


Listener = tuple[HouseRule, Callable[..., Any]]
"""A rule that has `after`, with that method."""


class _ListenersByKind(dict[str, tuple[Listener, ...]]):
    """Who hears each kind of event. A user's rule hears them all, and a recipe only its own `kinds`."""

    def __init__(self, listeners: tuple[Listener, ...]) -> None:
        self._listeners = listeners

    def __missing__(self, kind: str) -> tuple[Listener, ...]:
        self[kind] = found = tuple(
            (house, after)
            for house, after in self._listeners
            if house.is_own or kind in vars(house.rule)["kinds"]
        )
        return found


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
        self.names = tuple(house.name for house in self.house_rules)
        read = [override for change in self.changes for override in self._read(change)]
        self._overrides = tuple(override for override in read if override.hook != "after")
        self.listeners = tuple((house, hear) for hook, hear, house in read if hook == "after" and house)
        """Each rule that has `after`, with that method."""
        self.listeners_to = _ListenersByKind(self.listeners)
        self.listener_texts = {house.id: house.text for house, _ in self.listeners}
        self._adjusted_hooks = frozenset(override.hook for override in self._overrides)
        self.forbids = self.adjusts("allows")
        self.narrates = any(house and house.is_narrated for _, _, house in self._overrides)
        self.is_plain = not (self.listeners or self.forbids or self.narrates)
        """Whether a move needs nothing beyond the engine's `read_move` and `apply`."""
        self._install(report=lambda house_rule: None)

    def __reduce__(self) -> tuple[type["Rulebook"], tuple[tuple[Rule | HouseRule, ...]]]:
        return type(self), (self.changes,)

    def after(self, event: Any, act: Any) -> None:
        """Nothing more usually follows an event."""

    def allows(self, move: Any, view: Any) -> bool:
        """Whether a move that is otherwise legal may be made. `view` is the mover's."""
        return True

    def adjusts(self, *hooks: str) -> bool:
        """Whether any rule changes one of these hooks."""
        return not self._adjusted_hooks.isdisjoint(hooks)

    def adjusting(self, *hooks: str) -> tuple[HouseRule, ...]:
        """Return the house rules that change one of these hooks."""
        found = (house for hook, _, house in self._overrides if house and hook in hooks)
        return tuple(dict.fromkeys(found))

    @property
    def has_own(self) -> bool:
        """Whether any rule in force is a user's code."""
        return any(house.is_own for house in self.house_rules)

    def has(self, kind: type[Rule]) -> bool:
        """Whether a built-in rule is in force."""
        return any(type(house.rule) is kind for house in self.house_rules)

    def has_only(self, *kinds: type[Rule]) -> bool:
        """Whether every house rule in force is one of these built-in ones."""
        return all(type(house.rule) in kinds for house in self.house_rules)

    def reporting_to(self, report: Report) -> Self:
        """Return a copy that calls `report` whenever a narrated house rule changes an answer."""
        twin = object.__new__(type(self))
        twin.__dict__ = vars(self).copy()
        twin._install(report)
        return twin

    def announcements(self, applied: list[HouseRule], seat: Seat | None) -> Events:
        """Return an event for each house rule that changed a seat's move."""
        events: Events = ()
        for house in self.house_rules:
            if house in applied:
                events += (_rule_applied(seat, house.id, house.text),)
        return events

    def copied_changes(self) -> list[Rule | HouseRule]:
        """Return the changes, with a copy in place of each of a user's own rules."""
        return [
            replace(change, rule=fresh_copy(change.rule))
            if isinstance(change, HouseRule) and change.is_own
            else change
            for change in self.changes
        ]

    def prepare_for_trials(self) -> None:
        """Get a user's rules ready for a search, which asks the same questions over and over.

        Odds also ask about cases that no game reaches. So a bad answer is an error only in real play.
        """
        self._install(lambda house_rule: None, is_lenient=True)
        for hook in {hook for hook, _, house in self._overrides if house and house.is_own} - {"allows"}:
            setattr(self, hook, lru_cache(_ANSWERS_REMEMBERED)(getattr(self, hook)))

    def _install(self, report: Report, is_lenient: bool = False) -> None:
        # Set on the instance, so an unchanged hook stays a plain method call.
        for override in self._overrides:
            vars(self).pop(override.hook, None)
        for hook, adjust, house in self._overrides:
            usual = getattr(self, hook)
            if house and house.is_own and is_lenient:
                setattr(self, hook, partial(_guessed, usual, adjust, self.public_hooks[hook]))
            elif house and house.is_own:
                check = self.public_hooks[hook]
                setattr(self, hook, partial(_checked, usual, adjust, house, hook, check, report))
            elif house and house.is_narrated:
                setattr(self, hook, _narrated(usual, adjust, house, report))
            else:
                setattr(self, hook, _adjusted(usual, adjust))

    def _read(self, change: Rule | HouseRule) -> list[_Override]:
        """Return a rule's overrides, or raise InputError if it does not fit this game."""
        if not isinstance(change, HouseRule):
            return [_Override(hook, adjust, None) for hook, adjust in _methods(change, self.hooks)]
        if not change.is_own:
            methods = [*_methods(change.rule, (*self.hooks, "after"))]
            return [_Override(hook, adjust, change) for hook, adjust in methods]
        offered = [*self.public_hooks, "after"]
        if not (methods := [*_methods(change.rule, offered)]):
            raise InputError(f"{change.name} changes nothing. Give it a method: {', '.join(offered)}.")
        for hook, adjust in methods:
            expected = ("usual",) * (hook != "after") + _arguments(getattr(type(self), hook))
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
    """Return a user's rule's answer to a hook. One that differs from the usual is checked and reported."""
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


def _guessed(
    usual: Callable[..., Any], adjust: Callable[..., Any], check: AnswerCheck, *arguments: object
) -> Any:
    """Return a house rule's answer, or the nearest that is allowed. If it has none, return the usual one."""
    before = usual(*arguments)
    try:
        answer = adjust(before, *arguments)
        if answer is None or (type(answer) is type(before) and answer == before):
            return before
        return check(check.nearest(answer) if isinstance(check, WholeNumber) else answer, *arguments)
    except Exception:  # A rule is a user's own code, and may raise anything.
        return before


def _methods(rule: Rule, hooks: Iterable[str]) -> Iterator[tuple[str, Callable[..., Any]]]:
    """Yield a rule's public methods by name. Raise InputError for one that is not among these hooks."""
    for name in dir(rule):
        if not name.startswith("_") and callable(method := getattr(rule, name)):
            if name not in hooks:
                advice = "A helper's name starts with an underscore."
                raise InputError(f"{type(rule).__name__}: {unknown('hook', name, hooks)} {advice}")
            yield name, method


def _adjusted(usual: Callable[..., Any], adjust: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments: adjust(usual(*arguments), *arguments)


def _narrated(
    usual: Callable[..., Any], adjust: Callable[..., Any], house_rule: HouseRule, report: Report
) -> Callable[..., Any]:
    """Return a hook under a built-in rule, which is reported whenever it changes the answer."""

    def hook(*arguments: object) -> Any:
        before = usual(*arguments)
        answer = adjust(before, *arguments)
        if answer != before:
            report(house_rule)
        return answer

    return hook
