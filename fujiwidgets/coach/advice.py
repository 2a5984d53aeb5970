"""A coach's estimates for one position, put into words."""

from dataclasses import dataclass
from typing import Any

from fujiwidgets.coach import wording
from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import COUNTS
from fujiwidgets.engine.views import View
from fujiwidgets.games import spec_of
from fujiwidgets.spec.coaching import MOVES_IN_A_HINT, Estimate


@dataclass(frozen=True, slots=True)
class RatedMove:
    """A move's notation, its name in words, its estimated chance, and the coach's reason."""

    move: str
    name: str
    chance: float | None
    """None if the rules in force allow no true figure."""
    reason: str


class Advice:
    """The coach's advice to a seat. A position always gets the same. `keep` is a move to rate in any case."""

    def __init__(self, game: AnyGame, seat: Seat, keep: object = None) -> None:
        self.coach = spec_of(game).require_coach()
        self.view: View = game.view(seat)
        # Keyed by the move's number alone, since a game's seed is one of its secrets.
        rng = Chance.for_move(0, history_of(game).move_count)
        self.estimates = self.coach.weigh(self.view, game.legal_moves(seat), rng, keep)
        self.aim = self.coach.aim(self.view)
        self.has_figures = all(estimate.is_a_chance for estimate in self.estimates)

    def rate(self, estimate: Estimate[Any]) -> RatedMove:
        """Put an estimate into words."""
        move, chance = estimate.move, estimate.chance if estimate.is_a_chance else None
        return RatedMove(
            str(move), self.coach.name(self.view, move), chance, self.coach.explain(self.view, move)
        )

    @property
    def _listed(self) -> list[Estimate[Any]]:
        best, obvious = self.estimates[:MOVES_IN_A_HINT], self.coach.obvious(self.view)
        left_out = [it for it in self.estimates[MOVES_IN_A_HINT:] if it.move == obvious]
        return best[: MOVES_IN_A_HINT - len(left_out)] + left_out

    @property
    def best_few(self) -> list[RatedMove]:
        """The moves that a hint lists, best first."""
        return [*map(self.rate, self._listed)]

    @property
    def verdict(self) -> str:
        """A sentence on whether the first move is clearly the best."""
        best, *others = self._listed
        level = 1 + sum(not other.trails(best) for other in others)
        if not others:
            return wording.ONLY_MOVE
        if not self.has_figures:
            return wording.BEST_GUESS
        if level == 1:
            return wording.CLEARLY_BEST
        return wording.ALL_CLOSE if level > len(others) else wording.TOO_CLOSE.format(count=COUNTS[level])
