"""`fujiwidgets notebooks`: copy the chapters and the example notebooks into a folder of the user's."""

import argparse
import os
from importlib.util import find_spec
from pathlib import Path

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.writing import write_whole
from fujiwidgets.resources import shipped

# The copies keep these two folders, so that their links to one another still work.
_FOLDERS = ("tutorials", "notebooks")
_EXTRAS = ("jupyterlab", "matplotlib", "pandas")


def run(arguments: argparse.Namespace) -> int:
    folder = Path(os.path.expanduser(arguments.folder))  # noqa: PTH111 (Path's raises for an unknown user)
    originals = {
        folder / name / path.name: path.read_bytes()
        for name in _FOLDERS
        for path in sorted(shipped(name).glob("[!.]*"))
        if path.suffix in (".ipynb", ".py")
    }
    for place in (folder, *(folder / name for name in _FOLDERS)):
        if os.path.lexists(place) and not os.path.isdir(place):  # noqa: PTH112
            raise InputError(f"{place} is not a folder. Move it, or name another place for the notebooks.")
    new = [path for path in originals if not os.path.lexists(path)]
    for path in new:
        _write(path, originals[path])
    kept = [path for path, content in originals.items() if not _holds(path, content)]
    for path in kept:
        print(f"Kept {path}, which differs from ours. For a fresh copy, rename it and run this again.")
    same = len(originals) - len(new) - len(kept)
    print(f"Files in {folder.resolve()}: {len(new)} copied, {same} there already, {len(kept)} kept.")
    _say_what_is_next(folder)
    return 0


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.is_file() and path.read_bytes() == content
    except OSError:
        return False


def _say_what_is_next(folder: Path) -> None:
    print("\nNext:")
    if missing := [name for name in _EXTRAS if find_spec(name) is None]:
        print("  pip install --only-binary :all:", *missing)
    print(f'  jupyter lab "{folder}"')
    print("Open tutorials/flush.ipynb to learn, notebooks/tour.ipynb for the Python,")
    print("or notebooks/homework.ipynb to set homework.")
