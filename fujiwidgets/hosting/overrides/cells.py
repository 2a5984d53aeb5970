"""Running a code cell, and rendering a Markdown one."""

from collections.abc import Callable
from typing import Any

import zmq
from nbconvert.filters.markdown_mistune import IPythonRenderer
from nbformat import NotebookNode
from voila.execute import VoilaExecutor


class ScreeningExecutor(VoilaExecutor):  # type: ignore[misc]
    """Voila's own hides an error only afterwards, so it misses those that an Output widget has caught."""

    screen: Callable[[str, dict[str, Any], str], dict[str, Any] | None]
    """Takes a message's type, its content and its cell's name. Returns the content to keep, or None."""

    def process_message(self, msg: dict[str, Any], cell: NotebookNode, cell_index: int) -> Any:
        content = self.screen(msg["msg_type"], msg["content"], f"Cell {cell_index + 1}")
        if content is None:
            return None
        output = super().process_message(msg | {"content": content}, cell, cell_index)
        # Filling an Output widget sends on this socket behind asyncio's back, which can swallow the signal
        # that the cell's reply has come, and hang for good. Asking for its events raises the signal again.
        self.kc.shell_channel.socket.get(zmq.EVENTS)
        return output


class ProseRenderer(IPythonRenderer):
    def text(self, text: str) -> str:
        # These dollars are not maths, and MathJax pairs none across elements.
        return super().text(text).replace("$", "<span>$</span>")

    def _embed_image_or_attachment(self, src: str) -> str:
        """Leave it for later, since nbconvert gives up the whole page for a missing attachment."""
        return src
