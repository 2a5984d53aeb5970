"""Free play: the set-up, the table that it leads to, and opening a saved game."""

from typing import TYPE_CHECKING

from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.house_rules import entries_of, with_own_rules
from fujiwidgets.engine.records import read_record
from fujiwidgets.engine.seats import NAMES
from fujiwidgets.games import find_spec, replay
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.screens import wording
from fujiwidgets.screens.play.choices import choices_of, setup_options
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.seating import DEFAULT_HUMANS, read_seating
from fujiwidgets.screens.table.table import TableHost, TableScreen
from fujiwidgets.screens.uploads import name_of_file, text_of_file
from fujiwidgets.spec.game_spec import AnySpec

if TYPE_CHECKING:
    from fujiwidgets.wire.replies import ScreenView

SetupChoices = dict[str, str | int | list[int] | list[str]]

_SEATING_KEYS = ("humans", "bots")


class PlayScreen(Screen):
    """It shows the set-up while `setting_up`, and otherwise its table."""

    def __init__(self, spec: AnySpec, table: TableScreen | None = None) -> None:
        self.spec = spec
        self.table = table
        self.setting_up = table is None

    def inner(self) -> Screen | None:
        return None if self.setting_up else self.table

    def seat(self, table: TableScreen) -> None:
        self.spec, self.table, self.setting_up = table.spec, table, False

    def read_choices(self, choices: object, defaults: Json | None = None) -> Json:
        """Set-up choices under their proper names. One that is left blank takes the game's default."""
        offered = (setting.name for setting in self.spec.settings)
        known = dict.fromkeys(("players", "seed", *offered, *self.spec.kept_options, *_SEATING_KEYS))
        chosen = (defaults or {}) | values.keyed(choices, "option", known)
        return {name: value for name, value in chosen.items() if value != "" or name == "humans"}

    def opening_choices(self) -> dict[str, str]:
        """The choices for a game like the last, but for who plays which seat, or else for a first game."""
        if self.table is None:
            return {"players": str(self.spec.start({}).players), **self.spec.newcomer_choices}
        seating = self.table.seating
        bots = "" if seating.has_own_bots else seating.bot_name
        return {"players": str(self.table.game.players), **choices_of(self.table.game), "bots": bots}

    def deal(self, choices: Json) -> TableScreen:
        options = {name: value for name, value in choices.items() if name not in _SEATING_KEYS}
        seating = {name: choices[name] for name in _SEATING_KEYS if name in choices}
        if self.table and "rules" in options:
            last_rules = history_of(self.table.game).keywords.get("rules", ())
            options = with_own_rules(options | {"rules": entries_of(options["rules"])}, last_rules)
        game = self.spec.start(options)
        if self.table and self.table.seating.has_own_bots and "bots" not in seating:
            seating["bots"] = self.table.seating.bots_for(game.players)
        return TableScreen(game, read_seating(game, **seating))

    def restore(self, text: str, bots_wait: bool = False) -> TableScreen:
        record = read_record(text)
        if (spec := find_spec(record.game)) is not self.spec:
            raise InputError(wording.OTHER_GAME.format(found=spec.title, wanted=self.spec.title))
        game = replay(record, self._own_rules())
        return TableScreen(game, read_seating(game, **(record.seating or {})), bots_wait=bots_wait)

    def on_setup(self) -> None:
        self.setting_up = True

    def on_return(self) -> None:
        self.setting_up = self.table is None

    def on_deal(self, choices: SetupChoices) -> None:
        self.seat(self.deal(self.read_choices(choices, self.opening_choices())))

    def on_open(self, name: str, data: str) -> None:
        with within(name_of_file(name)):
            self.seat(self.restore(text_of_file(data)))

    def view(self) -> "ScreenView":
        if self.table and not self.setting_up:
            return self.table.view(self._host())
        return {
            "screen": "setup",
            "game": self.spec.name,
            "options": setup_options(self.spec, self.table.game if self.table else None),
            "names": NAMES,
            "bots": [*self.spec.bots, *[""] * bool(self.table and self.table.seating.has_own_bots)],
            "chosen": self.opening_choices(),
            "alwaysShown": [*self.spec.newcomer_choices],
            "humans": self.table.seating.humans if self.table else DEFAULT_HUMANS,
            "canReturn": self.table is not None and not self.table.game.is_over,
        }

    def _own_rules(self) -> object:
        """The rules in Python that a record may name."""
        return ()

    def _host(self) -> TableHost:
        return TableHost(can_set_up=True)
