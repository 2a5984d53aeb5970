"""The sentences of effects, and the parts from which a recipe's sentence is made."""

from fujiwidgets.engine.effects.state import Owed
from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.engine.speech import COUNTS, Phrase, card_count, player

SKIPPED = Phrase("Your turn is skipped.", "{name}'s turn is skipped.")
DIRECTIONS = {
    -1: "Turns now go the other way round.",
    1: "Turns go the usual way round again.",
}
DISCARDS = Phrase("You discard {cards}.", "{name} discards {cards}.")
GIVES = Phrase("You give {taker} {cards}.", "{name} gives {taker} {cards}.")
RAN_OUT = Phrase("There is no card left for you to draw.", "There is no card left for {name} to draw.")
NOTHING_OWED = "No house rule asks for a card to be given or discarded now."
EVENT_NAMES = {
    "skip": "skipped turns",
    "direction": "changes of direction",
    "give": "gifts",
    "discard": "discards",
    "empty": "draws that found no card",
}

_MUST = {
    "give": Phrase("You must give {taker} {cards}", "{name} must give {taker} {cards}"),
    "discard": Phrase("You must discard {cards}", "{name} must discard {cards}"),
}
_ONE_BY_ONE = ", one at a time"
_OWED_FIRST = "A house rule comes first. {must} Write it like this: '{example}'."

# Recipes

EACH = "each"
WHO_LABELS = {
    "player": "that player",
    "next": "the next player",
    "others": "every other player",
    "everyone": "every player",
}
CARD_STANDINGS = {"first": "with the fewest cards", "last": "with the most cards"}
ALWAYS = "When a player{standing} {trigger}, {effect}."
ONCE = "The first time{span} that a player{standing} {trigger}, {effect}."
EFFECTS = {
    "skip": "{who} misses {amount}",
    "reverse": "the direction of play reverses",
    "give": "that player gives {amount} to {who}",
    "discard": "{who} discards {amount}",
    "draw": "{who} draws {amount}",
    "cut": "the trick ends",
    "revolution": "the ranks turn upside down",
    "stamina": "{who} gains {amount}",
    "reroll": "{who} gets {amount} next round",
    "card": "{who} draws {amount}",
    "erupt": "the volcano erupts{amount}",
}
EFFECT_LABELS = {
    "skip": "skip a turn",
    "reverse": "reverse the direction",
    "give": "give cards away",
    "discard": "discard cards",
    "draw": "draw cards",
    "cut": "end the trick",
    "revolution": "turn the ranks upside down",
    "stamina": "gain or lose stamina",
    "reroll": "get more rerolls",
    "card": "draw equipment",
    "erupt": "erupt",
}
_LOSES_STAMINA = "{who} loses {amount}"
_SKIPS_SEVERAL = "the next {amount} players are skipped"
_SKIPS_EACH = "one player is skipped for each card played"
_UNITS = {"skip": "a turn", "reroll": "an extra reroll", "card": "an equipment card"}


def must(owed: Owed, you: Seat | None) -> str:
    """Return the sentence that asks for an owed choice."""
    taker = "" if owed.to is None else player(owed.to, you)
    sentence = _MUST[owed.verb].about(owed.seat, you, taker=taker, cards=card_count(owed.cards))
    return f"{sentence}{_ONE_BY_ONE * (owed.at_once < owed.cards)}."


def owed_first(owed: Owed, example: object) -> str:
    """Return the refusal of any move but the one that is owed."""
    return _OWED_FIRST.format(must=must(owed, None), example=example)


def instruct(verb: str, cards: str, owed: Owed | None) -> str:
    """Return a gift or a discard as an instruction."""
    taker = f"{NAMES[owed.to]} " if owed and owed.to is not None else ""
    return f"{verb.capitalize()} {taker}{cards}."


def effect(then: str, who: str, count: int | str, is_next: bool) -> str:
    """Return the second half of a recipe's sentence. `who` is already in words."""
    if then == "skip" and is_next and count != 1:
        return _SKIPS_EACH if isinstance(count, str) else _SKIPS_SEVERAL.format(amount=_spelt(count))
    return effect_pattern(then, count).format(who=who, amount=amount(then, count))


def effect_pattern(then: str, count: int | str) -> str:
    """Return an effect's words, with any slots for `who` and `amount` still to fill."""
    return _LOSES_STAMINA if isinstance(count, int) and count < 0 else EFFECTS[then]


def amount(then: str, count: int | str) -> str:
    """Return an effect's count in words, such as "two cards"."""
    one = _UNITS.get(then, "a card")
    if isinstance(count, str):
        return f"{one} for each card played"
    if then == "stamina":
        return f"{abs(count)} stamina"
    if then == "erupt":
        return "" if count == 1 else f" {_spelt(count)} times"
    return one if count == 1 else f"{_spelt(count)} {one.partition(' ')[2]}s"


def _spelt(count: int) -> str:
    return COUNTS[count] if count < len(COUNTS) else str(count)
