"""Fuji's `GameSpec`: all that the course, the table, the coach and the lab know about it."""

from pathlib import Path

from fujiwidgets.engine.events import kinds_in
from fujiwidgets.games.fuji.bots.coach import COACH
from fujiwidgets.games.fuji.bots.policies import simple_bot, strong_bot
from fujiwidgets.games.fuji.display.rules_panel import TOUCHED_BY, reworded
from fujiwidgets.games.fuji.display.scene import concealed, scene
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules import events
from fujiwidgets.games.fuji.rules.formalities import formality
from fujiwidgets.games.fuji.rules.house_rules import HOUSE_RULES, FujiRecipe
from fujiwidgets.games.fuji.setup.game import OPTIONS, Fuji
from fujiwidgets.games.fuji.setup.map_reader import confined
from fujiwidgets.games.fuji.setup.options import PLAYER_COUNTS
from fujiwidgets.games.fuji.teaching.drills import drill
from fujiwidgets.games.fuji.teaching.editing import EDITING
from fujiwidgets.games.fuji.teaching.ending import debrief
from fujiwidgets.games.fuji.teaching.experiments import MEASURES
from fujiwidgets.games.fuji.teaching.goals import GOALS, way_of
from fujiwidgets.games.fuji.teaching.guide import GUIDE
from fujiwidgets.games.fuji.teaching.measures import TEAM_MEASURES, stamina_in
from fujiwidgets.games.fuji.teaching.misconceptions import MISCONCEPTIONS, RULE_OPTIONS
from fujiwidgets.games.fuji.teaching.puzzles import PUZZLES
from fujiwidgets.games.fuji.teaching.questions import QUESTIONS, introduce, look_at_board
from fujiwidgets.games.fuji.teaching.studio import MAP_SETTING, STUDIO
from fujiwidgets.games.fuji.text import rule_text, wording
from fujiwidgets.inputs.values import Json
from fujiwidgets.odds.contest import LEVELS
from fujiwidgets.spec.bots import random_bot
from fujiwidgets.spec.game_spec import GameSpec
from fujiwidgets.spec.lab import Detail, LabSpec
from fujiwidgets.spec.settings import Setting, SettingValue, rules_setting
from fujiwidgets.spec.teaching import TeachingSpec

ROUNDS_IF_ENDLESS, MOVES_IF_ENDLESS = 100, 20_000

_LEVELS = tuple(
    SettingValue(str(level), str(level), alone=wording.AT_LEVEL.format(level=level)) for level in LEVELS
)
_SETTINGS = (
    MAP_SETTING,
    Setting("basic", wording.BASIC_SETTING, wording.BASIC_CHOICES),
    Setting("level", wording.LEVEL_SETTING, _LEVELS),
    Setting("talk", wording.TALK_SETTING, wording.TALK_CHOICES),
    rules_setting(HOUSE_RULES.values()),
)


def _confine(options: Json, folder: Path | None) -> Json:
    return options | {"map": confined(options["map"], folder)} if "map" in options else options


SPEC: GameSpec[Move, FujiView] = GameSpec(
    name="fuji",
    title=wording.TITLE,
    game=Fuji,
    player_counts=PLAYER_COUNTS,
    rules=rule_text.RULES_PANEL,
    events=kinds_in(events),
    scene=scene,
    concealed=concealed,
    blurb=wording.BLURB,
    order=3,
    is_cooperative=True,
    options=OPTIONS,
    confine=_confine,
    settings=_SETTINGS,
    newcomer_choices={"players": "3", "basic": "true", "map": MAP_SETTING.default},
    maps=MAP_SETTING,
    kept_options=("map", "basic", "level", "talk", "rules"),
    recipe=FujiRecipe,
    reworded=reworded,
    touched_by=TOUCHED_BY,
    opening=lambda view: wording.OPENINGS[view.phase],
    formality=formality,
    bots={"simple": simple_bot, "strong": strong_bot, "random": random_bot},
    coach=COACH,
    teaching=TeachingSpec(
        questions=QUESTIONS,
        goals=GOALS,
        measures=MEASURES,
        misconceptions=MISCONCEPTIONS,
        rule_options=RULE_OPTIONS,
        drill=drill,
        introduce=introduce,
        puzzles=PUZZLES,
        debrief=debrief,
        guide=GUIDE,
        look=look_at_board,
        instruct=wording.instruct,
        announce=wording.announce,
        way=way_of,
        show_hand=lambda view: wording.dice(view.dice),
    ),
    editing=EDITING,
    studio=STUDIO,
    lab=LabSpec(
        notable_events=("round", "reroll", "card", "move", "injury", "erupt"),
        event_names=wording.EVENT_NAMES,
        has_gone_on_too_long=lambda history: (
            history.state.round > ROUNDS_IF_ENDLESS or history.move_count >= MOVES_IF_ENDLESS
        ),
        measures=TEAM_MEASURES,
        standings=stamina_in,
        details=(Detail("rounds", lambda state: [state.round]), Detail("stamina", stamina_in, "stamina")),
    ),
)
