"""Dai Fugō's `GameSpec`: all that the course, the table, the coach and the lab know about it."""

from collections.abc import Sequence

from fujiwidgets.engine.effects import events as effect_events
from fujiwidgets.engine.events import kinds_in
from fujiwidgets.games.daifugo.bots.coach import COACH
from fujiwidgets.games.daifugo.bots.search import brief_search_bot, cards_left, strong_bot
from fujiwidgets.games.daifugo.bots.simple import simple_bot
from fujiwidgets.games.daifugo.display.rules_panel import TOUCHED_BY, reworded
from fujiwidgets.games.daifugo.display.scene import concealed, describe, scene
from fujiwidgets.games.daifugo.model.moves import Move
from fujiwidgets.games.daifugo.model.state import DaifugoState
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules import events
from fujiwidgets.games.daifugo.rules.house_rules import HOUSE_RULES
from fujiwidgets.games.daifugo.rules.recipes import DaifugoRecipe
from fujiwidgets.games.daifugo.setup.game import OPTIONS, Daifugo, as_in_version_1
from fujiwidgets.games.daifugo.setup.options import PLAYER_COUNTS
from fujiwidgets.games.daifugo.teaching.drills import drill
from fujiwidgets.games.daifugo.teaching.editing import EDITING
from fujiwidgets.games.daifugo.teaching.ending import debrief
from fujiwidgets.games.daifugo.teaching.goals import GOALS
from fujiwidgets.games.daifugo.teaching.guide import GUIDE
from fujiwidgets.games.daifugo.teaching.misconceptions import MISCONCEPTIONS, RULE_OPTIONS
from fujiwidgets.games.daifugo.teaching.puzzles import PUZZLES
from fujiwidgets.games.daifugo.teaching.questions import QUESTIONS, introduce, look_at_table
from fujiwidgets.games.daifugo.teaching.studio import STUDIO
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.bots import random_bot
from fujiwidgets.spec.encoding import Encoding
from fujiwidgets.spec.game_spec import GameSpec
from fujiwidgets.spec.lab import Detail, Kernel, LabSpec
from fujiwidgets.spec.measures import RACE_MEASURES
from fujiwidgets.spec.settings import Setting, rules_setting
from fujiwidgets.spec.teaching import TeachingSpec


def _kernel(options: Json, bots: Sequence[str]) -> Kernel | None:
    from fujiwidgets.games.daifugo.bots.batch import kernel  # It loads NumPy.

    return kernel(options, bots)


def _places(state: DaifugoState) -> list[int]:
    """Return each seat's place in the last deal, from 1, or 0 in a game that was given up."""
    return [0 if state.waiting else state.match.previous.index(seat) + 1 for seat in range(len(state.hands))]


def _encoding(view: DaifugoView) -> Encoding[Move, DaifugoView]:
    from fujiwidgets.games.daifugo.bots.encoding import DaifugoEncoding  # Only `fw.env` needs it.

    return DaifugoEncoding()


SPEC: GameSpec[Move, DaifugoView] = GameSpec(
    name="daifugo",
    title=wording.TITLE,
    game=Daifugo,
    player_counts=PLAYER_COUNTS,
    rules=wording.RULES,
    events=kinds_in(events, effect_events),
    scene=scene,
    concealed=concealed,
    blurb=wording.BLURB,
    order=2,
    options=OPTIONS,
    as_in_version_1=as_in_version_1,
    may_be_none=("deals",),
    settings=(
        Setting("deals", wording.DEALS_SETTING, wording.DEAL_CHOICES),
        rules_setting(HOUSE_RULES.values()),
    ),
    # The exchange comes between two deals.
    newcomer_choices={"deals": "2"},
    kept_options=("deals", "rules", "exchange"),
    recipe=DaifugoRecipe,
    reworded=reworded,
    touched_by=TOUCHED_BY,
    describe=describe,
    bots={"simple": simple_bot, "strong": strong_bot, "random": random_bot},
    coach=COACH,
    encoding=_encoding,
    teaching=TeachingSpec(
        questions=QUESTIONS,
        goals=GOALS,
        misconceptions=MISCONCEPTIONS,
        rule_options=RULE_OPTIONS,
        drill=drill,
        introduce=introduce,
        puzzles=PUZZLES,
        debrief=debrief,
        guide=GUIDE,
        look=look_at_table,
        instruct=wording.instruct,
        announce=wording.announce,
        show_hand=lambda view: " ".join(wording.suits(code) for code in view.hand),
    ),
    editing=EDITING,
    studio=STUDIO,
    lab=LabSpec(
        notable_events=("play", "pass", "trick"),
        event_names=wording.EVENT_NAMES,
        kernel=_kernel,
        measures=RACE_MEASURES,
        standings=cards_left,
        details=(Detail("scores", lambda state: state.scores, "score"), Detail("places", _places, "place")),
        searcher=brief_search_bot,
    ),
)
