"""Make a move, given as text, on each game's board."""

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


MOVERS = {"flush": flush, "daifugo": climb}
