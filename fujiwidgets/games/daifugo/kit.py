"""Dai Fugō, as the course, the table and the lessons see it."""

from collections.abc import Sequence

from fujiwidgets.core.batching import Kernel
from fujiwidgets.core.bots import random_bot
from fujiwidgets.core.events import kinds_in
from fujiwidgets.core.kit import Choice, Kit, Setting
from fujiwidgets.core.values import Json
from fujiwidgets.games.daifugo import events, wording
from fujiwidgets.games.daifugo.bots import simple_bot
from fujiwidgets.games.daifugo.changes import CHANGES
from fujiwidgets.games.daifugo.coach import COACH
from fujiwidgets.games.daifugo.drills import drill
from fujiwidgets.games.daifugo.game import OPTIONS, Daifugo
from fujiwidgets.games.daifugo.goals import GOALS
from fujiwidgets.games.daifugo.misconceptions import MISCONCEPTIONS
from fujiwidgets.games.daifugo.moves import Move
from fujiwidgets.games.daifugo.options import PLAYER_COUNTS
from fujiwidgets.games.daifugo.puzzles import PUZZLES
from fujiwidgets.games.daifugo.questions import QUESTIONS, introduce, look_at_table
from fujiwidgets.games.daifugo.scene import describe, scene
from fujiwidgets.games.daifugo.search import strong_bot
from fujiwidgets.games.daifugo.view import DaifugoView

_DEALS = tuple(Choice(value, label) for value, label in wording.DEAL_CHOICES.items())
_RULES = tuple(Choice(name, rule.title, rule.text) for name, rule in wording.HOUSE_RULES.items())


def _kernel(options: Json, bots: Sequence[str]) -> Kernel | None:
    from fujiwidgets.games.daifugo.batch import kernel  # It loads NumPy.

    return kernel(options, bots)


KIT: Kit[Move, DaifugoView] = Kit(
    name="daifugo",
    title=wording.TITLE,
    blurb=wording.BLURB,
    order=2,
    game=Daifugo,
    options=OPTIONS,
    may_be_none=("deals",),
    player_counts=PLAYER_COUNTS,
    settings=(
        Setting("deals", wording.DEALS_SETTING, _DEALS),
        Setting("rules", wording.RULES_SETTING, _RULES, many=True),
    ),
    rules=wording.RULES,
    scene=scene,
    describe=describe,
    instruct=wording.instruct,
    bots={"simple": simple_bot, "strong": strong_bot, "random": random_bot},
    coach=COACH,
    questions=QUESTIONS,
    goals=GOALS,
    look=look_at_table,
    announce=lambda move: wording.WILL.format(move=" ".join(map(wording.card, move.cards)) or move.kind),
    show_hand=lambda view: " ".join(wording.suits(code) for code in view.hand),
    misconceptions=MISCONCEPTIONS,
    drill=drill,
    introduce=introduce,
    puzzles=PUZZLES,
    events=kinds_in(events),
    notable_events=("play", "pass", "trick"),
    changes=CHANGES,
    kernel=_kernel,
)
