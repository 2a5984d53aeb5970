"""Thin anywidget adapters over the screens."""

from fujiwidgets.widgets.learning import Course, Practice, Tutorial
from fujiwidgets.widgets.table import Table

__all__ = ["Course", "Practice", "Table", "Tutorial"]
