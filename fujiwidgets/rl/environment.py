"""`Environment`: any game that has an `Encoding`, behind PettingZoo's AEC interface."""

import warnings
from itertools import accumulate, chain
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from fujiwidgets.engine.chance import Chance, Stream, read_seed
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.house_rules import with_fresh_rules
from fujiwidgets.engine.speech import either
from fujiwidgets.games import spec_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import IllegalMove, InputError, quoted
from fujiwidgets.rl import wording
from fujiwidgets.rl.choice import Actions, Choice
from fujiwidgets.rl.rendering import as_text
from fujiwidgets.spec.encoding import Encoding

Observation = dict[str, NDArray[Any]]

_RENDER_MODES = ("ansi", "human")
_MOST_ACTIONS_NAMED = 8
# A seed of 53 bits survives a spreadsheet and JavaScript.
_SEED_BITS = 53


class Environment(AECEnv[str, Observation, Any]):
    """A game as a PettingZoo environment, made by `fw.env`. The agent `player_0` has seat 0, and so on."""

    _choice_so_far: Choice | None

    def __init__(self, first: AnyGame, encoding: Encoding[Any, Any], render_mode: str | None) -> None:
        self.render_mode = (
            None if render_mode is None else values.one_of(render_mode, "render mode", _RENDER_MODES)
        )
        self.metadata = {
            "name": f"{history_of(first).name}_v0",
            "render_modes": [*_RENDER_MODES],
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(first.players)]
        self._encoding, self._options = encoding, history_of(first).keywords
        self._action_of = {move: action for action, move in enumerate(encoding.actions)}

        features = encoding.features(first.view(0), ())
        sizes = [len(feature.numbers) for feature in features.values()]
        self.layout = {
            name: slice(end - size, end)
            for name, size, end in zip(features, sizes, accumulate(sizes), strict=True)
        }
        """Where each named part of an observation lies."""
        self._high = np.repeat([feature.high for feature in features.values()], sizes).astype(np.float32)
        # Each agent has spaces of its own, since a space holds the generator that samples from it.
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(len(encoding.actions)) for agent in self.possible_agents}

        self._next_seed, self._later_seeds = first.seed, Chance(first.seed, Stream.GAMES)
        self._begin(first)

    @property
    def game(self) -> AnyGame:
        """A copy of the game as it stands, secrets included. Moves made in it leave the episode alone."""
        return self._game.copy()

    def move_of(self, action: int) -> Any:
        """Return the move that an action stands for. A gift or a discard is of one card."""
        return self._encoding.actions[self._read_action(action)]

    def actions_of(self, move: object) -> Actions:
        """Return the actions that make a move or its text: one, or one for each card given or discarded."""
        actions = self._actions_of(self._encoding.read(move))
        if not actions:
            raise InputError(wording.NO_ACTION.format(move=quoted(move)))
        return actions

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[self._read_agent(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._read_agent(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the game that has this seed, or with none, the next game that follows from the last seed.

        `options` is ignored, as PettingZoo requires of keys that it makes up. A game's go to `fw.env`.
        """
        dealt = self._next_seed if seed is None else read_seed(seed)
        self._begin(type(self._game)(**with_fresh_rules(self._options), seed=dealt))
        if seed is not None:
            self._later_seeds = Chance(dealt, Stream.GAMES)
        self._next_seed = self._later_seeds.getrandbits(_SEED_BITS)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        """Return what an agent's seat may know, and its mask, which is all 0 unless it is to act."""
        agent = self._read_agent(agent)
        mask = np.zeros(len(self._encoding.actions), np.int8)
        if is_to_act := agent == self.agent_selection and not self._has_ended():
            mask[self._choice().legal_actions] = 1
        view = self._game.view(self.possible_agents.index(agent))
        features = self._encoding.features(view, self._picked() if is_to_act else ())
        numbers = np.fromiter(chain(*(feature.numbers for feature in features.values())), np.float32)
        return {"observation": np.minimum(numbers, self._high), "action_mask": mask}

    def step(self, action: Any) -> None:
        """Act for the selected agent. An illegal action raises and changes nothing."""
        if not self.agents:
            raise InputError(wording.EPISODE_IS_OVER)
        agent = self.agent_selection
        if self._has_ended():
            if action is not None:
                raise InputError(wording.ONLY_NONE.format(agent=agent, action=quoted(action)))
            self._was_dead_step(None)
            return
        action = self._read_action(action)
        choice, before = self._choice().after(action), self._encoding.scores(self._game)
        if not choice.remaining:
            raise self._refusal(action)
        if choice.move is None:
            self._choice_so_far = choice
        else:
            self._game.play(choice.move)
            self._await_move()
        scores = zip(self.agents, before, self._encoding.scores(self._game), strict=True)
        self.rewards = {name: float(now - then) for name, then, now in scores}
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Return the table as text in the mode "ansi", or print it in the mode "human"."""
        if self.render_mode is None:
            warnings.warn(wording.NO_RENDER_MODE, stacklevel=2)
            return None
        text = as_text(self._game, self._encoding, self.possible_agents, self._picked())
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Do nothing, since text needs no window. PettingZoo asks for this wherever there is a `render`."""

    def _new_observation_space(self) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (len(self._encoding.actions),), np.int8)
        return spaces.Dict({"observation": spaces.Box(0, self._high, dtype=np.float32), "action_mask": mask})

    def _begin(self, game: AnyGame) -> None:
        self._game, self.agents = game, [*self.possible_agents]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos = {agent: {} for agent in self.agents}
        self._await_move()

    def _await_move(self) -> None:
        game, history = self._game, history_of(self._game)
        is_endless = spec_of(game).lab.is_given_up(history)
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self.truncations = dict.fromkeys(self.agents, is_endless and not game.is_over)
        self.agent_selection = self.agents[game.to_move or 0]
        self._choice_so_far = None

    def _has_ended(self) -> bool:
        agent = self.agent_selection
        return not self.agents or self.terminations[agent] or self.truncations[agent]

    def _choice(self) -> Choice:
        # Made on first use, so that a user's `allows` that raises cannot leave a step half done.
        if self._choice_so_far is None:
            self._choice_so_far = Choice({self._actions_of(move): move for move in self._game.legal_moves()})
        return self._choice_so_far

    def _picked(self) -> list[Any]:
        return [*map(self.move_of, self._choice_so_far.picked)] if self._choice_so_far else []

    def _actions_of(self, move: object) -> Actions:
        """Return a move's actions in ascending order, or none if the deck lacks one of its cards."""
        try:
            return tuple(sorted(self._action_of[part] for part in self._encoding.parts(move)))
        except KeyError:
            return ()

    def _read_action(self, action: object) -> int:
        return values.whole(action, "An action", 0, len(self._encoding.actions) - 1)

    def _read_agent(self, agent: object) -> str:
        return values.one_of(agent, "agent", self.possible_agents)

    def _refusal(self, action: int) -> IllegalMove:
        """Return the error for an action that the mask rules out, with the game's own rule and reason."""
        choice, reason, rule = self._choice(), "", ""
        try:
            self.game.play(self.move_of(action))
        except IllegalMove as refusal:
            reason, rule = str(refusal), refusal.rule
        needed, example = next(iter(choice.remaining.items()))
        # The game would ask for all the cards at once, which no action can give.
        if len(choice.picked + needed) > 1:
            reason = wording.CANNOT_PICK.format(example=example)
        legal = [self._named(other) for other in choice.legal_actions]
        if more := legal[_MOST_ACTIONS_NAMED:]:
            legal[_MOST_ACTIONS_NAMED:] = [wording.AND_MORE.format(count=len(more))]
        facts = {"action": self._named(action), "agent": self.agent_selection, "legal": either(legal)}
        return IllegalMove(wording.ILLEGAL_ACTION.format(reason=reason, **facts), rule)

    def _named(self, action: int) -> str:
        return f"{action} ('{self.move_of(action)}')"
