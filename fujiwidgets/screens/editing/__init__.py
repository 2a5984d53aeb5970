"""The lesson editor. It writes files, so no route leads to it: a teacher's screen or a widget holds it."""

from fujiwidgets.screens.editing.editor import LessonEditorScreen

__all__ = ["LessonEditorScreen"]
