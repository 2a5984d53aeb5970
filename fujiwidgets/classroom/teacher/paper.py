"""What the teacher's screen gives to print, to download and to send home."""

import base64
from urllib.parse import urlsplit

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.reports.report import ReportForm, report_file
from fujiwidgets.classroom.reports.worksheet import rule_card, worksheet, worksheet_name
from fujiwidgets.classroom.storage.preferences import Preferences
from fujiwidgets.classroom.teacher.classes import Host
from fujiwidgets.engine.chance import read_seed
from fujiwidgets.games import find_spec, specs
from fujiwidgets.heavy_work import do_heavy
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.screens.screen import Screen
from fujiwidgets.wire.replies import Extras

_LONGEST_ADDRESS = 500


class Paper(Screen):
    def __init__(self, room: LiveClass, preferences: Preferences, host: Host) -> None:
        self._room, self._preferences, self._host = room, preferences, host

    def on_report(self, form: ReportForm) -> Extras:
        room = self._room
        name, text = report_file(form, room.name, [*room.roster.students.values()], room.library)
        return {"download": {"name": name, "text": text}}

    def on_worksheet(self, topic: str, count: int) -> Extras:
        """The topic is a game or a lesson's address. It cannot name a file, as the command's can."""
        source = topic if topic in specs() else str(self._room.lesson(topic).path)
        return {
            "paper": {
                "name": worksheet_name(topic),
                "text": do_heavy(worksheet, source, count, read_seed(None)),
            }
        }

    def on_rule_card(self, game: str) -> Extras:
        spec = find_spec(game)
        return {"paper": {"name": f"{spec.name}-rules.html", "text": rule_card(spec)}}

    def on_set_site(self, address: str) -> None:
        self._preferences["site"] = _read_site(address) if address.strip() else ""

    def on_download_site(self) -> Extras:
        data = base64.b64encode(self._host.zipped_site(self._room.folder)).decode()
        return {"download": {"name": "fujiwidgets-site.zip", "text": data, "isBase64": True}}


def _read_site(typed: str) -> str:
    """Return a site's address, without the page of the course that may have been copied with it."""
    address = typed.strip().partition("#")[0]
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        is_a_site = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise InputError(wording.BAD_SITE) from None
    if not is_a_site or len(address) > _LONGEST_ADDRESS or " " in parts.netloc or not address.isprintable():
        raise InputError(wording.BAD_SITE)
    # Without its slash, a folder's address would look for the site's files one folder up.
    is_folder = "." not in parts.path.rpartition("/")[2]
    path = parts.path.replace(" ", "%20")
    return parts._replace(path=f"{path.rstrip('/')}/" if is_folder else path).geturl()
