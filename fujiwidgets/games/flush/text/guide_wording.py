"""What the guide says in a first game of Fuji Flush. A note is two short sentences at most."""

from fujiwidgets.spec.guide import NoteWords

TURN = NoteWords(
    "Your turn", "Play any one card, with no passing. You are rid of it if it lasts until your next turn."
)
FLUSH = NoteWords("Flushed", "A new card flushes every lower card. Whoever is flushed draws a new one.")
FLUSHED = "{winner} beats {loser}, and flushes it. Whoever is flushed must draw a new card."
LOW_CARD = NoteWords("A low card stays", "Only the card just played can flush. A new low card stays.")
STAYS = "{low} is lower than {high}, but it stays. Only the card just played can flush."
JOIN = NoteWords("Joining forces", "Cards with the same number join. Each is worth all of them added up.")
JOINED = "Cards with the same number add up. Each {card} is now worth {worth}."
CAN_JOIN = "You could join {theirs} with your own {card}. Equal cards add up, so each would be worth {worth}."
TIE = NoteWords("A tie stays", "An 8 ties with two 4s, and all three stay. Only equal numbers join.")
TIED = "{new} ties with {old}, so both stay. They do not join, because their numbers differ."
PUSH = NoteWords("Pushed through", "A card that lasts until its player's next turn is gone, with no draw.")
PUSHED = "{card} lasted a whole round, so it is gone for good. Nobody draws for it."
TOGETHER = NoteWords("Pushed together", "When one card of a group is pushed through, the rest go with it.")
PUSHED_ALONG = "{card} goes too, with no draw. Cards that join are pushed through together."
LAST_CARD = NoteWords(
    "The last card", "You win when your last card is pushed through. If it is flushed, you draw."
)
YOUR_LAST_CARD = "You win if this last card is pushed through. If it is flushed, you draw and play on."
THEIR_LAST_CARD = "{name} wins if that last card is pushed through. If it is flushed, {name} must draw."
DEAL = NoteWords(
    "A full game",
    "Deal six cards each, or five for 7 or 8 players. If the draw pile runs out, shuffle the discards.",
)
