"""Start Firefox and WebKit, which Selenium drives. As a command, it names the programs that are missing."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

WINDOW = (1500, 1000)
# No telemetry, updates, downloads or connectivity checks. No name resolves, as in the tests' Chromium.
FIREFOX_OFFLINE = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "browser.translations.enable": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}


def programs():
    """The path of each program that is needed, or None."""
    ours = Path(sys.prefix) / "geckodriver" / "bin"
    mini_browsers = (
        path for folder in ("lib/*", "libexec") for path in Path("/usr").glob(f"{folder}/webkit*/MiniBrowser")
    )
    return {
        "firefox": shutil.which("firefox-esr") or shutil.which("firefox"),
        "geckodriver": shutil.which("geckodriver", path=ours) or shutil.which("geckodriver"),
        "WebKitWebDriver": shutil.which("WebKitWebDriver"),
        "MiniBrowser": next(map(str, mini_browsers), None),
        "Xvfb": shutil.which("Xvfb"),
    }


def program(name):
    path = programs()[name]
    assert path, f"{name} is not installed. `tests/run --full` installs it, or says how."
    return path


def private_home(folder):
    """The user's own settings must neither change a test nor be changed by one."""
    kinds = ("CONFIG", "CACHE", "DATA")
    return os.environ | {"HOME": folder} | {f"XDG_{kind}_HOME": folder for kind in kinds}


@contextmanager
def firefox(dark=False):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox")
    options.add_argument("-headless")
    looks = {"ui.prefersReducedMotion": 1, "layout.css.prefers-color-scheme.content-override": int(not dark)}
    for name, value in (FIREFOX_OFFLINE | looks).items():
        options.set_preference(name, value)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        # Without the first, a released Firefox ignores services.settings.server.
        env = private_home(home) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
        # With the driver's path given, Selenium neither downloads one nor reports its use.
        with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"), env=env)) as driver:
            driver.set_window_size(*WINDOW)
            yield driver


@contextmanager
def virtual_display():
    command = (program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1100x24")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(dark=False):
    """Safari's engine, in a bare window that makes no requests of its own. It has no headless mode."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser")
    options.add_argument("--automation")
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        for toolkit in ("gtk-3.0", "gtk-4.0"):
            (Path(home) / toolkit).mkdir()
            (Path(home) / toolkit / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
        env = private_home(home) | {
            "DISPLAY": stack.enter_context(virtual_display()),
            "GDK_BACKEND": "x11",
            "GTK_THEME": "Adwaita:dark" if dark else "Adwaita",
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
            # With no graphics card, painting through OpenGL takes seconds a frame.
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        service = WebKitService(program("WebKitWebDriver"), env=env)
        driver = stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        driver.set_window_size(*WINDOW)
        yield driver


BROWSERS = {"firefox": firefox, "webkit": webkit}

if __name__ == "__main__":
    print(*(name for name, path in programs().items() if not path))
