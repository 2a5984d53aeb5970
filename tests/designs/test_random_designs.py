"""What holds under any design."""

import os
import random

import pytest

import fujiwidgets as fw
from fujiwidgets.coach.advice import Advice
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from fujiwidgets.screens.table.board_view import board_view, frames_of
from tests.designs.rules import random_design
from tests.games.test_conformance import PROBES, everything, with_other_secrets

DESIGNS = int(os.environ.get("FUJIWIDGETS_DESIGNS", 12))
MOST_MOVES = 220

pytestmark = pytest.mark.parametrize("name", ["flush", "daifugo", "fuji"])


@pytest.fixture(params=range(DESIGNS))
def design(request, name):
    rng = random.Random(request.param)
    options = random_design(name, rng)
    return specs()[name].game(**options), options, rng


def positions(game, rng):
    """Yield before each of some random moves."""
    for _ in range(MOST_MOVES):
        if game.is_over:
            return
        yield
        moves = game.legal_moves()
        game.play("ready" if "ready" in moves and rng.random() < 0.6 else str(rng.choice(moves)))


def test_cards_are_conserved_a_move_is_legal_undo_is_exact_and_the_record_replays(name, design):
    game, options, rng = design
    history, pieces = history_of(game), PROBES[name].pieces
    dealt = pieces(history.state)
    for _ in positions(game, rng):
        before, move = history.state, rng.choice(game.legal_moves())
        assert str(move) in game.legal_moves()
        events, after = game.play(move), history.state
        assert all(pieces(state) == dealt for state in history.states_during(history.move_count))
        assert all(event.kind in specs()[name].events and event.tell(0)[-1] in ".!" for event in events)
        game.undo()
        assert history.state == before
        assert (game.play(move), history.state) == (events, after)
        game.undo()
    assert everything(fw.load(game.to_json(), rules=options["rules"])) == everything(game)
    frames = board_view(game, 0, 0, frames_of(game, 0, 0, max(0, history.move_count - 20)), "id")["frames"]
    assert frames[-1]["turn"] == game.to_move


def test_no_secret_leaks_and_a_sample_fits_the_view(name, design):
    game, _, rng = design
    pieces = PROBES[name].pieces
    for _ in positions(game, rng):
        if rng.random() < 0.1:
            seat = rng.choice([None, *range(game.players)])
            view, twin = game.view(seat), with_other_secrets(game, seat, rng).view(seat)
            assert twin == view
            sample = view.sample(random.Random(1))
            assert history_of(sample).state == history_of(twin.sample(random.Random(1))).state
            assert sample.view(seat) == view
            assert pieces(history_of(sample).state) == pieces(history_of(game).state)
            assert seat is None or sample.legal_moves(seat) == game.legal_moves(seat)
            sample.play(rng.choice(sample.legal_moves()))


@pytest.mark.usefixtures("hasty")
def test_bots_and_hints_choose_legal_moves_and_leave_the_game_alone(name, design, monkeypatch):
    monkeypatch.setattr("fujiwidgets.spec.search.LONGEST_PLAYOUT", 20)
    game, _, rng = design
    for _ in positions(game, rng):
        if rng.random() < 0.04:
            before, seat, moves = history_of(game).state, game.to_move, game.legal_moves()
            assert fw.bots.simple(game.view(seat), moves, rng) in moves
            assert fw.bots.strong(game.view(seat), moves, rng) in moves
            assert all(rated.move in moves and rated.reason for rated in Advice(game, seat).best_few)
            assert history_of(game).state == before
