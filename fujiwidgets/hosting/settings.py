"""The settings of `serve`: its public address, which sites may embed it, and what a visitor may use."""

import math
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from fujiwidgets.inputs.characters import fold
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.values import as_whole

VISITORS = 40
IDLE_MINUTES = 30

# Strict, since these go into headers, routes and pages.
_HOST = r"(?:[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(?::\d{1,5})?"
_ADDRESS = re.compile(rf"(https?://(?:\*\.)?{_HOST})((?:/[\w~@+-][\w.~@+-]*)*)/?", re.ASCII | re.IGNORECASE)
_DEFAULT_PORT = re.compile(r"^(http:.*):80$|^(https:.*):443$")


@dataclass(frozen=True, slots=True)
class Allowance:
    """What one visit may use. Past any figure its kernel ends, and a reload starts afresh."""

    busy_seconds: float = math.inf
    message_bytes: float = math.inf
    cell_seconds: float = math.inf
    """For each of the notebook's own cells, which run before the visit begins."""


STRANGERS_ALLOWANCE = Allowance(busy_seconds=300, message_bytes=200_000_000, cell_seconds=300)


@dataclass(frozen=True, slots=True)
class HostSettings:
    """The options of `serve` that describe where the course is hosted, and its limits."""

    origin: str = ""
    """The scheme and host of the reverse proxy, if there is one."""
    prefix: str = "/"
    embedders: tuple[str, ...] = ()
    """The origins of the sites that may show the course in a frame."""
    visitors: int = VISITORS
    """The most visits at once."""
    idle_seconds: float = 60 * IDLE_MINUTES
    allowance: Allowance = STRANGERS_ALLOWANCE

    @property
    def hostname(self) -> str:
        return urlsplit(self.origin).hostname or ""


def read_public_url(text: str) -> tuple[str, str]:
    """Parse `--public-url` into its origin and its path, which starts and ends with a slash."""
    found = _ADDRESS.fullmatch(text.strip())
    if not found or "*" in text:
        raise InputError(f"--public-url must be like https://example.org/games/, not {quoted(text)}.")
    return _origin(found[1]), f"{found[2]}/"


def read_embedder(text: str) -> str:
    """Parse `--embed-in` into a site's origin. The URL of any page on the site will do."""
    found = _ADDRESS.match(text.strip())
    if not found or text.strip()[found.end(1) :][:1] not in ("", "/"):
        raise InputError(f"--embed-in must be a site like https://school.example, not {quoted(text)}.")
    return _origin(found[1])


def read_idle_seconds(minutes: str) -> float:
    """Parse `--idle-minutes` into seconds."""
    is_decimal = re.fullmatch(r"\d{1,4}\.\d{1,3}", fold(minutes), re.ASCII)
    number = float(is_decimal[0]) if is_decimal else as_whole(minutes)
    if number is None or not 0 < number < 10_000:
        raise InputError(f"--idle-minutes must be above 0 and below 10000, not {quoted(minutes)}.")
    return 60 * number


def _origin(text: str) -> str:
    """Return an origin as a browser writes it: in lower case, without a default port."""
    return _DEFAULT_PORT.sub(r"\1\2", text.lower())
