"""What the guide says in a first game of Fuji. A note is two short sentences at most."""

from fujiwidgets.engine.speech import Phrase
from fujiwidgets.spec.guide import NoteWords

COMPARE = NoteWords(
    "Beat your neighbours",
    "On a tile, you add up your dice that match it. You get there only if both neighbours score less on it.",
)
BEAT_THEM = "Add up your dice that match a tile. You get there only if {rivals} each score less on that tile."
PLAN = NoteWords(
    "Choose a tile",
    "Pick a tile up to three steps away that suits your dice. It cannot be one that a neighbour has picked.",
)
SIGNALS = NoteWords(
    "Signals", "Never say what you rolled. You may only say that a tile is good, fair or poor for you."
)
SIGNALLED = "Nobody may tell their dice, only call a tile good, fair or poor. {verdict}"
VERDICTS = {
    "good": "Yours is good for {name}, so it is harder for you.",
    "fair": "Yours is fair for {name}.",
    "poor": "Yours is poor for {name}, which helps you.",
}
REROLLS = NoteWords(
    "Rerolls",
    "Staying earns two rerolls, one or two steps earn one, and three earn none. A round arrow adds one.",
)
YOUR_REROLLS = (
    "Roll any dice again, or keep them. One or two steps earn a reroll, staying earns two, "
    "and a round arrow adds one."
)
STAMINA = NoteWords(
    "Stamina",
    "Everyone who fails, or wins by only a little, loses stamina. If anyone runs out, you all lose.",
)
TIRED = Phrase(
    "You lost {loss} stamina, because only a big win is free. If anyone runs out, you all lose.",
    "{name} lost {loss} stamina, because only a big win is free. If anyone runs out, you all lose.",
)
LAVA = NoteWords("The lava", "Lava spreads one step after every round. If it reaches anyone, you all lose.")
MARKER = NoteWords(
    "An eruption marker",
    "Whoever first steps on or over a marker sets off an extra eruption. Then it is gone.",
)
VILLAGE = NoteWords(
    "The village", "You win as soon as everyone stands on a house. Until then, all keep playing."
)
NEIGHBOURS = NoteWords(
    "At a real table",
    "Your neighbours are the players who sit on each side of you. Show your dice, then move one at a time.",
)
