"""Fuji Flush's `GameSpec`: all that the course, the table, the coach and the lab know about it."""

from collections.abc import Sequence

from fujiwidgets.engine.events import kinds_in
from fujiwidgets.games.flush.bots.coach import COACH
from fujiwidgets.games.flush.bots.search import strong_bot
from fujiwidgets.games.flush.bots.simple import simple_bot
from fujiwidgets.games.flush.display.scene import scene
from fujiwidgets.games.flush.model.state import Card
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules import events
from fujiwidgets.games.flush.rules.house_rules import HOUSE_RULES
from fujiwidgets.games.flush.setup.deal import PLAYER_COUNTS
from fujiwidgets.games.flush.setup.game import OPTIONS, Flush
from fujiwidgets.games.flush.teaching.drills import drill
from fujiwidgets.games.flush.teaching.experiments import MEASURES
from fujiwidgets.games.flush.teaching.goals import GOALS
from fujiwidgets.games.flush.teaching.lab_questions import LAB_QUESTIONS
from fujiwidgets.games.flush.teaching.misconceptions import MISCONCEPTIONS
from fujiwidgets.games.flush.teaching.puzzles import PUZZLES
from fujiwidgets.games.flush.teaching.questions import QUESTIONS, introduce, look_at_table
from fujiwidgets.games.flush.text import wording
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.bots import random_bot
from fujiwidgets.spec.game_spec import GameSpec, Setting, SettingValue
from fujiwidgets.spec.lab import Kernel, LabSpec
from fujiwidgets.spec.teaching import TeachingSpec

_RULES = tuple(
    SettingValue(name, wording.HOUSE_RULES[name], rule.__doc__ or "") for name, rule in HOUSE_RULES.items()
)


def _kernel(options: Json, bots: Sequence[str]) -> Kernel | None:
    from fujiwidgets.games.flush.bots.batch import kernel  # It loads NumPy.

    return kernel(options, bots)


SPEC: GameSpec[Card, FlushView] = GameSpec(
    name="flush",
    title=wording.TITLE,
    game=Flush,
    player_counts=PLAYER_COUNTS,
    rules=wording.RULES,
    events=kinds_in(events),
    scene=scene,
    blurb=wording.BLURB,
    order=1,
    options=OPTIONS,
    settings=(
        Setting("deck", wording.DECK_SETTING, wording.DECK_CHOICES),
        Setting("rules", wording.RULES_SETTING, _RULES, many=True),
    ),
    bots={"simple": simple_bot, "strong": strong_bot, "random": random_bot},
    coach=COACH,
    teaching=TeachingSpec(
        questions=QUESTIONS,
        goals=GOALS,
        measures=MEASURES,
        misconceptions=MISCONCEPTIONS,
        drill=drill,
        introduce=introduce,
        puzzles=PUZZLES,
        look=look_at_table,
        instruct=lambda card: wording.INSTRUCT.format(card=card),
        announce=lambda move: wording.WILL_PLAY.format(card=move),
        show_hand=lambda view: (
            wording.HOLDS_CARDS.format(cards=" ".join(map(str, view.hand))) * bool(view.hand)
        ),
    ),
    lab=LabSpec(
        questions=LAB_QUESTIONS,
        notable_events=("join", "flush", "push", "reshuffle"),
        event_names=wording.EVENT_NAMES,
        kernel=_kernel,
    ),
)
