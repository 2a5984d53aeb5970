"""What the guide says in a first game of Dai Fugō. A note is two short sentences at most."""

from fujiwidgets.engine.speech import Phrase
from fujiwidgets.spec.guide import NoteWords

FOLLOW = NoteWords(
    "Climb higher", "Play something higher, or pass. The order is 3 up to 10, then J, Q, K, A and 2."
)
BEAT_IT = "Play one card higher than {top}, or pass. The order is 3 up to 10, then J, Q, K, A and 2."
SET = NoteWords(
    "Match the number of cards", "Only a higher pair beats a pair. It is the same with three or four."
)
BEAT_THE_SET = "Only {count} cards of one higher rank beat {top}. More or fewer cards will not do."
LEAD = NoteWords(
    "You lead", "Start a trick with one card, or two to four of the same rank. The leader may not pass."
)
PASS = NoteWords("Passing", "You may pass even when you could play. You can still play later in that trick.")
MUST_PASS = "You cannot beat {top}, so pass. You may also pass by choice, and still play later in that trick."
RUN = NoteWords(
    "Runs",
    "Three or more cards of one suit in a row are a run. Only a higher run of that length beats it.",
)
YOUR_RUN = "Your {cards} are a run: three or more of a suit in a row. You may start a trick with them."
JOKER = NoteWords(
    "The joker", "Alone, the joker beats every card. In a pair or a run, it stands in for any one card."
)
TRICK = NoteWords(
    "The trick is over", "When everyone else passes, the trick ends. Whoever played last leads the next."
)
TRICK_WON = Phrase(
    "Everyone else passed, so the pile is cleared. You played last, so you start the next trick.",
    "Everyone else passed, so the pile is cleared. {name} played last, and starts the next trick.",
)
OUT = NoteWords("Going out", "Play your last card, and you take the next place. The others play on.")
WENT_OUT = Phrase(
    "You have no cards left, so you come {place}. The others play on for the other places.",
    "{name} has no cards left, and comes {place}. Play on, because every place matters.",
)
TITLES = NoteWords("Rich and poor", "Those who go out first are rich, and score points. The last are poor.")
FOUR_TITLES = "First is the Dai Fugō (very rich) with 2 points, then the Fugō with 1. The last two are poor."
TWO_TITLES = "First is the Fugō (rich), who scores 1 point. Last is the Hinmin (poor)."
EXCHANGE = NoteWords(
    "The exchange", "The poor must give their best cards to the rich. The rich give back any that they like."
)
GIVE_BACK = "You are rich, so {name} had to give you their best. Give back any {cards} that you can spare."
PAID = "You are poor, so your best went to {name}. The rich give back any cards that they like."
DEAL = NoteWords(
    "A full deal",
    "A full deal uses all 53 cards, and the last deal's loser starts. The most points in all wins.",
)
SMALL_TABLE = NoteWords(
    "Three or four players",
    "With three or four players, only the first is rich and only the last is poor. They swap one card.",
)
