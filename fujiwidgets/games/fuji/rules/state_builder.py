"""`StateBuilder`: the working copy of a state that the rules change during one move."""

from typing import Any

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.games.fuji.model.state import FujiState, Player
from fujiwidgets.games.fuji.rules.rulebook import FujiRules

_ROLLS_A_ROUND = 256


class StateBuilder:
    """Works out one move. `state` is the result, and `trace` has the state just after each of `events`.

    `builder[seat]` is that seat's player.
    """

    def __init__(self, rules: FujiRules, state: FujiState) -> None:
        self.rules = rules
        self.state = state
        self.events: list[Event] = []
        self.trace: list[FujiState] = []

    def __getitem__(self, seat: Seat) -> Player:
        return self.state.team[seat]

    @property
    def is_over(self) -> bool:
        return self.state.won is not None

    def set(self, **changes: Any) -> None:
        """Change fields of the state."""
        self.state = self.state._replace(**changes)

    def update(self, seat: Seat, **changes: Any) -> None:
        """Change fields of one player."""
        team = self.state.team
        self.set(team=(*team[:seat], team[seat]._replace(**changes), *team[seat + 1 :]))

    def emit(self, event: Event) -> None:
        """Add an event. Call it after the change that it reports."""
        self.events.append(event)
        self.trace.append(self.state)

    def settle(self) -> None:
        """Carry out what house rules have asked for. With no rule that has `after`, there is nothing."""

    def unconfirm(self, *seats: Seat) -> None:
        """Make these seats say "ready" again."""
        self.set(unconfirmed=tuple(sorted({*self.state.unconfirmed, *seats})))

    def chance(self, seat: Seat | None) -> Chance:
        """Return the generator for a seat's next roll, or with None for the neutral dice.

        No roll depends on what another seat has done.
        """
        roller, rolls = (len(self.state.team), 0) if seat is None else (seat, self[seat].rolls)
        if seat is not None:
            self.update(seat, rolls=rolls + 1)
        number = (self.state.round * len(NAMES) + roller) * _ROLLS_A_ROUND + rolls
        return Chance(self.state.settings.seed, Stream.DICE, number)
