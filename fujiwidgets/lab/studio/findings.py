"""What a test found: a row for each measure, whether the aim was met, and the games worth watching."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import isfinite
from statistics import fmean, median, pstdev
from typing import Any, Literal, NamedTuple, get_args

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.engine.effects.events import RanOut
from fujiwidgets.inputs import values
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.differences import FEWEST_GAMES, Verdict, change_in, difference
from fujiwidgets.lab.intervals import Average
from fujiwidgets.lab.measures import is_own
from fujiwidgets.lab.run import Run
from fujiwidgets.lab.studio.design import Design, studio_of
from fujiwidgets.lab.studio.own_parts import NOTHING, OwnParts
from fujiwidgets.spec.lab import DECISIONS, UNFINISHED
from fujiwidgets.spec.studio import Goal

LOOKS = ((1, 0.03), (4, 0.01), (16, 0.01))
"""The sizes at which a test gives verdicts, as multiples of the first, each with its risk of a false finding.

The risks add up to 5%, and each is shared among the measures. So asking for more games breeds no finding.
"""
LEEWAY = 0.03
"""How far the interval of "no worse" may reach the wrong way: points of a share, or a part of a count.

A change that is surely for the worse misses, however small, or the outcome would contradict its own row.
"""
_MOST_GAMES = 10**7

Direction = Literal["higher", "same", "lower"]
Outcome = Literal["met", "missed", "unsure"]
Telling = Literal["highlight", "longest", "typical"]


class Guess(NamedTuple):
    measure: str
    direction: Direction


class Row(NamedTuple):
    """One measure in the rival and in the design."""

    before: Average
    after: Average
    verdict: Verdict
    games: int


@dataclass(frozen=True)
class Findings:
    """A finished test. It keeps the design as it was then."""

    design: Design
    guess: Guess
    seed: int
    look: int
    """Its place in LOOKS."""
    games: int
    rows: dict[str, Row]
    outcomes: tuple[Outcome, ...]
    """One for each goal of the aim."""
    tellings: dict[Telling, int]
    """The numbers of the design's games that are worth watching."""
    unfinished: tuple[int, int]
    """How many games were given up as endless, in the rival and in the design."""
    ran_out: int

    @property
    def outcome(self) -> Outcome | None:
        """Whether the whole aim was met, or None if there was none."""
        worst_first: tuple[Outcome, ...] = ("missed", "unsure", "met")
        return next((outcome for outcome in worst_first if outcome in self.outcomes), None)

    def with_row(self, name: str, row: Row) -> "Findings":
        return replace(self, rows=self.rows | {name: row})

    def to_json(self) -> Json:
        rows = {name: [[*row.before], [*row.after], *row[2:]] for name, row in self.rows.items()}
        lists = {name: [*getattr(self, name)] for name in ("guess", "outcomes", "unfinished")}
        return vars(self) | lists | {"design": self.design.to_json(), "rows": rows}

    @classmethod
    def read(cls, data: Json, parts: OwnParts = NOTHING) -> "Findings":
        """Return stored findings. Raise one of a store's READ_ERRORS if they are not as we wrote them."""
        design, (measure, direction) = Design.read(data["design"], parts), data["guess"]
        rows = {
            _among(name, design.shown): Row(
                _read_average(before),
                _read_average(after),
                _among(verdict, get_args(Verdict)),
                _read_count(games),
            )
            for name, (before, after, verdict, games) in data["rows"].items()
        }
        if missing := design.measures.keys() - rows.keys():
            raise ValueError(missing)
        games = _read_count(data["games"])
        outcomes = zip(data["outcomes"], design.aim, strict=True)
        rival_unfinished, own_unfinished = map(_read_count, data["unfinished"])
        return cls(
            design,
            Guess(_among(measure, rows), _among(direction, get_args(Direction))),
            read_seed(int(str(data["seed"]))),
            _read_count(data["look"], len(LOOKS) - 1),
            games,
            rows,
            tuple(_among(outcome, get_args(Outcome)) for outcome, _ in outcomes),
            {
                _among(kind, get_args(Telling)): _read_count(number, games - 1)
                for kind, number in data["tellings"].items()
            },
            (rival_unfinished, own_unfinished),
            _read_count(data["ran_out"]),
        )


def _read_count(value: object, most: int = _MOST_GAMES) -> int:
    return values.whole(value, "A count", 0, most)


def _read_average(data: Any) -> Average:
    average = Average(*(float(str(number)) for number in data))
    if not all(map(isfinite, average)):
        raise ValueError(average)
    return average


def _among(value: Any, known: Any) -> Any:
    if value not in known:
        raise ValueError(value)
    return value


def risk_of(design: Design, look: int) -> float:
    """Return the chance of a false finding that one measure is allowed at one look."""
    return LOOKS[look][1] / len(design.shown)


def row_of(rival: Run, own: Run, name: str, risk: float | None) -> Row:
    """Return how a measure differs between two runs of one length. With no risk, it gives no verdict."""
    verdict = "unsure" if risk is None else difference(rival, own, name, risk).verdict
    return Row(_average(rival, name), _average(own, name), verdict, len(own))


def _average(run: Run, name: str) -> Average:
    # A user's measure may be a yes or no, and what has not happened yet must not be called impossible.
    return run.estimate(name) if is_own(run.measures[name]) and len(run) > 1 else run.average(name)


def judge(design: Design, guess: Guess, rival: Run, own: Run, look: int) -> Findings:
    """Return what two runs of one length show. If a game did not end, no figure can be trusted."""
    unfinished = sum(rival.measured(UNFINISHED)), sum(own.measured(UNFINISHED))
    risk = None if any(unfinished) else risk_of(design, look)
    rows = {name: row_of(rival, own, name, risk) for name in design.measures}
    outcomes = tuple(_outcome(goal, rival, own, risk) if risk else "missed" for goal in design.aim)
    ran_out = sum(map(bool, own.measured(RanOut.kind))) if RanOut.kind in own.columns else 0
    tellings = _tellings(design, own)
    return Findings(
        design, guess, own.plan.seed, look, len(own), rows, outcomes, tellings, unfinished, ran_out
    )


def _outcome(goal: Goal, rival: Run, own: Run, risk: float) -> Outcome:
    if len(own) < FEWEST_GAMES:
        return "unsure"
    low, high = change_in(rival, own, goal.measure, factor=goal.factor)(risk)
    least_gain, most_gain = (low, high) if goal.way in ("more", "no_less") else (-high, -low)
    if goal.way in ("more", "less"):
        is_unchanged = goal.factor == 1 and difference(rival, own, goal.measure, risk).verdict == "same"
        return "met" if least_gain > 0 else "missed" if most_gain < 0 or is_unchanged else "unsure"
    leeway = LEEWAY * (1 if own.is_share(goal.measure) else abs(fmean(rival.measured(goal.measure))))
    return "missed" if most_gain < 0 else "met" if least_gain >= -leeway else "unsure"


def _tellings(design: Design, own: Run) -> dict[Telling, int]:
    highlight, numbers = studio_of(design.spec).highlight, range(len(own))
    drama, lengths = [*own.measured(highlight.measure.name)], [*own.measured(DECISIONS)]
    found: dict[Telling, int] = {}
    if dramatic := [number for number in numbers if drama[number]]:
        found["highlight"] = (max if highlight.is_highest else min)(dramatic, key=drama.__getitem__)
    found["longest"] = max(numbers, key=lengths.__getitem__)
    distances = [_distances_from_the_middle([*own.measured(name)]) for name in design.measures]
    found["typical"] = min(numbers, key=lambda number: sum(each[number] for each in distances))
    return found


def _distances_from_the_middle(figures: Sequence[float]) -> list[float]:
    middle, spread = median(figures), pstdev(figures) or 1
    return [abs(figure - middle) / spread for figure in figures]
