"""Deal again all that a step's page does not show, to see whether its answer could be another."""

import random
import re
from dataclasses import replace

from fujiwidgets.engine.game import history_of
from fujiwidgets.games.daifugo.model.cards import cards_in, mask_of, mask_of_codes
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.bots.evaluation import grade
from fujiwidgets.lessons.lesson import Do
from fujiwidgets.lessons.runners import runner_for
from fujiwidgets.screens.learning.step_view import step_view

ALL_TWOS = "every card in the draw pile is a 2"
_SUITS = str.maketrans("♣♦♥♠", "CDHS")


def worlds(step, count):
    """Yield the step in games that fit the learner's view, its notes as they are sent, and its words."""
    game, rng = step.stage.game, random.Random(0)
    notes = step_view(runner_for(step), "")["board"].get("notes", {})
    told = {int(seat): note for seat, note in notes.items()}
    fit = {"flush": _flush, "daifugo": _daifugo, "fuji": _fuji}[step.stage.spec.name]
    while count:
        world = game.view(step.stage.you).sample(rng)
        history = history_of(world)
        if state := fit(step, history.state, told):
            history.origin = history.states[-1] = state
            count -= 1
            yield replace(step, stage=replace(step.stage, game=world))


def _shown_move(step):
    """A prediction shows its move, and so the cards in it."""
    return {} if isinstance(step, Do) or step.move is None else {step.stage.game.to_move: step.move}


def _flush(step, state, told):
    hands = [*state.hands]
    for seat, text in (_shown_move(step) | told).items():
        if seat != step.stage.you:
            known = bytes(map(int, re.findall(r"\d+", text)))
            hands[seat] = (known + hands[seat])[: len(hands[seat])]
    pile = bytes([2] * len(state.draw)) if ALL_TWOS in step.say else state.draw
    return state._replace(hands=tuple(hands), draw=pile)


def _daifugo(step, state, told):
    hands = [*state.hands]
    for seat, text in (_shown_move(step) | told).items():
        if seat != step.stage.you:
            known = mask_of_codes(re.findall(r"JK|(?:10|[2-9JQKA])[CDHS]", text.translate(_SUITS)))
            rest = cards_in(hands[seat] & ~known)[: hands[seat].bit_count() - known.bit_count()]
            hands[seat] = known | mask_of(rest)
    return state._replace(hands=tuple(hands))


def _fuji(step, state, told):
    """Only a world in which every signal is true will do."""
    view = step.stage.game.view(step.stage.you)
    symbols = seat_odds.symbols(view)
    is_true = all(grade(symbols[it.at], state.team[it.seat].dice) == it.grade for it in view.signals)
    return state if is_true else None
