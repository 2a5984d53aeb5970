"""Dai Fugō, a traditional Japanese climbing game."""

from fujiwidgets.games.daifugo.display import picture  # noqa: F401 (it registers how a view draws itself)
