"""The front end's code, which goes to the page once however many widgets there are."""

import hashlib
from pathlib import Path

import traitlets
from ipywidgets import Widget

from fujiwidgets.screens.session import game_list

STATIC = Path(__file__).parent / "static"


class Bundle(Widget):  # type: ignore[misc]
    """A widget that is never shown. Each of ours has only a loader, which finds the rest here."""

    contents = traitlets.Dict(read_only=True).tag(sync=True)

    def __init__(self, name: str) -> None:
        script, style = ((STATIC / f"{name}.{kind}").read_text(encoding="utf-8") for kind in ("js", "css"))
        # A page may outlive its kernel, and so meet two releases.
        key = hashlib.sha256((script + style).encode()).hexdigest()[:16]
        self.set_trait("contents", {"key": key, "script": script, "style": style, "games": game_list()})
        super().__init__()

    def __repr__(self) -> str:
        return "Bundle()"

    def set_state(self, sync_data: object) -> None:
        """Take nothing from a page."""


_bundles: dict[str, Bundle] = {}


def bundle_named(name: str) -> Bundle:
    """Return this kernel's bundle of that name. It is made again if the user has closed all widgets."""
    if name not in _bundles or _bundles[name].comm is None:
        _bundles[name] = Bundle(name)
    return _bundles[name]
