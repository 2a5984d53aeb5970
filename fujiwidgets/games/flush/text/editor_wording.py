"""What the lesson editor calls Fuji Flush's questions, goals and experiments."""

QUESTIONS = {
    "flushed": "Which cards are flushed?",
    "pushed": "Which cards are pushed through?",
    "draws": "Who draws a card?",
    "sheds": "Who gets rid of a card for good?",
    "winners": "Who wins?",
    "worth": "What is a card worth?",
    "hand": "How many cards does a player hold?",
}
GOALS = {
    "flush": "has a card flushed",
    "spare": "has no card flushed",
    "push": "has a card pushed through",
    "win": "wins",
    "win-out-of-turn": "wins as an ally's turn begins",
    "stop": "does not win",
}
SURVIVAL = "How often the first card of a game gets through"
CARD, PLAYERS = "The card", "Players"
SMALL_TABLE, BIG_TABLE = "3 players", "8 players"
