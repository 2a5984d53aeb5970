"""Every sentence that a player of Fuji Flush reads, with slots for the actual cards."""

from collections.abc import Iterable, Sequence

from fujiwidgets.engine.effects import wording as effects
from fujiwidgets.engine.effects.state import Owed
from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.engine.speech import COUNTS, Phrase, capital, listed
from fujiwidgets.games.flush.model.moves import Move, Shed
from fujiwidgets.games.flush.model.state import Card
from fujiwidgets.spec.game_spec import RuleText
from fujiwidgets.spec.settings import SettingValue
from fujiwidgets.spec.teaching import MisconceptionWords

TITLE = "Fuji Flush"
BLURB = "Get rid of your cards first. High cards flush low ones, but low cards can team up."

RULES = {
    "flush.deal": RuleText(
        "The deal",
        "Everyone gets six cards, or five with seven or eight players. The rest is the draw pile. "
        "Turns go to the left.",
    ),
    "flush.play": RuleText(
        "Your turn", "Put any one card from your hand face up in front of you. You may not pass."
    ),
    "flush.beat": RuleText(
        "Flushing",
        "The new card flushes every card on the table that is worth less. "
        "A card worth the same or more stays.",
    ),
    "flush.low-card-stays": RuleText(
        "A low card stays",
        "Only the card just played can flush. An old high card does nothing to a new low one.",
    ),
    "flush.draw": RuleText(
        "Drawing",
        "If your card is flushed, you draw a new one. So being flushed gets you no closer to winning.",
    ),
    "flush.push": RuleText(
        "Pushing through",
        "Is your card still there when your turn begins? Then push it through: discard it, and draw nothing. "
        "Then play again.",
    ),
    "flush.join": RuleText(
        "Joining forces",
        "Cards that show the same number form a group. Each of them is worth the whole group added up. "
        "A group is flushed whole or not at all.",
    ),
    "flush.no-join-on-total": RuleText(
        "Number and worth",
        "Only the printed numbers join. An 8 does not join two 4s. It ties with them, and all three stay.",
    ),
    "flush.push-together": RuleText(
        "Pushing together",
        "When one card of a group is pushed through, the rest go with it. None of their players "
        "draws. Only the player whose turn it is then plays.",
    ),
    "flush.win": RuleText(
        "Winning",
        "You win once your hand is empty and your last card has gone. That can happen on "
        "another player's turn. Several players can win at once.",
    ),
    "flush.reshuffle": RuleText(
        "An empty draw pile", "When someone must draw from an empty pile, the discards are shuffled into one."
    ),
}

EVENT_NAMES = {
    "play": "plays",
    "join": "joins",
    "flush": "flushed cards",
    "draw": "drawn cards",
    "push": "cards pushed through",
    "reshuffle": "reshuffles",
    "win": "wins",
}
HOUSE_RULES = {"ties_flush": "Ties flush", "no_joining": "No joining"}
DECK_SETTING = "Deck"
DECK_CHOICES = (
    SettingValue("gapped", "Gapped", "90 cards, with no 10, 13, 17, 18 or 19.", "Gapped deck"),
    SettingValue("boxed", "Boxed", "90 cards, with every number from 2 to 20.", "Boxed deck"),
)

IF_TIES_FLUSH = {
    "flush.beat": "The new card flushes every card on the table that is worth less. It also flushes any "
    "other number that is worth the same.",
    "flush.no-join-on-total": "Only the printed numbers join. An 8 does not join two 4s. It ties with them, "
    "so whichever is played later flushes the other.",
}
HAND_SETTING = "Cards dealt to each"
USUAL_HAND = "Usual"
CARDS_EACH = "{count} cards each"
DEALS_OTHERWISE = "Everyone gets {cards}. The rest is the draw pile. Turns go to the left."

# Recipes

TRIGGERS = {
    "play": ("plays a card", "plays {cards}"),
    "join": ("joins a group", "joins a group with {cards}"),
    "flush": ("is flushed", "has {cards} flushed"),
    "push": ("pushes a card through", "pushes {cards} through"),
}
CARD_CONDITION = "Card"

# Events

PLAYS = Phrase("You play {card}.", "{name} plays {card}.")
PLAYS_HARMLESS = Phrase(
    "You play {card}. It flushes nothing, and it stays.",
    "{name} plays {card}. It flushes nothing, and it stays.",
)
RESHUFFLES = "The draw pile is empty, so the discards are shuffled into a new one."
_DRAWS = Phrase("You draw a new card{card}.", "{name} draws a new card.")
PUSHES = Phrase(
    "Your turn begins and your {card} is still there. It is pushed through, and you draw nothing.",
    "{name}'s turn begins and the {card} is still there. It is pushed through, with no draw.",
)
PUSHES_ALONG = Phrase(
    "Your {card} is in the same group, so it is pushed through too.",
    "{name}'s {card} is in the same group, so it is pushed through too.",
)
WINS = Phrase("You have no cards left. You win!", "{name} has no cards left and wins!")

# Refusals

NOT_IN_HAND = "There is no {card} in {name}'s hand, which holds {hand}."
ANOTHER = "further {card}"
NO_PASS = "There is no passing in Fuji Flush. Play a card, even a weak one."
NO_DRAW = "You cannot choose to draw. You draw only when your card is flushed."
ONE_CARD = "A turn is one card, not {count}. Play one, and let another player join it."
NOT_A_CARD = "{text} is not a card. Give the number on one card, such as 5."

# Labels on the board

TAG_WINS = "wins"
TAG_WORTH = "worth {worth}"
GROUP_WORTH = "{cards}: worth {worth}"
TAG_TO_PLAY = "to play"
BEATS = "{high} beats {low}"
HOLDS_CARDS = "holds {cards}"
INSTRUCT = "Play the {card}."

# The coach

AIM = "to win"
ASSUMES = "The coach guesses the hidden cards many times, and plays each game on."
NONE = "none"
WHY_JOINS = "It joins {partners}, so it is worth {worth}."
WHY_FLUSHES = "It flushes {cards}."
WHY_WINS = "It wins the game."
WHY_LOSES = "It lets {players} win at once."
WHY_FLUSHES_ITSELF = "It is flushed itself."
WHY_SHEDS = "You are left with {cards}."
WHY_STOPS = "That holds back {players}, close to a win."
WHY_HELPS = "If it gets through, so does the last card of {players}."
WHY_SPENDS = "It spends your best card."
WHY_KEEPS = "You keep your {card} for later."
WHY_THROUGH = "It goes through as soon as the next turn begins."
WHY_ODDS = "Of {hidden} unseen cards, {beating} could flush it alone."
WHY_ODDS_JOINED = "Of {hidden} unseen cards, {beating} could flush it and {equal} could join it."

# Questions

ASK_FLUSHED = "Which cards go down the drain?"
ASK_PUSHED = Phrase(
    "Then your turn begins. Which cards are pushed through?",
    "Then {name}'s turn begins. Which cards are pushed through?",
)
ASK_DRAWS = Phrase(
    "Then your turn begins. Who has drawn a new card by then?",
    "Then {name}'s turn begins. Who has drawn a new card by then?",
)
ASK_SHEDS = Phrase(
    "Then your turn begins. Who has got rid of a card for good?",
    "Then {name}'s turn begins. Who has got rid of a card for good?",
)
ASK_WINNERS = Phrase("Then your turn begins. Who has won?", "Then {name}'s turn begins. Who has won?")
ASK_WORTH = "What is {card} worth now?"
ASK_HAND = Phrase(
    "How many cards will be in your hand when the next player chooses?",
    "How many cards will be in {name}'s hand when the next player chooses?",
)
NO_CARD = "No card"
NEEDS_A_PLAY = "This question needs the move to play a card, and not to give or discard one."
NEEDS_A_TURN = "This question needs the next turn to begin, and a house rule first asks for a choice."

LOOK_FLUSHED = "{card} is the new card, and it is worth {worth}. Which cards are worth less?"
LOOK_WORTH = "Find every card that shows {card}, and no others."
LOOK_TURN = Phrase(
    "First find the flushed cards. Is your card still there? Does another card match it?",
    "First find the flushed cards. Is {name}'s card still there? Does another card match it?",
)
LOOK_HAND = "Count the hand now. Then see what happens to the card in front of it."
LOOK_WINNERS = "Look for an empty hand. Does that player's card get through right now?"
LOOK_PUZZLE = "See what each card on the table is worth. Can one of your cards join one?"
LOOK_EMPTY = "The table is empty. What will the others play after you?"

# Explanations

GROUP = "the {cards} (worth {worth})"
MANY_CARDS = "{count} cards"
NEW_IN_GROUP = "{card} is worth {sum}. It"
NEW_FLUSHES = "{new} flushes {cards}."
NEW_FLUSHES_NOTHING = "{new} flushes nothing, and stays."
TIE_IS_ENOUGH = "Here a tie is enough."

# Each pair is for one card, then for several.
TIES = ("{cards} only ties, so it stays.", "{cards} only tie, so they stay.")
STAYS = ("{cards} is too strong.", "{cards} are too strong.")

FLUSHED_TOGETHER = "{players} are flushed, and each draw a card."
PUSHED_TOGETHER = "{players} push through together."
RULE_APPLIES = "The house rule applies too."
RULE_DRAWS = "The house rule makes {players} draw more."
ALONE = "No other card shows {card}, so it is worth just {worth}."
NOT_JOINED = "Here equal cards do not join, so it is worth {worth}."
TOGETHER = "The {cards} form a group, and each is worth {sum}."
WAS_FLUSHED = Phrase("Your {card} is flushed, so you draw.", "{name}'s {card} is flushed, so {name} draws.")
WAS_PUSHED = Phrase("You push your {card} through.", "{name} pushes the {card} through.")
WAS_PUSHED_ALONG = Phrase(
    "Your {card} goes through with its group.", "{name}'s {card} goes through with its group."
)
NOTHING_TO_PUSH = Phrase("You have no card to push through.", "{name} has no card to push through.")
HOLDS = Phrase("You now hold {count}.", "{name} now holds {count}.")
STILL_WAITING = Phrase("Your last card is still on the table.", "{name}'s last card is still on the table.")
ALL_WAITING = "{players} still have a card on the table."
LAST_FLUSHED = Phrase("Your last card is flushed.", "{name}'s last card is flushed.")
ALL_WIN = "{players} have no cards left, and share the win!"
ALL_HOLD_CARDS = "Everyone still has a card to get rid of."

# Goals that were missed

NOT_FLUSHED = Phrase("You did not flush your card.", "You did not flush {name}'s card.")
TOO_WEAK = "{new} is not enough to flush {target}."
NOT_PUSHED = Phrase("Your card is still waiting.", "{name}'s card is still waiting.")
NOT_WON = Phrase("You still have {count} to get rid of.", "{name} still has {count} to get rid of.")
IN_TURN = Phrase("You won, but on your own turn.", "{name} won, but not out of turn.")
ADVICE = {
    "flush": "Find a card that will be worth more.",
    "spare": "Try a card that will be worth less.",
    "push": "Find a card that lasts, or a partner to join.",
    "win": "Find an order that gets every card through.",
    "win-out-of-turn": "Make your last card join a group.",
    "stop": "Find a way to flush that last card.",
}

# Puzzles and experiments

_OPEN = "All hands are open, and every card in the draw pile is a 2."
PUZZLES = {
    "win": _OPEN + " Win in {count} turns, whatever the others do.",
    "win-out-of-turn": _OPEN + " Play your {count} cards so that you win on somebody else's turn.",
    "stop": _OPEN + " Keep {name} from winning for {turns}, whatever the others do.",
}
NEVER_SETTLED = "Your card is still on the table."
SURVIVAL = "How often the card gets through"

# Misconceptions

MISCONCEPTIONS = {
    "only-last-card": MisconceptionWords(
        "You checked only the last card.",
        "Check every card on the table.",
        "a new card hit only the card played just before it",
        "A new card flushes lower cards all over the table.",
        "Hits only the last card",
    ),
    "low-card-flushed": MisconceptionWords(
        "You let an old card flush the new one.",
        "Let only the new card flush.",
        "an old high card flushed a new low one",
        "Only the card just played can flush anything.",
        "Flushes a late low card",
    ),
    "only-top-card-flushes": MisconceptionWords(
        "You let a high card guard the rest.",
        "Flush every card below the new one.",
        "a card had to be the highest on the table to flush anything",
        "A new card flushes everything below it, even with a higher card in sight.",
        "Lets only the top card flush",
    ),
    "flush-sheds": MisconceptionWords(
        "You forgot the draw.",
        "Draw a new card after a flush.",
        "a flushed card were not replaced",
        "A flushed player draws a new card, and is no closer to winning.",
        "Sheds a flushed card",
    ),
    "push-draws": MisconceptionWords(
        "You added a draw after the push.",
        "Draw nothing for a push.",
        "pushing a card through meant drawing a new one",
        "Push a card through, and you draw nothing for it.",
        "Draws after a push",
    ),
    "cards-stand-alone": MisconceptionWords(
        "You counted each {grouped} alone.",
        "Add equal cards together.",
        "each {grouped} stood alone",
        "Equal cards join, and each is worth their sum.",
        "Keeps equal cards apart",
    ),
    "join-on-total": MisconceptionWords(
        "You joined cards by their total.",
        "Match the printed numbers.",
        "a card could join a group by matching its total",
        "Only cards that show the same number join.",
        "Joins on the total",
    ),
    "ties-flush": MisconceptionWords(
        "You let a tie flush.",
        "Flush only cards that are worth less.",
        "a tie were enough to flush",
        "A card must be worth more to flush.",
        "Lets a tie flush",
    ),
    "partners-wait": MisconceptionWords(
        "You made each {grouped} wait for its own turn.",
        "Push the whole group through at once.",
        "each {grouped} had to wait for its own player's turn",
        "The whole group goes through at once.",
        "Pushes partners singly",
    ),
    "partners-draw": MisconceptionWords(
        "You made the partners draw.",
        "Draw nothing for the whole group.",
        "only the first player of a group got away without a draw",
        "When a group goes through, nobody in it draws.",
        "Makes partners draw",
    ),
    "empty-hand-wins": MisconceptionWords(
        "You counted an empty hand as a win.",
        "Get the last card through first.",
        "an empty hand won at once",
        "To win, your last card has to get through as well.",
        "Wins on an empty hand",
    ),
    "win-on-own-turn": MisconceptionWords(
        "You waited for the winner's own turn.",
        "Count a win on any turn.",
        "you could win only on your own turn",
        "You win the moment your last card is gone, on anybody's turn.",
        "Wins only in turn",
    ),
}
ANY_CARD = "card"

_OWNED = Phrase("your {card}", "{name}'s {card}")


def a(card: Card) -> str:
    """Return a card with its article: "a 5" or "an 8"."""
    return f"an {card}" if card in (11, 18) or str(card).startswith("8") else f"a {card}"


def draws(seat: Seat, you: Seat | None, card: Card | None) -> str:
    """Return the sentence for a draw. Its card is None where it is hidden."""
    return _DRAWS.about(seat, you, card=f": {a(card)}" if card else "")


def turns(count: int) -> str:
    """Return a puzzle's length: "this round" or "two rounds"."""
    return "this round" if count == 1 else f"{COUNTS[count]} rounds"


def several(card: Card, count: int) -> str:
    """Return a count of equal cards, such as "two 5s"."""
    return f"{COUNTS[count]} {card}s"


def owned(seat: Seat, you: Seat | None, card: Card | None) -> str:
    """Return a card with its owner: "your 5" or "Ben's 5"."""
    return _OWNED.about(seat, you, card=card)


def owned_cards(seats: Iterable[Seat], you: Seat | None, table: Sequence[Card | None]) -> str:
    """List these seats' cards on the table, each with its owner."""
    return listed(owned(seat, you, table[seat]) for seat in seats)


def few_cards(seats: Sequence[Seat], you: Seat | None, table: Sequence[Card | None]) -> str:
    """Name one or two seats' cards with their owners, and only count more than that."""
    return MANY_CARDS.format(count=COUNTS[len(seats)]) if seats[2:] else owned_cards(seats, you, table)


def owned_with_worth(seat: Seat, you: Seat | None, card: Card, worth: int) -> str:
    """Return a card with its owner, and its worth if that differs from its number."""
    return owned(seat, you, card) + ("" if worth == card else f" (worth {worth})")


def added(card: Card, count: int, worth: int) -> str:
    """Return a group's sum, such as "5 + 5 = 10", or only its worth if a house rule makes that no sum."""
    if worth != card * count:
        return str(worth)
    left = " + ".join([str(card)] * count) if count <= 3 else f"{count} × {card}"
    return f"{left} = {worth}"


def joins(seat: Seat, you: Seat | None, card: Card, count: int, worth: int) -> str:
    """Return the sentence for a card that joins a group of `count` cards, itself included."""
    others = f"the other {card}" if count == 2 else f"the {several(card, count - 1)}"
    return capital(f"{owned(seat, you, card)} joins {others}. Each is now worth {added(card, count, worth)}.")


def flushes(attacker: str, victim: str) -> str:
    """Return the sentence for one card that flushes another, from the names of the two."""
    return capital(f"{attacker} flushes {victim}.")


def instruct(move: Move, owed: Owed | None = None) -> str:
    """Return a move as an instruction, such as "Play the 5"."""
    if isinstance(move, Shed):
        return effects.instruct(move.verb, listed(map(a, move.cards)), owed)
    return INSTRUCT.format(card=move)


def describe_table(table: Sequence[Card | None]) -> str:
    """Return the cards on the table as a sentence, for screen readers."""
    cards = [f"{NAMES[seat]}'s {card}" for seat, card in enumerate(table) if card]
    return f"On the table: {listed(cards)}." if cards else "The table is empty."
