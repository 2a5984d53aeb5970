"""`Game`: the public interface that every game shares."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from fujiwidgets.engine.events import Events
from fujiwidgets.engine.history import History
from fujiwidgets.engine.interface import Engine, M, S, State, V
from fujiwidgets.engine.playouts import Playouts, Policy
from fujiwidgets.engine.seats import Seat, Seats, read_seat
from fujiwidgets.engine.views import View
from fujiwidgets.inputs.values import Json


class Game(Generic[S, M, V]):
    """A game in progress. Seats count from 0."""

    _name: ClassVar[str]
    _deal: Callable[[int], S] | None = None
    """Returns the start of a game with these options and any seed. A game with it must have a `Mover`."""

    def __init__(self, engine: Engine[S, M, V], start: S, players: int, seed: int, options: Json) -> None:
        self._players = players
        self._game_history = History(self._name, engine, start, seed, options)

    @property
    def players(self) -> int:
        return self._players

    @property
    def seed(self) -> int:
        return self._game_history.seed

    @property
    def to_move(self) -> Seat | None:
        """The seat whose turn it is, or None at the end."""
        seats = self._game_history.states[-1].waiting
        return seats[0] if seats else None

    @property
    def is_over(self) -> bool:
        return not self._game_history.states[-1].waiting

    @property
    def winners(self) -> Seats:
        """The seats that have won. It is empty until the end, and after a cooperative game is lost."""
        return self._game_history.state.winners

    @property
    def moves(self) -> tuple[M, ...]:
        """Every move made so far."""
        return tuple(move for _, move, _ in self._game_history.plies)

    def legal_moves(self, seat: Seat | None = None) -> Sequence[M]:
        """The distinct moves open to a seat, by default the one to move."""
        history = self._game_history
        if seat is not None:
            return history.legal_moves(read_seat(seat, self._players))
        state, engine = history.states[-1], history.engine
        if not (waiting := state.waiting):
            return ()
        return (
            history.legal_moves(waiting[0]) if engine.rules.forbids else engine.legal_moves(state, waiting[0])
        )

    def play(self, move: M | str, seat: Seat | None = None) -> Events:
        """Make a move and return what happened. An illegal move raises and changes nothing."""
        return self._game_history.play(move, None if seat is None else read_seat(seat, self._players))

    def undo(self) -> None:
        """Take back the last move."""
        self._game_history.undo()

    def copy(self) -> Self:
        """Return an independent copy: a move in one does not affect the other."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._game_history = self._game_history.copy()
        return twin

    __copy__ = copy

    def view(self, seat: Seat | None) -> V:
        """All that a seat may know. `None` gives an onlooker's view."""
        return self._game_history.view(None if seat is None else read_seat(seat, self._players))

    def to_json(self) -> str:
        """A record that `fujiwidgets.load` turns back into this game."""
        return self._game_history.record().to_json()

    def __repr__(self) -> str:
        status = f"won by {list(self.winners)}" if self.is_over else f"seat {self.to_move} to move"
        count = self._game_history.move_count
        moves = "1 move" if count == 1 else f"{count} moves"
        return f"<{type(self).__name__}: {self._players} players, {moves}, {status}>"

    def _repr_svg_(self) -> str | None:
        return self.view(self.to_move)._repr_svg_()


AnyGame = Game[Any, Any, Any]
G = TypeVar("G", bound=AnyGame)


def sampled_game(kind: type[G], view: View, state: State, seed: int) -> G:
    """Return a game that goes on from a state that was dealt to fit a view."""
    game = object.__new__(kind)
    game._players, game._game_history = view.players, History.sampled(kind._name, view, state, seed)
    return game


def can_be_played_out(game: AnyGame) -> bool:
    """Whether `Playouts` can play games like this one. A user's own rule needs every check of `play`."""
    return game._deal is not None and not game._game_history.engine.rules.has_own


def playouts_like(
    game: Game[S, M, V], policies: Sequence[Policy[M] | None], most_moves: Callable[[S], int]
) -> Playouts[S, M]:
    """Return what quickly plays games with this one's options."""
    assert game._deal, "ask `can_be_played_out` first"
    return Playouts(game._game_history.engine, game._deal, policies, most_moves)


def history_of(game: Game[S, M, V]) -> History[S, M, V]:
    """Return a game's history. This is not a method, so that it stays out of the public interface."""
    return game._game_history


def rewound(game: Game[S, M, V], moves: int) -> Game[S, M, V]:
    """Return a copy of a game as it was after its first `moves` moves."""
    twin = game.copy()
    history_of(twin).rewind(moves)
    return twin
