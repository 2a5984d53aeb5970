"""Fuji Flush, a shedding game by Friedemann Friese."""

from fujiwidgets.games.flush.display import picture  # noqa: F401 (it registers how a view draws itself)
