"""Rules that a student might write, and random designs."""

import fujiwidgets as fw
from fujiwidgets.games import specs


class Mirrored(fw.Rule):
    """The 3 is highest and the 2 lowest."""

    def strength(self, usual, play):
        return usual if play.rank == 13 else 12 - usual


class LowIsHigh(fw.Rule):
    """A card is worth 22 less its number, times the size of its group."""

    def worth(self, usual, table, seat):
        return (22 - table[seat]) * table.count(table[seat]) if table[seat] else 0


class GiantKiller(fw.Rule):
    """A 2 flushes a 20."""

    def flushed(self, usual, table, seat):
        return [*usual, *(other for other, card in enumerate(table) if (table[seat], card) == (2, 20))]


class LuckySeven(fw.Rule):
    """A 7 cannot be flushed."""

    def flushed(self, usual, table, seat):
        return [other for other in usual if table[other] != 7]


class LowDice(fw.Rule):
    """A die that counts adds 7 less its value."""

    def worth(self, usual, die, symbol):
        return 7 - usual if usual else 0


class Fussy(fw.Rule):
    """Some moves are forbidden."""

    def allows(self, usual, move, view):
        return move == "ready" or sum(str(move).encode()) % 3 > 0


class Whimsical(fw.Rule):
    """Now and then, something happens."""

    def __init__(self, effects):
        self.effects = effects

    def after(self, event, act):
        act.memory.setdefault("heard", []).append(event.kind)
        del act.memory["heard"][:-3]
        if event.seat is not None and act.rng.random() < 0.04:
            getattr(act, act.rng.choice(self.effects))()


def random_recipe(name, rng):
    words = specs()[name].recipe
    recipe = {"when": rng.choice([*words.triggers]), "then": rng.choice(words.effects)}
    for key, condition in words.conditions.items():
        if rng.random() < 0.4:
            recipe[key] = rng.sample([*condition.choices], rng.randint(1, 3))
    if rng.random() < 0.25:
        recipe["standing"] = rng.choice(["first", "last"])
    if rng.random() < 0.25:
        recipe["once"] = True
    if recipe["then"] not in ("reverse", "cut", "revolution"):
        more = [-2, -6] if recipe["then"] == "stamina" else ["each"] * (name != "fuji")
        recipe["count"] = rng.choice([1, 1, 2, 3, 5, *more])
    if recipe["then"] not in ("reverse", "cut", "revolution", "erupt") and rng.random() < 0.6:
        recipe["who"] = rng.choice(
            ["next", "others", "first", "last", *["player"] * (recipe["then"] != "give")]
        )
    return recipe


def random_design(name, rng):
    """A game's options, with a few recipes and perhaps some built-in rules and some in Python."""
    spec = specs()[name]
    players = rng.choice(spec.player_counts)
    built_in = next(setting.choices for setting in spec.settings if setting.name == "rules")
    rules = [it.value for it in built_in if rng.random() < 0.3 and (it.value != "one_for_two" or players > 4)]
    rules += [random_recipe(name, rng) for _ in range(rng.randint(1, 4))]
    own = [
        Fussy,
        Whimsical(spec.recipe.effects),
        {"flush": LowIsHigh, "daifugo": Mirrored, "fuji": LowDice}[name],
    ]
    more = {
        "flush": {"hand": rng.randint(1, 5), "deck": rng.choice(["gapped", {2: 15, 3: 15, 7: 10}])},
        "daifugo": {"deals": rng.randint(1, 2)},
        "fuji": {"basic": rng.random() < 0.3, "talk": False},
    }
    rules += [rule for rule in own if rng.random() < 0.2]
    return {"players": players, "seed": rng.getrandbits(32), "rules": rules, **more[name]}
