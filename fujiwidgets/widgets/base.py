"""What every widget shares: the front end, a still for where there is no kernel, and a screen's messages."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import anywidget
import traitlets
from ipywidgets import Layout, widget_serialization

from fujiwidgets.inputs.errors import UnknownOption, unknown
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.session import Session
from fujiwidgets.widgets.bundle import STATIC, Bundle, bundle_named
from fujiwidgets.widgets.stills import Still

if TYPE_CHECKING:
    from fujiwidgets.wire.replies import DescriptionReply, Reply


class NotebookWidget(anywidget.AnyWidget):
    """One of our widgets. A page can write any synced trait, so Python takes none back unasked."""

    _esm = (STATIC / "loader.js").read_text(encoding="utf-8")
    _bundle = traitlets.Instance(Bundle).tag(sync=True, **widget_serialization)
    _offline = traitlets.Dict(help="What to draw with no kernel. Notebooks save it.").tag(sync=True)

    _bundle_name: ClassVar[str] = "widget"
    _page_may_set: ClassVar[tuple[str, ...]] = ()

    # ipywidgets 7 displays a widget with this method, which would leave out the still.
    _ipython_display_ = None

    def __init__(self, own: tuple[str, ...], traits: dict[str, Any]) -> None:
        known = (*own, *filter(self.has_trait, ("layout", "tooltip", "tabbable")))
        for name in traits:
            if name not in known:
                raise UnknownOption(unknown("option", name, known))
        super().__init__(_bundle=bundle_named(self._bundle_name), **traits)
        self._own_layout = None if isinstance(traits.get("layout"), Layout) else self.layout

    def close(self) -> None:
        # A layout is a widget too, and ipywidgets keeps it until it is closed.
        if layout := getattr(self, "_own_layout", None):
            layout.close()
        super().close()

    def set_state(self, sync_data: Mapping[str, object]) -> None:
        if allowed := {name: sync_data[name] for name in self._page_may_set if name in sync_data}:
            super().set_state(allowed)

    def _handle_custom_msg(self, content: object, buffers: object) -> None:
        # The loader asks for this in a host that does not let one widget read another.
        if content == "bundle":
            self.send({"bundle": self._bundle.contents})
        else:
            super()._handle_custom_msg(content, buffers)

    def _still(self) -> Still:
        """What it shows now, without anything that its viewer may not know yet."""
        raise NotImplementedError

    def _printed_still(self) -> Still:
        """The still in a cell's output. It leaves out what is new on every run, for nbval's sake."""
        return self._still()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            # The slim Voila page passes on messages, and neither traits nor a layout.
            has_layout = any(value for name, value in self.layout.get_state().items() if name[0] != "_")
            mark = '="full"' if self._page_may_set or has_layout else ""
            bundle[0]["text/html"] = f"<div data-fujiwidgets{mark}>{self._printed_still().to_html()}</div>"
        return bundle


class ScreenWidget(NotebookWidget):
    """A widget that shows one screen, which its page works by messages."""

    def __init__(self, screen: Screen, store: Store, own: tuple[str, ...], traits: dict[str, Any]) -> None:
        self._session = Session(screen, store)
        super().__init__(own, traits)
        self._changed()
        self.on_msg(self._receive)

    def _receive(self, widget: object, message: object, buffers: object) -> None:
        self.send(self._reply_to(message))
        self._changed()

    def _reply_to(self, message: object) -> "Reply | DescriptionReply":
        return self._session.receive(message)

    def _announce(self) -> None:
        """Tell the page of a change that was made in Python."""
        self.send(self._session.announce())
        self._keep_still()

    def _changed(self) -> None:
        self._keep_still()
        self._publish()

    def _keep_still(self) -> None:
        # Nobody saves a notebook that Voila runs, and a still would add to the cost of every click.
        if "VOILA_KERNEL_ID" not in os.environ:
            self._offline = {**self._still().view()}

    def _publish(self) -> None:
        """Bring the traits that a notebook can observe up to date."""
