"""The scene that the board draws."""

from typing import TypedDict


class Scene(TypedDict):
    heap: int
