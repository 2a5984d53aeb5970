"""What `start.py` does when something is wrong, with the real pip, a toy project and servers on loopback."""

import ast
import errno
import os
import shutil
import ssl
import subprocess
import sys
import tarfile
import threading
import venv
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.util import find_spec
from pathlib import Path

import pytest

import start
from tests.paths import ROOT
from tests.servers import free_port

PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
# It hands over the wheel that lies beside it.
BACKEND = """import glob, shutil
def build_wheel(folder, *_, **__):
    (wheel,) = glob.glob("*.whl")
    shutil.copy(wheel, folder)
    return wheel
build_editable = build_wheel"""
NO_COMPILER = "raise SystemExit('error: command gcc failed')"


def write_wheel(folder, name, version, needs=(), files=None):
    about = f"{name}-{version}.dist-info"
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    files = (files or {f"{name}.py": f"VERSION = {version}"}) | {
        f"{about}/METADATA": "\n".join(metadata + [f"Requires-Dist: {it}" for it in needs]),
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
    }
    files[f"{about}/RECORD"] = "".join(f"{it},,\n" for it in (*files, f"{about}/RECORD"))
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)


def write_source(folder, backend=BACKEND):
    folder.mkdir(exist_ok=True)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "backend.py").write_text(backend)
    return folder


def write_sdist(folder, name, version, backend):
    source = write_source(folder.parent / f"{name}-{version}", backend)
    write_wheel(source, name, version)
    with tarfile.open(folder / f"{source.name}.tar.gz", "w:gz") as sdist:
        sdist.add(source, source.name)


@pytest.fixture
def toy(tmp_path):
    """A project that needs a `voila`, and prints which one it has got."""
    toy = write_source(tmp_path / "toy")
    serve = "import voila; print('Serving with', voila.VERSION)"
    write_wheel(
        toy, "fujiwidgets", 1, ["voila"], {"fujiwidgets/__init__.py": "", "fujiwidgets/__main__.py": serve}
    )
    shutil.copy(ROOT / "start.py", toy)
    # Installing pip into each would take seconds.
    venv.create(toy / ".venv", symlinks=True)
    (next(toy.glob(".venv/lib/*/site-packages")) / "pip").symlink_to(Path(find_spec("pip").origin).parent)
    return toy


@pytest.fixture
def packages(tmp_path):
    (tmp_path / "packages").mkdir()
    return tmp_path / "packages"


def started(toy, packages=None, **settings):
    """Return what it said. None of this machine's settings for pip count, so it reaches no other host."""
    ours = {"PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    source = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(packages)} if packages else {}
    assert source or settings["PIP_INDEX_URL"].split("/")[2].startswith("127.0.0.1:")
    environment = {"PATH": os.environ["PATH"], "PIP_NO_CACHE_DIR": "1"} | ours | source | settings
    done = subprocess.run(
        [sys.executable, "start.py"], cwd=toy, env=environment, capture_output=True, text=True
    )
    said = done.stdout + done.stderr
    assert ("Traceback" in said, done.returncode) == (False, int("The install failed." in said)), said
    return said


@contextmanager
def index(status, certificate=None):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(status)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http{'s' * bool(certificate)}://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_it_takes_an_older_release_that_needs_no_compiler_and_mends_itself(toy, packages):
    write_wheel(packages, "voila", 1)
    write_wheel(packages, "voila", 2, ["turbo"])
    write_sdist(packages, "turbo", 1, NO_COMPILER)
    assert "Serving with 1" in started(toy, packages)
    assert started(toy, packages) == "Serving with 1\n"

    moved = toy.rename(toy.with_name("moved"))
    assert ("has moved" in (said := started(moved, packages)), "Serving with 1" in said) == (True, True)

    # As Ctrl-C leaves it: pip takes this half of a package for the whole.
    (moved / ".venv" / start.UNFINISHED.name).touch()
    next(moved.glob(".venv/lib/*/site-packages/voila.py")).write_text("")
    assert ("not finish" in (said := started(moved, packages)), "Serving with 1" in said) == (True, True)


def test_with_its_python_gone_it_starts_afresh_and_builds_what_has_no_wheel(toy, packages):
    for python in toy.glob(".venv/bin/python*"):
        python.unlink()
        python.symlink_to(toy / "uninstalled")
    write_sdist(packages, "voila", 3, BACKEND)
    assert ("no longer runs" in (said := started(toy, packages)), "Serving with 3" in said) == (True, True)


def test_a_package_that_needs_a_compiler_is_named(toy, packages):
    write_sdist(packages, "voila", 1, NO_COMPILER)
    said = started(toy, packages)
    assert f"no ready-made version of voila for Python 3.{sys.version_info[1]}" in said
    assert "gcc failed" in (toy / ".venv" / "install.log").read_text()


def test_a_source_that_lacks_a_package_is_named(toy, packages):
    assert "The package server has no version of voila" in started(toy, packages)


def test_an_old_python_is_told_so(monkeypatch):
    tree = ast.parse(Path(start.__file__).read_text(encoding="utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(sys, "version_info", (3, 6, 8))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        exec(compile(tree, "start.py", "exec"), {})


def test_no_network_is_named(toy):
    assert "cannot be reached" in started(toy, PIP_INDEX_URL=f"http://127.0.0.1:{free_port()}/")


def test_a_proxy_is_named(toy):
    nobody = f"127.0.0.1:{free_port()}"
    assert "The proxy" in started(toy, PIP_INDEX_URL=f"https://{nobody}/", HTTPS_PROXY=f"http://{nobody}")


def test_a_certificate_is_named(toy):
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=a -keyout a -out a"
    )
    subprocess.run(certify.split(), cwd=toy, check=True, capture_output=True)
    with index(200, toy / "a") as url:
        assert "certificate is not trusted" in started(toy, PIP_INDEX_URL=url)


@pytest.mark.parametrize(
    ("status", "words"), [(403, "refused the download"), (429, "too many requests"), (503, "out of order")]
)
def test_a_refusal_is_named(toy, status, words):
    with index(status) as url:
        assert words in started(toy, PIP_INDEX_URL=url)


@pytest.mark.parametrize(
    ("backend", "words"),
    [("open('/dev/full', 'wb', 0).write(b'1')", "The disk is full."), ("1 / 0", "The lines above say why.")],
)
def test_a_failure_inside_pip_is_not_blamed_on_the_network(toy, packages, backend, words):
    write_source(toy, backend)
    assert words in started(toy, packages)


@pytest.mark.parametrize(
    ("number", "words"), [(errno.EACCES, "not have permission"), (errno.ENOSPC, "is full")]
)
def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch, number, words):
    def refuse(folder, **_):
        raise OSError(number, os.strerror(number), str(folder))

    # The tests may run as root, whom no folder refuses.
    monkeypatch.setattr(start.venv, "create", refuse)
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path / ".venv")
    monkeypatch.setattr(start, "PYTHON", tmp_path / ".venv" / "python")
    with pytest.raises(SystemExit, match=rf"(?s)\.venv.*{words}"):
        start.install()
