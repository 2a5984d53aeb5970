"""Fuji Flush, a shedding game by Friedemann Friese. `spec.py` ties its folders together."""

from fujiwidgets.games.flush.display import picture  # noqa: F401 (it registers how a view draws itself)
from fujiwidgets.games.flush.setup import sample  # noqa: F401 (it registers how a view is sampled)
