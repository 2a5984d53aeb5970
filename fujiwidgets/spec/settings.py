"""The options that a game offers on a set-up screen."""

from collections.abc import Iterable
from dataclasses import dataclass

from fujiwidgets.engine.hooks import HouseRule


@dataclass(frozen=True, slots=True)
class SettingValue:
    """One choice of a `Setting`: the option's value, its label, and a note on it."""

    value: str
    label: str
    note: str = ""
    alone: str = ""
    """How it reads away from its setting, as "Level 2" does, if the label will not do."""


@dataclass(frozen=True, slots=True)
class Setting:
    """An option on the set-up screen. Its default is the first choice, or none if it takes `many`."""

    name: str
    label: str
    choices: tuple[SettingValue, ...]
    many: bool = False

    @property
    def default(self) -> str:
        return "" if self.many else self.choices[0].value

    def offers(self, value: str) -> bool:
        return any(choice.value == value for choice in self.choices)


def rules_setting(built_in: Iterable[HouseRule]) -> Setting:
    """Return the setting that offers a game's built-in house rules."""
    choices = tuple(SettingValue(house.name, house.title, house.text) for house in built_in)
    return Setting("rules", "House rules", choices, many=True)
