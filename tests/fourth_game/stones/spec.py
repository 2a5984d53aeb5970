"""All that the course, the table, the coach and the lab need to know."""

from collections.abc import Sequence

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.events import kinds_in
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.bots import random_bot
from fujiwidgets.spec.coaching import SMALLEST_GAP, Coach, Estimate
from fujiwidgets.spec.game_spec import GameSpec, RuleText
from fujiwidgets.spec.lab import LabQuestion, LabSpec
from fujiwidgets.spec.teaching import (
    AnswerForm,
    Drill,
    Goal,
    Misconception,
    Question,
    TeachingSpec,
    everyone,
    name_players,
)

from . import game
from .game import MOST_TAKEN, PLAYER_COUNTS, Stones, StonesView


class LastStoneLoses(Rule):
    def winner(self, usual: Seat, last_taker: Seat, players: int) -> Seat:
        return (last_taker + 1) % players


def weigh(view: StonesView, moves: Sequence[int], rng: Chance, keep: int | None) -> list[Estimate[int]]:
    """Between two players, whoever leaves a multiple of four wins."""
    found = (
        Estimate(move, float((view.heap - move) % (MOST_TAKEN + 1) == 0), SMALLEST_GAP) for move in moves
    )
    return sorted(found, key=lambda estimate: -estimate.chance)


def draft_puzzle(chance: Chance) -> Json:
    position = {"players": 2, "heap": 5 + chance.below(7)}
    return {"say": "Win.", "position": position, "turns": 3, "bot": "best", "goal": {"win": "you"}}


SPEC: GameSpec[int, StonesView] = GameSpec(
    name="stones",
    title="Stones",
    game=Stones,
    player_counts=PLAYER_COUNTS,
    rules={
        "stones.take": RuleText("Taking", "Take one, two or three stones."),
        "stones.win": RuleText("Winning", "Whoever takes the last stone wins."),
    },
    events=kinds_in(game),
    scene=lambda view: {"heap": view.heap},
    blurb="Take the last stone.",
    order=4,
    options=("players", "seed", "heap"),
    settings=(),
    bots={
        "simple": lambda view, moves, rng: moves[-1],
        "strong": lambda view, moves, rng: weigh(view, moves, rng, None)[0].move,
        "random": random_bot,
    },
    coach=Coach(
        weigh=weigh,
        name=lambda view, move: f"Take {move}.",
        explain=lambda view, move: f"That leaves {view.heap - move}.",
        aim=lambda view: "win",
        assumes="It assumes one perfect opponent.",
        lesson=lambda view, made, better: "stones/last-stone",
        settles=lambda event, seat: event.seat == seat if event.kind == "win" else None,
    ),
    teaching=TeachingSpec(
        questions={
            "winners": Question(
                form=AnswerForm.PLAYERS,
                rule="stones.win",
                answer=lambda posed, outcome: outcome.after.winners,
                choices=everyone,
                prompt=lambda posed: "Who has won?",
                name=name_players,
                explain=lambda posed, outcome: outcome.events[-1].tell(posed.you),
                look=lambda posed: ("Count what is left.", ()),
            )
        },
        goals={
            "win": Goal(
                "stones.win", lambda outcome, seat: None if seat in outcome.after.winners else "No win."
            )
        },
        misconceptions={
            "last-stone-loses": Misconception(
                LastStoneLoses(),
                "stones.win",
                lambda view: "the last stone lost",
                "The last stone wins.",
                ("winners",),
            )
        },
        drill=lambda chance, aim: Drill(
            {"players": 2, "heap": (heap := 1 + chance.below(3))}, (), str(heap), 0
        ),
        introduce=lambda posed: "You take all the stones.",
        puzzles={"win": draft_puzzle},
        look=lambda view: ("Count what is left.", ()),
        instruct="Take {}.".format,
        announce="will take {}".format,
        show_hand=lambda view: "",
    ),
    lab=LabSpec(
        questions=(
            LabQuestion("What if the heap were larger?", ("13 stones", "21 stones"), "take", {"heap": 21}),
        ),
        notable_events=("take",),
    ),
)
