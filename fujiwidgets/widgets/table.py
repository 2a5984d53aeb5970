"""The widgets that share one live game with Python: a whole table, and a board alone."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import traitlets

from fujiwidgets.engine.game import AnyGame, Game, history_of
from fujiwidgets.engine.seats import Seat, read_seat
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens.play.free_play import PlayScreen
from fujiwidgets.screens.table.live_board import LiveBoardScreen
from fujiwidgets.screens.table.seating import DEFAULT_BOT, DEFAULT_HUMANS, read_seating
from fujiwidgets.screens.table.table import TableScreen
from fujiwidgets.spec.bots import Bot
from fujiwidgets.widgets import wording
from fujiwidgets.widgets.base import ScreenWidget
from fujiwidgets.widgets.stills import Still, game_still, table_still

if TYPE_CHECKING:
    from fujiwidgets.wire.replies import DescriptionReply, Reply


def read_game(game: object, widget: str) -> AnyGame:
    if not isinstance(game, Game):
        raise InputError(wording.NEEDS_A_GAME.format(widget=widget, given=quoted(game)))
    return game


def read_viewer(seat: object, game: AnyGame) -> Seat | None:
    return None if seat is None else read_seat(seat, game.players)


class _LiveGameWidget(ScreenWidget):
    """It shows the moves that are made in Python, and Python sees those that are made on it."""

    game = traitlets.Any(help="The live game. Assign another to show that one.")
    moves = traitlets.Tuple(read_only=True, help="The game's moves so far.")
    winners = traitlets.Tuple(read_only=True, help="The game's winners, once it is over.")

    _busy = False

    def close(self) -> None:
        if self._trait_values.get("game") is not None:
            history_of(self.game).unwatch(self._moved_in_python)
        super().close()

    @property
    def _shown_game(self) -> AnyGame:
        raise NotImplementedError

    def _show_game(self, game: object) -> None:
        raise NotImplementedError

    def _show_move(self, forward: bool) -> None:
        raise NotImplementedError

    @traitlets.validate("game")
    def _show_assigned_game(self, proposal: dict[str, Any]) -> object:
        if proposal["value"] is not self._shown_game:
            self._show_game(proposal["value"])
            self._announce()
        return proposal["value"]

    @traitlets.observe("game")
    def _follow(self, change: dict[str, Any]) -> None:
        if isinstance(change["old"], Game):
            history_of(change["old"]).unwatch(self._moved_in_python)
        history_of(change["new"]).watch(self._moved_in_python)
        self._publish()

    def _reply_to(self, message: object) -> "Reply | DescriptionReply":
        with self._own_moves():
            return super()._reply_to(message)

    def _moved_in_python(self, forward: bool) -> None:
        if self._busy:
            return
        with self._own_moves():
            self._show_move(forward)
        self._announce()
        self._publish()

    @contextmanager
    def _own_moves(self) -> Iterator[None]:
        self._busy = True
        try:
            yield
        finally:
            self._busy = False

    def _publish(self) -> None:
        self.game = self._shown_game
        self.set_trait("moves", self.game.moves)
        self.set_trait("winners", self.game.winners)


class Table(_LiveGameWidget):
    """A game to play on. Bots take every seat that is not in `humans`, and answer moves made in Python too.

    bots: a built-in bot's name or a function, or a list with one for each seat.
    """

    def __init__(
        self,
        game: AnyGame,
        humans: Iterable[int] = DEFAULT_HUMANS,
        bots: str | Bot | Sequence[str | Bot | None] = DEFAULT_BOT,
        **traits: Any,
    ) -> None:
        self._bots = bots
        table = self._lay(game, humans)
        self._screen = PlayScreen(table.spec, table)
        super().__init__(self._screen, Store(), ("game", "humans", "bots"), traits)

    def __repr__(self) -> str:
        return f"Table({self._table.game!r}, humans={list(self._table.seating.humans)})"

    @property
    def _table(self) -> TableScreen:
        assert self._screen.table is not None, "a Table is made with a game"
        return self._screen.table

    @property
    def _shown_game(self) -> AnyGame:
        return self._table.game

    def _lay(self, given: object, humans: Iterable[int]) -> TableScreen:
        game = read_game(given, "table")
        return TableScreen(game, read_seating(game, humans, self._bots))

    def _show_game(self, game: object) -> None:
        self._screen.seat(self._lay(game, self._table.seating.humans))

    def _show_move(self, forward: bool) -> None:
        count = history_of(self.game).move_count
        # Bots wait after an undo, or they would play the same move straight back.
        if forward:
            self._table.go_on(count - 1)
        else:
            self._table.show(count)

    def _still(self) -> Still:
        return table_still(self._table)


class Board(_LiveGameWidget):
    """A game's live board alone, with no panel and no bots. `seat` moves on it, and the others in Python.

    seat: whose view it shows. None is an onlooker, who sees no hand and cannot move.
    """

    seat = traitlets.Any(help="Whose view it shows, or None for an onlooker's. Assign another to change it.")

    def __init__(self, game: AnyGame, seat: int | None = 0, **traits: Any) -> None:
        self._screen = LiveBoardScreen(read_game(game, "board"), read_viewer(seat, game))
        super().__init__(self._screen, Store(), ("game", "seat"), traits)

    def __repr__(self) -> str:
        return f"Board({self._screen.game!r}, seat={self._screen.seat})"

    @property
    def _shown_game(self) -> AnyGame:
        return self._screen.game

    @traitlets.validate("seat")
    def _show_assigned_seat(self, proposal: dict[str, Any]) -> Seat | None:
        if (seat := read_viewer(proposal["value"], self._screen.game)) != self._screen.seat:
            self._screen.show(self._screen.game, seat)
            self._announce()
        return seat

    def _show_game(self, given: object) -> None:
        game = read_game(given, "board")
        self._screen.show(game, read_viewer(self._screen.seat, game))

    def _show_move(self, forward: bool) -> None:
        self._screen.follow(forward)

    def _publish(self) -> None:
        self.seat = self._screen.seat
        super()._publish()

    def _still(self) -> Still:
        return game_still(self._screen.game, self._screen.seat)
