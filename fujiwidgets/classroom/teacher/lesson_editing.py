"""Opening the lesson editor from the teacher's screen, always on the class's own lessons folder."""

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.screens.editing import LessonEditorScreen
from fujiwidgets.screens.screen import Screen


class LessonEditing(Screen):
    def __init__(self, room: LiveClass) -> None:
        self._room, self._folder = room, room.folder
        self.editor: LessonEditorScreen | None = None

    def on_new_lesson(self) -> None:
        self.editor = LessonEditorScreen.new(self._folder, can_leave=True)

    def on_copy_lesson(self, lesson: str) -> None:
        self.editor = LessonEditorScreen.copy_of(self._folder, self._room.lesson(lesson), can_leave=True)

    def on_edit_lesson(self, lesson: str) -> None:
        if not (path := self._room.lesson(lesson).path).is_relative_to(self._folder):
            raise InputError(wording.OUR_LESSON)
        self.editor = LessonEditorScreen.open(self._folder, path, can_leave=True)

    def on_mend_lesson(self, file: str) -> None:
        """Open a file that does not read as a lesson, by its path inside the folder."""
        self.editor = LessonEditorScreen.open(self._folder, self._folder / file, can_leave=True)

    def on_lesson_from_table(self, table: int) -> None:
        game = self._room.tables.numbered(table).game
        self.editor = LessonEditorScreen.from_game(self._folder, game, can_leave=True)

    def on_leave_editor(self) -> None:
        self.editor = None
        self._room.reread_lessons()
