"""Read the `measures` that a user asks for: built in, or their own functions."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from math import inf, isfinite
from numbers import Real
from typing import Any

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, name_of, quoted
from fujiwidgets.lab import wording
from fujiwidgets.spec.bots import bot_move, random_bot
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.measures import Measure, PlayedGame

MOST_MEASURES = 50

OwnMeasure = Callable[[AnyGame], float]
Measures = str | OwnMeasure | Collection[str | OwnMeasure] | Mapping[str, str | OwnMeasure]


def _skill(played: PlayedGame) -> float:
    """Play the same deal again between a searching bot and random ones. It takes each seat in turn."""
    game = played.game.copy()
    history, lab = history_of(game), find_spec(type(game)).lab
    history.rewind(0)
    searcher = played.number % game.players
    assert lab.searcher, "skill is offered only by a game that has one"
    while (seat := game.to_move) is not None and not lab.is_given_up(history):
        game.play(bot_move(game, seat, lab.searcher if seat == searcher else random_bot))
    return (searcher in game.winners) - len(game.winners) / game.players


SKILL = Measure(
    "skill",
    _skill,
    "What a searching player wins beyond a fair share",
    "Skill",
    "Does thinking pay?",
    "more reward for thinking",
    "more luck",
    is_share=True,
    least=-1,
)


def measures_of(spec: AnySpec) -> dict[str, Measure]:
    """Return a game's built-in measures by name."""
    offered = (*spec.lab.measures, *([SKILL] if spec.lab.searcher else []))
    return {measure.name: measure for measure in offered}


@dataclass(frozen=True)
class _Own:
    function: OwnMeasure

    def __call__(self, played: PlayedGame) -> float:
        # It gets a copy, so that it may undo and replay moves.
        value = values.unboxed(self.function(played.game.copy()))
        if not isinstance(value, Real) or not isfinite(value):
            raise InputError(wording.NOT_A_NUMBER.format(value=quoted(value)))
        return float(value)


def is_own(measure: Measure) -> bool:
    """Whether a measure is a user's function."""
    return isinstance(measure.of, _Own)


def function_of(measure: Measure) -> OwnMeasure | None:
    """Return the user's function that a measure calls, or None if it is built in."""
    return measure.of.function if isinstance(measure.of, _Own) else None


def read_measures(spec: AnySpec, asked: object) -> tuple[Measure, ...]:
    """Check a user's measures, and give each a name of its own."""
    named: list[tuple[str, OwnMeasure | Measure]] = []
    for name, entry in _entries(asked):
        chosen = entry if callable(entry) else _built_in(spec, entry)
        found = (name or (chosen.name if isinstance(chosen, Measure) else name_of(chosen)), chosen)
        if found not in named:
            named.append(found)
    measures: dict[str, Measure] = {}
    for name, (_, chosen) in zip(wording.told_apart([name for name, _ in named]), named, strict=True):
        measure = replace(chosen, alias=name) if isinstance(chosen, Measure) else _own(name, chosen)
        if measures.setdefault(measure.name, measure) is not measure:
            raise InputError(wording.NAMED_TWICE.format(name=measure.name))
    return tuple(measures.values())


def _entries(asked: object) -> list[tuple[str, Any]]:
    """Return each measure that was asked for, after the name that it was given, if any."""
    if isinstance(asked, Mapping):
        pairs = values.items(asked.items(), "measures", MOST_MEASURES)
        return [(values.text(name, "A measure's name", 100), entry) for name, entry in pairs]
    listed = [] if asked is None else [asked] if callable(asked) else asked
    return [("", values.unboxed(entry)) for entry in values.one_or_more(listed, "measures", MOST_MEASURES)]


def _own(name: str, function: OwnMeasure) -> Measure:
    # The prefix keeps it apart from the built-in measures and a run's other columns, whatever it is called.
    return Measure(
        f"own:{name}", _Own(function), wording.OWN_MEASURE.format(name=name), least=-inf, alias=name
    )


def _built_in(spec: AnySpec, name: object) -> Measure:
    offered = measures_of(spec)
    if spec.is_cooperative and values.spelled(name, offered) is None:
        raise InputError(
            wording.NOT_FOR_A_TEAM.format(name=quoted(name), game=spec.title, all=", ".join(offered))
        )
    return offered[values.one_of(name, "measure", offered)]
