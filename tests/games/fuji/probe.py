"""What the conformance suite needs to know about Fuji."""

from dataclasses import replace

from fujiwidgets.odds.faces import FACES, KIND

SETUPS = [
    {"players": 2, "level": 2, "map": "tea-fields"},
    {"players": 3, "skills": ["manager", "tinkerer", "gatherer"], "map": "switchbacks", "talk": False},
    {"players": 4, "level": 4, "map": "rope-bridge"},
    {"players": 3, "basic": True},
    {
        "players": 2,
        "rules": [{"when": "fail", "then": "reroll"}, {"when": "succeed", "then": "stamina", "count": -2}],
    },
    {
        "map": "V . L L! L\n. S L+ L H\n. L L! L H",
        "skills": ["buddy", "scout", "tinkerer"],
        "cards": [["map", "rope"], ["carabiner", "wireless"], ["fire lighter", "pocketknife", "machete"]],
        "talk": False,
    },
]
BAD_MOVES = [
    "",
    "go",
    "go z99",
    "reroll",
    "reroll 0",
    "reroll 1 1",
    "use kettle",
    "order Aki",
    "x" * 5000,
    5,
    None,
]


def pieces(state):
    """The tiles. Cards are discarded and dice are lost, so the tests of those rules count them."""
    return sorted(map(str, state.symbols.values()))


def cards(state):
    return state.team, state.pile, state.land


def with_other_secrets(state, seat, rng):
    def rolled(dice):
        return tuple(rng.choice(FACES[KIND[die]]) for die in dice)

    team, neutral, pile = state.team, state.neutral, [*state.pile]
    rng.shuffle(pile)
    if state.phase != "move":
        neutral = neutral[:3] + rolled(neutral[3:])
        team = tuple(
            player if other == seat or player.showing else player._replace(dice=rolled(player.dice))
            for other, player in enumerate(team)
        )
    settings = state.settings._replace(seed=rng.getrandbits(32))
    return state._replace(team=team, neutral=neutral, pile=tuple(pile), settings=settings)


def with_other_secret(event, seat):
    if event.kind in ("roll", "reroll", "turn") and event.seat != seat and not event.shown:
        return replace(event, dice=("Y6", "B1"))
    if event.kind == "lend" and seat not in (event.seat, event.to):
        return replace(event, dice=("Y6",))
    return event
