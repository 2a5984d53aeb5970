"""A page to print, as one HTML file that needs no server and no network."""

from collections.abc import Iterable, Sequence
from html import escape

_STYLE = """
html { background: #fff; color: #1c2233; color-scheme: light; font: 15px/1.4 system-ui, sans-serif; }
body { max-width: 52em; margin: 1.5em auto; padding: 0 0.8em; }
body > table { width: 100%; border-collapse: collapse; }
body > table :is(th, td) { padding: 0.3em 0.5em; border-bottom: 1px solid #bbb; text-align: start; }
body > h3, td { overflow-wrap: anywhere; vertical-align: top; }
tr, section { break-inside: avoid; }
.key { break-before: page; }
@media print { body { max-width: none; margin: 0; padding: 0; font-size: 12px; } }
"""


def page(title: str, body: Iterable[str], head: str = "") -> str:
    """Return a whole document. `title` is text, and is escaped. `body` and `head` are HTML."""
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{tag('title', title)}{head}<style>{_STYLE}</style><body>\n{tag('h1', title)}\n"
        + "\n".join(body)
        + "\n</body></html>\n"
    )


def tag(name: str, text: object) -> str:
    """Return an element that holds this text, escaped."""
    return f"<{name}>{escape(str(text))}</{name}>"


def table(heads: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    """Return a table with these column headings and rows of cells, all escaped."""
    lines = ("".join(tag("td", cell) for cell in row) for row in rows)
    head = "".join(tag("th", name) for name in heads)
    return f"<table><thead><tr>{head}</tr></thead>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"
