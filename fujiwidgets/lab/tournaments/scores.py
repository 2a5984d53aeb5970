"""The games of a tournament so far, and each bot's score."""

from array import array
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from math import nan

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.lab import intervals
from fujiwidgets.lab.intervals import Average
from fujiwidgets.lab.run import replayed
from fujiwidgets.lab.tournaments.referee import Foul, Played
from fujiwidgets.lab.tournaments.schedule import Schedule

_FEWEST_DEALS = 10
"""With fewer deals than this, no lead is clear."""


@dataclass
class Score:
    """How one bot did. A try is one seat in one game, or in a co-operative game, the whole team."""

    name: str
    games: int = 0
    forfeits: int = 0
    wins: "array[int]" = field(default_factory=lambda: array("B"))
    """For each deal, how many of its tries it won."""
    tries: "array[int]" = field(default_factory=lambda: array("B"))

    @property
    def share(self) -> float:
        return sum(self.wins) / sum(self.tries) if self.games else nan

    @property
    def average(self) -> Average:
        if not self.games:
            return Average(nan, nan, nan)
        deals = Counter(deal for deal in zip(self.wins, self.tries, strict=True) if deal[1])
        return Average(self.share, *intervals.of_a_share_by_deal(deals))

    def is_clearly_ahead_of(self, other: "Score", risk: float) -> bool:
        """Whether it won more than luck explains, on the deals where both had as many tries."""
        deals = zip(self.wins, other.wins, self.tries, other.tries, strict=True)
        leads = Counter(mine - theirs for mine, theirs, tries, others in deals if tries == others > 0)
        return leads.total() >= _FEWEST_DEALS and intervals.of_a_difference(leads, risk=risk)[0] > 0


class Games:
    """A tournament's finished games. They grow a batch at a time."""

    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self._batches: list[tuple[int, Played]] = []
        """Each with the number of its first game."""

    def __len__(self) -> int:
        return sum(start + len(batch) for start, batch in self._batches[-1:])

    def add(self, batch: Played) -> None:
        self._batches.append((len(self), batch))

    @property
    def fouls(self) -> list[Foul]:
        return [foul for _, batch in self._batches for foul in batch.fouls]

    @property
    def endless(self) -> int:
        return sum(outcome.is_endless for _, batch in self._batches for outcome in batch.outcomes)

    def game(self, number: int) -> AnyGame:
        start, batch = self._batches[bisect_right(self._batches, number, key=lambda entry: entry[0]) - 1]
        moves, checksum = batch.script(number - start), batch.outcomes[number - start].checksum
        return replayed(self.schedule.deals, self.schedule.deal_of(number), moves, checksum, number)

    def scores(self) -> list[Score]:
        """Return the bots' scores, best first. Of equals, the one with fewer forfeits is first."""
        schedule, scores = self.schedule, [*map(Score, self.schedule.names)]
        outcomes = (outcome for _, batch in self._batches for outcome in batch.outcomes)
        # A team wins or loses together, so seat 0 stands for it.
        counted_seats, first = slice(1 if schedule.deals.spec.is_cooperative else None), list[int]()
        for number, outcome in enumerate(outcomes):
            deal, turn = divmod(number, len(scores))
            if not turn:
                first = schedule.first_seating(deal)[counted_seats]
                for score in scores:
                    score.wins.append(0)
                    score.tries.append(0)
            seating = schedule.turned(first, turn)
            for seat, bot in enumerate(seating):
                scores[bot].wins[deal] += outcome.winners >> seat & 1
                scores[bot].tries[deal] += 1
            for bot in {*seating}:
                scores[bot].games += 1
        for foul in self.fouls:
            scores[foul.bot].forfeits += 1
        return sorted(scores, key=lambda score: (-score.share if score.games else 1, score.forfeits))
