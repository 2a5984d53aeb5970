"""Write a user's file so that a full disk, a power cut or a second writer leaves no half of one."""

import errno
import os
import secrets
import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_WRITING = threading.Lock()


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Write a whole file or none of it."""
    with written_beside(path, data, mode=mode) as finished:
        finished.replace(path)


def put_in_place(finished: Path, target: Path) -> None:
    """Rename a file over any that is there, keeping that one's permissions and obeying them."""
    if target.exists():
        if not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        shutil.copymode(target, finished)
    finished.replace(target)


@contextmanager
def written_beside(target: Path, content: bytes, is_synced: bool = True, mode: int = 0o666) -> Iterator[Path]:
    """Give a hidden file with this content, for renaming. Its name is its own, as two may write at once."""
    finished = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with open(finished, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            if is_synced:
                file.flush()
                os.fsync(file.fileno())
        yield finished
    finally:
        with suppress(OSError):
            finished.unlink(missing_ok=True)


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Keep our other writers out of a folder, between our last look at a file and our writing it."""
    with _WRITING:
        if sys.platform == "win32":
            yield
            return
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # Some network drives have no locks.
                fcntl.flock(handle, fcntl.LOCK_EX)
            yield
        finally:
            os.close(handle)
