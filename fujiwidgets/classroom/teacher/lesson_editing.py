"""Opening the lesson editor from the teacher's screen, always on the class's own lessons folder."""

from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.lessons.drafts.folder import LessonFolder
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

    def on_edit_lesson(self, file: str) -> None:
        """Open a file, by its path inside the folder."""
        self.editor = LessonEditorScreen.open(self._folder, self._folder / file, can_leave=True)

    def on_resume_lesson(self, work: str) -> None:
        self.editor = LessonEditorScreen.resumed(self._folder, work, can_leave=True)

    def on_delete_lesson(self, file: str) -> None:
        """Delete a file, by its path inside the folder. The answers to it stay in the report."""
        room, path = self._room, self._folder / file
        assigned = [lesson.address for lesson in room.assigned if lesson.path == path]
        LessonFolder(self._folder).delete(path)
        room.assign(assigned, False)
        room.reread_lessons()

    def on_lesson_from_table(self, table: int) -> None:
        game = self._room.tables.numbered(table).game
        self.editor = LessonEditorScreen.from_game(self._folder, game, can_leave=True)

    def on_leave_editor(self) -> None:
        self.editor = None
        self._room.reread_lessons()
