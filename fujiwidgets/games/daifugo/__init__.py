"""Dai Fugō, a traditional Japanese climbing game. `spec.py` ties its folders together."""

from fujiwidgets.games.daifugo.display import picture  # noqa: F401 (it registers how a view draws itself)
from fujiwidgets.games.daifugo.setup import sample  # noqa: F401 (it registers how a view is sampled)
