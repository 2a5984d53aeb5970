"""Why a hint suggests a move of Fuji."""

from fractions import Fraction

from fujiwidgets.core.speech import percent
from fujiwidgets.games.fuji import wording
from fujiwidgets.games.fuji.view import Option

KEEP = "That helps in more rounds than the others would."
LEAVE = "The three kinds of die are about equally good."
SET_UP = "You have nothing left to choose."
SIGNAL = "A neighbour can plan better for knowing it."
PLANNED = "Your destination is the best balance of odds, distance and lava."
REROLL = "That can only add to your total on {symbol}, and may lower what your neighbours must beat."
REROLL_LOW = "You give up a little on {symbol} for a better chance, for you or for a neighbour."
KEEP_DICE = "A reroll is as likely to hurt the team as to help it."
NO_REROLLS = "You have no rerolls left."
ASIDE = "That die counts more against a neighbour than it does for you."
CARD = "It improves the team's odds enough to be worth the card."
GIVE = "That teammate can make better use of it."
SAVE_CARDS = "No card would help enough this round."
BAR = "One more point changes that player's result."
REVEALED = "Nothing is left to change, so see who moves."
INJURY = "That is the one that you will miss least."
LEND = "It helps your teammate more than it costs you."
NOTHING_TO_LEND = "No die of yours would help enough."
LEAST_MISSED = "That is the die that the team will miss least."


def destination(option: Option, total: int, chance: Fraction) -> str:
    return (
        f"You score {total} there, with {wording.rerolls(option.rerolls)}. That wins {percent(chance)} "
        "of the time against neighbours who roll once."
    )
