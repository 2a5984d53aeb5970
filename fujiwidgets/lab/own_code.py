"""A user's own rule, seen from outside: making it, and telling which one an error came from."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from fujiwidgets.engine.hooks import Rule
from fujiwidgets.inputs.errors import InputError, name_of
from fujiwidgets.lab import wording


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
        name = name_of(entry)
        raise InputError(wording.CANNOT_MAKE_RULE.format(name=name, error=wording.raised(error))) from error
