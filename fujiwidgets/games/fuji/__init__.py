"""Fuji, a cooperative dice game in which a team flees the lava. `spec.py` ties its folders together.

To add or change a skill (a player's character), an equipment card or an injury, start at `model/gear.py`.
"""

from fujiwidgets.games.fuji.display import picture  # noqa: F401 (it registers how a view draws itself)
from fujiwidgets.games.fuji.setup import sample  # noqa: F401 (it registers how a view is sampled)
