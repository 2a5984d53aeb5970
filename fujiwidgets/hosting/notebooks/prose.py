"""A notebook's Markdown and HTML, with its pictures inside, so that no file has to be served."""

import base64
import html
import mimetypes
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup
from nbconvert.filters.markdown_mistune import MarkdownWithMath

from fujiwidgets.hosting.overrides.cells import ProseRenderer

_SOURCE = re.compile(r"""(<img\b[^<>]*?\ssrc\s*=\s*)("[^"]*"|'[^']*'|[^\s"'<>]+)""", re.IGNORECASE)
_NEVER_TYPESET = re.compile(r"<(pre|code|style|svg)\b.*?</\1>|<[^<>]*>", re.IGNORECASE | re.DOTALL)
_MATHS = re.compile(r"\$[^$\0]+\$|\$\$|\\\(|\\\[|\\begin\{")

Attachments = Mapping[str, Mapping[str, str]]


def markdown_to_html(source: str) -> str:
    """Return a cell's HTML with every tag closed, since one that is left open would take in later cells."""
    return str(
        BeautifulSoup(MarkdownWithMath(renderer=ProseRenderer(escape=False)).render(source), "html.parser")
    )


def has_maths(text: str) -> bool:
    """Whether MathJax would find anything to typeset in some HTML."""
    return bool(_MATHS.search(_NEVER_TYPESET.sub("\0", text)))


def with_pictures(text: str, folder: Path, attachments: Attachments) -> str:
    """Return HTML that holds each attachment or picture file that it names."""

    def embed(found: re.Match[str]) -> str:
        name = unquote(html.unescape(found[2].strip("\"'")))
        for kind, data in _picture(name, folder, attachments).items():
            return f'{found[1]}"{html.escape(f"data:{kind};base64,{data}")}"'
        return found[0]

    return _SOURCE.sub(embed, text)


def _picture(name: str, folder: Path, attachments: Attachments) -> Mapping[str, str]:
    """Return a picture's data in base 64, by its type, or nothing if there is no such picture."""
    if name.startswith("attachment:"):
        return attachments.get(name.removeprefix("attachment:"), {})
    kind = mimetypes.guess_type(name)[0] or ""
    # Windows would look for //host/picture.png on the network.
    if not kind.startswith("image/") or re.match(r"\w\w+:|[/\\]{2}", name):
        return {}
    try:
        return {kind: base64.b64encode((folder / name).read_bytes()).decode()}
    except (OSError, ValueError):
        return {}
