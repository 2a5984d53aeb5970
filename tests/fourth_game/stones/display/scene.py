"""What the board draws."""

from typing import TYPE_CHECKING

from ..rules import StonesView

if TYPE_CHECKING:
    from .wire import Scene


def scene(view: StonesView) -> "Scene":
    return {"heap": view.heap}
