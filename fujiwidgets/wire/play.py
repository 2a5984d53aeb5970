"""The screens that lead to a table: the set-up, and the choice between two games."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.spec.game_spec import Scene
from fujiwidgets.wire.common import Surroundings


class SettingValue(TypedDict):
    value: str
    label: str
    note: str
    alone: NotRequired[str]
    """How it reads away from its setting."""


class Setting(TypedDict):
    name: str
    label: str
    choices: Sequence[SettingValue]
    many: NotRequired[bool]


class RecipeMenu(TypedDict):
    """The choices for one key of a recipe."""

    key: str
    label: str
    choices: Sequence[tuple[str, str]]
    """Each value and its label. An empty value leaves the key out."""
    butFor: Sequence[str]
    """The effects for which the key means nothing."""


class SetupOptions(TypedDict):
    recipeMenus: Sequence[RecipeMenu]
    mostRecipes: int
    ownRules: Mapping[str, str]
    """The sentence of each rule in Python that the last game had, by its name."""
    players: Setting
    settings: Sequence[Setting]
    clashes: Sequence[Mapping[str, str]]
    """Each is some settings' values that the game refuses together."""


class SetupView(Surroundings):
    screen: Literal["setup"]
    game: str
    options: SetupOptions
    names: Sequence[str]
    bots: Sequence[str]
    """An empty name stands for the last game's own."""
    chosen: Mapping[str, str]
    """What the form opens with."""
    alwaysShown: Sequence[str]
    """The settings that the summary names even at their defaults."""
    humans: Sequence[int]
    canReturn: bool


class GameSummary(TypedDict):
    moves: int
    cover: Scene


class GameConflictView(Surroundings):
    """A game is being opened, and the learner has one of their own that came from the same place."""

    screen: Literal["conflict"]
    game: str
    kind: Literal["position", "game", "deal"]
    new: GameSummary
    own: GameSummary
