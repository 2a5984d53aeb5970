"""What the chapters say about each replay is what the engine finds."""

import pytest

import fujiwidgets as fw
from fujiwidgets.lessons.files.library import open_library
from tests.notebooks.chapters import cell_of

# The event that each replay opens at, and then any others that its story tells of.
EVENTS = {
    "flush/flushing": ["Dan's 7 flushes Ben's 6", "Dan's 7 flushes Chie's 2"],
    "flush/first-game": ["Chie has no cards left and wins"],
    "flush/pushing-through": ["the 14 is still there. It is pushed through", "flushes Ben's 5"],
    "flush/joining-forces": ["8 + 8 = 16", "flushes Aki's 15"],
    "flush/value-and-total": ["Dan plays a 9. It flushes nothing", "Emi's 3 (worth 12) flushes Dan's 9"],
    "flush/pushing-together": ["Dan's 7 is in the same group, so it is pushed through too"],
    "flush/winning": ["Dan has no cards left and wins", "flushes Ben's 6", "Aki's turn begins"],
    "flush/choosing-allies": ["Aki has no cards left and wins", "Your 5 joins"],
    "flush/table-size": ["4 × 4 = 16", "flushes Aki's 15"],
    "daifugo/ranks": ["Chie plays the 2♥", "Ben plays the A♠", "Aki plays the joker"],
    "daifugo/first-game": ["You go first"],
    "daifugo/following": ["You pass", "Aki leads three 4s"],
    "daifugo/runs-and-joker": ["Ben plays the run 4♠ 5♠ 6♠", "joker as 5♦"],
    "daifugo/passing": ["Ben plays the 2♠", "Ben passes", "Ben leads next"],
    "daifugo/going-out": ["so Chie leads", "Ben is out of cards"],
    "daifugo/planning-an-exit": ["You lead the 3♠", "You are out of cards, in first place"],
    "daifugo/rich-and-poor": ["Aki gives you 3♣ back", "your highest: the joker"],
    "daifugo/house-rules": [
        "Aki passes",
        "The 8 cuts",
        "Revolution!",
        "You are out of cards, in first place",
    ],
    "fuji/symbols": ["Aki scores 11 on pink, against Ben's 8"],
    "fuji/first-game": ["You all win"],
    "fuji/either-or": ["Aki scores 20 on blue or even", "on blue even, against Aki's 4"],
    "fuji/neighbours": ["Aki scores 9 on yellow", "Aki moves", "Chie scores 18 on yellow"],
    "fuji/distributions": ["4 on yellow even, against Ben's 0 and Chie's 0", "Aki moves"],
    "fuji/choosing-a-tile": ["Aki scores 8 on pink odd", "on any, against Aki's 20", "Ben loses 3"],
    "fuji/rerolls": ["You reroll", "You move"],
    "fuji/stamina": ["costs Aki 2 stamina", "costs Ben no stamina", "Chie loses 3"],
    "fuji/lava": ["The lava reaches Ben", "Ben scores 1 on blue", "Aki sets off the marker"],
    "fuji/teamwork": [
        "You turn up pink 1 and pink 1",
        "Chie scores 9",
        "You move",
        "Ben moves",
        "Chie moves",
    ],
    "fuji/the-escape": ["You all win", "Aki loses 3", "a lead of 1"],
    "mechanics/ties": ["Chie's 12 flushes Aki's 6", "flushes Ben's 6"],
    "mechanics/rules-to-feelings": ["Equal cards do not join", "the 16 is still there"],
    "mechanics/feedback-loops": ["You give Emi 3♦ and 4♠ back", "2♣ and 2♠"],
    "mechanics/luck-and-choice": ["on blue even, against Ben's 14 and Chie's 0. That fails", "Ben moves"],
    "mechanics/hidden-information": ["Ben plays an 8", "flushes your 14"],
    "mechanics/testing-a-rule": ["Chie has no cards left and wins"],
    "mechanics/tension": ["no cards left and wins"],
    "mechanics/catching-up": ["Ben gives Aki 1 card"],
}


@pytest.mark.parametrize("address", open_library(None).lessons)
def test_a_replay_opens_at_the_telling_event(address):
    replay, (opening, *others) = cell_of(address, "replay").shown, EVENTS[address]
    assert opening in replay.text
    again = [fw.Replay(replay.game, replay.seat, step).text for step in range(replay.last_step + 1) if others]
    assert [event for event in others if event not in " ".join(again)] == []


def names_in(address):
    return cell_of(address, "replay").names


def game_in(address):
    return cell_of(address, "replay").shown.game


def assert_says(address, *phrases, role="story"):
    prose = " ".join(cell_of(address, role).source.split())
    assert [phrase for phrase in phrases if phrase not in prose] == []


def chance(symbol, dice, rerolls=0):
    return f"{float(fw.odds.success(symbol, dice=dice, rerolls=rerolls)):.0%}"


def bots(game, games, **options):
    return fw.simulate(game, games=games, bots="simple", progress=False, **options)


def test_the_figures_about_fuji_flush():
    deck = dict(fw.Flush().view(0).deck)
    low = sum(copies for card, copies in deck.items() if card <= 5)
    assert_says("flush/joining-forces", f"{sum(deck.values())} cards in the deck, {low} are", role="idea")
    high = [str(card) for card in deck if card > 9]
    assert_says("flush/flushing", f"{min(deck)} to 9, {', '.join(high[:-1])} and {high[-1]}.", role="task")
    aki, ben, _ = game_in("flush/pushing-through").view(None).hand_sizes
    assert_says("flush/pushing-through", f"Ben holds {ben} cards, and Aki holds {aki}.")


def test_the_figures_about_dai_fugo():
    game = game_in("daifugo/first-game").copy()
    while game.moves:
        game.undo()
    assert_says("daifugo/first-game", f"your {len(game.view(0).hand)} cards")
    five = bots(fw.Daifugo, 1, players=5).game(0)
    first, second, *_ = sorted(five.scores, reverse=True)
    assert_says("daifugo/rich-and-poor", f"Dai Fugō scores {first} points and the Fugō {second}.")


def test_the_figures_about_fuji():
    assert_says("fuji/first-game", f"home in round {game_in('fuji/first-game').view(0).round}.")
    totals, nothing = fw.odds.total("any"), float(fw.odds.total("yellow even")[0])
    assert_says(
        "fuji/distributions", f"{max(totals, key=totals.get)} is the likeliest", f"{nothing:.0%} of rolls"
    )
    roll = names_in("fuji/choosing-a-tile")["dice"][0]
    assert_says(
        "fuji/choosing-a-tile", f"only {chance('any', roll)} of", f"them {chance('pink odd', roll)} of"
    )
    roll = names_in("fuji/rerolls")["dice"][0]
    assert_says("fuji/rerolls", f"would win {chance('blue', roll)}", f"plan wins {chance('blue', roll, 1)}")
    assert fw.odds.best_reroll("blue", roll) == game_in("fuji/rerolls").moves[0].dice


def test_the_figures_about_design():
    usual, alone = (
        bots(fw.Flush, 2000, rules=rules, measures=["comeback"]) for rules in ([], ["no_joining"])
    )
    lengths = [f"takes about {results.decisions.mean():.0f}" for results in (alone, usual)]
    assert_says("mechanics/rules-to-feelings", f"{lengths[0]} moves", f"usual one {lengths[1]}.")
    assert_says("mechanics/catching-up", f"the usual {usual.measures['comeback'].mean():.0%}", role="task")
    assert len({*game_in("mechanics/catching-up").view(None).hand_sizes[:2]}) == 1

    fair, rich = (
        bots(fw.Daifugo, 2000, previous=[0, 1, 2, 3, 4], exchange=sizes).wins[:, 0].mean()
        for sizes in ((0, 0), (2, 1))
    )
    assert_says("mechanics/feedback-loops", f"wins {fair:.0%} of the next", f"becomes {rich:.0%}")

    aki, ben, _ = names_in("mechanics/luck-and-choice")["dice"]
    assert_says("mechanics/luck-and-choice", f"{chance('blue even', aki)} chance, and fails")
    assert_says("mechanics/luck-and-choice", f"{chance('any', ben)} chance, and gets through")

    changes = names_in("mechanics/tension")["results"].measures["lead_changes"]
    assert_says("mechanics/tension", f"Of {len(changes):,} games", f"lead changes: {changes.max():.0f},")
    assert changes.mean() < 1


def test_the_figures_about_an_evening_of_play():
    address = "mechanics/testing-a-rule"
    evening, shares = names_in(address)["evening"], bots(fw.Flush, 10_000, seed=1).wins.mean(axis=0)
    aki, _, chie, _ = evening.wins.sum(axis=0)
    assert_says(address, f"{len(evening.wins)} games", f"Chie won {chie} times, and Aki only {aki}.")
    assert_says(address, f"between {int(100 * min(shares))}% and {int(100 * max(shares)) + 1}%")
    low, high = evening.intervals[0]
    assert_says(address, f"about {100 * (high - low):.0f} points wide", role="task")
