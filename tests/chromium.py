"""Find and start Chromium. As a command, it succeeds if there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Only loopback resolves, so a page that needs the internet fails here as it would in a classroom.
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# The shell comes first. The whole browser spends a second on drawing its address bar for each new profile.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def find(playwright):
    names = (os.environ.get("CHROMIUM", ""), *PROGRAMS)
    bundled = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), bundled if Path(bundled).exists() else None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(playwright), args=[OFFLINE])


def launch_with(playwright, profile):
    """A context with a cache on disk, as a person's browser has."""
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=find(playwright), args=[OFFLINE]
    )


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    sys.exit(0 if found else 1)
