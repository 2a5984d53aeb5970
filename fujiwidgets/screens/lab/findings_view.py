"""What a test shows: a headline, and a row for each measure."""

from collections.abc import Mapping
from math import floor, isclose, log10
from typing import TYPE_CHECKING

from fujiwidgets.engine.speech import near_an_end
from fujiwidgets.lab.intervals import Average
from fujiwidgets.lab.measures import SKILL, is_own
from fujiwidgets.lab.studio.design import Design, studio_of
from fujiwidgets.lab.studio.findings import Findings, Row
from fujiwidgets.lab.studio.testing import SkillTest, Test, games_at
from fujiwidgets.screens.lab import wording
from fujiwidgets.spec.measures import Measure

if TYPE_CHECKING:
    from fujiwidgets.wire.lab import FindingsView, MeasureRow

_ROUNDING = 1e-9
_MARGIN = 0.15
_NARROWEST = 0.3
"""A row's line spans at least this part of its largest figure, so that a small change looks small."""


def untested_view(design: Design) -> "FindingsView":
    return {
        "headline": wording.UNTESTED_HEADLINE,
        "outcome": None,
        "note": wording.UNTESTED_NOTE,
        "isStale": False,
        "names": [design.rival.name, design.own.name],
        "rows": _rows(design, {}),
        "games": 0,
        "moreGames": None,
        "tellings": [],
    }


def unfinished_view(test: Test, design: Design, found: Findings | None) -> "FindingsView":
    """Return the intervals so far. While skill is measured, the other rows keep their verdicts."""
    is_skill = isinstance(test, SkillTest)
    rows = _rows(design, test.rows_so_far())
    if is_skill and found:
        rows = [*findings_view(found, design)["rows"][:-1], rows[-1]]
    return {
        **untested_view(design),
        "headline": wording.STOPPED if test.is_stopped else wording.PLAYING,
        "note": wording.SKILL_NOTE if is_skill else wording.NARROWING,
        "rows": rows,
        "games": 0 if is_skill or not test.is_stopped else test.done,
    }


def findings_view(found: Findings, design: Design) -> "FindingsView":
    """Return a finished test, beside the design as it is now."""
    tested, is_stale = found.design, found.design.identity != design.identity
    rows = _rows(tested, {} if any(found.unfinished) else found.rows)
    for row in rows:
        _judge(row, found)
        if row["hasOwnGames"] and not is_stale and SkillTest.can_follow(found):
            row["ownGames"] = SkillTest.games_after(found)
    is_open = found.outcome == "unsure" or any(
        found.rows[name].verdict == "unsure" for name in tested.measures
    )
    can_grow = (
        is_open
        and not is_stale
        and not any(found.unfinished)
        and found.look < studio_of(tested.spec).larger_tests
    )
    return {
        **untested_view(tested if is_stale else design),
        "headline": headline_of(found),
        "outcome": found.outcome,
        "note": wording.STALE_NOTE if is_stale else _note(found),
        "isStale": is_stale,
        "rows": rows,
        "games": found.games,
        "moreGames": games_at(tested, found.look + 1) if can_grow else None,
    }


def headline_of(found: Findings) -> str:
    design, measures = found.design, found.design.measures
    if any(found.unfinished):
        return wording.ENDLESS
    if design.own.identity == design.rival.identity:
        return wording.NOT_CHANGED
    if found.outcome == "met":
        aim = ", ".join(
            wording.goal(measures[it.measure], it, not place) for place, it in enumerate(design.aim)
        )
        return wording.CHALLENGE_MET if design.challenge else wording.MET.format(aim=aim)
    if found.outcome == "missed":
        goal = design.aim[found.outcomes.index("missed")]
        measure, row = measures[goal.measure], found.rows[goal.measure]
        if goal.factor == 1:
            return wording.missed(measure, goal)
        figures = (
            _figure(measure, it, _places(measure, row))
            for it in (row.after.mean, goal.factor * row.before.mean)
        )
        return wording.fell_short(measure, goal, *figures)
    if found.outcome == "unsure":
        return wording.UNSURE
    changes = [
        wording.change(measures[name], found.rows[name].verdict == "higher")
        for name in dict.fromkeys((found.guess.measure, *measures))
        if found.rows[name].verdict in ("higher", "lower") and not _even_shares(design, measures[name])
    ]
    return wording.CHANGES.format(changes=wording.listed(changes)) if changes else wording.NO_CHANGE


def _note(found: Findings) -> str:
    design = found.design
    for version, count in zip((design.own, design.rival), reversed(found.unfinished), strict=True):
        if count:
            return wording.ENDLESS_NOTE.format(name=version.name, count=count, games=found.games)
    if design.own.identity == design.rival.identity:
        return wording.NOT_CHANGED_NOTE
    played = wording.PLAYED.format(games=found.games, bots=design.bots)
    return played + (wording.RAN_OUT.format(count=found.ran_out) if found.ran_out else "")


def _rows(design: Design, rows: Mapping[str, Row]) -> "list[MeasureRow]":
    factors = {goal.measure: goal.factor for goal in design.aim if goal.factor != 1}
    return [
        {**_row(it, rows.get(name), factors.get(name)), "question": _even_shares(design, it) or it.question}
        for name, it in design.shown.items()
    ]


def _even_shares(design: Design, measure: Measure) -> str:
    """Say what one seat's fair share of wins is, if the two tables' sizes alone would change it."""
    before, after = (version.table["players"] for version in (design.rival, design.own))
    return wording.EVEN_SHARES.format(before=before, after=after) * (
        measure.is_one_seats_wins and before != after
    )


def _row(measure: Measure, row: Row | None, factor: float | None) -> "MeasureRow":
    view: MeasureRow = {
        "name": measure.name,
        "title": measure.title,
        "question": measure.question,
        "intervals": [],
        "target": None,
        "figures": "",
        "verdict": "",
        "isChanged": False,
        "outcome": None,
        "guess": "",
        "guessedRight": None,
        "hasOwnGames": measure is SKILL,
        "ownGames": None,
    }
    if row is None:
        return view
    # After a few games, the interval of a count can reach below 0, which no count does.
    both = [it._replace(low=max(measure.least, it.low)) for it in (row.before, row.after)]
    target = None if factor is None else factor * row.before.mean
    ends = [*both[0], *both[1], *([] if target is None else [target])]
    span = max((max(ends) - min(ends)) / (1 - 2 * _MARGIN), _NARROWEST * max(map(abs, ends))) or 1
    left = (max(ends) + min(ends) - span) / 2
    view["intervals"] = [{"low": (it.low - left) / span, "high": (it.high - left) / span} for it in both]
    if target is not None:
        view["target"] = {
            "at": (target - left) / span,
            "figure": _figure(measure, target, _places(measure, row)),
        }
    view["figures"] = " → ".join(_interval(measure, it, _places(measure, row)) for it in both)
    return view


def _judge(view: "MeasureRow", found: Findings) -> None:
    name = view["name"]
    if not view["intervals"] or not (row := found.rows.get(name)):
        return
    measure, direction = found.design.shown[name], found.guess.direction
    means = " → ".join(_figure(measure, it.mean, _places(measure, row)) for it in (row.before, row.after))
    view["isChanged"] = row.verdict in ("higher", "lower")
    outcomes = zip(found.design.aim, found.outcomes, strict=True)
    view["outcome"] = outcome = next((it for goal, it in outcomes if goal.measure == name), None)
    # An aim can be settled where the change itself is not.
    unsure = wording.UNSURE_BUT.get(outcome or "", wording.TOO_CLOSE)
    view["verdict"] = means if view["isChanged"] else wording.SAME if row.verdict == "same" else unsure
    if found.guess.measure == name:
        view["guessedRight"] = None if row.verdict == "unsure" else row.verdict == direction
        view["guess"] = wording.GUESSED_RIGHT if view["guessedRight"] else wording.GUESSED[direction]


def _places(measure: Measure, row: Row) -> int:
    """Return enough decimal places to show the wider interval, and a change that has been found."""
    scale = 100 if measure.is_share else 1
    gaps = [max(it.high - it.low for it in (row.before, row.after))]
    if row.verdict in ("higher", "lower"):
        gaps.append(abs(row.after.mean - row.before.mean))
    if is_own(measure):
        return _places_in_any_unit(row, gaps)
    return max(0, min(2, -floor(log10(scale * min(gaps))))) if min(gaps) > 0 else 0


def _places_in_any_unit(row: Row, gaps: list[float]) -> int:
    """A user's measure may be tiny, or the same fraction in every game, but for rounding."""
    size = max(map(abs, (*row.before, *row.after)))
    if real := [gap for gap in gaps if gap > size * _ROUNDING]:
        return max(0, -floor(log10(min(real))))
    return 0 if isclose(size, round(size)) else max(0, 2 - floor(log10(size)))


def _figure(measure: Measure, value: float, places: int, unit: str = "%") -> str:
    if measure.is_share and (bound := near_an_end(round(value, 12), places)):
        return bound + unit
    shown = round((100 if measure.is_share else 1) * value, places) + 0
    return f"{shown:,.{places}f}{unit * measure.is_share}".replace("-", "\N{MINUS SIGN}")


def _interval(measure: Measure, average: Average, places: int) -> str:
    low, high = _figure(measure, average.low, places, ""), _figure(measure, average.high, places)
    return f"{low} to {high}" if average.low < 0 else f"{low}\N{EN DASH}{high}"
