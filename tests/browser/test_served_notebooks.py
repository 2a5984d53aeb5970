"""`fujiwidgets serve NOTEBOOK`, and the course's chapters."""

import re
import signal
import socket

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.paths import ROOT
from tests.relay import Relay
from tests.servers import PATIENT, fetch, is_running, serving, serving_with, wait_until, write_notebook

APOLOGY = "Something went wrong here."
# No visitor may ever be sent this word, which is in the source of every cell that fails or warns.
PRIVATE = "swordfish"
CELLS = (
    new_markdown_cell("# Café night\n\n![A dot](<a dot.png>) From \\$5 to \\$6."),
    new_markdown_cell("An exercise", metadata={"tags": ["notebook-only"]}),
    new_code_cell("raise NotImplementedError", metadata={"tags": ["notebook-only"]}),
    f"""import warnings, ipywidgets as w, fujiwidgets as fw, beside
warnings.warn("{PRIVATE}")
print(beside.WORD, open("marks.csv").read().count(","))""",
    """from IPython.display import HTML, Math
display(HTML("<p id=run></p><script>run.textContent = 'The script ran'</script>"))""",
    f"""early, late, button = w.Output(), w.Output(), w.Button(description="More")
with early:
    {{}}["{PRIVATE}"]

@button.on_click
@late.capture()
def more(_):
    display(fw.Tutorial("flush/winning"), Math("x^2"))
    warnings.warn("{PRIVATE} again")
    1 / 0  # {PRIVATE}

w.VBox([early, button, late])""",
)
WRITERS = (
    "import fujiwidgets as fw; fw.Tutorial('flush/winning', save='answers.json')",
    "fw.LessonEditor('mine.toml')",
)
NOTHING_SCROLLS_SIDEWAYS = """() =>
    [...document.querySelectorAll("html, main > *")].every(it => it.scrollWidth <= it.clientWidth)"""
# Voila's front end has a connection of its own, which a visitor can use as they like.
TRESPASS = """async () => {
    const { kernel } = jupyterapp.widgetManager;
    kernel.requestExecute({ code: "open('trespassed', 'w')" });
    const comm = kernel.createComm("jupyter.widget", "made-by-the-page");
    const [module, version] = ["@jupyter-widgets/controls", "2.0.0"];
    const state = { _model_module: module, _model_module_version: version, _model_name: "ButtonModel",
        _view_module: module, _view_module_version: version, _view_name: "ButtonView" };
    comm.open({ state }, { version: "2.1.0" });
    return Object.keys((await kernel.requestCommInfo({})).content.comms);
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my apps #é")
    Image.new("RGB", (7, 7)).save(folder / "a dot.png")
    (folder / "beside.py").write_text("WORD = 'Commas:'")
    (folder / "marks.csv").write_text(f"{PRIVATE},1,2")
    write_notebook(folder / "other.ipynb", "open('trespassed', 'w')")
    return folder


@pytest.fixture(scope="module")
def app(folder):
    with serving_with(
        PATIENT, write_notebook(folder / "100% café #1.IPYNB", *CELLS), "--visitors=3"
    ) as server:
        yield server


def blank_page(visit, **options):
    return visit("about:blank", settle=False, **options)


def kernel_of(page, server):
    (kernel,) = server.kernels(page.locator("main").get_attribute("data-kernel"))
    return kernel


@pytest.mark.usual
def test_the_dashboard_works_offline_under_a_prefix(visit):
    prefix = "--public-url=https://demo.example/apps/tune/"
    with serving(ROOT / "notebooks" / "dashboard.ipynb", prefix, "--visitors=1") as server:
        url, screen = f"{server.url}apps/tune/", blank_page(visit, dark=True)
        page, requests, failures = screen.page, [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("response", lambda response: response.ok or failures.append(response.url))
        page.goto(url)
        expect(page).to_have_title("Tune Fuji Flush")
        expect(page.locator("mjx-container[display]")).to_be_visible()
        expect(charts := page.locator(".widget-output img")).to_have_count(2)
        before, summary = charts.first.get_attribute("src"), page.get_by_text("A game takes").inner_text()

        set_slider(page, "Players", 3)
        expect(charts.first).not_to_have_attribute("src", before)
        expect(page.get_by_text("A game takes")).not_to_have_text(summary)
        page.get_by_role("tab", name="Play").click()
        table = screen.nth(1)
        table.says(re.compile("3 players", re.IGNORECASE))
        table.press(re.compile(r"^Play \d"))
        table.says("You play")
        # Only now that the kernel has caught up: a slider drops half-typed text when its range changes.
        page.get_by_role("tab", name="Watch").click()
        set_slider(page, "Event", 2)
        expect(screen.root.get_by_role("slider")).to_have_value("2")
        screen.root.get_by_role("slider").press("ArrowRight")
        expect(readout(page, "Event")).to_have_text("3")

        expect(table.root).to_have_attribute("data-theme", "dark")
        expect(page.get_by_text("Players", exact=True)).to_have_css("color", "rgb(237, 240, 246)")
        page.emulate_media(color_scheme="light")
        expect(page.get_by_text("Players", exact=True)).to_have_css("color", "rgb(28, 34, 51)")
        page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
        page.wait_for_function(NOTHING_SCROLLS_SIDEWAYS)
        assert [it for it in requests if not it.startswith((url, "blob:"))] == failures == []
        assert fetch(url)[0] == 503
        assert "raised" not in server.output()


def readout(page, label):
    return page.locator(".widget-slider", has_text=label).locator(".widget-readout")


def set_slider(page, label, value):
    readout(page, label).fill(str(value))
    readout(page, label).press("Enter")


def test_a_visitor_gets_every_output_and_no_source(visit, app, folder):
    screen, heard = blank_page(visit), []
    page = screen.page
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    heard.append(page.goto(app.url).text())
    for text in ("Commas: 2", "The script ran", "From $5 to $6.", APOLOGY):
        expect(page.get_by_text(text)).to_be_visible()
    assert page.get_by_alt_text("A dot").evaluate("image => image.naturalWidth") == 7
    assert "An exercise" not in page.content()

    page.get_by_role("button", name="More").click()
    screen.settled().press("Hint")
    screen.says("once your hand is empty")
    expect(page.locator("mjx-container")).to_have_count(1)
    expect(page.get_by_text(APOLOGY)).to_have_count(2)
    assert (len(heard) > 10, PRIVATE in repr(heard)) == (True, False)
    assert "Cell 6 raised KeyError" in app.output()
    assert "A widget's callback raised ZeroDivisionError at `1 / 0" in app.output()

    assert "made-by-the-page" not in page.evaluate(TRESPASS)
    private = ("other.ipynb", "marks.csv", "beside.py", "a%20dot.png", "100%25%20caf%C3%A9%20%231.IPYNB")
    routes = ("", "voila/files/", "voila/render/", "voila/static/", "api/contents/", "voila/api/contents/")
    paths = [
        *(route + name for route in routes for name in private),
        "voila/tree",
        "api/kernels",
        "flush.ipynb",
    ]
    assert {fetch(app.url + path)[0] for path in paths} == {404}
    assert fetch(app.url, Host="elsewhere.example")[0] == 403
    assert not (folder / "trespassed").exists()


def test_each_tab_has_a_kernel_for_as_long_as_it_is_open(visit, app):
    relay = Relay(app.port)
    first, second = (visit(url, settle=False).page for url in (app.url, f"http://127.0.0.1:{relay.port}/"))
    kernels = [kernel_of(page, app) for page in (first, second)]
    expect(second.get_by_role("button", name="More")).to_be_visible()
    first.close()
    wait_until(lambda: not is_running(kernels[0]), "the closed tab's kernel ends")

    second.wait_for_load_state("networkidle")
    relay.cut()
    expect(second.get_by_role("alert")).to_contain_text("Reconnecting")
    relay.whole = True
    expect(second.get_by_role("alert")).to_have_count(0)
    second.get_by_role("button", name="More").click()
    expect(second.get_by_role("button", name="Hint")).to_be_visible()

    kernels[1].kill()
    expect(second.get_by_text("This page has stopped")).to_be_visible()
    with second.expect_navigation():
        second.locator(".fw-connection").get_by_role("button", name="Reload").click()
    expect(second.get_by_role("button", name="More")).to_be_visible()
    relay.cut()
    relay.loop.call_soon_threadsafe(relay.server.close)


def test_an_edit_shows_at_once_and_a_fault_is_told_to_the_author_alone(tmp_path):
    path = write_notebook(tmp_path / "dash.ipynb", "'Before'", "open('words.txt').read()", "'After'")
    with serving(path) as server:
        assert "dash.ipynb: Cell 2 raised FileNotFoundError" in server.output()
        page = fetch(server.url)[1]
        assert [word for word in ("Before", APOLOGY, "words.txt", "After") if word in page] == [
            "Before",
            APOLOGY,
        ]
        (tmp_path / "words.txt").write_text("Found")
        assert "After" in fetch(server.url)[1]

        write_notebook(path, "'Edited'")
        page = fetch(server.url)[1]
        assert ("Edited" in page, "page.js" in page, "voila.js" in page) == (True, True, False)
        write_notebook(path, "import os; os._exit(1)")
        assert APOLOGY in fetch(server.url)[1]
        assert "dash.ipynb: Cell 1 ended its kernel." in server.output()
        path.write_text("{")
        status, page = fetch(server.url)
        assert (status, "Something went wrong" in page) == (500, True)
        assert "dash.ipynb: This is not a notebook's JSON" in server.output()

        write_notebook(path, "open('running', 'w')\nwhile True: pass")
        with socket.create_connection(("127.0.0.1", server.port)) as impatient:
            impatient.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nSec-Fetch-Mode: navigate\r\n\r\n")
            wait_until((tmp_path / "running").exists, "the endless cell runs")
            kernels = server.kernels()
        wait_until(lambda: not all(map(is_running, kernels)), "it is given up")
        kernels = server.kernels()
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(60), any(map(is_running, kernels))) == (0, False)
        assert "Traceback" not in server.output()


def test_on_this_machine_alone_answers_are_saved_and_the_editor_opens(visit, tmp_path):
    with serving(write_notebook(tmp_path / "mine.ipynb", *WRITERS), "--visitors=2") as server:
        screen = visit(server.url)
        expect(screen.page.get_by_role("button", name="Add a step")).to_be_visible()
        for label in ("Nobody", "Check", "Next"):
            screen.press(label)
        assert (tmp_path / "answers.json").exists()
        # This one's kernel was warm before there was an answer.
        visit(server.url).says("Step 2 of 6")


def test_on_a_public_server_no_widget_reads_or_writes_a_file(visit, tmp_path):
    # Reading this would fail the cell.
    (answers := tmp_path / "answers.json").write_text("The author's own")
    notebook = write_notebook(tmp_path / "mine.ipynb", *WRITERS)
    with serving(notebook, "--visitors=1", "--public-url=https://demo.example") as server:
        screen = visit(server.url)
        for label in ("Nobody", "Check", "Next"):
            screen.press(label)
        expect(screen.page.get_by_text(APOLOGY)).to_be_visible()
        assert answers.read_text() == "The author's own"
        assert "The lesson editor writes files" in server.output()


def test_a_link_to_a_heading_leaves_a_course_where_it_is(visit, tmp_path):
    cells = (
        new_markdown_cell("[Jump](#The-end)"),
        "import fujiwidgets as fw; fw.Course()",
        new_markdown_cell("## The end"),
    )
    with serving(write_notebook(tmp_path / "mine.ipynb", *cells), "--visitors=1") as server:
        screen = visit(server.url)
        screen.page.get_by_role("link", name="Jump").click()
        expect(screen.page.get_by_role("heading", name="The end")).to_be_in_viewport()
        screen.press("Start the first lesson", "link")
        screen.says("Step 1 of")


def test_the_courses_chapters_are_served_without_their_code(visit, server):
    page = visit(f"{server.url}flush.ipynb", settle=False).page
    expect(page.get_by_text("Step 1 of").first).to_be_visible()
    assert "import fujiwidgets" not in page.content()
    assert "voila.js" not in fetch(f"{server.url}index.ipynb")[1]
