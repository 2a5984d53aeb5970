"""The table widget, which shares one live game with Python."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import traitlets

from fujiwidgets.engine.game import AnyGame, Game, history_of
from fujiwidgets.engine.views import View
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens.play.free_play import PlayScreen
from fujiwidgets.screens.table.seating import DEFAULT_BOT, DEFAULT_HUMANS, read_seating
from fujiwidgets.screens.table.table import TableScreen
from fujiwidgets.spec.bots import Bot
from fujiwidgets.widgets.base import ScreenWidget


class Table(ScreenWidget):
    """A game to play on. Bots take every seat that is not in `humans`, and answer moves made in Python too.

    bots: a name or a function, or one of those a seat.
    """

    game = traitlets.Any(help="The live game. Assign another to put it on the table.")
    moves = traitlets.Tuple(read_only=True, help="The game's moves so far.")
    winners = traitlets.Tuple(read_only=True, help="The game's winners, once it is over.")

    def __init__(
        self,
        game: AnyGame,
        humans: Iterable[int] = DEFAULT_HUMANS,
        bots: str | Bot | Sequence[str | Bot | None] = DEFAULT_BOT,
        **traits: Any,
    ) -> None:
        self._bots = bots
        self._busy = False
        table = self._lay(game, humans)
        self._screen = PlayScreen(table.spec, table)
        super().__init__(self._screen, Store(), ("game", "humans", "bots"), traits)

    def __repr__(self) -> str:
        return f"Table({self._table.game!r}, humans={list(self._table.seating.humans)})"

    def close(self) -> None:
        if self._trait_values.get("game") is not None:
            history_of(self.game).unwatch(self._moved_in_python)
        super().close()

    @property
    def _table(self) -> TableScreen:
        assert self._screen.table is not None, "a Table is made with a game"
        return self._screen.table

    def _lay(self, game: object, humans: Iterable[int]) -> TableScreen:
        if not isinstance(game, Game):
            raise InputError(f"A table needs a game, such as fw.Flush(players=4), not {quoted(game)}.")
        return TableScreen(game, read_seating(game, humans, self._bots))

    @traitlets.validate("game")
    def _seat_assigned_game(self, proposal: dict[str, Any]) -> object:
        if proposal["value"] is not self._table.game:
            self._screen.seat(self._lay(proposal["value"], self._table.seating.humans))
            self.send(self._session.announce())
        return proposal["value"]

    @traitlets.observe("game")
    def _follow(self, change: dict[str, Any]) -> None:
        if isinstance(change["old"], Game):
            history_of(change["old"]).unwatch(self._moved_in_python)
        history_of(change["new"]).watch(self._moved_in_python)
        self._publish()

    def _answer(self, message: object) -> None:
        with self._own_moves():
            super()._answer(message)

    def _moved_in_python(self, forward: bool) -> None:
        if self._busy:
            return
        count = len(self.game.moves)
        with self._own_moves():
            # Bots wait after an undo, or they would play the same move straight back.
            if forward:
                self._table.go_on(count - 1)
            else:
                self._table.show(count)
        self.send(self._session.announce())
        self._publish()

    @contextmanager
    def _own_moves(self) -> Iterator[None]:
        self._busy = True
        try:
            yield
        finally:
            self._busy = False

    def _publish(self) -> None:
        self.game = self._table.game
        self.set_trait("moves", self.game.moves)
        self.set_trait("winners", self.game.winners)

    def _still(self) -> tuple[str, list[str], View | None]:
        humans = self._table.seating.humans
        return self._table.spec.title, [], self.game.view(humans[0] if len(humans) == 1 else None)
