"""`Plotted`: how results show themselves in a notebook, and are saved as a picture."""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.lab import wording
from fujiwidgets.lab.plots.drawing import PAPER, RULED, WIDTH, Panel, as_markup

_GAP = 8
_MOST_COLUMNS = 20


class Plotted(ABC):
    """Something that is drawn as panels, with sentences above and below them."""

    @abstractmethod
    def _panels(self) -> list[Panel]: ...

    @abstractmethod
    def _heading(self) -> list[str]:
        """Return the sentences that go above the panels."""

    def _footing(self) -> list[str]:
        """Return the sentences that go below the panels."""
        return []

    def save_plot(self, path: str | os.PathLike[str], columns: int = 1) -> None:
        """Save the plot as a picture (.svg), or as a page (.html) that has its sentences too.

        columns: how many panels stand side by side in a picture. A page fits as many as it has room for.
        """
        columns = values.whole(columns, "columns", 1, _MOST_COLUMNS)
        ending = Path(path).suffix.lower() if isinstance(path, str | os.PathLike) else ""
        if ending == ".svg":
            text = _picture(self._panels(), columns)
        elif ending in (".html", ".htm"):
            text = _page(self._heading()[0], self._repr_html_())
        else:
            name = os.fspath(path) if isinstance(path, os.PathLike) else path
            raise InputError(wording.UNKNOWN_ENDING.format(path=quoted(name)))
        Path(path).write_text(text, encoding="utf-8")

    def _repr_svg_(self) -> str:
        return _picture(self._panels(), 1)

    def _repr_html_(self) -> str:
        # Each panel is a picture of its own, so that they wrap in a narrow pane and do not shrink.
        panels = "".join(_picture([panel], 1) for panel in self._panels())
        layout = f"display:flex;flex-wrap:wrap;align-items:flex-start;gap:{_GAP}px;margin:{_GAP}px 0"
        above, below = (
            "".join(f'<p style="margin:4px 0">{as_markup(sentence)}</p>' for sentence in sentences)
            for sentences in (self._heading(), self._footing())
        )
        return f'<div style="overflow-wrap:anywhere">{above}<div style="{layout}">{panels}</div>{below}</div>'


def _picture(panels: Sequence[Panel], columns: int) -> str:
    columns, top, parts = min(columns, len(panels)), 0, []
    for first in range(0, len(panels), columns):
        row = panels[first : first + columns]
        height = max(panel.height for panel in row)
        size = f'x=".5" y=".5" width="{WIDTH - 1}" height="{height - 1}"'
        card = f'<rect {size} rx="12" fill="{PAPER}" stroke="{RULED}"/>'
        parts += [
            f'<g transform="translate({place * (WIDTH + _GAP)} {top})">{card}{"".join(panel.parts)}</g>'
            for place, panel in enumerate(row)
        ]
        top += height + _GAP
    width, height = columns * (WIDTH + _GAP) - _GAP, top - _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%;height:auto" '
        f'font-family="system-ui,sans-serif"><title>{as_markup("; ".join(panel.title for panel in panels))}'
        f"</title>{''.join(parts)}</svg>"
    )


def _page(title: str, body: str) -> str:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f'<title>{as_markup(title)}</title><body style="font:14px system-ui,sans-serif">{body}</body></html>'
    )
