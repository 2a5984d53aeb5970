"""`GameSpec`: all that the rest of the product knows about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic

from fujiwidgets.engine.effects.recipes import Recipe
from fujiwidgets.engine.game import AnyGame, history_of, rewound
from fujiwidgets.engine.interface import M, V
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json, keyed, one_of
from fujiwidgets.spec.bots import BOTS_FOR_ANY_GAME, Bot
from fujiwidgets.spec.coaching import Coach
from fujiwidgets.spec.editing import EditingSpec
from fujiwidgets.spec.encoding import Encoding
from fujiwidgets.spec.lab import LabSpec
from fujiwidgets.spec.settings import Setting
from fujiwidgets.spec.studio import StudioSpec
from fujiwidgets.spec.teaching import TeachingSpec

Scene = Mapping[str, object]
"""What one game's board draws. Each game types its own, in `display/wire.py`."""

OPTIONAL = "House rules that you can choose"
"""The `section` of a rule that is off unless it is chosen."""


@dataclass(frozen=True, slots=True)
class RuleText:
    """One entry in the Rules panel."""

    title: str
    text: str
    section: str = ""
    """The heading that it comes under, or "" for the main rules."""


@dataclass(frozen=True, slots=True)
class MoveName:
    """What to call the pieces that a player has picked so far."""

    label: str
    readings: Mapping[str, str] = field(default_factory=dict)
    """A label for each move that they could be, where there are several."""


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class GameSpec(Generic[M, V]):
    """A game's description. The fields with no default are enough for a table, a class and `simulate`."""

    name: str
    """As in addresses and records. It is also the name of the game's folder, and of its board's."""
    title: str
    game: Callable[..., AnyGame]
    player_counts: range
    rules: Mapping[str, RuleText]
    """By the ids that events and refusals cite."""
    events: tuple[str, ...]
    """Every kind of event."""
    scene: Callable[[V], Scene]
    """What the game's board draws, from a view that holds the events of the latest move."""
    concealed: Callable[[Any], Scene] | None = None
    """A scene without the working that the board hides during a question. A saved notebook keeps this."""

    blurb: str = ""
    order: int = 100
    """Its place on the front page."""
    is_cooperative: bool = False
    options: tuple[str, ...] = ("players", "seed")
    """The keywords that `game` takes."""
    may_be_none: tuple[str, ...] = ()
    """The options for which None is a value of its own."""
    confine: Callable[[Json, Path | None], Json] = lambda options, folder: options
    """Restricts any option that names a file to one folder's files, or for None, to no files."""
    as_in_version_1: Callable[[Json], Json | None] = lambda options: None
    """Returns the options that replay a record of version 1 as it was played, if a rule has been mended."""
    settings: tuple[Setting, ...] = ()
    """The options that the set-up screen offers."""
    newcomer_choices: Mapping[str, str] = field(default_factory=dict)
    """What the set-up screen opens with before a first game, where the defaults do not suit a newcomer."""
    maps: Setting | None = None
    """The one of `settings` whose choices are there to be beaten, one by one."""
    kept_options: tuple[str, ...] = ()
    """The options that a new game takes over from the last one. They describe no position."""
    recipe: type[Recipe] | None = None
    """What reads this game's recipes."""
    reworded: Callable[[V, Json], Mapping[str, str | None]] = lambda view, options: {}
    """By id, the text of each rule that a game's options make different, or None if it does not apply."""
    touched_by: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each public hook, effect and built-in rule, the ids of the rules whose text it can make untrue."""
    opening: Callable[[V], str] | None = None
    """The sentence before the first event. Without it, the table says who goes first."""
    describe: Callable[[str], MoveName] | None = None
    """Names a move while it is being put together on the board."""
    formality: Callable[[V, Sequence[M]], M | None] = lambda view, moves: None
    """Returns the legal move that only confirms, if the viewer has nothing else to decide."""

    bots: Mapping[str, Bot] = field(default_factory=BOTS_FOR_ANY_GAME.copy)
    """At least `simple` and `random`."""
    coach: Coach[M, V] | None = None
    """Without one, a table offers no hint and no review."""
    teaching: TeachingSpec[M, V] = field(default_factory=TeachingSpec)
    editing: EditingSpec = field(default_factory=EditingSpec)
    lab: LabSpec = field(default_factory=LabSpec)
    studio: StudioSpec | None = None
    """Without one, the game runs in `simulate` but has no lab screen."""
    encoding: Callable[[V], Encoding[M, V]] | None = None
    """Returns the actions and observations of the design that a view is of. Without it, `env` refuses."""

    def start(self, options: object, folder: Path | None = None) -> AnyGame:
        """Start a game from untrusted options, such as a visitor's or those in a file."""
        return self.game(**self.confine(keyed(options, "option", self.options), folder))

    def was_formality(self, game: AnyGame, number: int) -> bool:
        """Return whether the move with this number only confirmed, with nothing else to decide."""
        before, seat = rewound(game, number), history_of(game).movers[number]
        return bool(self.formality(before.view(seat), before.legal_moves(seat)) == game.moves[number])

    def require_coach(self) -> Coach[M, V]:
        """Return the coach, or raise InputError if the game has none."""
        if self.coach is None:
            raise InputError(f"{self.title} has no coach, so it has no hints and no reviews.")
        return self.coach

    def find_bot(self, bot: object) -> Bot:
        """Return the bot of this name. A user's own function is returned as it is."""
        return bot if callable(bot) else self.bots[one_of(bot, "bot", self.bots)]


AnySpec = GameSpec[Any, Any]
