"""Fuji Flush, as the course, the table and the lessons see it."""

from collections.abc import Sequence

from fujiwidgets.core.batching import Kernel
from fujiwidgets.core.bots import random_bot
from fujiwidgets.core.events import kinds_in
from fujiwidgets.core.kit import Choice, Kit, Setting
from fujiwidgets.core.values import Json
from fujiwidgets.games.flush import events, wording
from fujiwidgets.games.flush.bots import simple_bot
from fujiwidgets.games.flush.changes import CHANGES
from fujiwidgets.games.flush.coach import COACH
from fujiwidgets.games.flush.deal import PLAYER_COUNTS
from fujiwidgets.games.flush.drills import drill
from fujiwidgets.games.flush.experiments import MEASURES
from fujiwidgets.games.flush.game import OPTIONS, Flush
from fujiwidgets.games.flush.goals import GOALS
from fujiwidgets.games.flush.house_rules import HOUSE_RULES
from fujiwidgets.games.flush.misconceptions import MISCONCEPTIONS
from fujiwidgets.games.flush.puzzles import PUZZLES
from fujiwidgets.games.flush.questions import QUESTIONS, introduce, look_at_table
from fujiwidgets.games.flush.scene import scene
from fujiwidgets.games.flush.search import strong_bot
from fujiwidgets.games.flush.state import Card
from fujiwidgets.games.flush.view import FlushView

_RULES = tuple(
    Choice(name, wording.HOUSE_RULES[name], rule.__doc__ or "") for name, rule in HOUSE_RULES.items()
)


def _kernel(options: Json, bots: Sequence[str]) -> Kernel | None:
    from fujiwidgets.games.flush.batch import kernel  # It loads NumPy.

    return kernel(options, bots)


KIT: Kit[Card, FlushView] = Kit(
    name="flush",
    title=wording.TITLE,
    blurb=wording.BLURB,
    order=1,
    game=Flush,
    options=OPTIONS,
    player_counts=PLAYER_COUNTS,
    settings=(
        Setting("deck", wording.DECK, tuple(Choice(name, *words) for name, words in wording.DECKS.items())),
        Setting("rules", wording.RULES_SETTING, _RULES, many=True),
    ),
    rules=wording.RULES,
    scene=scene,
    instruct=lambda card: wording.INSTRUCT.format(card=card),
    bots={"simple": simple_bot, "strong": strong_bot, "random": random_bot},
    coach=COACH,
    questions=QUESTIONS,
    goals=GOALS,
    look=look_at_table,
    announce=lambda move: wording.WILL_PLAY.format(card=move),
    show_hand=lambda view: wording.HOLDS_CARDS.format(cards=" ".join(map(str, view.hand))) * bool(view.hand),
    misconceptions=MISCONCEPTIONS,
    drill=drill,
    introduce=introduce,
    puzzles=PUZZLES,
    measures=MEASURES,
    events=kinds_in(events),
    notable_events=("join", "flush", "push", "reshuffle"),
    changes=CHANGES,
    kernel=_kernel,
)
