"""`Choice`: one move in the making, which takes an action for each of its parts."""

from collections.abc import Mapping
from dataclasses import dataclass

Actions = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    """The actions picked so far, and the legal moves that they can still become."""

    remaining: Mapping[Actions, object]
    """Each such move, by the actions that it still needs, in ascending order."""
    picked: Actions = ()

    @property
    def legal_actions(self) -> list[int]:
        """The actions that lead on to a legal move, so that no pick is a dead end."""
        return sorted({action for needed in self.remaining for action in needed})

    @property
    def move(self) -> object | None:
        """The move that the picks make, or None until they are complete."""
        return self.remaining.get(())

    def after(self, action: int) -> "Choice":
        """Return the choice with one more action picked. If that is illegal, no move remains."""
        remaining = {
            _without(needed, action): move for needed, move in self.remaining.items() if action in needed
        }
        return Choice(remaining, (*self.picked, action))


def _without(actions: Actions, action: int) -> Actions:
    place = actions.index(action)
    return actions[:place] + actions[place + 1 :]
