"""What the rest of the product needs to know of Stones. It has no coach, lessons or lab questions."""

from fujiwidgets.spec.game_spec import GameSpec, RuleText

from .display.scene import scene
from .rules import PLAYER_COUNTS, Stones, StonesView

SPEC: GameSpec[int, StonesView] = GameSpec(
    name="stones",
    title="Stones",
    game=Stones,
    player_counts=PLAYER_COUNTS,
    options=("players", "seed", "heap"),
    rules={
        "stones.take": RuleText("Taking", "Take one, two or three stones."),
        "stones.win": RuleText("Winning", "Whoever takes the last stone wins."),
    },
    events=("take", "win"),
    scene=scene,
)
