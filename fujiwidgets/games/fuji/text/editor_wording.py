"""What the lesson editor calls Fuji's questions, goals, experiments and options."""

from fujiwidgets.spec.settings import SettingValue

QUESTIONS = {
    "dice": "Which of your dice count?",
    "total": "What is a player's total?",
    "rerolls": "How many rerolls do you get?",
    "stoppers": "Which neighbours stop you?",
    "loss": "How much stamina does a player lose?",
    "injuries": "How many injuries does a player take?",
    "lava": "Which tiles does the lava cover?",
}
_A_TILE = "About the learner's choice of a tile."
_THE_END = "About the last player's Compare, in the part of the round called Moving."
QUESTION_NOTES = {
    **dict.fromkeys(("dice", "total", "rerolls"), _A_TILE),
    **dict.fromkeys(("stoppers", "loss", "injuries", "lava"), _THE_END),
}
GOALS = {
    "succeed": "beats their neighbours this round",
    "fresh": "loses no stamina this round",
    "survive": "survives this round",
    "escape": "wins the game",
    "safest": "heads for the tile with the best odds",
    "best-reroll": "makes the reroll with the best odds",
    "honest": "gives an honest signal",
}
PHASE = "Part of the round"
PHASES = (
    SettingValue("plan", "Choosing a tile"),
    SettingValue("reroll", "Rerolling"),
    SettingValue("equipment", "Using equipment"),
    SettingValue("move", "Moving"),
)
REROLLS = "Rerolls"
WITH_REROLLS = (SettingValue("true", "As usual"), SettingValue("false", "None"))

NO_VOLCANO = "Put a volcano on the map."
NO_START = "Put a start on the map."
NO_WAY = "Join the start to a village, with land."
IN_LAVA = "{name} stands in lava. Move them, or take the lava away."
ALL_HOME = "Everybody stands in the village, so the game is won already."
UNREACHABLE = "Move {name}'s flag. {reason}"
NOT_THERE = "Choose a tile of land or village."
NEUTRAL_SET = "The neutral dice must be a whole set, with two dice of each kind."

TOTALS = "The total of a roll"
NEIGHBOURS = "The chance that both neighbours roll less"
SUCCESS = "The chance to succeed, with the best rerolls"
CHOICE = "How often the best of several tiles succeeds"
SYMBOL, SYMBOLS, DICE, HOW_MANY_DICE = "The tile", "The tiles to choose from", "Your dice", "Dice rolled"
WANTED_TOTALS = "Count these totals (with none, the average is compared)"
SEES = "Neighbours whose dice you see"
ON_A_TILE = "On {symbol}"
DICE_HIDDEN, DICE_SHOWN = "Dice hidden", "Dice shown"
