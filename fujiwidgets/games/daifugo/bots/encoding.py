"""Dai Fugō as numbers, for `fw.env`."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from fujiwidgets.engine.effects.state import Owed
from fujiwidgets.engine.game import Game, history_of
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.speech import card_count
from fujiwidgets.games.daifugo.model.cards import CODES, JOKER_RANK, RANKS, SUITS, WHOLE_DECK, Mask, cards_in
from fujiwidgets.games.daifugo.model.moves import PASS, Move, plays_in, shed, sheds
from fujiwidgets.games.daifugo.model.state import DaifugoState
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.tracking import hand_of, track
from fujiwidgets.games.daifugo.setup.options import MOST_DEALS
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.games.daifugo.text.notation import is_pass, read_cards, read_shed, readings
from fujiwidgets.inputs.errors import IllegalMove, quoted
from fujiwidgets.spec.encoding import Encoding, Feature, by_seat, seat_flags, turn_features

_KINDS = ("single", "set", "run")
_MOST_POINTS_A_DEAL = 2


@cache
def _actions() -> tuple[Move, ...]:
    # Sorted here, so that the engine's order of moves can change without renumbering any action.
    plays = sorted(
        plays_in(WHOLE_DECK),
        key=lambda play: (_KINDS.index(play.kind), len(play.cards), play.rank, play.mask),
    )
    return (*plays, PASS, *sheds("give", WHOLE_DECK, 1), *sheds("discard", WHOLE_DECK, 1))


class DaifugoEncoding(Encoding[Move, DaifugoView]):
    """Each play that the deck holds is an action. So are the pass, and giving or discarding each card."""

    def __init__(self) -> None:
        self.actions = _actions()

    def read(self, move: object) -> Move:
        if isinstance(move, Move):
            return move
        if isinstance(move, str):
            if meant := PASS if is_pass(move) else read_shed(move):
                return meant
            if (typed := read_cards(move)).cards:
                first, *others = readings(typed)
                if others:
                    raise IllegalMove(wording.ambiguous(first, others[0]), "daifugo.joker")
                return first
        raise IllegalMove(wording.NOT_A_MOVE.format(text=quoted(move)), "daifugo.lead")

    def parts(self, move: Move) -> Sequence[Move]:
        return [shed(move.kind, [card]) for card in cards_in(move.mask)] if move.is_shed else [move]

    def features(self, view: DaifugoView, picked: Sequence[Move]) -> dict[str, Feature]:
        known = track(view)
        top_seat, top = view.trick[-1] if view.trick else (None, PASS)
        lead, deals = max(view.scores), view.deals or MOST_DEALS
        return {
            "hand": _card_flags(hand_of(view)),
            "picked": _card_flags(sum(part.mask for part in picked)),
            "unseen": _card_flags(known.unseen),
            "given": _card_flags(sum(known.held)),
            "trick": _card_flags(sum(play.mask for _, play in view.trick)),
            "top": _card_flags(top.mask),
            "top_kind": Feature([top.kind == kind for kind in _KINDS]),
            "top_rank": Feature([top.rank == rank for rank in range(JOKER_RANK + 1)]),
            "top_size": Feature([len(top.cards)], len(RANKS)),
            "top_seat": seat_flags(view, [top_seat]),
            "passed": seat_flags(view, view.passed),
            "to_answer": seat_flags(view, view.to_answer),
            "reversed": Feature([view.reversed, view._trick.revolution]),
            "lock": Feature([suit in view.lock for suit in SUITS]),
            "hand_sizes": by_seat(view, view.hand_sizes, len(CODES)),
            "out": _places(view, view.out),
            "disgraced": seat_flags(view, view.disgraced),
            "ranking": _places(view, view.ranking),
            "behind": by_seat(view, (lead - score for score in view.scores), _MOST_POINTS_A_DEAL * deals),
            "deals_left": Feature([view.deals - len(view.sheet) if view.deals else deals], deals),
            **turn_features(view, view.owed or _owed_in_exchange(view)),
        }

    def describe(self, view: DaifugoView, seat: Seat) -> list[str]:
        facts = [card_count(view.hand_sizes[seat])]
        if seat == view.seat and view.hand:
            facts = [" ".join(view.hand)]
        facts += [f"[{play}]" for player, play in view.trick if player == seat][-1:]
        if seat in view.out:
            facts.append(wording.PLACES[view.out.index(seat)])
        elif seat in view.passed:
            facts.append(wording.TAG_PASSED)
        return facts

    def scores(self, game: Game[Any, Move, DaifugoView]) -> Sequence[int]:
        state: DaifugoState = history_of(game).state
        return state.scores


def _card_flags(cards: Mask) -> Feature:
    return Feature([cards >> card & 1 for card in range(len(CODES))])


def _places(view: DaifugoView, order: Seats) -> Feature:
    """Return each seat's place in an order, from 1, or 0 if it has none."""
    places = (order.index(seat) + 1 if seat in order else 0 for seat in range(view.players))
    return by_seat(view, places, view.players)


def _owed_in_exchange(view: DaifugoView) -> Owed | None:
    for giver, taker, count, cards in view.gifts:
        if cards == ():
            return Owed("give", giver, taker, count, count, "daifugo.exchange")
    return None
