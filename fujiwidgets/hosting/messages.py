"""Which of Jupyter's messages may pass between a visitor's page and its kernel."""

import json
from typing import Any

from jupyter_client.session import DELIM, Session
from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    deserialize_msg_from_ws_v1,
)

from fujiwidgets.hosting.notebooks.failures import SCREENED, Log

# Voila's own list also lets a page restart its kernel, and make any widget that the kernel has imported.
_ALWAYS = ("comm_msg", "comm_info_request", "kernel_info_request")
_WIDGET_STATES = "jupyter.widget.control"


def may_send(message: Any, subprotocol: str | None) -> bool:
    """Whether a websocket's message only works the notebook's widgets, or asks about them."""
    try:
        if subprotocol == "v1.kernel.websocket.jupyter.org":
            header, _, _, content, *_ = deserialize_msg_from_ws_v1(message)[1]  # type: ignore[no-untyped-call]
            kind = json.loads(header)["msg_type"]
            return kind in _ALWAYS or _asks_for_states(kind, json.loads(content))
        whole = (deserialize_binary_message if isinstance(message, bytes) else json.loads)(message)
        kind = whole["header"]["msg_type"]
        return kind in _ALWAYS or _asks_for_states(kind, whole["content"])
    except Exception:
        # Jupyter's readers raise whatever a misshapen message happens to cause.
        return False


def _asks_for_states(kind: str, content: dict[str, Any]) -> bool:
    return kind == "comm_open" and content["target_name"] == _WIDGET_STATES


def for_visitor(frames: list[Any], session: Session, log: Log) -> list[Any] | None:
    """Return a kernel's message with no traceback or source in it, or None if it is not to be sent."""
    _, header, parent, metadata, content, *_ = session.feed_identities(frames)[1]
    kind = session.unpack(header)["msg_type"]
    if kind not in SCREENED:
        return frames
    if (screened := log.screen(kind, session.unpack(content), "A widget's callback")) is None:
        return None
    parts: list[Any] = [header, parent, metadata, session.pack(screened)]
    return [DELIM, session.sign(parts), *parts]
