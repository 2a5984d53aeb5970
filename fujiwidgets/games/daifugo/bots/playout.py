"""A fast copy of Dai Fugō, for playing a sampled world on until somebody goes out.

A hand is sorted once into the plays that it would make, and kept as one integer with a bit for each: a row of
shapes for each rank, weakest first. Everyone plays much as `simple` does. Suits are forgotten, so it serves
only under the rules that `covers` names.
"""

from functools import lru_cache

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.daifugo.bots.simple import CLOSE_TO_OUT, ENDGAME_TURNS, runs_kept
from fujiwidgets.games.daifugo.model.cards import (
    EIGHT,
    JACK,
    JOKER_BIT,
    JOKER_RANK,
    RANKS,
    TWO,
    Mask,
    cards_in,
)
from fujiwidgets.games.daifugo.model.moves import LARGEST_SET, SHORTEST_RUN, Move
from fujiwidgets.games.daifugo.model.state import Trick
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.house_rules import (
    CapitalFall,
    EightCut,
    JackBack,
    OneForTwo,
    PassLocksOut,
    Revolution,
)
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules
from fujiwidgets.games.daifugo.rules.tracking import hand_of
from fujiwidgets.spec.coaching import WIN_SCORE

HandPlan = int
"""The plays that a hand would be played as, with a bit for each."""

# Sets of one to four, then runs of three to six. A longer run is played as single cards.
_SIZES = (1, 2, 3, 4, 3, 4, 5, 6)
_ROW = len(_SIZES)
_PLACES = range(_ROW * (JOKER_RANK + 1))
_JOKER = 1 << _ROW * JOKER_RANK
_CONTROLS = _JOKER | (1 << LARGEST_SET) - 1 << _ROW * TWO
_RUNS = sum(1 << place for place in _PLACES if place % _ROW >= LARGEST_SET)
_NO_PLAY = -1
# The bot's own later moves follow these, which win a little more often than `simple`.
_HARD_TO_BEAT = _CONTROLS | sum(1 << place for place in _PLACES if place % _ROW > 1)
_WORTH_SPLITTING = (1 << _ROW * TWO) - (1 << _ROW * RANKS.index("K"))
_OWN_ENDGAME_TURNS = 6


def _above(place: int, shapes: range) -> HandPlan:
    ranks = range(place // _ROW + 1, JOKER_RANK + 1)
    return sum(1 << _ROW * rank + shape for rank in ranks for shape in shapes)


# For each play: the plays that beat it as they are, by splitting a larger set, or by adding the joker.
_WHOLE = [_above(place, range(place % _ROW, place % _ROW + 1)) for place in _PLACES]
_SPLIT = [_above(place, range(place % _ROW + 1, LARGEST_SET)) for place in _PLACES]
_ONE_SHORT = [_WHOLE[place - 1] & ~_JOKER if 0 < place % _ROW < LARGEST_SET else 0 for place in _PLACES]


def _place(play: Move) -> int:
    """Return the index of a play's bit in a `HandPlan`."""
    size = len(play.cards)
    shape = min(_ROW - 1, LARGEST_SET + size - SHORTEST_RUN) if play.kind == "run" else size - 1
    return _ROW * play.rank + shape


def _mirror(place: int) -> int:
    rank, shape = divmod(place, _ROW)
    span = 1 if shape < LARGEST_SET else _SIZES[shape]
    return place if rank == JOKER_RANK else _ROW * (JOKER_RANK - rank - span) + shape


@lru_cache(maxsize=4096)
def _mirrored(plan: HandPlan) -> HandPlan:
    """The same plays with the ranks reversed."""
    return sum(1 << _mirror(place) for place in cards_in(plan))


@lru_cache(maxsize=4096)
def _sets(cards: int) -> HandPlan:
    """The sets in twelve bits of a mask."""
    counts = ((cards >> 4 * rank & 15).bit_count() for rank in range(3))
    return sum(1 << _ROW * rank + count - 1 for rank, count in enumerate(counts) if count)


@lru_cache(maxsize=4096)
def _without_runs(plan: HandPlan) -> HandPlan:
    """The same cards as singles and sets."""
    counts = [0] * (JOKER_RANK + 1)
    for rank, shape in (divmod(place, _ROW) for place in cards_in(plan)):
        for held in [rank] * _SIZES[shape] if shape < LARGEST_SET else range(rank, rank + _SIZES[shape]):
            counts[held] += 1
    return sum(1 << _ROW * rank + count - 1 for rank, count in enumerate(counts) if count)


def plan_of(hand: Mask) -> HandPlan:
    """Sort a hand into its runs, sets and singles."""
    runs, rest = runs_kept(hand)
    plan = _JOKER if hand & JOKER_BIT else 0
    for run in runs:
        if len(run.cards) > _SIZES[-1]:
            rest |= run.mask
        else:
            plan |= 1 << _place(run)
    for third in range(5):
        plan |= _sets(rest >> 12 * third & 4095) << 3 * _ROW * third
    return plan


def covers(view: DaifugoView) -> bool:
    """Whether the fast playout plays by the rules in force."""
    fits = all(len(play.cards) <= _SIZES[-1] for _, play in view.trick)
    return fits and rulebook_of(view).has_only(
        Revolution, JackBack, EightCut, PassLocksOut, CapitalFall, OneForTwo
    )


class Playout:
    """Plays sampled worlds on from one seat's view."""

    def __init__(self, view: DaifugoView) -> None:
        assert view.seat is not None, "an onlooker makes no moves"
        self.view, self.seat, self.hand = view, view.seat, hand_of(view)
        self.rules: DaifugoRules = rulebook_of(view)
        self.revolts, self.jack_backs, self.cuts, self.locks_out = map(
            self.rules.has, (Revolution, JackBack, EightCut, PassLocksOut)
        )
        self.trick = view._trick
        self._plans: dict[Mask, HandPlan] = {}
        self.log: list[tuple[Seat, int, int, bool]] | None = None
        """If it is a list, it gets each play's seat, rank and size, and whether it is a run."""

    def score(self, world: tuple[list[Mask], list[HandPlan]], move: Move) -> int:
        """Make a move in a world and play on. Return WIN_SCORE if this seat is the next out, and else 0."""
        view, seat, (hands, plans) = self.view, self.seat, world
        plans, sizes = plans.copy(), [*view.hand_sizes]
        if move.mask not in self._plans:
            self._plans[move.mask] = plan_of(self.hand ^ move.mask)
        plans[seat] = self._plans[move.mask]
        sizes[seat] -= len(move.cards)
        if move.kind == "give":
            taker = next(taker for giver, taker, _, cards in view.gifts if giver == seat and cards == ())
            plans[taker] = plan_of(hands[taker] | move.mask)
            sizes[taker] += len(move.cards)
            return self._play_on(plans, sizes, view.ranking[-1], _NO_PLAY, seat, 0, False, False)
        passed = sum(1 << other for other in view.passed)
        if move.kind == "pass":
            owner, top = view.trick[-1]
            return self._after(plans, sizes, top, owner, passed | 1 << seat, self.trick)
        if not plans[seat]:
            return WIN_SCORE
        revolution = self.trick.revolution != self.rules.starts_revolution(move)
        trick = Trick((*self.trick.plays, move), revolution=revolution)
        if self.rules.cut_by(self.trick, move, False) or len(move.cards) > _SIZES[-1]:
            return self._after(plans, sizes, move, seat, -1, trick)
        return self._after(plans, sizes, move, seat, passed if self.locks_out else 0, trick)

    def _after(
        self, plans: list[HandPlan], sizes: list[int], top: Move, owner: Seat, passed: int, trick: Trick
    ) -> int:
        low_wins, place = self.rules.reversed(trick), _place(top)
        if low_wins:
            plans, place = [*map(_mirrored, plans)], _mirror(place)
        return self._play_on(
            plans, sizes, self.seat, place, owner, passed, low_wins, low_wins != trick.revolution
        )

    def _play_on(
        self,
        plans: list[HandPlan],
        sizes: list[int],
        seat: Seat,
        top: int,
        owner: Seat,
        passed: int,
        low_wins: bool,
        jacked: bool,
    ) -> int:
        """Play until somebody is out, and return the score.

        `seat` has just acted, or leads if there is no `top`. `passed` has a bit for each seat.
        """
        players, special = len(plans), self.revolts or self.jack_backs or self.cuts
        own, log, closing = self.seat, self.log, any(0 < size <= CLOSE_TO_OUT for size in sizes)
        while True:
            if top != _NO_PLAY:
                seat = (seat + 1) % players
                if seat == owner:
                    if jacked:
                        plans, low_wins, jacked = [*map(_mirrored, plans)], not low_wins, False
                    top, passed = _NO_PLAY, 0
                    while not plans[seat]:
                        seat = (seat + 1) % players
                elif passed >> seat & 1 or not plans[seat]:
                    continue
            plan = plans[seat]
            if top == _NO_PLAY:
                weak = plan & ~(_HARD_TO_BEAT if seat == own else _CONTROLS)
                # With one weak play left, the others go first and keep the lead for it.
                if not weak & weak - 1 and (seat == own or plan.bit_count() == 2):
                    choice = plan ^ weak or plan
                else:
                    choice = plan & ~_CONTROLS or plan
                choice &= -choice
                plan ^= choice
                top = choice.bit_length() - 1
            else:
                whole, split = plan & _WHOLE[top], plan & _SPLIT[top]
                shape, turns = top % _ROW, plan.bit_count()
                choice = turns == 2 and whole & _CONTROLS
                choice = (
                    choice or whole & ~_CONTROLS or split & (_WORTH_SPLITTING if seat == own else ~_CONTROLS)
                )
                if not choice and (
                    closing or turns <= (_OWN_ENDGAME_TURNS if seat == own else ENDGAME_TURNS)
                ):
                    choice = whole or split or (plan >= _JOKER and plan & _ONE_SHORT[top])
                    if not choice and not shape and plan & _RUNS and (seat != own or closing):
                        plan = _without_runs(plan)
                        choice = plan & (_WHOLE[top] | _SPLIT[top])
                if not choice:
                    passed |= 1 << seat
                    continue
                choice &= -choice
                plan ^= choice
                held = choice.bit_length() - 1
                top = held - held % _ROW + shape
                if held > top:
                    plan |= choice >> shape + 1
                elif held < top:
                    plan ^= _JOKER
            if log is not None:
                rank, shape = divmod(_mirror(top) if low_wins else top, _ROW)
                log.append((seat, rank, _SIZES[shape], shape >= LARGEST_SET))
            if not plan:
                return WIN_SCORE if seat == self.seat else 0
            plans[seat], owner = plan, seat
            sizes[seat] -= _SIZES[top % _ROW]
            closing = closing or sizes[seat] <= CLOSE_TO_OUT
            if not self.locks_out:
                passed = 0
            if special and top % _ROW < LARGEST_SET:
                rank = (_mirror(top) if low_wins else top) // _ROW
                jacks = self.jack_backs and rank == JACK and not jacked
                if jacks != (self.revolts and top % _ROW == LARGEST_SET - 1):
                    plans, top, low_wins = [*map(_mirrored, plans)], _mirror(top), not low_wins
                jacked = jacked or jacks
                if self.cuts and rank == EIGHT:
                    passed = -1
