"""Random games beside a second, naive engine, and the referee beside the list of legal moves."""

import random
from contextlib import suppress
from itertools import product

import pytest

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.games.fuji.model.gear import CARDS, SKILLS
from tests.games.playing import random_moves
from tests.odds import brute

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def name(cell):
    return f"{'abcdef'[cell[1]]}{cell[0] + 1}"


def random_game(rng, **options):
    while True:
        signs = rng.choices(["L", "L!", "L+", ".", "R", "H"], [9, 2, 2, 3, 1, 2], k=22)
        signs.insert(rng.randrange(22), "S")
        cells = dict(zip(product(range(4), range(6)), ["V", *signs], strict=True))
        text = "\n".join(" ".join(cells[row, column] for column in range(6)) for row in range(4))
        with suppress(ValueError):
            return fw.Fuji(map=text, seed=rng.randrange(10**6), **options), cells


class Naive:
    def __init__(self, cells, players, level):
        self.cells, self.level, self.lava, self.result = cells, level, {(0, 0)}, None
        self.markers = {cell for cell, sign in cells.items() if "!" in sign}
        self.at = [next(cell for cell, sign in cells.items() if sign == "S")] * players
        self.stamina = [25] * players

    def routes(self, seat):
        for steps in (steps for count in range(4) for steps in product(STEPS, repeat=count)):
            route = [self.at[seat]]
            for down, across in steps:
                route.append((route[-1][0] + down, route[-1][1] + across))
            if all(self.cells.get(cell, ".")[0] in "LSH" and cell not in self.lava for cell in route):
                yield route

    def cost(self, route):
        return len(self.markers & {*route[1:]}), len(route)

    def erupt(self):
        beside = {(row + down, column + across) for row, column in self.lava for down, across in STEPS}
        self.lava |= {cell for cell in beside if self.cells.get(cell, ".") != "."}
        self.markers -= self.lava
        if self.lava & {*self.at}:
            self.result = "lost"

    def move(self, seat, route, lead):
        if lead > 0 and route is None:
            lead = 0
        elif lead > 0:
            self.at[seat] = route[-1]
            if all(self.cells[cell] == "H" for cell in self.at):
                self.result = "won"
            for marker in self.markers & {*route[1:]}:
                if not self.result:
                    self.markers.discard(marker)
                    self.erupt()
        if not self.result:
            self.stamina[seat] = max(0, self.stamina[seat] - brute.lost(lead, self.level))
            self.result = None if self.stamina[seat] else "lost"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whole_games_agree_with_a_naive_engine(players):
    rng, results = random.Random(players), set()
    for _ in range(60):
        level = rng.randint(1, 4)
        game, cells = random_game(rng, players=players, level=level, basic=True, talk=False)
        naive, cell_of = Naive(cells, players, level), {name(cell): cell for cell in cells}
        symbols = {tile.at: tile.symbol for tile in game.view(0).tiles}
        while not game.is_over:
            plans = {}
            for seat in range(players):
                held = {plans[other][-1] for other in plans if (seat - other) % players in (1, players - 1)}
                free = {route[-1] for route in naive.routes(seat)} - held or {naive.at[seat]}
                moves = {
                    "stay" if cell == naive.at[seat] else f"go {name(cell)}": cell for cell in sorted(free)
                }
                assert {str(move) for move in game.legal_moves() if not move.places[1:]} - {"ready"} == {
                    *moves
                }
                move = max(moves, key=lambda move: rng.random() + (cells[moves[move]] == "H"))
                plans[seat] = [cell_of[at] for at in game.play(move)[0].route]
                ways = [route for route in naive.routes(seat) if route[-1] == moves[move]]
                assert plans[seat] in ways
                assert naive.cost(plans[seat]) == min(map(naive.cost, ways))
                game.play("ready")
            for seat in range(players):
                bonus = symbols[name(plans[seat][-1])].endswith("↻")
                assert game.view(seat).rerolls == {1: 2, 2: 1, 3: 1, 4: 0}[len(plans[seat])] + bonus
                game.play("ready")
            dice, neutral = [game.view(seat).dice for seat in range(players)], game.view(0).neutral
            for seat in sorted(plans, key=lambda seat: naive.cost(plans[seat])[0] > 0):
                if naive.result:
                    break
                route, symbol = plans[seat], symbols[name(plans[seat][-1])]
                rivals = (dice[seat - 1], dice[(seat + 1) % players], neutral)
                lead = brute.score(symbol, dice[seat]) - max(brute.score(symbol, rival) for rival in rivals)
                if naive.lava & {*route}:
                    ways = (way for way in naive.routes(seat) if way[-1] == route[-1])
                    route = min(ways, key=naive.cost, default=None)
                naive.move(seat, route, lead)
            if not naive.result:
                naive.erupt()
            for _ in range(players):
                game.play("ready")
            view = game.view(0)
            assert (view.positions, [*view.stamina]) == (tuple(map(name, naive.at)), naive.stamina)
            assert {*view.lava} == {*map(name, naive.lava)}
            assert (game.is_over, bool(game.winners)) == (bool(naive.result), naive.result == "won")
        results.add(naive.result)
    assert results == {"won", "lost"}


def crowded_game(rng):
    """Every card is in play from the start, so that they meet each other."""
    players, cards = rng.randint(2, 4), rng.sample([*CARDS], len(CARDS))
    hands = [cards[seat::players] for seat in range(players)]
    skills = rng.sample([*SKILLS], players)
    return random_game(rng, cards=hands, skills=skills, stamina=rng.choices((25, 21, 17), k=players))[0]


def test_no_sequence_of_moves_deadlocks_and_the_referee_accepts_just_the_legal_ones():
    rng, seen = random.Random(1), {}
    for _ in range(14):
        game = crowded_game(rng)
        while not game.is_over:
            assert all(game.legal_moves(seat) for seat in game.view(None).waiting)
            seat = rng.randrange(game.players)
            moves = game.legal_moves(seat)
            seen |= {
                (move.verb, move.words): [*seen.get((move.verb, move.words), [])[-3:], move] for move in moves
            }
            for move in [rng.choice(alike) for alike in rng.sample([*seen.values()], min(4, len(seen)))]:
                trial = game.copy()
                try:
                    trial.play(str(move), seat)
                except fw.IllegalMove:
                    assert move not in moves
                else:
                    assert trial.moves[-1] in moves or trial.moves[-1].places[1:]
            if moves:
                verb = rng.choice(sorted({move.verb for move in moves}))
                game.play(str(rng.choice([move for move in moves if move.verb == verb])), seat)
    assert {words[-1] for verb, words in seen if verb == "use"} == {*CARDS} - {"pocketknife"}
    assert len({verb for verb, _ in seen}) == 13


def test_others_see_the_same_game_whatever_a_player_rolls_rerolls_or_turns():
    def watched(dice, *moves):
        game = fw.Fuji(
            dice=[dice, "any", "any"],
            skills=["none"] * 3,
            cards=[["tape", "shovel", "compass", "map"], [], []],
            destinations=["stay", "c3", "b4"],
        )
        for move in (*["ready"] * 3, moves[0], *["ready"] * 3, *moves[1:]):
            game.play(move)
        return game.view(2).to_dict(), game.view(None)._repr_svg_()

    assert watched(
        "B1 B1 Y1 Y1 P1 P1", "reroll 1", "use tape 3 4", "use shovel 1 2", "use map 1 Ben"
    ) == watched("Y6 Y6 Y6 P6 B3 B4", "reroll 2 3 6", "use tape", "use shovel 5 6", "use map 4 Ben")


def test_dice_and_cards_are_conserved():
    rng = random.Random(2)
    for seed in range(15):
        game = crowded_game(rng)
        for _ in random_moves(game, seed):
            team = history_of(game).states[-1].team
            held = [card.name for player in team for card in player.cards]
            assert len({*held, *history_of(game).states[-1].pile}) == len(held) + len(
                history_of(game).states[-1].pile
            )
            if game.view(None).phase != "move":
                assert sum(len(player.dice + player.aside) - len(player.kinds) for player in team) == 0
