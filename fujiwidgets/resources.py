"""Where the files that ship beside the code are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def shipped(name: str) -> Path:
    """A file or folder, by its path in the repository. A wheel carries it inside the package."""
    packaged = PACKAGE / name
    return packaged if packaged.exists() else PACKAGE.parent / name


# `serve` sets this for its kernels when other people can reach it.
PUBLIC_VARIABLE = "FUJIWIDGETS_PUBLIC"

CLASS_PAGE = PACKAGE / "classroom" / "static"
BROWSER_CHECK = PACKAGE / "widgets" / "static" / "browser-check.js"
