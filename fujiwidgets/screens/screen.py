"""`Screen`, the base of every screen, and how an action from a page reaches one of its methods."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from types import UnionType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Union, get_args, get_origin

from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.screens import wording

if TYPE_CHECKING:
    from fujiwidgets.wire.common import ProblemView, Surroundings
    from fujiwidgets.wire.replies import Extras, ScreenView


class Action(NamedTuple):
    """What a page asks for. Its fields are unchecked until a screen's method gets them."""

    name: str
    fields: Mapping[str, object]


class Screen:
    """The action "step" goes to the method `on_step`, or else to the screen inside this one.

    An `on_` method's parameters are the action's fields. Their annotations are checked as the action
    arrives, and the front end's `Action` type is generated from them. Only `handle` calls these methods.
    """

    def view(self) -> "ScreenView":
        raise NotImplementedError

    def surroundings(self) -> "Surroundings":
        """Where this screen is shown. It is asked only of a session's outermost screen."""
        return {}

    def inner(self) -> "Screen | None":
        """The screen that gets the actions for which this one has no method."""
        return None

    def handle(self, action: Action) -> "Extras | None":
        """Carry out an action. What is returned reaches the page once, beside the view."""
        if method := getattr(type(self), f"on_{action.name}", None):
            extras: Extras | None = method(self, **_arguments(method, action))
            return extras
        if inner := self.inner():
            return inner.handle(action)
        raise InputError(wording.NO_SUCH_ACTION.format(action=quoted(action.name)))

    def on_hello(self) -> None:
        """A page has opened, and its storage has been read."""


class ProblemScreen(Screen):
    """A message in place of a screen that cannot be shown."""

    def __init__(self, message: str) -> None:
        self._message = message

    def view(self) -> "ProblemView":
        return {"screen": "problem", "message": self._message}


@cache
def fields_of(method: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    """The parameters of an `on_` method, without `self`."""
    return dict([*inspect.signature(method).parameters.items()][1:])


def _arguments(method: Callable[..., Any], action: Action) -> dict[str, object]:
    arguments = {}
    for name, field in fields_of(method).items():
        arguments[name] = value = action.fields.get(
            name, None if field.default is field.empty else field.default
        )
        if not _is_of_type(value, field.annotation):
            raise InputError(wording.BAD_FIELD.format(action=action.name, field=name, value=quoted(value)))
    return arguments


def _is_of_type(value: object, hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(_is_of_type(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is list:
        return isinstance(value, list) and all(_is_of_type(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(_is_of_type(item, parts[1]) for item in value.values())
    return type(value) is hint
