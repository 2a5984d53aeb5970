"""The lesson editor as a widget."""

import os
from pathlib import Path
from typing import Any

from fujiwidgets.engine.game import AnyGame, Game
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.learner.learner import Learner
from fujiwidgets.resources import PUBLIC_VARIABLE
from fujiwidgets.screens.editing import LessonEditorScreen, wording
from fujiwidgets.widgets.base import ScreenWidget
from fujiwidgets.widgets.stills import Still


class LessonEditor(ScreenWidget):
    """Write or change a lesson, with no code. Whoever sees it can save lessons in the file's folder.

    lesson: its file, which need not exist yet.
    game: a game to pick a position from.
    """

    _bundle_name = "editor"

    def __init__(self, lesson: str | os.PathLike[str], game: AnyGame | None = None, **traits: Any) -> None:
        if PUBLIC_VARIABLE in os.environ:
            raise InputError(
                "The lesson editor writes files, so it is not served to other people. "
                "Tag its cell notebook-only, or serve without --ip and --public-url."
            )
        if not isinstance(lesson, str | os.PathLike):
            raise InputError(f"Expected a lesson's file, such as 'my-lesson.toml', not {quoted(lesson)}.")
        if game is not None and not isinstance(game, Game):
            raise InputError(f"Expected a game, such as fw.Flush(), not {quoted(game)}.")
        self._path = Path(lesson).expanduser()
        self._screen = LessonEditorScreen.open(self._path.parent, self._path.absolute())
        if game is not None:
            self._screen.pick_from(game)
        super().__init__(self._screen, Learner().store, ("lesson", "game"), traits)

    def __repr__(self) -> str:
        return f"LessonEditor({self._path.as_posix()!r})"

    def _still(self) -> Still:
        return Still(wording.EDITOR, [self._screen.document.title or self._path.name])
