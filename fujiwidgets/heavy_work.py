"""Work that takes long enough to hold up other people's clicks.

It is done on the spot, except in a class, whose server lends each message a pool of processes. So the
function and its arguments must pickle, and whatever it changes must come back in its result.
"""

from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from functools import partial
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

Submit = Callable[[Callable[[], Any]], Future[Any]]

pool: ContextVar[Submit | None] = ContextVar("pool", default=None)
"""What takes the heavy work of the message that is being handled."""


class Dropped(Exception):
    """The work was given up, since whoever asked for it has left."""


def start_heavy(work: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> Future[T]:
    """Begin some work. With no pool, it is finished when this returns."""
    job = partial(work, *arguments, **keywords)
    if submit := pool.get():
        return submit(job)
    done: Future[T] = Future()
    done.set_result(job())
    return done


def do_heavy(work: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
    """Wait for some work, and return its result. Raise what it raises, or `Dropped`."""
    return start_heavy(work, *arguments, **keywords).result()
