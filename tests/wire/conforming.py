"""Check a reply, as JSON, against its Python type. Mypy cannot see through `Any`, and this can."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

_fields = cache(get_type_hints)


def mismatch(value, hint, path="reply"):
    """Where the value first departs from the type, or None."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        found = [mismatch(value, part, path) for part in parts]
        return max(found, key=len) if all(found) else None
    if is_typeddict(hint) and isinstance(value, dict):
        if odd := (value.keys() - _fields(hint).keys()) | (hint.__required_keys__ - value.keys()):
            return f"{path} {sorted(odd)[0]}"
        inside = [(item, _fields(hint)[key], key) for key, item in value.items()]
    elif origin is Mapping and isinstance(value, dict):
        inside = [(item, parts[1], key) for key, item in value.items()]
    elif origin in (Sequence, list) and isinstance(value, list):
        inside = [(item, parts[0], place) for place, item in enumerate(value)]
    elif origin is tuple and isinstance(value, list) and len(value) == len(parts):
        inside = [(item, parts[place], place) for place, item in enumerate(value)]
    else:
        return None if _is_plainly(value, hint) else path
    return next(filter(None, (mismatch(item, part, f"{path}.{key}") for item, part, key in inside)), None)


def _is_plainly(value, hint):
    if get_origin(hint) is Literal:
        return value in get_args(hint)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return value in [member.value for member in hint]
    return hint is object or type(value) is hint or (hint is float and type(value) is int)
