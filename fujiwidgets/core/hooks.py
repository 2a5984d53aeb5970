"""Rule changes: small objects that adjust the answers of a game's rulebook."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, ClassVar

from fujiwidgets.core.errors import InputError, unknown


class Rule:
    """A change to the rules.

    Each public method is named after a hook of the rulebook. It gets the usual answer and then the
    hook's own arguments, and returns the answer to use instead.
    """


class Rulebook:
    """A game's decisions, one method each. Those named in `hooks` are open to rule changes."""

    hooks: ClassVar[tuple[str, ...]]

    def __init__(self, changes: Iterable[Rule] = ()) -> None:
        self.changes = tuple(changes)
        for change in self.changes:
            for name in dir(change):
                adjust = getattr(change, name)
                if name.startswith("_") or not callable(adjust):
                    continue
                if name not in self.hooks:
                    raise InputError(f"{type(change).__name__}: {unknown('hook', name, self.hooks)}")
                # Set on the instance, so an unchanged hook stays a plain method call.
                setattr(self, name, partial(_adjusted, getattr(self, name), adjust))

    def __reduce__(self) -> tuple[type["Rulebook"], tuple[tuple[Rule, ...]]]:
        return type(self), (self.changes,)

    def adjusts(self, hook: str) -> bool:
        return hook in vars(self)


def _adjusted(usual: Callable[..., Any], adjust: Callable[..., Any], *facts: object) -> Any:
    return adjust(usual(*facts), *facts)
