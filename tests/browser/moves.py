"""Make a move, given as text, on each game's board."""

import itertools
import re

from fujiwidgets.games.fuji.text.notation import parse
from fujiwidgets.games.fuji.text.rule_text import CARDS, INJURIES
from fujiwidgets.odds.faces import COLOURS, FACES
from fujiwidgets.spec.bots import bot_move

GOES_ONWARD = ("ready", "go", "stay", "reroll", "aside", "lend", "refuse")
RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"C": ("clubs", "♣"), "D": ("diamonds", "♦"), "H": ("hearts", "♥"), "S": ("spades", "♠")}


def flush(screen, move):
    screen.press(f"Play {move}")


def climb(screen, move):
    if move == "pass":
        screen.press("Pass")
        return
    cards = move.removeprefix("give ").split()
    for card in cards:
        rank = card[:-1]
        screen.press("joker" if "JK" in card else f"{RANKS.get(rank, rank)} of {SUITS[card[-1]][0]}")
    stand_in = move.partition("JK=")[2].partition(" ")[0]
    if move.startswith("give"):
        screen.press("Give 1 card" if len(cards) == 1 else f"Give {len(cards)} cards")
    elif stand_in and not any(card[:-1] in ("2", "3") for card in cards):
        screen.press(f"Play, joker as {stand_in[:-1]}{SUITS[stand_in[-1]][1]}")
    else:
        screen.press("Play" if len(cards) == 1 else f"Play {len(cards)} cards")


def escape(screen, text):
    """For a player in seat 0, or for one who names no player. At a table most moves go onward."""
    move = parse(text)

    def titled(name):
        return re.compile(f"^{(CARDS | INJURIES)[name].title}")

    def lose(kind):
        screen.press(re.compile(f"^Lose a die with ?{COLOURS[FACES[kind][0][0]]} 1"))

    def pick(*labels):
        dice = [re.compile(f"^Die {place}:") for place in move.dice]
        seats = [re.compile(f"^{('You', 'Ben', 'Chie', 'Dan')[seat]}") for seat in move.seats]
        for label in (*dice, *(f"Pick {at}" for at in move.places), *seats, *labels):
            screen.press(label)

    match move.verb, move.words:
        case "ready", _:
            screen.press(re.compile("^(Roll the dice|Ready|Keep dice|Reveal dice|Compare)$"))
        case "stay", _:
            screen.press(re.compile(r"^\w+: .*here: (\w+, )*You"))
            screen.press("Stay here")
        case "go", _:
            screen.press(re.compile(f"^{move.places[0]}:"))
            if move.places[1:]:
                screen.press(f"Try the {len(move.places)}-step route")
            screen.press("Go here")
        case "reroll" | "aside" | "lend" | "refuse", _:
            pick(re.compile({"aside": "^Set aside"}.get(move.verb, f"^{move.verb.title()}")))
        case "signal", (grade,):
            screen.press("Signal")
            pick(grade.title(), "Send")
        case "bar" | "order", _:
            screen.press("Order" if move.verb == "order" else "Power bar")
            pick("Set" if move.verb == "order" else "Spend")
        case "use", cards:
            for card in cards:
                screen.press(CARDS[card].title)
            pick(*[re.compile(f"^Turn to .* {move.face}$")] * bool(move.face), "Use")
        case "give", (card,):
            screen.press(CARDS[card].title)
            screen.press(f"Give to {text.split()[-1]}")
        case "keep", cards:
            for card in cards:
                screen.press(titled(card))
            screen.press(re.compile("^Keep"))
        case "leave", (kind,):
            lose(kind)
        case "injury", (injury, *kinds):
            screen.press(titled(injury))
            if kinds:
                lose(*kinds)
            else:
                screen.press("Take this injury")


MOVERS = {"flush": flush, "daifugo": climb, "fuji": escape}


def make(screen, table, move):
    """Make a move on the page, and at a table in Python that keeps in step with it."""
    screen.skip_ahead()
    MOVERS[table.spec.name](screen, str(move))
    table.on_move(str(move), onward=str(move).split()[0] in GOES_ONWARD)
    screen.skip_ahead()


def play_to_the_end(screen, table, before_move=lambda number: None):
    for number in itertools.count():
        screen.skip_ahead()
        if table.game.is_over:
            return
        before_move(number)
        make(screen, table, bot_move(table.game, table.seating.humans[0], table.spec.bots["simple"]))
