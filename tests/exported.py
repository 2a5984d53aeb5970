"""Export a notebook as HTML, and open it with no kernel and no network."""

import subprocess
import sys
import tarfile
from pathlib import Path

import anywidget

# An exported page fetches these from public servers. As dependencies they would bring hundreds more.
PACKAGES = {
    "@jupyter-widgets/html-manager@1.0.15": ("package/dist/embed-amd.js", "**/dist/embed-amd.js"),
    "requirejs@2.3.8": ("package/require.js", "**/require.min.js"),
}
ANYWIDGET = Path(anywidget.__file__).parent / "nbextension" / "index.js"


def fetch_page_scripts(folder):
    """Return the scripts that an exported page needs, by the addresses that it asks for."""
    scripts = {"**/anywidget*/dist/index.js": ANYWIDGET.read_bytes()}
    for package, (member, address) in PACKAGES.items():
        packed = subprocess.run(
            ["npm", "pack", package], cwd=folder, capture_output=True, text=True, check=True
        )
        with tarfile.open(Path(folder) / packed.stdout.split()[-1]) as archive:
            scripts[address] = archive.extractfile(member).read()
    return scripts


def nbconvert(notebook, to, *options):
    command = [sys.executable, "-m", "nbconvert", "--to", to, *options, notebook.name]
    done = subprocess.run(command, cwd=notebook.parent, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def open_exported(page, path, scripts):
    page.route("http*://**/*", lambda route: route.abort())
    for address, body in scripts.items():
        page.route(
            address, lambda route, _, body=body: route.fulfill(body=body, content_type="text/javascript")
        )
    page.goto(path.as_uri())
