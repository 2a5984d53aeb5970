"""The words of a tournament."""

SUMMARY = "{games} of {game}, {bots}"
ONE_BOT, BOTS = "1 bot", "{count:,} bots"
ROTATED = "Each deal is played once for each bot, so that every bot has every seat."
IN_TEAMS = "Each bot plays every seat of a team of its own, and all teams get the same deals."
NOTE = "With 95% intervals. The dashed line is the average."
HEADS = ("", "bot", "wins (95% interval)", "forfeits")
ALL_CLEAR = "Each bot is clearly ahead of the next."
TOO_CLOSE = "Too close to tell apart: {pairs}."
PAIR = "{ahead} and {behind}"
MORE_PAIRS = "and {count:,} more pairs"
FORFEITED = (
    "{bot} forfeited {count:,} of its {games}. The first was game {number} (seed {seed}), at move {move}: "
    "{cause}. The position is .forfeits[{place}].game, and .forfeits[{place}].retry() asks the bot again."
)
FORFEIT = "<Forfeit: {bot} in game {number}, at move {move}: {cause}>"
ENDLESS = "{count:,} of {games} did not end. They were stopped, and count as won by nobody."

NOT_BOTS = (
    "tournament takes a dictionary from each bot's name to the bot, "
    'such as {{"mine": my_bot, "simple": "simple"}}, not {value}.'
)
TOO_MANY_BOTS = "This tournament has {count:,} bots. The limit is {most:,}."
SAME_NAME = "Two bots are called {name}. Give them as a dictionary, with a name for each."
THE_BOT = "The bot {name}"
TOO_FEW_GAMES = "{count:,} bots need at least {count:,} games, so that each has every seat, not {games:,}."
