"""Fuji in the lab. Its usual table is hard enough for a change to show."""

from fujiwidgets.games.fuji.setup.shipped_maps import SHIPPED_MAPS
from fujiwidgets.games.fuji.teaching.measures import MARGIN
from fujiwidgets.games.fuji.text import wording
from fujiwidgets.odds.contest import LEVELS
from fujiwidgets.spec.measures import EventCount, Measure
from fujiwidgets.spec.settings import Setting, SettingValue
from fujiwidgets.spec.studio import Challenge, Goal, Highlight, LabQuestion, StudioSpec

MAP_SETTING = Setting(
    "map",
    wording.MAP_SETTING,
    tuple(SettingValue(name, entry.title, entry.note) for name, entry in SHIPPED_MAPS.items()),
)
_LEVELS = tuple(SettingValue(str(level), f"Level {level}") for level in LEVELS)
_KINDS = tuple(SettingValue(kind.value, f"{kind.label} game", kind.note) for kind in wording.BASIC_CHOICES)
_INJURIES = Measure("injuries", EventCount("injury"), "", "Injuries", "How often is somebody hurt?")

STUDIO = StudioSpec(
    settings=(
        MAP_SETTING,
        Setting("level", wording.LEVEL_SETTING, _LEVELS),
        Setting("basic", wording.BASIC_SETTING, _KINDS),
        Setting("talk", wording.TALK_SETTING, wording.TALK_CHOICES),
    ),
    usual={"players": "3", "map": "ash-valley", "level": "2", "basic": "false", "talk": "true"},
    # A game of Fuji takes the bots as long as fifty games of cards.
    games=100,
    larger_tests=1,
    standing="Stamina",
    highlight=Highlight(
        MARGIN,
        False,
        "Closest",
        "The closest escape",
        "{name} got away with just {value} stamina left.",
        False,
    ),
    questions=(
        LabQuestion(
            id="ties", text="What if a tie were enough to move?", name="Ties succeed", rules=("ties_succeed",)
        ),
        LabQuestion(
            id="silence", text="What if nobody could talk?", name="Silence", changes={"talk": "false"}
        ),
        LabQuestion(
            id="basic",
            text="What if there were no skills, cards or injuries?",
            name="Basic game",
            changes={"basic": "true"},
        ),
        LabQuestion(
            id="four",
            text="What if four played, and not three?",
            name="Four players",
            changes={"players": "4"},
        ),
        LabQuestion(
            id="level",
            text="What if the level were 4, and not 2?",
            name="Level 4",
            changes={"level": "4"},
            watch=_INJURIES,
        ),
    ),
    challenges=(
        Challenge(
            id="together",
            name="All in it together",
            text="Cut the stamina gap between the strongest and the weakest by a third, with no less stamina "
            "to spare.",
            # A test of Fuji is too short to show that escapes are no rarer. A loss has no stamina to spare.
            aim=(Goal("stamina_gap", "less", 2 / 3), Goal("margin", "no_less")),
            hint="A catch-up rule works for a team too. Who needs the help, and what happens often enough "
            "to give it?",
            lesson="mechanics/catching-up",
        ),
    ),
)
