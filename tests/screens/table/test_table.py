import base64
import json

import pytest

import fujiwidgets as fw
from fujiwidgets.screens.screen import Action
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen
from tests.screens.visitor import Visitor

TABLE = "play/flush?players=4&seed=7"


def play(visitor):
    return visitor.send("move", move=visitor.view["board"]["moves"][0])


def hands_sent(view):
    return {tuple(frame["scene"]["hand"]) for frame in view["board"]["frames"]}


def upload(visitor, data):
    return visitor.send("open", name="game.json", data=base64.b64encode(data).decode())


def test_a_game_runs_to_its_end_and_replays_from_the_deal():
    visitor = Visitor(TABLE)
    while visitor.view["status"] != "over":
        play(visitor)
    assert "win" in visitor.view["result"]
    view = visitor.send("replay")
    assert [frame["text"] for frame in view["board"]["frames"][1:]] == [line["text"] for line in view["log"]]


def test_undo_takes_back_your_move_and_the_answers_to_it():
    visitor = Visitor(TABLE)
    before = visitor.view["log"]
    after = play(visitor)["log"]
    view = visitor.send("undo")
    assert (view["log"], view["canUndo"]) == (before, False)
    assert play(visitor)["log"] == after


def test_a_hint_has_a_legal_move_and_a_reason():
    view = Visitor(TABLE).send("hint")
    assert view["board"]["suggested"] in view["board"]["moves"]
    assert [bool(option["reason"]) for option in view["remark"]["options"]] == [True] * 3
    assert view["remark"]["aim"] == "Your chance to win"


@pytest.mark.usefixtures("hasty")
def test_a_finished_game_is_reviewed_and_tried_again_without_being_lost():
    visitor = Visitor(TABLE)
    visitor.send("review", seat=0)
    assert "once the game is over" in visitor.notice
    while visitor.view["status"] != "over":
        play(visitor)
    log = visitor.view["log"]
    visitor.send("review", seat=1)
    assert "a person's seat" in visitor.notice
    visitor.send("review", seat=0)
    visitor.send("redo")
    assert "no decision to look at" in visitor.notice
    while "headline" not in visitor.view:
        visitor.send("weigh")
    found = visitor.view["found"]
    assert (found["at"], found["mistake"]) == (found["best"], False)
    assert len({found["best"], *found["moments"]}) == 1 + len(found["moments"]) >= 3
    hand = visitor.send("moment", at=0)["found"]["board"]["frames"][-1]["scene"]["hand"]
    again = visitor.send("redo")
    assert (again["status"], again["board"]["frames"][-1]["scene"]["hand"]) == ("playing", hand)
    play(visitor)
    assert visitor.send("back")["found"]["at"] == 0
    assert visitor.send("close")["log"] == log == visitor.reload()["log"]


def test_an_illegal_move_is_explained():
    view = Visitor(TABLE).send("move", move="pass")
    assert (view["remark"]["rule"], view["canUndo"]) == ("flush.play", False)


def test_a_reload_resumes_even_after_another_game():
    visitor = Visitor("play/flush?players=5")
    log, address = play(visitor)["log"], visitor.view["address"]
    assert "seed=" in address
    assert visitor.reload()["log"] == log
    visitor.send("go", address=TABLE)
    assert visitor.open(address)["log"] == log
    assert visitor.open("play/flush")["canReturn"]
    assert visitor.send("return")["address"] == address


def test_the_set_up_deals_afresh_at_an_address_that_repeats_it():
    visitor = Visitor("play/flush")
    choices = {"players": "3", "seed": "9", "deck": "boxed", "bots": "random", "humans": [1]}
    dealt = visitor.send("deal", choices=choices)
    assert dealt["address"] == "play/flush?players=3&seed=9&deck=boxed&humans=1&bots=random"
    assert Visitor(dealt["address"]).view["board"]["frames"] == dealt["board"]["frames"]
    play(visitor)
    visitor.send("setup")
    assert visitor.send("deal", choices=choices)["screen"] == "conflict"
    assert visitor.send("choose", own=False)["log"] == dealt["log"]


def test_pass_and_play_sends_no_hand_until_its_player_asks():
    visitor = Visitor(f"{TABLE}&humans=0,1,2,3")
    game = fw.Flush(players=4, seed=7)
    for _ in range(6):
        assert (visitor.view["status"], hands_sent(visitor.view)) == ("handover", {()})
        assert not any("new card:" in line["text"] for line in visitor.view["log"])
        visitor.send("move", move=str(game.legal_moves()[0]))
        assert visitor.notice == "It is not your turn."
        view = visitor.send("reveal")
        assert tuple(view["board"]["frames"][-1]["scene"]["hand"]) == game.view(game.to_move).hand
        play(visitor)
        game.play(game.legal_moves()[0])
    visitor.send("reveal")
    assert hands_sent(visitor.send("undo")) == {()}
    visitor.send("reveal")
    assert hands_sent(visitor.reload()) == {()}


def test_a_saved_game_opens_elsewhere_with_its_seating_and_in_python():
    visitor = Visitor(f"{TABLE}&humans=0,2")
    visitor.send("reveal")
    log = play(visitor)["log"]
    visitor.send("save")
    text = visitor.reply["download"]["text"]
    other = Visitor("play/flush")
    assert upload(other, text.encode("utf-16"))["log"] == log
    assert (other.reload()["log"], other.view["status"]) == (log, "handover")
    assert [str(move) for move in fw.load(text).moves] == json.loads(text)["moves"]


def test_a_broken_file_is_named_and_the_game_goes_on():
    visitor = Visitor(TABLE)
    log = play(visitor)["log"]
    record = json.loads(fw.Flush(seed=1).to_json()) | {"moves": ["99"]}
    assert upload(visitor, json.dumps(record).encode())["log"] == log
    assert visitor.notice.startswith("game.json: move 1 ('99')")


def test_a_page_cannot_name_a_file_to_read(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(fw.Flush(seed=1).to_json())
    visitor = Visitor("play/flush")
    assert upload(visitor, str(path).encode())["screen"] == "setup"
    assert "not valid JSON" in visitor.notice


def test_house_rules_and_an_open_ended_match_survive_in_the_address():
    visitor = Visitor("play/daifugo")
    choices = {"players": "3", "seed": "2", "deals": "open", "rules": "revolution,eight_cut"}
    address = visitor.send("deal", choices=choices)["address"]
    assert address == "play/daifugo?players=3&seed=2&deals=open&rules=revolution,eight_cut"
    play(visitor)
    board = visitor.reload()["board"]
    assert (
        board["frames"][-1]["scene"]["deals"],
        [rule["title"] for rule in board["rules"]["house"]],
        visitor.view["canUndo"],
    ) == (
        None,
        ["Revolution", "The 8-cut"],
        True,
    )


def test_bots_alone_in_an_open_ended_match_stop_to_be_told_to_go_on():
    view = Visitor("play/daifugo?deals=open&humans=&bots=random").view
    assert view["status"] == "bots"


def test_picked_cards_are_named_without_disturbing_the_screen():
    visitor = Visitor("play/daifugo?seed=1")

    def describe(text):
        return visitor.session.receive({"do": "describe", "game": "daifugo", "text": text})["description"]

    assert describe("9H JK")["label"] == "pair of 9s · joker is 9"
    assert describe("9H 3S")["label"] == "not a play yet"
    assert [choice["move"] for choice in describe("5H 6H JK")["choices"]] == ["JK=4H 5H 6H", "5H 6H JK=7H"]
    assert play(visitor)["canUndo"]


def test_a_saved_game_of_another_kind_is_named():
    visitor = Visitor("play/flush")
    upload(visitor, fw.Daifugo().to_json().encode())
    assert "a saved game of Dai Fugō" in visitor.notice


def test_bots_keep_their_last_word_so_that_they_can_answer_a_person():
    page = Visitor("play/fuji?players=3&seed=7&basic=true")
    assert not any(line["kind"] == "ready" for line in page.view["log"])
    move = next(move for move in page.view["board"]["moves"] if move.startswith("go"))
    page.send("move", move=move)
    said = [
        line["text"] for line in page.view["log"] if line["kind"] == "signal" and move[3:] in line["text"]
    ]
    assert [text.split()[0] for text in sorted(said)] == ["Ben", "Chie"]
    assert page.send("move", move="ready")["board"]["frames"][-1]["scene"]["phase"] == "reroll"


def test_a_person_keeps_the_device_until_they_confirm_and_sees_no_other_dice():
    page = Visitor("play/fuji?players=3&seed=7&basic=true&humans=0,1")
    assert page.view["board"]["frames"][-1]["scene"]["own"] is None
    page.send("reveal")
    view = page.send("move", move=page.view["board"]["moves"][1])
    assert view["status"] == "playing"
    assert [bool(member["dice"]) for member in view["board"]["frames"][-1]["scene"]["team"]] == [
        True,
        False,
        False,
    ]
    assert page.send("move", move="ready")["status"] == "handover"


def test_a_users_subclass_sees_every_move_and_every_undo_at_the_table():
    class Logged(fw.Flush):
        def play(self, move, seat=None):
            self._history.append(move)
            return super().play(move, seat)

        def undo(self):
            self._history.pop()
            super().undo()

    game = Logged(hands=[[5, 9, 2], [3, 2, 4], [4, 3, 2]])
    game._history = []
    table = TableScreen(game, read_seating(game))
    for action in ("undo", "restart"):
        table.handle(Action("move", {"move": "9"}))
        played = len(game._history)
        table.handle(Action(action, {}))
        assert (game.moves, played - len(game._history)) == ((), 3)
