"""Fuji Flush in the lab: its table, its questions and its challenges."""

from fujiwidgets.games.flush.text import wording
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.measures import LENGTH, EventCount, Measure
from fujiwidgets.spec.settings import Setting, SettingValue
from fujiwidgets.spec.studio import Challenge, Goal, LabQuestion, StudioSpec, Table

_MORE_DECKS = {"even": dict.fromkeys(range(2, 17), 6), "narrow": dict.fromkeys(range(2, 8), 15)}
_DECKS = (
    *(SettingValue(deck.value, f"{deck.label} deck", deck.note) for deck in wording.DECK_CHOICES),
    SettingValue("even", "Even deck", "Six each of 2 to 16."),
    SettingValue("narrow", "Narrow deck", "Fifteen each of 2 to 7."),
)
_HANDS = (
    SettingValue("", "Usual hand"),
    *(SettingValue(str(size), f"{size} cards") for size in (2, 3, 4, 5, 6, 7, 8, 10)),
)
_PUSHES = Measure("pushes", EventCount("push"), "", "Pushes", "How many get through?")
_JOINS = Measure("joins", EventCount("join"), "", "Joins", "How often do cards join forces?")


def _options_of(table: Table) -> Json:
    return {**table, "deck": _MORE_DECKS.get(table["deck"], table["deck"]), "hand": table["hand"] or None}


STUDIO = StudioSpec(
    settings=(Setting("deck", "Deck", _DECKS), Setting("hand", wording.HAND_SETTING, _HANDS)),
    usual={"players": "4", "deck": "gapped", "hand": ""},
    options_of=_options_of,
    questions=(
        LabQuestion(
            id="ties", text="What if ties flushed?", name="Ties flush", rules=("ties_flush",), watch=LENGTH
        ),
        LabQuestion(
            id="alone",
            text="What if equal cards did not join forces?",
            name="Cards stand alone",
            rules=("no_joining",),
            watch=LENGTH,
        ),
        LabQuestion(
            id="six",
            text="What if six played, and not four?",
            name="Six players",
            changes={"players": "6"},
            watch=_PUSHES,
        ),
        LabQuestion(
            id="boxed",
            text="What if the deck had more high cards?",
            name="Boxed deck",
            changes={"deck": "boxed"},
            watch=_JOINS,
        ),
    ),
    challenges=(
        Challenge(
            id="neck-and-neck",
            name="Neck and neck",
            text="Make the lead change hands twice as often, in a game no longer than before.",
            aim=(Goal("lead_changes", "more", 2), Goal("length", "no_more")),
            hint="The lead changes when somebody overtakes. What would let a player leap ahead, "
            "without adding cards to the game?",
            lesson="mechanics/tension",
        ),
        Challenge(
            id="quick",
            name="Short and sharp",
            text="Make the game a quarter shorter, with no fewer lead changes.",
            aim=(Goal("length", "less", 0.75), Goal("lead_changes", "no_less")),
            hint="A smaller hand is quicker, but leaves less time to overtake. A rule can make up for that.",
            may_change=("players", "deck", "hand"),
            lesson="mechanics/tension",
        ),
        Challenge(
            id="never-give-up",
            name="Never give up",
            text="Make comebacks twice as common, with no fewer real choices.",
            aim=(Goal("comeback", "more", 2), Goal("choices", "no_less")),
            hint="A player with one card has no choice. Can you help whoever is last without taking cards "
            "out of the game?",
            lesson="mechanics/catching-up",
        ),
    ),
)
