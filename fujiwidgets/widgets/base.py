"""What every widget shares: the front end, the messages, and a still form for saved notebooks."""

from html import escape
from pathlib import Path
from typing import Any

import anywidget
from ipywidgets import Layout

from fujiwidgets.engine.views import View
from fujiwidgets.inputs.errors import UnknownOption, unknown
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.session import Session

STATIC = Path(__file__).parent / "static"


class ScreenWidget(anywidget.AnyWidget):
    """A widget that shows one screen. It syncs no trait, since a page could write it, and uses messages."""

    _esm = (STATIC / "widget.js").read_text(encoding="utf-8")
    _css = (STATIC / "widget.css").read_text(encoding="utf-8")

    def __init__(self, screen: Screen, store: Store, own: tuple[str, ...], traits: dict[str, Any]) -> None:
        known = (*own, "layout", "tooltip", "tabbable")
        for name in traits:
            if name not in known:
                raise UnknownOption(unknown("option", name, known))
        self._session = Session(screen, store)
        super().__init__(**traits)
        self._own_layout = None if isinstance(traits.get("layout"), Layout) else self.layout
        self._publish()
        self.on_msg(self._receive)

    def close(self) -> None:
        # A layout is a widget too, and ipywidgets keeps it until it is closed.
        if layout := getattr(self, "_own_layout", None):
            layout.close()
        super().close()

    def _receive(self, widget: object, message: object, buffers: object) -> None:
        self._answer(message)
        self._publish()

    def _answer(self, message: object) -> None:
        self.send(self._session.receive(message))

    def _publish(self) -> None:
        """Bring the traits that a notebook can observe up to date."""

    def _still(self) -> tuple[str, list[str], View | None]:
        """The title, lines and position to show where there is no kernel, as in a saved notebook."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            title, lines, view = self._still()
            words = "".join(f"<p>{escape(line)}</p>" for line in lines)
            picture = (view and view._repr_svg_()) or ""
            bundle[0]["text/html"] = f"<div data-fujiwidgets><h3>{escape(title)}</h3>{words}{picture}</div>"
        return bundle
