"""The screen at which a device joins a class."""

from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.screens.screen import Screen
from fujiwidgets.wire.classroom import JoinView
from fujiwidgets.wire.replies import Extras


class JoinScreen(Screen):
    """All that a device with no key can reach."""

    def __init__(self, room: LiveClass) -> None:
        self._room = room
        self.address = ""
        """What the page had in its address bar as it joined, to be opened once the student is in."""

    def on_join(self, nickname: str, address: str = "") -> Extras:
        self.address = address
        return {"key": self._room.roster.join(nickname)}

    def on_use_code(self, code: str, address: str = "") -> Extras:
        """Sign in as a student who has joined before, with the code that the teacher gave."""
        key, self.address = self._room.roster.redeem(code), address
        self._room.changed(None)
        return {"key": key}

    def on_go(self, address: str) -> None:
        """Nothing opens until the student is in."""

    def view(self) -> JoinView:
        room = self._room
        return {
            "screen": "join",
            "name": room.name,
            "full": room.roster.is_full,
            "closed": room.roster.is_closed,
        }
