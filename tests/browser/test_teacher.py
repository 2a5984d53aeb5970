"""A teacher's jobs, all from the screen of `serve --teach`."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.screen import CHROMEBOOK, PHONE, Screen
from tests.classroom.pages import Class
from tests.learners import act
from tests.paths import SAMPLES
from tests.servers import serving, teachers_address

ON_A_PHONE = {"by": "touch", "size": PHONE, "dark": True}
NOTE_TYPES = """window.types = [];
const make = URL.createObjectURL;
URL.createObjectURL = blob => (types.push(blob.type), make(blob));"""
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "zoe.json"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def school(tmp_path):
    with serving("--teach", "--data", tmp_path) as server:
        yield server
        assert "Traceback" not in server.output()


@pytest.fixture
def teacher(visit, school):
    """The screen of a teacher who has just made their first class."""
    screen = visit(teachers_address(school), size=CHROMEBOOK, script=NOTE_TYPES)
    screen.is_sound()
    make_class(screen, "7B")
    return screen


def make_class(teacher, name):
    teacher.type("A new class", name)
    teacher.press("Make the class")
    teacher.url = teacher.root.locator(".fw-invite h2").text_content()


def join(visit, teacher, nickname):
    screen = visit(teacher.url, **ON_A_PHONE)
    screen.type("Your nickname", nickname)
    screen.press("Join")
    return screen


def open_projector(teacher):
    with teacher.page.expect_popup() as popup:
        teacher.press("Projector")
    return Screen(popup.value).settled()


def test_classes_are_made_switched_and_deleted_and_a_student_finds_only_their_own(visit, school, teacher):
    ana, code = join(visit, teacher, "Ana"), teacher.url.split("/")[-2]
    teacher.press("7B")
    make_class(teacher, "8C")
    bo = join(visit, teacher, "Bo")
    teacher.says("Bo")
    expect(teacher.root).not_to_contain_text("Ana")
    ana.page.goto(school.url)
    ana.settled().says("Back to class 7B")
    expect(ana.root).not_to_contain_text("8C")
    ana.is_sound()
    ana.type("Your class's code", code.upper())
    ana.find("Go").tap()
    ana.says(re.compile("Ana.*7B"))
    teacher.press("8C")
    teacher.press("Delete 8C")
    teacher.press("Delete for good")
    bo.says("This class has been deleted.")
    expect(bo.root).not_to_contain_text("Reconnecting")
    teacher.press("Open 7B")
    teacher.page.reload()
    teacher.says("Ana")


def test_thirty_students_are_in_view_and_whoever_needs_help_is_sent_practice(visit, tmp_path):
    room, lessons = Class(tmp_path), ("flush/flushing", "flush/pushing-through", "flush/joining-forces")
    pages = [room.join(f"Student {number}", lessons[2]) for number in range(30)]
    for address in lessons:
        room.teacher.send("assign", lesson=address, on=True)
    while "step" in pages[17].view:
        act(pages[17], "cards-stand-alone")
        pages[17].send("next")
    room.database.close()
    with serving("--class", "7B", "--data", tmp_path) as server:
        teacher = visit(teachers_address(server), size=CHROMEBOOK)
        signed_in = f"localStorage['fujiwidgets-student/{room.room.id}'] = '{pages[17].key}'"
        student = visit(server.url, script=signed_in, **ON_A_PHONE)
        rows = teacher.root.locator(".fw-grid tbody tr")
        expect(rows.first).to_contain_text("Student 17")
        expect(rows.nth(29).get_by_role("button").first).to_be_in_viewport(ratio=0.9)
        teacher.is_sound()
        for name, words in (
            ("Student 17, Joining forces, step 1: wrong", "As if each 5 stood alone."),
            ("Joining forces, step 1: the class's answers", "No answer yet from 29 students."),
            ("Student 17", "Get a code to sign in"),
        ):
            teacher.settled().press(name)
            teacher.says(words)
            teacher.is_sound()
            teacher.page.keyboard.press("Escape")
            expect(teacher.root.get_by_role("dialog")).to_have_count(0)
        teacher.settled().press("Give them practice")
        teacher.press("Send to 1 student")
        student.press("Start")
        expect(student.root.locator(".fw-felt")).to_be_visible()
        student.is_sound()


def test_a_plan_is_copied_changed_and_run_with_the_projector_beside_it(visit, teacher):
    ana, projector = join(visit, teacher, "Ana"), open_projector(teacher)
    projector.says("Ana")
    teacher.press("Hide names")
    expect(projector.root).not_to_contain_text("Ana")
    for button in ("Prepare", "Plans", "Copy and change"):
        teacher.press(button)
    teacher.type("Words for the projector", "Good <b>morning</b>")
    teacher.is_sound()
    for button in ("Save the plan", "Run", "Show the QR code"):
        teacher.press(button)
    projector.says("Good <b>morning</b>")
    for button in ("Next", "Send them there"):
        teacher.press(button)
    ana.says("Flushing")
    teacher.press("Next")
    teacher.says("Listen for")
    teacher.is_sound()
    teacher.press("Put it on every screen")
    ana.says("Which cards go down the drain?")
    for button in ("Chie's 3", "Check"):
        ana.press(button)
    projector.says("1 of 1 answered")
    expect(projector.root).not_to_contain_text("Listen for")
    for button in ("Show the answers", "Play it out"):
        projector.press(button)
    ana.says("Exactly right.")
    projector.skip_ahead()
    projector.is_sound()


def test_a_question_is_typed_on_the_spot_and_a_design_is_submitted_and_dealt(visit, teacher):
    ana = join(visit, teacher, "Ana")
    for button in ("Start teaching", "Ask your own question"):
        teacher.press(button)
    teacher.type("Your question", "Is a 2 any use?")
    for number, text in enumerate(("Never", "With allies"), start=1):
        teacher.find(f"Choice {number}", "textbox").fill(text)
    teacher.find("What to tell them (optional)", "textbox").fill("Think of joining.")
    teacher.find("Choice 2 is right", "radio").click()
    teacher.is_sound()
    teacher.press("Ask the room")
    ana.root.get_by_text("Never").tap()
    ana.press("Check")
    for button in ("Show the answers", "Show the right answer"):
        teacher.press(button)
    ana.says("Think of joining.")
    teacher.press("End the question")
    ana.says("Fuji Flush")
    ana.page.goto(f"{teacher.url}#lab/flush")
    for button in ("Start a new design", "A rule of your own"):
        ana.press(button)
    ana.says("Show me an example")
    ana.press("Submit to your teacher")
    teacher.press("Tables")
    teacher.press("Deal these designs")
    ana.says("Table 1")
    teacher.is_sound()


def test_a_lesson_is_copied_changed_saved_and_assigned(visit, teacher, tmp_path):
    ana = join(visit, teacher, "Ana")
    teacher.press("Prepare")
    teacher.root.locator("summary").first.click()
    teacher.press("Copy and change")
    teacher.find("Title", "textbox").fill("Zoë's flushing")
    teacher.press("Save")
    teacher.says("Saved as")
    teacher.is_sound()
    teacher.press("Back")
    teacher.find("Assign Zoë's flushing", "checkbox").click()
    ana.press("Continue: Zoë's flushing", "link")
    assert len([*(tmp_path / "lessons").glob("*.toml")]) == 1


def test_homework_goes_out_on_paper_and_by_a_link_and_is_dropped_in(teacher):
    def download(button):
        with teacher.page.expect_download() as started:
            teacher.press(button)
        return started.value.path()

    teacher.press("Prepare")
    teacher.find("Assign Winning", "checkbox").click()
    teacher.settled().press("Homework")
    teacher.press("Make a worksheet")
    expect(teacher.page.frame_locator(".fw-paper").locator(".fw-felt > *")).to_have_count(6)
    download("Save as a file")
    teacher.page.keyboard.press("Escape")
    assert "index.html" in zipfile.ZipFile(download("Download the site")).namelist()
    teacher.type("The address of your school's site", "school.example/games")
    teacher.press("Keep it")
    expect(teacher.find("The homework link", "textbox")).to_have_value(
        "https://school.example/games/#homework?lessons=flush/winning"
    )
    teacher.page.evaluate(DROP, (SAMPLES / "progress-v1.json").read_text(encoding="utf-8"))
    teacher.press("Add this file")
    teacher.says("Added the work of 1 student: Zoë.")
    teacher.is_sound()
    for button in ("Reports", "Data"):
        teacher.press(button)
    download("Download the answers (CSV)")
    types = [type.partition(";")[0] for type in teacher.page.evaluate("types")]
    assert types == ["text/html", "application/zip", "text/csv"]


def test_a_homework_link_opens_its_lessons(visit, server):
    student = visit(f"{server.url}#homework?lessons=flush/winning,fuji/lava", **ON_A_PHONE)
    student.is_sound()
    student.press(re.compile("^Winning"), "link")
    student.says("Step 1 of 6")
