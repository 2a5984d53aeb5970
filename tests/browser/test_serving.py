import shutil
import signal
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from tests.paths import ROOT
from tests.relay import Relay
from tests.servers import PATIENT, is_running, running, serving, serving_with, wait_until, write_notebook


def kernel_of(screen, server):
    (kernel,) = server.kernels(screen.page.locator("main").get_attribute("data-kernel"))
    return kernel


@pytest.fixture
def patient():
    with serving_with(PATIENT, "--visitors=1") as server:
        yield server


@pytest.fixture
def relay(patient):
    relay = Relay(patient.port)
    yield relay
    relay.cut()
    relay.loop.call_soon_threadsafe(relay.server.close)


def test_reloading_or_closing_a_tab_ends_its_kernel(visit, server):
    screen = visit(server.url)
    first = kernel_of(screen, server)
    screen.page.reload()
    second = kernel_of(screen.settled(), server)
    wait_until(lambda: not is_running(first), "the first kernel ends")
    assert is_running(second)
    screen.page.close()
    wait_until(lambda: not is_running(second), "the second kernel ends")


def test_a_dead_kernel_is_reported_and_a_reload_goes_on(visit, server):
    screen = visit(f"{server.url}#flush/winning")
    for label in ("Nobody", "Check", "Next"):
        screen.press(label)
    kernel_of(screen, server).kill()
    screen.says("The game engine has stopped.")
    screen.page.route(server.url, lambda route: route.fulfill(status=502, body="Bad Gateway"))
    screen.find("Reload").click()
    screen.says("This page will reload by itself")
    with screen.page.expect_navigation():
        screen.page.unroute(server.url)
    screen.says("Step 2 of 6")


def test_a_cut_connection_is_reported_and_mends_unless_its_kernel_has_gone(visit, patient, relay):
    screen = visit(f"http://127.0.0.1:{relay.port}/#flush/winning")
    kernel = kernel_of(screen, patient)
    screen.press("Nobody")
    relay.cut()
    screen.says("Reconnecting")
    screen.find("Hint").click()
    screen.find("Hint").click()
    relay.whole = True
    expect(screen.root.get_by_role("alert")).to_have_count(0)
    expect(screen.settled().find("Another hint")).to_be_visible()

    relay.cut()
    kernel.kill()
    relay.whole = True
    screen.says("The game engine has stopped.")


def test_a_foreign_host_and_the_notebooks_folder_are_refused(server):
    requests = {
        "403": urllib.request.Request(server.url, headers={"Host": "course.example"}),
        "404": urllib.request.Request(f"{server.url}voila/files/flush/winning.toml"),
    }
    for status, request in requests.items():
        with pytest.raises(urllib.error.HTTPError, match=status):
            urllib.request.urlopen(request)


def test_a_teachers_folder_is_served_and_ctrl_c_leaves_no_kernel(visit, tmp_path):
    folder = tmp_path / "my léssons"
    folder.mkdir()
    shutil.copy(ROOT / "tests" / "samples" / "lesson-v1.toml", folder)
    (folder / "broken.toml").write_text("title =")
    with serving(folder) as server:
        screen = visit(server.url)
        screen.says("broken.toml: This is not valid TOML")
        screen.press("Learn Fuji Flush", "link")
        screen.says("Café night")
        kernels = server.kernels()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert kernels
        assert not any(map(is_running, kernels))
        assert "Traceback" not in server.output()


def test_a_bare_voila_serves_the_course(visit):
    with running("-m", "voila", cwd=ROOT) as server:
        screen = visit(f"{server.url}#flush/winning")
        screen.press("Hint")
        screen.says("once your hand is empty")


def test_our_template_shows_any_notebook_named_on_voilas_command_line(visit, tmp_path):
    notebook = write_notebook(
        tmp_path / "mine.ipynb",
        "import ipywidgets, fujiwidgets as fw; print('<b>plain</b>'); fw.Flush(seed=1)",
        "ipywidgets.VBox([fw.Tutorial('flush/winning'), fw.Practice('flush', seed=1)])",
    )
    template = {"JUPYTER_PATH": str(ROOT / "fujiwidgets" / "hosting" / "jupyter")}
    with running("-m", "voila", notebook, cwd=ROOT, env=template) as server:
        screen = visit(server.url)
        screen.nth(1).press("Hint")
        screen.nth(1).says("The rule")
        expect(screen.page.get_by_text("<b>plain</b>")).to_be_visible()
        expect(screen.page.get_by_role("img", name="The table is empty.")).to_be_visible()
