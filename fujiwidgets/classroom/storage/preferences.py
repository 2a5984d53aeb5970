"""What a teacher keeps for all their classes, in one file beside them."""

import json
import threading
from pathlib import Path
from typing import Literal, get_args

from fujiwidgets.classroom import wording
from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import read_json
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.inputs.files import read_file
from fujiwidgets.inputs.writing import write_whole

VERSION = 1

Preference = Literal["secret", "latest", "address", "site"]
"""The key to all classes, the id of the last one opened, the address to invite at, and the school's site."""


class Preferences:
    """The file is made only once there is something to keep."""

    def __init__(self, folder: Path) -> None:
        self._path, self._lock = folder / "teacher.json", threading.Lock()
        self._kept = self._read()

    def __getitem__(self, key: Preference) -> str:
        return self._kept.get(key, "")

    def __setitem__(self, key: Preference, value: str) -> None:
        with self._lock:
            if self[key] == value:
                return
            # Another server may have written it since.
            self._kept = self._read() | {key: value}
            try:
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_whole(self._path, json.dumps({"version": VERSION, **self._kept}).encode(), 0o600)
            except OSError as error:
                raise InputError(wording.CANNOT_WRITE.format(path=self._path, cause=error.strerror)) from None

    def _read(self) -> dict[str, str]:
        if not self._path.exists():
            return {}
        with within(wording.BAD_PREFERENCES.format(path=self._path)):
            data = read_json(read_file(self._path))
            values.check_version(data.get("version") if isinstance(data, dict) else None, "file", VERSION)
            kept = values.keyed(data, "key", ("version", *get_args(Preference)))
            return {
                key: values.text(it, repr(key), 1000) for key, it in kept.items() if key != "version" and it
            }
