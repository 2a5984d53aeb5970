"""A game's record or a design, packed into an address."""

import base64
import zlib
from typing import Literal, get_args

from fujiwidgets.engine.records import GameRecord
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import LARGEST_FILE, decode
from fujiwidgets.screens import wording
from fujiwidgets.screens.routes import LONGEST_ADDRESS, CourseRoute

LinkKind = Literal["position", "game"]
"""A position opens where it stands, and a game is replayed from its start."""
OWN_PLAY = "&mine="
"""After a link, it numbers the games that were played on from there. The link itself never changes."""


def link_kind(query: str) -> LinkKind | None:
    """What kind of link a query is, or None if it is no link."""
    return next((kind for kind in get_args(LinkKind) if kind == query.partition("=")[0]), None)


def address_of(record: GameRecord, kind: LinkKind) -> str:
    address = str(CourseRoute("play", record.game, query=f"{kind}={pack(record.to_json())}"))
    # Whoever opens it may play on and review the game, and each of those adds to the address.
    if len(address) > LONGEST_ADDRESS - 30:
        raise InputError(wording.TOO_LONG_TO_SHARE)
    return address


def pack(text: str) -> str:
    token = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    # Chat programs leave a closing dash or underscore out of a link, so it ends in a letter.
    return f"{token}z"


def unpack(token: str) -> str:
    """The packed text. Whatever follows the packed data is ignored, such as a sentence's full stop."""
    unpacker = zlib.decompressobj()
    try:
        letters = "".join(letter for letter in token if letter.isalnum() or letter in "-_")
        data = unpacker.decompress(
            base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4)), LARGEST_FILE
        )
    except (ValueError, zlib.error):
        raise InputError(wording.BROKEN_LINK) from None
    if not unpacker.eof:
        raise InputError(wording.BROKEN_LINK)
    return decode(data)
