"""A real JupyterHub, with two users at one computer."""

import os
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.screen import Screen
from tests.own_lessons import write_own_lessons
from tests.paths import ROOT
from tests.servers import free_port, listening, wait_until

SETTINGS = """
c.JupyterHub.bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{api}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root", "--LabApp.news_url="]
c.Spawner.environment = {{"FUJIWIDGETS_LESSONS": {lessons!r}}}
c.Spawner.http_timeout = 120
"""


def log_in(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("any")
    page.get_by_role("button", name="Sign in").click()


def test_the_launcher_and_a_teachers_link_open_each_users_own_course(browser, tmp_path):
    port, lessons = free_port(), str(write_own_lessons(tmp_path))
    (tmp_path / "jupyterhub_config.py").write_text(
        SETTINGS.format(
            port=port, hub=free_port(), api=free_port(), homes=f"{tmp_path}/{{username}}", lessons=lessons
        ),
        encoding="utf-8",
    )
    path = os.pathsep.join(
        (str(Path(sys.executable).parent), str(ROOT / "node_modules" / ".bin"), os.environ["PATH"])
    )
    hub = f"http://127.0.0.1:{port}"
    link = f"{hub}/hub/user-redirect/fujiwidgets/at/flush/winning"
    with (
        listening(port, sys.executable, "-m", "jupyterhub", cwd=tmp_path, env={"PATH": path}) as log,
        browser.new_context(reduced_motion="reduce") as context,
    ):
        wait_until(lambda: "JupyterHub is now running" in log.read_text(), "the Hub runs")
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(link)
        log_in(page, "ana")
        page.wait_for_url(f"{hub}/user/ana/fujiwidgets/*#flush/winning")
        ana = Screen(page).settled()
        for label in ("Nobody", "Check", "Next"):
            ana.press(label)
        page.reload()
        ana.says("Step 2 of 6")
        for label in ("Try this position as a game", "Share"):
            ana.press(label)
        shared = ana.find("This position", "textbox").input_value()

        context.clear_cookies()
        page.goto(f"{hub}/hub/login")
        log_in(page, "bo")
        with context.expect_page() as opened:
            page.locator(".jp-LauncherCard", has_text="fujiwidgets").click()
        bo = Screen(opened.value)
        expect(bo.find("Start the first lesson", "link")).to_be_visible()
        bo.press("Learn Fuji Flush", "link")
        bo.says("Café night")
        page.goto(shared)
        page.wait_for_url(f"{hub}/user/bo/fujiwidgets/#play/flush?position=*")
        Screen(page).says("A shared position")
        assert page.goto(f"{hub}/user/ana/fujiwidgets/").status == 403
