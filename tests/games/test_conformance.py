"""What every game must do. A game joins by having a `probe` module in its folder here."""

import copy
import importlib
import itertools
import json
import pickle
import random
import re
from xml.etree import ElementTree

import pytest

import fujiwidgets as fw
from fujiwidgets.coach.advice import Advice
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from fujiwidgets.spec.bots import bot_move
from tests.games.playing import finished, random_moves
from tests.paths import ROOT

PROBES = {name: importlib.import_module(f"tests.games.{name}.probe") for name in specs()}
STARTS = [(name, place) for name, probe in PROBES.items() for place in range(len(probe.SETUPS))]


@pytest.fixture(params=STARTS, ids=lambda start: f"{start[0]}-{start[1]}")
def start(request):
    name, place = request.param
    return lambda seed=1: specs()[name].game(**PROBES[name].SETUPS[place], seed=seed)


def rule_ids(game):
    history = history_of(game)
    return {*specs()[history.name].rules, *(house.id for house in history.engine.rules.house_rules)}


def everything(game):
    views = [game.view(seat) for seat in range(game.players)]
    return views, game.moves, game.to_move, game.winners, game.to_json(), history_of(game).states[-1]


def with_other_secrets(game, seat, rng):
    twin, probe = game.copy(), PROBES[history_of(game).name]
    history_of(twin).states[-1] = probe.with_other_secrets(history_of(game).states[-1], seat, rng)
    history_of(twin).plies = [
        (mover, move, tuple(probe.with_other_secret(event, seat) for event in events))
        for mover, move, events in history_of(game).plies
    ]
    history_of(twin).opening = tuple(
        probe.with_other_secret(event, seat) for event in history_of(game).opening
    )
    return twin


def test_cards_are_conserved_and_games_end(start):
    for seed in range(4):
        game = start(seed)
        pieces = PROBES[history_of(game).name].pieces
        dealt = pieces(history_of(game).states[0])
        for _ in random_moves(game, seed):
            assert pieces(history_of(game).states[-1]) == dealt
        assert game.to_move is None
        assert game.legal_moves() == ()
        assert set(game.winners) <= set(range(game.players))


def test_a_seed_fixes_the_game(start):
    assert everything(finished(start(3))) == everything(finished(start(3)))


def test_records_replay(start):
    game = start()
    for number, _ in enumerate(random_moves(game, 1)):
        if number % 37 == 0 or game.is_over:
            assert everything(fw.load(game.to_json())) == everything(game)


def test_legal_moves_are_distinct_and_their_text_plays_them(start):
    game = start()
    for number, _ in enumerate(random_moves(game, 2)):
        moves = game.legal_moves()
        assert len({str(move) for move in moves}) == len(moves)
        assert bool(moves) != game.is_over
        for move in moves[:: 1 + len(moves) // 10] if number % 5 == 0 else ():
            trial = game.copy()
            trial.play(str(move))
            assert trial.moves[-1] == move


def test_a_refused_move_changes_nothing(start):
    game = start()
    rules = rule_ids(game)
    for number, _ in enumerate(random_moves(game, 3)):
        if number % 11 and not game.is_over:
            continue
        before = everything(game)
        tries = [(move, None) for move in PROBES[history_of(game).name].BAD_MOVES]
        tries += [(game.moves[-1], seat) for seat in range(game.players) if not game.legal_moves(seat)]
        for move, seat in tries:
            with pytest.raises(fw.IllegalMove) as refusal:
                game.play(move, seat)
            assert refusal.value.rule in rules
        assert everything(game) == before


def test_undo_goes_back_through_every_position(start):
    game = start()
    history = [game.view(0), *(game.view(0) for _ in random_moves(game, 4))]
    for earlier in reversed(history[:-1]):
        game.undo()
        assert game.view(0) == earlier
    with pytest.raises(ValueError, match="no move to undo"):
        game.undo()


@pytest.mark.parametrize(
    "twin", [lambda game: game.copy(), copy.copy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_goes_its_own_way(start, twin):
    game = start()
    game.play(game.legal_moves()[0])
    before = everything(game)
    other = twin(game)
    assert everything(other) == before
    finished(other)
    assert everything(game) == before


def test_a_view_does_not_depend_on_what_is_hidden(start):
    game, rng = start(), random.Random(5)
    changed = 0
    for number, _ in enumerate(random_moves(game, 5)):
        for seat in (None, *range(game.players)) if number % 9 == 0 else ():
            twin = with_other_secrets(game, seat, rng)
            changed += history_of(twin).states[-1] != history_of(game).states[-1]
            assert twin.view(seat) == game.view(seat)
            assert twin.view(seat).to_dict() == game.view(seat).to_dict()
    assert bool(changed) == getattr(PROBES[history_of(game).name], "HAS_SECRETS", True)


def test_a_view_is_read_only_and_plain_json(start):
    view = finished(start()).view(0)
    assert json.loads(json.dumps(view.to_dict())) == view.to_dict()
    assert hash(view) == hash(copy.deepcopy(view))
    for value in (view, view.events[0]):
        with pytest.raises(AttributeError):
            value.seat = 1


def test_every_event_has_a_rule_and_a_sentence(start):
    game = finished(start())
    rules = rule_ids(game)
    for event in game.view(0).events:
        assert event.rule in rules
        for sentence in (event.text, event.tell(0)):
            assert sentence[0] == sentence[0].upper()
            assert sentence[-1] in ".!"
            assert not any(slip in sentence for slip in ("{", "None"))


def test_stepping_through_events_arrives_where_the_move_did(start):
    game = finished(start())
    pieces = PROBES[history_of(game).name].pieces
    for number, (_, _, events) in enumerate(history_of(game).plies, start=1):
        states, after = history_of(game).states_during(number), history_of(game).states[number]
        assert len(states) == len(events)
        assert all(pieces(state) == pieces(after) for state in states)
        before, made = history_of(game).states[number - 1], history_of(game).plies[number - 1][:2]
        states = history_of(game)._traces.get(number) or [
            *history_of(game).engine.retrace(before, made, events)
        ]
        assert PROBES[history_of(game).name].cards(states[-1]) == PROBES[history_of(game).name].cards(after)
    _, *steps = history_of(game).views_by_event(0)
    assert [view.events[-1] for view in steps] == list(game.view(0).events)


@pytest.mark.usefixtures("hasty")
def test_the_bots_play_a_whole_game_between_them_and_a_hint_has_reasons(start):
    game = start()
    spec = specs()[history_of(game).name]
    bots = spec.bots
    assert [*bots] == (["simple", "strong", "random"] if spec.coach else ["simple", "random"])
    for number, bot in enumerate(itertools.cycle(bots.values())):
        if game.is_over:
            break
        seat = history_of(game).waiting[-1]
        for option in Advice(game, seat).best_few if spec.coach and number % 7 == 0 else ():
            assert option.move in map(str, game.legal_moves(seat))
            assert (
                0 <= option.chance <= 1
                if option.chance is not None
                else history_of(game).engine.rules.listeners
            )
            assert re.fullmatch(r"[A-Z][^{}]+\. [A-Z][^{}]+\.", f"{option.name} {option.reason}")
        game.play(bot_move(game, seat, bot), seat)
    assert len(history_of(game).movers) == len(game.moves) > 0


@pytest.mark.usefixtures("hasty")
def test_what_is_hidden_changes_neither_a_bots_move_nor_a_hint(start):
    game, rng, changed = start(), random.Random(6), 0
    spec = specs()[history_of(game).name]
    for number, _ in zip(range(70), random_moves(game, 6), strict=False):
        if number % 17 == 0 and (seat := game.to_move) is not None:
            twin = with_other_secrets(game, seat, rng)
            changed += history_of(twin).states[-1] != history_of(game).states[-1]
            for bot in spec.bots.values():
                assert bot_move(twin, seat, bot) == bot_move(game, seat, bot)
            assert not spec.coach or Advice(twin, seat).estimates == Advice(game, seat).estimates
    assert bool(changed) == getattr(PROBES[history_of(game).name], "HAS_SECRETS", True)


def test_a_game_draws_itself_if_it_has_a_picture(start):
    game = start()
    pictures = [game._repr_svg_(), finished(game)._repr_svg_()]
    if (ROOT / "fujiwidgets" / "games" / history_of(game).name / "display" / "picture.py").exists():
        assert pictures[0] != pictures[1]
        assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in pictures)
    else:
        assert pictures == [None, None]
