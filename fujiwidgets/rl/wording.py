"""The environment's sentences."""

NOT_INSTALLED = (
    "fw.env needs PettingZoo, which could not be imported ({error}). "
    'To install it, run this in your clone of fujiwidgets: pip install --only-binary :all: ".[rl]"'
)
NOT_A_KIND_OF_GAME = "env takes a kind of game and its options, such as fw.Flush, not {given}."
NO_ENCODING = (
    "{title} has no environment, because its moves are not numbered in one fixed list of actions. "
    "Choose {others}."
)

NO_ACTION = "No action stands for {move} in this game."
ILLEGAL_ACTION = "Action {action} is not legal for {agent}. {reason} The action mask allows {legal}."
CANNOT_PICK = "It must pick one card at a time, for a move such as '{example}'."
AND_MORE = "{count} more"
EPISODE_IS_OVER = "The episode is over, and every agent has left. Call reset() to begin another."
ONLY_NONE = "The episode has ended for {agent}, so its only action is None, not {action}."

NO_RENDER_MODE = 'render() shows nothing without a mode. Give fw.env render_mode="ansi" or "human".'
PICKED = "Picked so far: {parts}"
