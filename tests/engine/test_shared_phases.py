"""`Game` with a phase in which several seats act at once."""

import json
from typing import NamedTuple

from fujiwidgets.engine.game import Game, history_of
from fujiwidgets.engine.hooks import Rulebook
from fujiwidgets.engine.interface import Engine
from fujiwidgets.engine.records import read_record


class Round(NamedTuple):
    waiting: tuple
    winners: tuple = ()


class EveryoneConfirms(Engine):
    def __init__(self, changes=()):
        self.rules = Rulebook(changes)

    def legal_moves(self, state, seat):
        return ("ready",) if seat in state.waiting else ()

    def read_move(self, state, seat, move):
        return state.waiting[0] if seat is None else seat, move

    def apply(self, state, seat, move):
        return Round(tuple(other for other in state.waiting if other != seat)), ()

    retrace = view = None


class Confirming(Game):
    _name = "confirming"

    def __init__(self):
        super().__init__(EveryoneConfirms(), Round((0, 1, 2)), 3, 0, {})


def test_the_seat_to_move_is_the_first_that_has_not_confirmed():
    game = Confirming()
    game.play("ready", seat=1)
    assert (game.to_move, history_of(game).waiting, game.legal_moves(1), game.legal_moves(2)) == (
        0,
        (0, 2),
        (),
        ("ready",),
    )
    game.play("ready")
    assert (game.to_move, history_of(game).movers) == (2, (1, 0))


def test_a_record_names_a_seat_that_acted_out_of_order():
    game = Confirming()
    game.play("ready", seat=2)
    game.play("ready", seat=0)
    assert json.loads(game.to_json())["moves"] == [{"seat": 2, "move": "ready"}, "ready"]
    assert read_record(game.to_json()).moves == ((2, "ready"), (None, "ready"))
