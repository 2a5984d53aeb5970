"""Fuji: symbol dice, and a shared escape from the lava."""

from fujiwidgets.games.fuji.display import picture  # noqa: F401 (it registers how a view draws itself)
