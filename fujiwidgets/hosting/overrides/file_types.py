"""The types under which files are served, whatever this computer's own table says."""

import mimetypes

# Python 3.11 lacks these, or has an older name.
_WEB_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".map": "application/json",
    ".webp": "image/webp",
    ".otf": "font/otf",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def correct_file_types() -> None:
    """Put Python's own table back over the system's.

    Any program can write in Windows' registry that a script or a style sheet is plain text, and a browser
    then refuses it.
    """
    for suffix, kind in (mimetypes.MimeTypes().types_map[True] | _WEB_TYPES).items():
        mimetypes.add_type(kind, suffix)
