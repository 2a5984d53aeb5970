"""Every sentence that a player of Dai Fugō reads, with slots for the actual cards."""

from collections.abc import Iterable, Sequence

from fujiwidgets.engine.effects import wording as effects
from fujiwidgets.engine.effects.state import Owed
from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.engine.speech import COUNTS, Phrase, card_count, either, in_order, listed, player
from fujiwidgets.games.daifugo.model.cards import JOKER_RANK, RANKS, THREE, TWO
from fujiwidgets.games.daifugo.model.moves import Move, Objection
from fujiwidgets.games.daifugo.model.state import OWN_RULE_CUT, Title
from fujiwidgets.spec.game_spec import OPTIONAL, RuleText
from fujiwidgets.spec.settings import SettingValue
from fujiwidgets.spec.teaching import MisconceptionWords

TITLE = "Dai Fugō"
BLURB = "Climb higher or pass, and be first out. Then the rich take the poor's best cards."

HOUSE_RULES = {
    "revolution": RuleText(
        "Revolution",
        "Four of a rank turns the ranks upside down. That lasts until the next revolution or the next deal. "
        "A lone joker stays highest.",
    ),
    "jack_back": RuleText(
        "Jack back", "A jack, or a set of jacks, turns the ranks upside down for this trick."
    ),
    "eight_cut": RuleText(
        "The 8-cut", "An 8, or a set of 8s, ends the trick, and its player leads. An 8 in a run does not."
    ),
    "suit_lock": RuleText(
        "Suit lock",
        "Two plays in a row with the same suits hold the trick to those suits. The joker fits any lock, and "
        "starts none.",
    ),
    "spade_three": RuleText("Three of spades", "The 3♠ beats a lone joker, and ends the trick."),
    "pass_locks_out": RuleText("A pass locks you out", "Once you pass, you sit out the rest of the trick."),
    "no_overlap": RuleText("No overlap", "A run must start beyond the end of the run that it beats."),
    "capital_fall": RuleText(
        "Fall of the capital", "If anyone else is first out, the last deal's winner drops to the bottom."
    ),
    "one_for_two": RuleText(
        "One for two",
        "The Dai Hinmin gives only one card, and still takes two back. For five or six players.",
    ),
    "forbidden_finish": RuleText(
        "Forbidden finish",
        "Going out on the joker or the strongest rank is a foul, and puts you last. So is a cutting 8, "
        "or a lone 3♠ when it can beat the joker.",
    ),
    "five_skip": RuleText("The 5-skip", "Each 5 that is played alone or in a set skips one player."),
    "seven_give": RuleText(
        "The 7-give", "For each 7 that is played alone or in a set, its player gives the next player a card."
    ),
    "nine_reverse": RuleText("The 9-reverse", "A 9, or a set of 9s, reverses the direction of play."),
    "ten_discard": RuleText(
        "The 10-discard", "For each 10 that is played alone or in a set, its player discards a card."
    ),
}

RULES = {
    "daifugo.deal": RuleText(
        "The deal",
        "All 52 cards and one joker are dealt out, so some hands are a card longer. After the first deal, "
        "the last deal's loser leads.",
    ),
    "daifugo.rank": RuleText(
        "Ranks",
        "The 3 is lowest. After the 10 come jack, queen, king, ace, 2 and joker. Suits have no rank.",
    ),
    "daifugo.lead": RuleText(
        "Leading",
        "The leader starts a trick with one card, two to four of a rank, or a run. The leader may not pass.",
    ),
    "daifugo.follow": RuleText(
        "Following",
        "Match the kind and the number of cards in the last play. Play a higher rank, or pass. "
        "A tie is not enough.",
    ),
    "daifugo.run": RuleText(
        "Runs",
        "A run is three or more cards of one suit in a row. K A 2 is a run, and A 2 3 is not. "
        "Runs compare by their lowest card.",
    ),
    "daifugo.joker": RuleText(
        "The joker",
        "Alone, the joker is the highest card. In a set or a run it stands for one card. Then it has just "
        "that card's rank.",
    ),
    "daifugo.pass": RuleText(
        "Passing",
        "You may pass even when you could play. If the trick comes round again, you may still play in it.",
    ),
    "daifugo.trick": RuleText(
        "Winning a trick",
        "A trick ends when everyone else with cards has passed in a row. Whoever played last leads the next.",
    ),
    "daifugo.out": RuleText(
        "Going out",
        "Play your last card and you take the next place. The others may still beat it. If nobody does, "
        "the next player in turn who holds cards leads.",
    ),
    "daifugo.titles": RuleText(
        "Titles",
        "First out is the Fugō (rich) and last is the Hinmin (poor). With five or six players, first is the "
        "Dai Fugō (very rich), second the Fugō, next to last the Hinmin, and last the Dai Hinmin (very "
        "poor).",
    ),
    "daifugo.exchange": RuleText(
        "The exchange",
        "In each new deal, the Hinmin must give their highest card to the Fugō. The Fugō "
        "gives back any card. The Dai Hinmin and the Dai Fugō swap two in the same way.",
    ),
    "daifugo.score": RuleText(
        "Scoring", "The Dai Fugō scores 2 and the Fugō 1. After the last deal, the highest total wins."
    ),
} | {f"daifugo.{name}": RuleText(rule.title, rule.text, OPTIONAL) for name, rule in HOUSE_RULES.items()}
IF_PASS_LOCKS_OUT = {
    "daifugo.pass": "You may pass even when you could play. You then sit out the rest of the trick.",
    "daifugo.trick": "When everyone else who holds cards has passed, the trick is over. Whoever played last "
    "leads the next.",
}
PRINTED_RANKS = "Printed ranks"
RANKS_OTHERWISE = "From weak to strong the cards run {ladder}."
NO_EXCHANGE = "No cards are exchanged between deals."
EXCHANGE_OTHERWISE = "Before each new deal is played, {swaps}."
SWAP = "the {poor} must give their strongest {up} to the {rich}, who gives back any {down}"
SCORES_OTHERWISE = "In each deal {scores}. After the last deal, the highest total wins."
SCORES = "{who} scores {points}"
UNTITLED = "anybody else"

DEALS_SETTING = "Deals in the match"
DEAL_CHOICES = (
    SettingValue("1", "1", alone="1 deal"),
    *(SettingValue(count, count, alone=f"{count} deals") for count in ("2", "3", "5")),
    SettingValue("open", "No end"),
)
EVENT_NAMES = {
    "play": "plays",
    "pass": "passes",
    "trick": "tricks",
    "win": "wins",
}

# Recipes

TRIGGERS = {
    "play": ("plays", "plays {cards}"),
    "pass": ("passes", "passes on {cards}"),
    "trick": ("wins a trick", "wins a trick with {cards}"),
    "out": ("goes out", "goes out on {cards}"),
}
RUN_HAS_NO_RANK = "This would never happen, since a rank means a single card or a set, and not a run."
OUT_ALREADY = "This would do nothing, since that player is out and has no cards."
OVER_ALREADY = "This would do nothing, since the trick is over already."
CONDITIONS = {"rank": "Rank", "suit": "Suit", "kind": "Kind of play"}
KINDS = {
    "single": "a single card",
    "set": "a set",
    "run": "a run",
    "pair": "a pair",
    "triple": "three of a kind",
    "quad": "four of a kind",
}
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

# Events

# Users' rules and code compare these, so they are part of the public interface.
TITLES = {
    Title.VERY_RICH: "Dai Fugō",
    Title.RICH: "Fugō",
    Title.POOR: "Hinmin",
    Title.VERY_POOR: "Dai Hinmin",
}
PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")
LEADS = Phrase("You lead {play}.", "{name} leads {play}.")
PLAYS = Phrase("You play {play}.", "{name} plays {play}.")
PASSES = Phrase("You pass.", "{name} passes.")
REVERSES = {
    ("daifugo.revolution", True): "Revolution! The ranks turn upside down, so low now beats high.",
    ("daifugo.revolution", False): "Revolution! The ranks turn back, so high beats low again.",
    ("daifugo.jack_back", True): "Jack back: low beats high until this trick ends.",
    ("daifugo.jack_back", False): "Jack back cancels the revolution: high beats low until this trick ends.",
}
REVOLUTION_DELAYED = "Revolution! It and the jacks cancel out until this trick ends, and then it counts."
LOCKS = "Two plays in a row have the same suits, so the trick is locked to {suits}."
TRICK_ENDS = {
    "daifugo.trick": "Everyone else has passed, so the trick is over.",
    "daifugo.eight_cut": "The 8 cuts the trick short.",
    "daifugo.spade_three": "The 3♠ beats the joker and ends the trick.",
    OWN_RULE_CUT: "That play cuts the trick short.",
    "daifugo.out": "The trick ends with its last player's cards.",
}
CUT_BY_A_RULE = "The trick ends there."
LEADS_NEXT = Phrase("You lead next.", "{name} leads next.")
LEADS_INSTEAD = Phrase(
    "Its winner is out, so you lead, as the next in turn.",
    "Its winner is out, so {name} leads, as the next in turn.",
)
GOES_OUT = Phrase("You are out of cards, in {place} place.", "{name} is out of cards, in {place} place.")
FOULS = Phrase(
    "You went out on a forbidden card. That is a foul, and you drop to the bottom.",
    "{name} went out on a forbidden card. That is a foul, and {name} drops to the bottom.",
)
FALLS = Phrase(
    "You won the last deal but not this one, so you drop to the bottom.",
    "{name} won the last deal but not this one, and drops to the bottom.",
)
DEALS = Phrase("Deal {number}. You came last, so you deal.", "Deal {number}. {name} came last, and deals.")
WINS = Phrase("You win the game!", "{name} wins the game!")
WINS_MATCH = Phrase("You win the match with {points}!", "{name} wins the match with {points}!")
SHARES_MATCH = Phrase("You share the win, with {points}!", "{name} shares the win, with {points}!")
_DEAL_ENDS = "The deal is over."
_TITLED = Phrase("You are the {title}.", "{name} is the {title}.")
_TITLED_SCORES = Phrase(
    "You are the {title} and score {points}.", "{name} is the {title} and scores {points}."
)
_GIVES_UP = Phrase(
    "You must give {taker} your highest: {cards}.", "{name} must give {taker} the highest: {cards}."
)
_GIVES_UP_UNSEEN = Phrase(
    "You must give {taker} your best {cards}.", "{name} must give {taker} the best {cards}."
)
_GIVES_BACK = Phrase("You give {taker} {cards} back.", "{name} gives {taker} {cards} back.")

# Refusals: of text that is no move, of cards that make nothing, and of plays that do not fit.

NOT_A_CARD = "{text} is not a card. Write a rank and a suit, such as 10H, or JK for the joker."
NOT_A_MOVE = "{text} is not a move. Write cards such as '9H 9S', or 'pass'."
NAMED_TWICE = "{card} is named twice, and the deck has only one."
NOT_IN_HAND = "{name}'s hand does not hold {cards}."
FIVE_OF_A_KIND = "There is no five of a kind. Pick four cards at most."
NOT_A_PAIR = "{cards} are not a pair. Pick two of one rank, or three in a row."
NO_COMBINATION = "{cards} are neither a set nor a run. Pick one rank, or cards of one suit in a row."
MIXED_SUITS = "{cards} mix suits. Keep to one suit for a run, or one rank for a set."
NO_ROOM_FOR_JOKER = "The joker cannot stand above the 2 or below the 3."
LEADER_MUST_PLAY = "The leader may not pass. Play any card to start the trick."
NOTHING_OWED = "No cards are owed now. Give cards only in the exchange, or when a house rule asks."
MUST_GIVE = "The exchange comes first: you must give {taker} exactly {count}."
LONE_JOKER = "A lone joker is the highest single card. You can only pass."
_GAP = "{cards} have a gap. A run would need {missing} too."
_FAR_APART = "{cards} have too big a gap. Pick cards that are in a row."
_MOST_GAPS_NAMED = 3
_GAP_JOKER = "{cards} have gaps at {missing}. The joker can fill only one."
_NO_WRAP = "{cards} are not in a row. A run does not go round from the 2 to the 3."
_JOKER_ALONE = "Alone, the joker stands for no other card. It is simply the highest."
_JOKER_CANNOT = "The joker cannot stand for that card here. It can be {options}."
_AMBIGUOUS = "The joker could be {low} or {high}. Say which: '{first}' or '{second}'."
_OBJECTIONS = {
    Objection.KIND: "You picked the wrong kind of play. Only {needed} can follow {top}.",
    Objection.COUNT: "You picked the wrong number of cards. Only {needed} can follow {top}.",
    Objection.TIE: "Your play only ties with {top}. Play {direction}, or pass.",
    Objection.WEAK: "You went too {weak} to beat {top}. Play {direction}, or pass.",
    Objection.LOCK: "This trick is locked to {lock}. Play that, or pass.",
    Objection.OVERLAP: "Your run overlaps {top}. Start beyond its end, or pass.",
}
_TOO_WEAK_HERE = "Under these house rules {play} cannot beat {top}."
_TWO_IS_HIGH = "The 2 ranks above the ace."
_RANKS_REVERSED = "The ranks are upside down now."

# Labels on the board

TAG_PASSED = "passed"
WILL = "next: {move}"
READING = "joker as {card}"
NOT_YET = "not a play yet"

PUZZLE = (
    "All hands are open, and a pass counts as a turn. Be first out in {count} turns, whatever the others do."
)

# The coach

AIM = "to go out {place}"
AIM_FOR_POINTS = "to score the most in this deal"
ASSUMES = "The coach guesses the hidden cards many times, going by the passes. It plays each game on."
WHY_CANNOT = "Nothing in your hand can follow {top}."
WHY_KEEPS = "You let {name} have this one for now. You keep your cards together, with {turns} to go."
WHY_GIVES = "What you keep takes about {turns} to play."
WHY_OUT = "That is your whole hand, so you go out."
WHY_FOULS = "Going out on that is a foul."
WHY_LEADS = "The trick ends, and {name} leads."
WHY_CUTS = "It ends the trick, and you lead again."
WHY_UNBEATABLE = "No unseen card can beat it, so you lead again."
WHY_NONE_BEATS = "No unseen card can beat it."
WHY_SHEDS_OUT = "That empties your hand, so you go out."
WHY_BEATEN = "Of {hidden} unseen cards, {count} can beat it."
WHY_BEATABLE = "Only {shape} can follow it."
WHY_HOLDS = "You are left with {cards}."
WHY_SPLITS = "It breaks up cards that go together. You still need about {turns}."
WHY_LEAVES = "You then need about {turns} to go out."

# Questions

ASK_PLAYABLE = "Which of your cards could you play now?"
ASK_NEXT = "Whose turn is it now?"
ASK_PASSES = "How many more passes would end this trick?"
ASK_GIVES = "Which cards must you give away?"
ASK_POINTS = Phrase("How many points do you score?", "How many points does {name} score?")
NO_CARD = "No card"
NEEDS_YOUR_TURN = "This question needs it to be the learner's turn after the move."
NEEDS_A_TURN = "This question needs the deal to go on after the move."
NEEDS_TRIBUTE = (
    "This question needs a position with 'previous' in which the learner gives cards up, and no move."
)
NEEDS_SCORE = "This question needs the move to end the deal."
NEW_DEAL = "A new deal begins, and you are the {title}."
EARLIER_REVOLUTION = "There has been a revolution in this deal."
WITH_HOUSE_RULES = "This table plays with {rules}."
EARLIER_PASS = Phrase("You passed earlier in this trick.", "{name} passed earlier in this trick.")

LOOK_TOP = "Look at the last play. How many cards does it have? What is its rank?"
LOOK_PASSES = "Find who played last. Then go round the others who still hold cards."
LOOK_HAND = "Your hand is sorted from low to high."
LOOK_ORDER = "Count the players. Who went out first, and who went out second?"
LOOK_LEAD = "Look at what the others hold. Which of your plays can nobody follow?"
LOOK_GIFT = "Look for a card that belongs to no set or run."

# Explanations

YOU_LEAD = "You lead a new trick, so any card will do."
YOU_NEED = "You need {needed} {direction} than {top}."
STRONGER = "stronger"
YOU_CAN = "You could play {plays}."
YOU_CAN_SEVERAL = "You have {count} such plays."
IN_SUITS = "It must be in {suits}."
YOU_HAVE_A_TRUMP = "A house rule lets you play {plays}."
YOU_CANNOT = "You have none, so you must pass."
GOES_ON = Phrase("The trick goes on, and you are next.", "The trick goes on, and {name} is next.")
RULE_OWES = "A house rule comes first. {must}"
STILL_OWES = Phrase("You still have cards to give back.", "{name} still has cards to give back.")
LOSER_LEADS = Phrase(
    "You came last in the deal before, so you lead.", "{name} came last in the deal before, and leads."
)
STILL_TO_PASS = "The trick ends once {players} pass in a row."
ONE_TO_PASS = Phrase("Only you are left to pass.", "Only {name} is left to pass.")

# Goals that were missed

DID_NOT_PLAY = Phrase("You passed, but you could play.", "{name} did not play.")
NOT_LEADING = Phrase("You did not win the lead.", "{name} did not win the lead.")
OUT_BEFORE = Phrase("That takes you out first.", "That takes {name} out first.")
STILL_HOLDS = Phrase("You still hold {count}.", "{name} still holds {count}.")
ADVICE = {
    "follow": "Find cards that beat the last play.",
    "lead": "Find a play that nobody can follow.",
    "first": "Look for plays that keep you in the lead.",
}
USUAL_EXCHANGE = "You used the usual exchange."
THIS_EXCHANGE = "Here the Dai Fugō swaps {0}, and the Fugō swaps {1}."

# Misconceptions

MISCONCEPTIONS = {
    "ace-highest": MisconceptionWords(
        "You put the 2 at the bottom.",
        "Put it above the ace.",
        "the ace were highest and the 2 lowest",
        "The order ends king, ace, 2, joker.",
        "Ranks the ace highest",
    ),
    "ties-beat": MisconceptionWords(
        "You counted a tie as enough.",
        "Beat the rank, or pass.",
        "an equal rank were enough",
        "A play must beat the last one. A tie is not enough.",
        "Lets a tie beat",
    ),
    "suits-matter": MisconceptionWords(
        "You kept to one suit.",
        "Look at your other suits too.",
        "you had to keep to the same suit",
        "Any suit may follow.",
        "Follows suit",
    ),
    "more-cards-win": MisconceptionWords(
        "You used extra cards to win.",
        "Match the number of cards.",
        "more cards beat fewer",
        "A follower plays exactly as many cards as the leader did.",
        "Lets more cards win",
    ),
    "joker-ranks-top": MisconceptionWords(
        "You counted the joker as highest.",
        "Count it as the card it stands for.",
        "the joker made any set or run the highest",
        "In a set or a run, the joker is just the card that it stands for.",
        "Overrates the joker",
    ),
    "pass-locks-out": MisconceptionWords(
        "You left out a player who had passed.",
        "Ask everyone again after each play.",
        "a pass put you out of the trick",
        "After any new play, everyone gets another turn.",
        "Stays out after a pass",
    ),
    "one-pass-ends": MisconceptionWords(
        "You ended the trick after one pass.",
        "Wait until all the others pass.",
        "one pass ended the trick",
        "A trick ends when everyone else has passed in a row.",
        "Ends on one pass",
    ),
    "out-ends-trick": MisconceptionWords(
        "You ended the trick when a player went out.",
        "Play on.",
        "going out ended the trick",
        "You can beat a last card like any other.",
        "Ends on going out",
    ),
    "last-passer-leads": MisconceptionWords(
        "You gave the lead to the last to pass.",
        "Start from whoever played last.",
        "the last player to pass took the lead",
        "Passing never wins the lead.",
        "Lets the last passer lead",
    ),
    "poor-choose": MisconceptionWords(
        "You gave away your worst.",
        "When you are poor, give your best.",
        "the poor could choose, and gave their worst",
        "Only the rich choose. The poor give their highest.",
        "Lets the poor choose",
    ),
    "revolution-ends": MisconceptionWords(
        "You ended the revolution too soon.",
        "Keep the ranks upside down.",
        "a revolution ended with its trick",
        "A revolution lasts until the next one, or the end of the deal.",
        "Ends a revolution early",
    ),
    "no-revolution": MisconceptionWords(
        "You missed the revolution.",
        "Turn the ranks over after four of a kind.",
        "four of a rank changed nothing",
        "In a revolution, four of a rank turns the ranks upside down at once.",
        "Ignores the revolution",
    ),
    "no-cut": MisconceptionWords(
        "You missed the 8-cut.",
        "End the trick at the 8.",
        "the 8 were an ordinary card",
        "With the 8-cut, an 8 ends the trick at once.",
        "Ignores the eight",
    ),
}

_SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
_RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def suits(letters: str) -> str:
    """Replace the letters of suits by their symbols."""
    return letters.translate(_SYMBOLS)


def card(code: str) -> str:
    """Return a card as it is named in a sentence: "9♥" or "the joker"."""
    return "the joker" if code == "JK" else suits(code)


def cards(codes: Iterable[str]) -> str:
    return listed(map(card, codes))


def title(held: Title | None) -> str | None:
    """The name of a title, or None for no title."""
    return TITLES[held] if held else None


def titles(held: Iterable[Title | None]) -> tuple[str | None, ...]:
    """The name of each of some titles."""
    return tuple(map(title, held))


def points(count: int) -> str:
    return "1 point" if count == 1 else f"{count} points"


def turns(count: int) -> str:
    return "1 turn" if count == 1 else f"{count} turns"


def shape(move: Move) -> str:
    """Return the kind and size of a play, such as "a pair"."""
    count = len(move.cards)
    if move.kind == "run":
        return f"a run of {COUNTS[count]}"
    return {1: "a single card", 2: "a pair"}.get(count, f"{COUNTS[count]} of a kind")


def short_label(move: Move) -> str:
    """The name of a play on the board, such as "pair of 9s", without what its joker stands for."""
    count = len(move.cards)
    if move.kind == "run":
        return f"run of {count}"
    if move.kind == "single":
        return "joker" if move.rank == JOKER_RANK else suits(move.cards[0])
    rank = _RANK_NAMES.get(RANKS[move.rank], RANKS[move.rank])
    return f"pair of {rank}s" if count == 2 else f"{COUNTS[count]} {rank}s"


def label(move: Move) -> str:
    """The name of a play on the board, with what its joker stands for."""
    return short_label(move) + (f" · joker is {suits(move.joker_as)}" if move.joker_as else "")


def play(move: Move) -> str:
    """Return a play as it is named in a sentence, such as "a pair of 9s"."""
    if move.kind != "run":
        return _of_a_rank(move) + (" with the joker" if move.joker_as else "")
    faces = " ".join("joker" if code == "JK" else suits(code) for code in move.cards)
    at_an_end = move.joker_as and "JK" in (move.cards[0], move.cards[-1])
    return f"the run {faces}" + (f" (joker as {suits(move.joker_as or '')})" if at_an_end else "")


def _of_a_rank(move: Move) -> str:
    return {1: "the ", 2: "a "}.get(len(move.cards), "") + short_label(move)


def instruct(move: Move, owed: Owed | None = None) -> str:
    """Return a move as an instruction, such as "Play a pair of 9s"."""
    if move.kind == "pass":
        return "Pass."
    return effects.instruct(move.kind, cards(move.cards), owed) if move.is_shed else f"Play {play(move)}."


def announce(moves: Sequence[Move]) -> str:
    """Return the note on a seat's coming moves."""
    return WILL.format(move=in_order(" ".join(map(card, move.cards)) or move.kind for move in moves))


def direction(low_wins: bool) -> str:
    """Return which way the next play must go: "higher" or "lower"."""
    return "lower" if low_wins else "higher"


def too_weak_here(mine: Move, top: Move, low_wins: bool) -> str:
    """Return the refusal of a weak play, where a house rule has changed the ranks."""
    return " ".join([_TOO_WEAK_HERE.format(play=play(mine), top=play(top)), *[_RANKS_REVERSED] * low_wins])


def fitting(ranks: Sequence[str], suit_letters: Sequence[str], kinds: Sequence[str]) -> str:
    """Describe the plays that a recipe is about, as in "a pair of 5s with hearts in it"."""
    names = ["joker" if rank == "JK" else _RANK_NAMES.get(rank, rank) for rank in ranks]
    if kinds:
        what = either(KINDS[kind] for kind in kinds)
        what += f" of {either(f'{name}s' for name in names)}" if names else ""
    elif names:
        what = f"{'an' if names[0] in ('8', 'ace') else 'a'} {either(names)}"
    else:
        what = "anything"
    held = either(SUIT_WORDS[suit] for suit in suit_letters) if suit_letters else ""
    return f"{what} that includes {held}" if held else what


def objection(reason: Objection, mine: Move, top: Move, low_wins: bool, lock: str) -> str:
    """Return the refusal of a play that cannot follow `top`."""
    sentence = _OBJECTIONS[reason].format(
        top=play(top),
        needed=shape(top),
        direction=direction(low_wins),
        weak="high" if low_wins else "low",
        lock=suits(lock),
    )
    notes = []
    if reason in (Objection.TIE, Objection.WEAK):
        notes += [
            f"The joker counts as {suits(move.joker_as)} here." for move in (mine, top) if move.joker_as
        ]
        notes += [_RANKS_REVERSED] * low_wins + [_TWO_IS_HIGH] * (
            reason is Objection.WEAK and top.is_of(TWO) and not low_wins
        )
    return " ".join([sentence, *notes])


def gap(named: str, ranks: list[int], gaps: list[int], suit: str, jokers: int) -> str:
    """Return the refusal of cards of one suit that are not in a row."""
    if ranks[0] == THREE and ranks[-1] == TWO:
        return _NO_WRAP.format(cards=named)
    if len(gaps) > _MOST_GAPS_NAMED:
        return _FAR_APART.format(cards=named)
    missing = cards(RANKS[rank] + suit for rank in gaps)
    return (_GAP_JOKER if jokers else _GAP).format(cards=named, missing=missing)


def joker_cannot(readings: Sequence[Move]) -> str:
    """Return the refusal of a joker that was said to stand for the wrong card."""
    options = [move.joker_as for move in readings if move.joker_as]
    if readings[0].kind == "set":
        return _JOKER_CANNOT.format(options=f"another {options[0]}")
    return _JOKER_CANNOT.format(options=" or ".join(map(suits, options))) if options else _JOKER_ALONE


def ambiguous(first: Move, second: Move) -> str:
    """Return the refusal of a run whose joker could stand at either end."""
    low, high = (suits(move.joker_as or "") for move in (first, second))
    return _AMBIGUOUS.format(low=low, high=high, first=first, second=second)


def gives(
    giver: Seat, taker: Seat, you: Seat | None, count: int, known: Sequence[str] | None, upward: bool
) -> str:
    """Return the sentence for a gift in the exchange. `known` is its cards, if the reader may see them."""
    if not upward:
        phrase, unseen = _GIVES_BACK, card_count(count)
    else:
        phrase, unseen = _GIVES_UP if known else _GIVES_UP_UNSEEN, "card" if count == 1 else card_count(count)
    return phrase.about(giver, you, taker=player(taker, you), cards=cards(known) if known else unseen)


def deal_ends(titled: Iterable[tuple[Seat, str | None, int]], you: Seat | None) -> str:
    """Return the sentences for the end of a deal, from each titled seat, its title and its points."""
    sentences = (
        (_TITLED_SCORES if score else _TITLED).about(seat, you, title=title, points=score)
        for seat, title, score in titled
    )
    return " ".join([_DEAL_ENDS, *sentences])


def describe_trick(trick: Sequence[tuple[Seat, Move]], low_wins: bool) -> str:
    """Return the last play as a sentence, for a still picture."""
    top = f"{NAMES[trick[-1][0]]} played {play(trick[-1][1])}." if trick else "The table is empty."
    return top + " Low beats high." * low_wins
