import base64
import zlib

import pytest

from fujiwidgets.games import specs
from tests.screens.course.test_course import SAMPLES
from tests.screens.visitor import Visitor


def scene(view, frame=-1):
    return view["board"]["frames"][frame]["scene"]


def share(visitor, back=0):
    return visitor.send("share", back=back)["remark"]["links"]


@pytest.mark.parametrize("game", specs())
def test_a_link_opens_the_position_or_replays_the_game_in_another_browser(game):
    sender = Visitor(f"play/{game}?players=3&seed=5")
    for _ in range(3):
        before = sender.view
        now = sender.send("move", move=before["board"]["moves"][-1])
    links = share(sender)
    position, whole = Visitor(links["position"]), Visitor(f"{links['game']}.").view
    assert (scene(position.view), position.view["board"]["moves"]) == (scene(now), now["board"]["moves"])
    assert (whole["board"]["start"], whole["board"]["frames"][0]["kind"], scene(whole)) == (
        0,
        "start",
        scene(now),
    )
    back = sum(frame["opens"] for frame in now["board"]["frames"][1:])
    assert scene(Visitor(share(sender, back)["position"]).view) == scene(before)

    played = position.send("move", move=now["board"]["moves"][-1])
    assert scene(position.reload()) == scene(played)


def test_a_lessons_position_can_be_shared():
    sender = Visitor("fuji/lava/table")
    assert scene(Visitor(share(sender)["position"]).view) == scene(sender.view)


def test_the_first_version_of_a_link_opens():
    view = Visitor((SAMPLES / "link-v1.txt").read_text().strip()).view
    assert (view["seed"], len(view["log"]), view["log"][0]["text"]) == ("7", 10, "Chie plays an 11.")


def test_a_cut_or_swollen_link_is_refused():
    link = share(Visitor("play/flush?seed=1"))["position"]
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 5_000_000)).decode()
    for address in (link[:-9], link[:30] + link[31:], "play/flush?game=é", f"play/flush?game={bomb}"):
        assert "cut short or changed" in Visitor(address).view["message"]


def test_an_embedded_lesson_stands_alone_and_keeps_its_place():
    visitor = Visitor("embed/flush/winning")
    visitor.send("answer", answer=[])
    visitor.send("next")
    view = visitor.reload()
    assert (view["address"], view["at"], view["inCourse"]) == ("embed/flush/winning", 1, False)
