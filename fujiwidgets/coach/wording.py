"""What the coach says in every game."""

from fujiwidgets.core.speech import percent

ONLY_MOVE = "There is nothing else to weigh."
CLEARLY_BEST = "The first is clearly best."
TOO_CLOSE = "The best {count} are too close to call."
ALL_CLOSE = "These are too close to call."
CHANCE = "Your chance {aim}"

MISTAKE = "This choice cost about {cost}."
GOOD = "A good choice. The next best was {lead} worse."
FINE = "A fair choice. Nothing else was clearly better."
LUCKY = "Then luck and the other players gave you {luck}."
UNLUCKY = "Then luck and the other players cost you {luck}, which was not your doing."
NO_LUCK = "Luck changed little after it."
DECISION = "{name} Chance {aim}: {chance}. {verdict}"
BETTER = "Better: {name} ({chance})"

NOTHING = "There was no decision to judge."
FLAWLESS = "No clear mistake in {count}."
FLAWED = "{mistakes} in {count}."
TOTALS = "Your choices cost {cost} in all. Luck and the other players {luck}."
GAVE, TOOK = "gave you {points}", "cost you {points}"
GRAPH = "{name}'s chances. Red is what a choice cost, and blue is luck and the other players."
NO_GAME = "A review needs a game, such as fw.Flush(players=4), not {given}."


def points(change: float) -> str:
    """A change in a chance, in percentage points."""
    count = round(100 * abs(change))
    return "1 point" if count == 1 else f"{count} points"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def chance(estimate: float) -> str:
    """An estimate is never a certainty."""
    return percent(min(0.995, max(0.005, estimate)))
