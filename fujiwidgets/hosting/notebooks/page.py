"""What the Voila template shows for a notebook that has run, and whether the slim page can show it all."""

import html
import re
import tokenize
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from io import StringIO
from pathlib import Path
from typing import Any, Literal

from nbconvert.preprocessors.base import Preprocessor
from nbformat import NotebookNode
from traitlets.config import Application

from fujiwidgets.hosting.notebooks.failures import APOLOGY, HIDDEN_ERROR
from fujiwidgets.hosting.notebooks.front_end import front_end_settings
from fujiwidgets.hosting.notebooks.prose import Attachments, has_maths, markdown_to_html, with_pictures

_WIDGET = "application/vnd.jupyter.widget-view+json"
_RUNS_BY_MESSAGES = "<div data-fujiwidgets>"
_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_STATIC = {"text/html", "text/markdown", "image/svg+xml", *_PICTURES, "text/plain"}
_SCRIPT = re.compile(r"<script\b", re.IGNORECASE)
# A later cell or a callback may restyle a widget after it has been shown.
_RESTYLES = re.compile(r"\.layout\b|add_class\b")
_HEADING = re.compile(r"<h1\b[^>]*>(.*?)(?:<a class=\"anchor-link\"|</h1>)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Part:
    """One thing on a page. `value` is its HTML or text, or else an output for a front end to draw."""

    kind: Literal["prose", "html", "picture", "text", "error", "widget", "rich"]
    value: Any
    needs_full_page: bool = False


@dataclass(frozen=True, slots=True)
class Page:
    parts: tuple[Part, ...]
    title: str

    @property
    def is_slim(self) -> bool:
        return not any(part.needs_full_page for part in self.parts)


def is_served(cell: NotebookNode) -> bool:
    return "notebook-only" not in cell.metadata.get("tags", ())


def lay_out(cells: Iterable[NotebookNode], folder: Path, title: str = "", name: str = "") -> Page:
    """Return the page for cells that have run. With no `title` it takes its first heading, or `name`."""
    cells = [*cells]
    parts = tuple(part for cell in cells for part in _parts(cell, folder))
    if any(cell.cell_type == "code" and _RESTYLES.search(cell.source) for cell in cells):
        parts = tuple(replace(it, needs_full_page=True) if it.kind == "widget" else it for it in parts)
    headings = (_HEADING.search(part.value) for part in parts if part.kind == "prose")
    heading = next((html.unescape(re.sub("<[^>]*>", "", found[1])) for found in headings if found), "")
    return Page(parts, title or heading or ("fujiwidgets" if name == "index" else name))


def _parts(cell: NotebookNode, folder: Path) -> Iterator[Part]:
    if cell.cell_type == "markdown" and cell.source.strip():
        yield _prose(cell.source, folder, cell.get("attachments", {}))
    for output in cell.get("outputs", ()):
        if output["output_type"] == "stream":
            yield Part("text", output["text"])
        elif output["output_type"] == "error":
            # Only `voila --debug` leaves an error as it was.
            is_hidden = output["ename"] == HIDDEN_ERROR
            yield Part("error", APOLOGY if is_hidden else f"{output['ename']}: {output['evalue']}")
        elif output["data"] and not (output["output_type"] == "execute_result" and _is_quiet(cell.source)):
            yield _display(output["data"], output["metadata"], folder)


def _is_quiet(source: str) -> bool:
    """Whether a semicolon hides a cell's result. IPython would need a history to see that."""
    with suppress(tokenize.TokenError, SyntaxError):
        tokens = tokenize.generate_tokens(StringIO(source).readline)
        return [it.string for it in tokens if it.string.strip() and it.type != tokenize.COMMENT][-1:] == [";"]
    return False


def _prose(source: str, folder: Path, attachments: Attachments) -> Part:
    text = markdown_to_html(source)
    return Part("prose", with_pictures(text, folder, attachments), has_maths(text))


def _display(data: Mapping[str, Any], metadata: Mapping[str, Any], folder: Path) -> Part:
    output = {"data": data, "metadata": metadata, "trusted": True}
    text = data.get("text/html", "")
    if _WIDGET in data:
        live = output | {"data": {_WIDGET: data[_WIDGET]}}
        return Part("widget", live, needs_full_page=not text.startswith(_RUNS_BY_MESSAGES))
    if not data.keys() <= _STATIC or _SCRIPT.search(text):
        return Part("rich", output, needs_full_page=True)
    if "text/html" in data:
        return Part("html", with_pictures(text, folder, {}), has_maths(text))
    if "text/markdown" in data:
        return _prose(data["text/markdown"], folder, {})
    if "image/svg+xml" in data:
        return Part("html", data["image/svg+xml"])
    for kind in filter(data.__contains__, _PICTURES):
        size = metadata.get(kind, {})
        picture = {
            "src": f"data:{kind};base64,{data[kind]}",
            "alt": size.get("alt") or data.get("text/plain", ""),
        }
        picture |= {"width": size.get("width"), "data-background": metadata.get("needs_background")}
        return Part("picture", picture)
    return Part("text", data["text/plain"])


class PagePreprocessor(Preprocessor):
    """Drops the cells that are not served, and gives the template this module. `conf.json` names it."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        nb.cells = [cell for cell in nb.cells if is_served(cell)]
        file, title = resources["metadata"], nb.metadata.get("title", "")
        folder = Path(file.get("path") or _served_folder())
        resources["lay_out"] = lambda cells: lay_out(cells, folder, title, file["name"])
        resources["front_end_settings"] = front_end_settings
        return nb, resources


def _served_folder() -> str:
    """A bare Voila does not tell a template where its notebook is, but it has a root folder."""
    return getattr(Application.instance(), "root_dir", "") if Application.initialized() else ""
