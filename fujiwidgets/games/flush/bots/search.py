"""Fuji Flush's `strong` bot: it tries each move in many deals that fit the view."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import cast

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.history import History
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.flush.bots.playout import Playout, covers
from fujiwidgets.games.flush.bots.simple import simple_bot, strengths
from fujiwidgets.games.flush.bots.worlds import World, read_rivals, sample_worlds
from fujiwidgets.games.flush.model.moves import Move, Shed
from fujiwidgets.games.flush.model.state import FlushState
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.spec.coaching import MOVES_IN_A_HINT, Estimate, estimate_by_playouts, fast_random
from fujiwidgets.spec.search import EngineSearch, Random

PLAYOUTS = 2000
_BRIEF_CANDIDATES = 4
_MOST_CANDIDATES = 8


def strong_bot(view: FlushView, moves: Sequence[Move], rng: Chance) -> Move:
    if len(moves) == 1:
        return moves[0]
    if covers(view):
        return _fast_search(view, moves, rng, PLAYOUTS, 1, None)[0].move
    return _Search(view).best(_candidates(view, moves, rng, None), rng)


def brief_search_bot(view: FlushView, moves: Sequence[Move], rng: Chance) -> Move:
    if len(moves) == 1:
        return moves[0]
    return _Search(view, brief=True).best(_candidates(view, moves, rng, None)[:_BRIEF_CANDIDATES], rng)


def weigh(view: FlushView, moves: Sequence[Move], rng: Chance, keep: Move | None) -> list[Estimate[Move]]:
    """Return the coach's estimate for each likely move, best first."""
    if covers(view):
        return _fast_search(view, moves, rng, 2 * PLAYOUTS, MOVES_IN_A_HINT, keep)
    return _Search(view).weigh(_candidates(view, moves, rng, keep), rng, MOVES_IN_A_HINT, keep)


def settles(view: FlushView, event: Event) -> bool | None:
    return True if event.kind == "win" and event.seat == view.seat else None


def cards_left(state: FlushState) -> list[int]:
    """Return each seat's cards, in the hand and on the table."""
    return [len(hand) + bool(card) for hand, card in zip(state.hands, state.table, strict=True)]


def _fast_search(
    view: FlushView, moves: Sequence[Move], rng: Chance, effort: int, finalists: int, keep: Move | None
) -> list[Estimate[Move]]:
    rivals = read_rivals(view)
    playout = Playout(view, [rival.is_sensible for rival in rivals])
    usual = playout.rollout_policy.choice(view.hand, playout.table, view.hand_sizes)
    in_order = sorted(moves, key=lambda card: card != usual)
    sampled = sample_worlds(view, rivals, playout.turns, fast_random(rng))
    # No rule that the playout covers asks for a gift or a discard, so every move is a card.
    score = cast("Callable[[World, Move], int]", playout.score)
    return estimate_by_playouts(in_order, sampled, score, effort, finalists, keep)


def _candidates(view: FlushView, moves: Sequence[Move], rng: Chance, keep: Move | None) -> list[Move]:
    """Return the simple bot's move, then the others. Of very many, take a spread, and any that join."""
    joining = [move for move in moves if move in view.table]
    spread = moves[:: ceil(len(moves) / _MOST_CANDIDATES)]
    return [*dict.fromkeys((simple_bot(view, moves, rng), *joining, *spread, *filter(None, [keep])))]


class _Search(EngineSearch[FlushState, Move, FlushView]):
    def __init__(self, view: FlushView, brief: bool = False) -> None:
        super().__init__(view, brief)
        self._strengths = strengths(view)

    def choose(self, history: History[FlushState, Move, FlushView], seat: Seat, random: Random) -> Move:
        state = history.states[-1]
        if (owed := state.house.owed) and not self.rules.forbids:
            weakest = sorted(state.hands[seat], key=self._strengths.place.__getitem__)[: owed.at_once]
            return Shed(owed.verb, tuple(weakest))
        moves = history.legal_moves(seat)
        # Rivals play by the rule of thumb half of the time, since nothing says how well it suits these rules.
        if seat == self.seat or (pick := 2 * random()) >= 1:
            return self._strengths.choice(moves, state.table, seat)
        return moves[int(pick * len(moves))]

    def settles(self, event: Event) -> bool | None:
        return settles(self.view, event)

    def cards_left(self, state: FlushState) -> list[int]:
        return cards_left(state)
