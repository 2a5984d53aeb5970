"""`fujiwidgets.review`: judge each decision on what the player could see, and separate it from luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, overload

from fujiwidgets.coach import wording
from fujiwidgets.coach.advice import Advice, RatedMove
from fujiwidgets.engine.game import AnyGame, Game, history_of, rewound
from fujiwidgets.engine.seats import NAMES, Seat, read_seat
from fujiwidgets.engine.speech import percent, times
from fujiwidgets.games import spec_of
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.spec import svg

MOMENTS = 3
"""How many decisions a review picks out."""
_LITTLE_LUCK = 0.03
_HOPELESS = 0.02


@dataclass(frozen=True, slots=True, repr=False)
class Decision:
    """One move of the reviewed seat, with the chance that it left and the best alternative."""

    number: int
    """How many moves came before it."""
    move: Any
    chance: float
    best: Any
    """The move made, unless another is clearly better."""
    best_chance: float
    luck: float
    """How the chance then changed up to the next decision, through cards, dice and the other players."""
    lesson: str | None
    """The address of the lesson that covers the mistake, or None if it was not one."""
    _aim: str
    _options: tuple[RatedMove, ...]
    """The move made, and the one to compare it with."""
    _lead: float
    """How far a good move was ahead of the next best, or 0 if it was not clearly ahead."""
    _whole: AnyGame = field(compare=False)
    """The whole game that was reviewed."""

    @property
    def cost(self) -> float:
        """How much chance the move lost, compared with the best."""
        return self.best_chance - self.chance

    @property
    def game(self) -> AnyGame:
        """The game just before the decision, to try again."""
        return rewound(self._whole, self.number)

    @property
    def text(self) -> str:
        made, other = self._options
        better = [wording.BETTER.format(name=other.name)] if self.cost else []
        return " ".join([wording.CHOSEN.format(name=made.name), verdict(self), aftermath(self), *better])

    def __repr__(self) -> str:
        return f"<move {self.number + 1}: {self.text}>"


def verdict(decision: Decision) -> str:
    """Return a sentence on whether a decision was a mistake."""
    if decision.cost:
        return wording.MISTAKE.format(
            before=wording.chance(decision.best_chance), after=wording.chance(decision.chance)
        )
    return wording.GOOD if decision._lead else wording.FINE


def aftermath(decision: Decision) -> str:
    """Return a sentence on what luck did after a decision."""
    if abs(decision.luck) < _LITTLE_LUCK:
        return wording.NO_LUCK
    then = percent(round(decision.chance + decision.luck, 6))
    return (wording.LUCKY if decision.luck > 0 else wording.UNLUCKY).format(chance=then)


class Review(Sequence[Decision]):
    """A seat's decisions in order. Forced moves are left out."""

    def __init__(self, seat: Seat, decisions: Sequence[Decision], lacks_figures: bool = False) -> None:
        self._seat, self._decisions, self._lacks_figures = seat, tuple(decisions), lacks_figures

    @overload
    def __getitem__(self, index: int) -> Decision: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Decision]: ...
    def __getitem__(self, index: int | slice) -> Decision | Sequence[Decision]:
        return self._decisions[index]

    def __len__(self) -> int:
        return len(self._decisions)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Review) and self._decisions == other._decisions

    @property
    def moments(self) -> tuple[Decision, ...]:
        """The three decisions that mattered most: the costliest mistakes, then the best good moves."""
        return tuple(sorted(self, key=lambda decision: (-decision.cost, -decision._lead))[:MOMENTS])

    def __repr__(self) -> str:
        best, others = highlights(self)
        return "\n".join([" ".join(summary(self)), *map(repr, filter(None, (best, *others)))])

    def _repr_svg_(self) -> str:
        width, top, bottom = 640, 40, 190
        step, parts = (
            (width - 70) / max(1, len(self)),
            [svg.label(width // 2, 24, summary(self)[0], 14, "#fff")],
        )

        def line(x: float, high: float, across: float, low: float, colour: str, thickness: int) -> None:
            ys = [bottom - (bottom - top) * chance for chance in (high, low)]
            ends = f"M{x:.0f} {ys[0]:.0f}L{x + across:.0f} {ys[1]:.0f}"
            parts.append(f'<path d="{ends}" stroke="{colour}" stroke-width="{thickness}"/>')

        for chance in (0, 0.5, 1):
            line(50, chance, width - 70, chance, "#4a6890", 1)
            parts.append(svg.label(28, round(bottom + 4 - (bottom - top) * chance), f"{chance:.0%}", 11))
        for place, decision in enumerate(self):
            line(50 + step * place, decision.chance, step, decision.chance + decision.luck, "#8cc0ee", 2)
            line(50 + step * place, decision.best_chance, 0, decision.chance, "#ff8a6b", 5)
        key = wording.GRAPH.format(name=NAMES[self._seat])
        return svg.canvas(
            width, bottom + 34, repr(self), [*parts, svg.label(width // 2, bottom + 22, key, 12)]
        )


def highlights(review: Review) -> tuple[Decision | None, list[Decision]]:
    """Return the best good decision made while there was hope, and the others that mattered most."""
    good = [decision for decision in review if not decision.cost and decision.chance >= _HOPELESS]
    best = max(good, key=lambda decision: (decision._lead, decision.chance), default=None)
    return best, [decision for decision in review.moments if decision is not best]


def summary(review: Review) -> tuple[str, str]:
    """Return a headline, and a sentence on whether choice or luck mattered more."""
    if not review:
        return wording.UNJUDGED if review._lacks_figures else wording.NOTHING, ""
    costs = [each.cost for each in review if each.cost]
    good = len(review) - len(costs)
    flawed = wording.FLAWED.format(good=times(good), count=len(review)) if good else wording.ALL_FLAWED
    luck = sum(decision.luck for decision in review)
    fortune = wording.MOSTLY_GOOD_LUCK if luck > 0 else wording.MOSTLY_BAD_LUCK
    totals = wording.MOSTLY_CHOICE if sum(costs) > abs(luck) else fortune if luck else ""
    return flawed if costs else wording.FLAWLESS, totals


def review(game: AnyGame, seat: Seat = 0) -> Review:
    """Judge each of a seat's decisions so far, on what that seat could see when it was made."""
    if not isinstance(game, Game):
        raise InputError(wording.NO_GAME.format(given=quoted(game)))
    reviewer = Reviewer(game, read_seat(seat, game.players))
    while reviewer.pending:
        reviewer.judge_next()
    return reviewer.review()


class Reviewer:
    """Makes a review one decision at a time, so that a screen can show its progress."""

    def __init__(self, game: AnyGame, seat: Seat, most: int | None = None) -> None:
        self.game, self.seat = game.copy(), seat
        own = [number for number, mover in enumerate(history_of(game).movers) if mover == seat]
        self.pending = own[-most:] if most else own
        """The numbers of the moves that are still to be judged."""
        self.total = len(self.pending)
        self._judged: list[Decision] = []
        self._lacks_figures = False

    def judge_next(self) -> None:
        """Judge the next pending move. One that was forced, or that the coach cannot rate, is left out."""
        number = self.pending.pop(0)
        before, move = rewound(self.game, number), self.game.moves[number]
        if len(before.legal_moves(self.seat)) == 1:
            return
        spec = spec_of(before)
        if spec.require_coach().is_provisional(move):
            # If confirming it left nothing to decide, this was the decision. Otherwise that was.
            if not (self.pending and spec.was_formality(self.game, self.pending[0])):
                return
            self.pending.pop(0)
        advice = Advice(before, self.seat, move)
        made = next((estimate for estimate in advice.estimates if estimate.move == move), None)
        self._lacks_figures |= not advice.has_figures
        if made is None or len(advice.estimates) == 1 or not advice.has_figures:
            return
        top, second = advice.estimates[:2]
        best, other = top if made.trails(top) else made, second if made is top else top
        self._judged.append(
            Decision(
                number=number,
                move=move,
                chance=made.chance,
                best=best.move,
                best_chance=best.chance,
                luck=0.0,
                lesson=None if best is made else advice.coach.lesson(advice.view, move, best.move),
                _aim=advice.aim,
                _options=(advice.rate(made), advice.rate(other)),
                _lead=top.chance - second.chance if made is top and second.trails(top) else 0.0,
                _whole=self.game,
            )
        )

    def review(self) -> Review:
        """Return the review of the moves that have been judged."""
        following = [*self._judged[1:], None]
        return Review(self.seat, [*map(self._with_luck, self._judged, following)], self._lacks_figures)

    def _with_luck(self, decision: Decision, following: Decision | None) -> Decision:
        later = rewound(self.game, following.number if following else history_of(self.game).move_count)
        result = next(islice(self._results(later, decision), 1), False if later.is_over else None)
        chance = result if result is not None else following.best_chance if following else decision.chance
        return replace(decision, luck=chance - decision.chance)

    def _results(self, later: AnyGame, since: Decision) -> Iterator[bool]:
        """Yield True or False for each event since that move that decides the seat's aim."""
        settles, view = spec_of(later).require_coach().settles, since.game.view(self.seat)
        return (
            result
            for event in history_of(later).events_since(since.number)
            if (result := settles(view, event)) is not None
        )
