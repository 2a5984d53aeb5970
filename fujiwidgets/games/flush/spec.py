"""Fuji Flush's `GameSpec`: all that the course, the table, the coach and the lab know about it."""

from collections.abc import Sequence

from fujiwidgets.engine.effects import events as effect_events
from fujiwidgets.engine.events import kinds_in
from fujiwidgets.games.flush.bots.coach import COACH
from fujiwidgets.games.flush.bots.search import brief_search_bot, cards_left, strong_bot
from fujiwidgets.games.flush.bots.simple import simple_bot
from fujiwidgets.games.flush.display.rules_panel import TOUCHED_BY, reworded
from fujiwidgets.games.flush.display.scene import concealed, scene
from fujiwidgets.games.flush.model.moves import Move
from fujiwidgets.games.flush.model.state import FlushState
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules import events
from fujiwidgets.games.flush.rules.house_rules import HOUSE_RULES, FlushRecipe
from fujiwidgets.games.flush.setup.deal import PLAYER_COUNTS
from fujiwidgets.games.flush.setup.game import OPTIONS, Flush, as_in_version_1
from fujiwidgets.games.flush.teaching.drills import drill
from fujiwidgets.games.flush.teaching.editing import EDITING
from fujiwidgets.games.flush.teaching.ending import debrief
from fujiwidgets.games.flush.teaching.experiments import MEASURES
from fujiwidgets.games.flush.teaching.goals import GOALS
from fujiwidgets.games.flush.teaching.guide import GUIDE
from fujiwidgets.games.flush.teaching.misconceptions import MISCONCEPTIONS
from fujiwidgets.games.flush.teaching.puzzles import PUZZLES
from fujiwidgets.games.flush.teaching.questions import QUESTIONS, introduce, look_at_table
from fujiwidgets.games.flush.teaching.studio import STUDIO
from fujiwidgets.games.flush.text import wording
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.bots import random_bot
from fujiwidgets.spec.encoding import Encoding
from fujiwidgets.spec.game_spec import GameSpec
from fujiwidgets.spec.lab import Kernel, LabSpec
from fujiwidgets.spec.measures import RACE_MEASURES
from fujiwidgets.spec.settings import Setting, SettingValue, rules_setting
from fujiwidgets.spec.teaching import TeachingSpec

FEWEST_MOVES_IF_ENDLESS, MOVES_A_CARD_IF_ENDLESS = 2000, 50

_HANDS = (
    SettingValue("", wording.USUAL_HAND),
    *(SettingValue(size, size, alone=wording.CARDS_EACH.format(count=size)) for size in "34578"),
)


def _most_moves(origin: FlushState) -> int:
    return max(FEWEST_MOVES_IF_ENDLESS, MOVES_A_CARD_IF_ENDLESS * sum(map(len, origin.hands)))


def _kernel(options: Json, bots: Sequence[str]) -> Kernel | None:
    from fujiwidgets.games.flush.bots.batch import kernel  # It loads NumPy.

    return kernel(options, bots)


def _encoding(view: FlushView) -> Encoding[Move, FlushView]:
    from fujiwidgets.games.flush.bots.encoding import FlushEncoding  # Only `fw.env` needs it.

    return FlushEncoding(view)


SPEC: GameSpec[Move, FlushView] = GameSpec(
    name="flush",
    title=wording.TITLE,
    game=Flush,
    player_counts=PLAYER_COUNTS,
    rules=wording.RULES,
    events=kinds_in(events, effect_events),
    scene=scene,
    concealed=concealed,
    blurb=wording.BLURB,
    order=1,
    options=OPTIONS,
    as_in_version_1=as_in_version_1,
    settings=(
        Setting("deck", wording.DECK_SETTING, wording.DECK_CHOICES),
        Setting("hand", wording.HAND_SETTING, _HANDS),
        rules_setting(HOUSE_RULES.values()),
    ),
    kept_options=("deck", "hand", "rules"),
    recipe=FlushRecipe,
    reworded=reworded,
    touched_by=TOUCHED_BY,
    bots={"simple": simple_bot, "strong": strong_bot, "random": random_bot},
    coach=COACH,
    encoding=_encoding,
    teaching=TeachingSpec(
        questions=QUESTIONS,
        goals=GOALS,
        measures=MEASURES,
        misconceptions=MISCONCEPTIONS,
        drill=drill,
        introduce=introduce,
        puzzles=PUZZLES,
        debrief=debrief,
        guide=GUIDE,
        look=look_at_table,
        instruct=wording.instruct,
        show_hand=lambda view: (
            wording.HOLDS_CARDS.format(cards=" ".join(map(str, view.hand))) * bool(view.hand)
        ),
    ),
    editing=EDITING,
    studio=STUDIO,
    lab=LabSpec(
        notable_events=("join", "flush", "push", "reshuffle"),
        event_names=wording.EVENT_NAMES,
        most_moves=_most_moves,
        kernel=_kernel,
        measures=RACE_MEASURES,
        standings=cards_left,
        searcher=brief_search_bot,
    ),
)
