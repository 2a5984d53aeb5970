import json

import pytest

from fujiwidgets.screens.lab import shelf
from fujiwidgets.screens.table.links import pack, unpack
from tests.paths import SAMPLES
from tests.screens.lab.designer import PUSH_ON, Designer, said


@pytest.fixture
def page():
    page = Designer("lab/flush")
    page.start("<b>Push</b> on", **PUSH_ON)
    page.aim_for("length less")
    return page


def names(page, game="flush"):
    return [it["name"] for it in page.send("go", address=f"lab/{game}")["designs"]]


def test_a_design_and_its_results_outlive_a_reload(page):
    page.run()
    before = page.view
    page.reload()
    page.finish()
    assert page.view == before
    assert page.send("shelf")["designs"][0]["result"] == "Aim met"


def test_a_progress_file_carries_designs_to_another_device(page):
    found, address = page.run(), page.view["address"]
    elsewhere = Designer(address)
    assert "not in this browser" in elsewhere.view["message"]
    elsewhere.open_progress(page.save_progress("Mika"))
    assert elsewhere.send("go", address=address)["findings"] == found


def test_looking_at_a_question_keeps_nothing_and_new_designs_do_not_pile_up():
    page = Designer("lab/flush?design=ties")
    assert names(page) == []
    for _ in range(2):
        page.send("new_design")
    page.add_recipe()
    page.send("copy_design", design=page.send("new_design")["key"])
    assert names(page) == ["Copy of My design 2", "My design 2", "My design"]


def test_the_shelf_has_a_limit(page, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_DESIGNS", 1)
    assert (page.send("new_design")["name"], page.notice[:19]) == ("<b>Push</b> on", "You have 1 designs ")
    assert len(page.send("add_rule")["rules"]) == 2


def test_an_edit_on_a_design_that_another_tab_has_changed_is_refused(page):
    other = page.another_tab()
    other.send("remove_rule", place=0)
    other.send("add_rule", rule="ties_flush")
    assert page.send("remove_rule", place=0)["rules"][0]["title"] == "Ties flush"
    assert "another tab" in page.notice
    assert page.send("remove_rule", place=0)["rules"] == []


def test_a_design_that_another_tab_deletes_is_not_lost_from_under_its_editor(page):
    page.another_tab().send("delete_design", design=page.view["key"])
    page.send("add_rule", rule="no_joining")
    assert len(page.reload()["rules"]) == 2


def test_a_link_gives_a_copy_that_is_kept_once_it_is_touched(page):
    link = page.view["link"]
    friend = Designer(f"{link}.")
    assert [friend.reload()[key] for key in ("name", "aim", "address")] == [
        page.view["name"],
        page.view["aim"],
        link,
    ]
    assert friend.run() == page.run()
    assert friend.view["address"].startswith("lab/flush?design=")
    assert friend.send("go", address=link)["findings"]["outcome"] == "met"
    friend.send("name_design", name="Mine now")
    friend.send("remove_rule", place=0)
    assert friend.send("go", address=link)["name"] == page.view["name"]
    assert names(friend) == ["Mine now"]
    assert page.send("go", address=link)["designCount"] == 1, "one's own link opens one's own design"
    assert page.view["findings"]["outcome"] == "met"


@pytest.mark.parametrize("start", ["quick", "ties"])
def test_work_from_one_starting_point_on_two_devices_is_two_designs(start):
    school, home = (Designer(f"lab/flush?design={start}") for _ in range(2))
    for page, name in ((school, "School"), (home, "Home")):
        page.send("name_design", name=name)
    home.open_progress(school.save_progress("Al"))
    assert sorted(names(home)) == ["Home", "School"]


def test_a_question_always_opens_as_it_is_asked_and_a_challenge_as_it_was_left():
    page = Designer("lab/flush?design=ties")
    assert page.send("remove_rule", place=0)["question"] == ""
    view = page.send("open_design", design="ties")
    assert (view["name"], len(view["rules"]), view["question"]) == (
        "Ties flush 2",
        1,
        "What if ties flushed?",
    )
    page.send("open_design", design="quick")
    rules = page.add_recipe()["rules"]
    assert said(page.open("lab/flush?design=quick")["rules"][0]["sentence"]) == said(rules[0]["sentence"])


def test_a_links_rival_is_the_senders_and_not_a_design_of_the_same_key(page):
    key, friend = page.view["key"], Designer()
    rival = page.start("The sender's", then="draw")["key"]
    friend.open_progress(page.save_progress("Al"))
    friend.send("go", address=f"lab/flush?design={rival}")
    friend.send("name_design", name="The friend's")
    page.send("go", address=f"lab/flush?design={key}")
    link = page.send("word_test", menu="against", value=rival)["link"]
    assert "The sender's" in said(friend.send("go", address=link)["rival"])


def test_a_link_can_be_pasted_into_any_games_lab_with_words_around_it(page):
    friend = Designer("lab/fuji")
    view = friend.send("paste_link", link=f"  Look: <https://a.example/#{page.view['link']}> good, no?")
    assert (view["game"], view["name"]) == ("flush", page.view["name"])


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (lambda link: link[:-30], "cut short"),
        (lambda link: "play/flush?game=abc", "not a design's link"),
        (lambda link: f"shared={pack('[1]')}", "not a design's link"),
        (lambda link: repacked(link, '"version":1', '"version":2'), "Upgrade fujiwidgets"),
        (lambda link: repacked(link, "discard", "explode"), "The shared design: 'then'"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(page, change, says):
    before = page.view
    assert (page.send("paste_link", link=change(before["link"])), says in page.notice) == (before, True)


def repacked(link, old, new):
    return f"shared={pack(unpack(link.partition('shared=')[2]).replace(old, new))}"


def test_a_link_may_hold_a_recipe_that_no_menu_offers(page):
    link = repacked(page.view["link"], '"push"', '"play","card":[2,3],"standing":["first","last"],"count":9')
    assert "plays a 2 or 3, that player discards nine cards" in said(
        page.send("paste_link", link=link)["rules"][0]["sentence"]
    )


def test_the_first_released_link_and_record_with_designs_open_whole():
    link = Designer((SAMPLES / "design-link-v1.txt").read_text(encoding="utf-8").strip())
    in_browser = Designer(storage=json.loads((SAMPLES / "storage-v3.json").read_text(encoding="utf-8")))
    from_file = Designer()
    from_file.open_progress((SAMPLES / "progress-v3.json").read_text(encoding="utf-8"))
    for page in (in_browser, from_file):
        (entry,) = page.send("go", address="lab/daifugo")["designs"]
        assert (entry["name"], entry["result"]) == ("Underdog", "Aim not met yet")
        assert page.send("open_design", design=entry["key"])["findings"]["games"] == 2000
    for page in (link, in_browser, from_file):
        assert [said(rule["sentence"]) for rule in page.view["rules"]][:1] == [
            "When a player with the most cards plays any card, that player discards two cards."
        ]
        assert (page.view["table"], said(page.view["aim"])) == (
            "5 players · 1 deal",
            "I want more comebacks without fewer real choices",
        )


def test_the_mechanics_lessons_lead_to_challenges_that_open():
    page = Designer("mechanics/catching-up")
    lesson = page.session.screen.page
    lesson.step = None
    links = page.send("refresh")["challenges"]
    assert len(links) > 1
    for link in links:
        assert (page.send("go", address=link["address"])["name"], bool(page.view["challenge"])) == (
            link["title"],
            True,
        )
