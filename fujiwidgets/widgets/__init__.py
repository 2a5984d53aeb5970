"""Thin anywidget adapters over the screens."""

from fujiwidgets.widgets.dice_lab import DiceLab
from fujiwidgets.widgets.editor import LessonEditor
from fujiwidgets.widgets.lab import Lab
from fujiwidgets.widgets.learning import Course, Practice, Tutorial
from fujiwidgets.widgets.replay import Replay
from fujiwidgets.widgets.table import Board, Table

__all__ = ["Board", "Course", "DiceLab", "Lab", "LessonEditor", "Practice", "Replay", "Table", "Tutorial"]
