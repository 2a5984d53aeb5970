"""Read the `measures` that a user asks for: built in, or their own functions."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from math import isfinite
from numbers import Real

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.lab import wording
from fujiwidgets.spec.bots import bot_move, random_bot
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.measures import Measure, PlayedGame

MOST_MEASURES = 50

OwnMeasure = Callable[[AnyGame], float]
Measures = str | OwnMeasure | Collection[str | OwnMeasure] | Mapping[str, OwnMeasure]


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


def read_measures(spec: AnySpec, asked: object, taken: Collection[str]) -> tuple[Measure, ...]:
    """Check a user's measures. `taken` are the names of the results' other columns."""
    if isinstance(asked, Mapping):
        named = [(values.text(name, "A measure's name", 100), entry) for name, entry in asked.items()]
    else:
        listed = [asked] if callable(asked) else values.one_or_more(asked or (), "measures", MOST_MEASURES)
        named = [(_name_of(entry), entry) for entry in listed]
    found: dict[str, Measure] = {}
    for name, entry in named:
        measure = _own(name, entry) if callable(entry) else _built_in(spec, entry)
        if measure.name in taken or found.setdefault(measure.name, measure) != measure:
            raise InputError(wording.NAME_TAKEN.format(name=quoted(measure.name)))
    return tuple(found.values())


def _name_of(entry: object) -> str:
    # A `functools.partial` has the name of the function inside it.
    return str(getattr(getattr(entry, "func", entry), "__name__", type(entry).__name__))


def _own(name: str, function: OwnMeasure) -> Measure:
    return Measure(name, _Own(function), wording.OWN_MEASURE.format(name=name))


def _built_in(spec: AnySpec, name: object) -> Measure:
    offered = measures_of(spec)
    if spec.is_cooperative and values.spelled(name, offered) is None:
        raise InputError(
            wording.NOT_FOR_A_TEAM.format(name=quoted(name), game=spec.title, all=", ".join(offered))
        )
    return offered[values.one_of(name, "measure", offered)]
