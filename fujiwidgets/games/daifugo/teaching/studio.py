"""Dai Fugō in the lab: its table, its questions and its challenges."""

from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.measures import LENGTH, EventCount, Measure, PlayedGame
from fujiwidgets.spec.settings import Setting, SettingValue
from fujiwidgets.spec.studio import Challenge, Goal, LabQuestion, StudioSpec, Table

_DEALS = (SettingValue("1", "1 deal"), *(SettingValue(count, f"{count} deals") for count in "235"))
_PREVIOUS = (
    SettingValue("", "A fresh start", "Nobody is rich or poor yet."),
    SettingValue("ranked", "Aki is rich", "Aki won the last deal, so play begins with the exchange."),
)
_EXCHANGES = (
    SettingValue("2 1", "Usual exchange"),
    SettingValue("0 0", "No exchange"),
    SettingValue("1 1", "Swap 1 card"),
    SettingValue("3 2", "Swap 3 cards"),
)
_RICH = {"players": "5", "previous": "ranked"}


def _rich_wins(played: PlayedGame) -> bool:
    return 0 in played.game.winners


_RICH_WINS = Measure(
    "rich_wins",
    _rich_wins,
    "The share of games that Aki wins",
    "Aki's wins",
    "Do the rich stay rich?",
    "more wins for Aki",
    "fewer wins for Aki",
    is_share=True,
    is_one_seats_wins=True,
)
_TRICKS = Measure("tricks", EventCount("trick"), "", "Tricks", "How many are played?")


def _options_of(table: Table) -> Json:
    return {**table, "previous": [*range(int(table["players"]))] if table["previous"] else None}


STUDIO = StudioSpec(
    settings=(
        Setting("deals", wording.DEALS_SETTING, _DEALS),
        Setting("previous", "The deal before", _PREVIOUS),
        Setting("exchange", "The exchange, if Aki is rich or there are several deals", _EXCHANGES),
    ),
    usual={"players": "4", "deals": "1", "previous": "", "exchange": "2 1"},
    options_of=_options_of,
    questions=(
        LabQuestion(
            id="exchange",
            text="Does the exchange keep the rich rich? Aki won the last deal.",
            name="The usual exchange",
            name_before="No exchange",
            table=_RICH | {"exchange": "0 0"},
            changes={"exchange": "2 1"},
            watch=_RICH_WINS,
        ),
        LabQuestion(
            id="one-for-two",
            text="What if Aki, the last winner, got one card and gave back two?",
            name="One for two",
            name_before="The usual exchange",
            table=_RICH,
            rules=("one_for_two",),
            watch=_RICH_WINS,
        ),
        LabQuestion(
            id="revolutions",
            text="Do revolutions topple Aki, the last winner?",
            name="Revolutions",
            name_before="No revolutions",
            table=_RICH,
            rules=("revolution",),
            watch=_RICH_WINS,
        ),
        LabQuestion(
            id="eight-cut",
            text="What if every 8 ended the trick?",
            name="The 8-cut",
            rules=("eight_cut",),
            watch=LENGTH,
        ),
        LabQuestion(
            id="locked-out",
            text="What if a pass lasted for the whole trick?",
            name="A pass locks you out",
            rules=("pass_locks_out",),
            watch=_TRICKS,
        ),
        LabQuestion(
            id="six",
            text="What if six played, and not four?",
            name="Six players",
            changes={"players": "6"},
            watch=_TRICKS,
        ),
    ),
    challenges=(
        Challenge(
            id="underdog",
            name="Underdog",
            text="Make comebacks twice as common, in a game no longer than before.",
            aim=(Goal("comeback", "more", 2), Goal("length", "no_more")),
            hint="Who needs the help, and what does that player do most often? Fewer cards mean fewer moves.",
            lesson="mechanics/catching-up",
        ),
        Challenge(
            id="fair-start",
            name="A fair start",
            text="Whoever starts wins one game in three, and one in four would be fair. Cut those wins by a "
            "tenth or more, with no fewer real choices.",
            # A design that is exactly fair must pass the first test, and a steeper cut would need more games.
            aim=(Goal("first_wins", "less", 0.9), Goal("choices", "no_less")),
            hint="No rule can name whoever starts. But a head start matters less if the others can catch up.",
        ),
        Challenge(
            id="topple",
            name="Topple the rich",
            text="Aki won the last deal, and gets the best cards. Halve Aki's wins, with no fewer lead "
            "changes.",
            name_before="The usual exchange",
            table=_RICH,
            watch=_RICH_WINS,
            aim=(Goal("rich_wins", "less", 0.5), Goal("lead_changes", "no_less")),
            hint="The rich hold the 2s and the joker. What if the best cards did not stay the best?",
        ),
    ),
)
