"""A position for the rule tests to vary.

  a b c d e f
1 V R S L L H      Aki heads for d1 (yellow), Ben for d2 (blue) and Chie for c2 (pink).
2 . . L L H H      Each leads by at least 5 there.
"""

import pytest

import fujiwidgets as fw

MAP = "V R S L L H\n. . L L H H"
DICE = ["Y5 B1 Y6 Y1 P6 Y4", "B6 P3 B4 B3 B5 P1", "P4 Y2 P5 P2 P6 B2"]
SYMBOLS = {"d1": "yellow", "d2": "blue", "c2": "pink", "c1": "any", "e1": "odd", "f1": "even"}


def position(phase="plan", *, skill="none", card=None, **changes):
    options = {"map": MAP, "dice": DICE, "symbols": SYMBOLS, "phase": phase}
    if phase != "plan":
        options["destinations"] = ["d1", "d2", "c2"]
    if not changes.get("basic"):
        options |= {"skills": [skill, "none", "none"], "cards": [[card] if card else [], [], []]}
    return fw.Fuji(**options | changes)


def confirm(game):
    """Everyone confirms this phase."""
    now, events = (game.view(0).round, game.view(0).phase), []
    while not game.is_over and not game.view(0).demand and (game.view(0).round, game.view(0).phase) == now:
        events += game.play("ready")
    return events


def finish_round(game):
    number, events = game.view(0).round, []
    while not game.is_over and not game.view(0).demand and game.view(0).round == number:
        events += confirm(game)
    return events


def told(events, *kinds):
    return [(event.kind, event.seat) for event in events if event.kind in kinds]


def totals(events, seat):
    found = next(event for event in events if (event.kind, event.seat) == ("compare", seat)).comparison
    return found.own.total, found.to_beat


def refused(game, move, seat=None, rule=None, match=None):
    before = game.to_json()
    with pytest.raises(fw.IllegalMove, match=match) as refusal:
        game.play(move, seat)
    assert refusal.value.rule == (rule or refusal.value.rule)
    assert game.to_json() == before


def legal(game, verb, seat=None):
    return [str(move) for move in game.legal_moves(seat) if move.verb == verb]
