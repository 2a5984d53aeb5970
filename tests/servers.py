"""Start real servers for tests and benchmarks, and stop them again."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil

# What tells a browser that opens a page from a crawler.
BROWSER = {"Upgrade-Insecure-Requests": "1"}
# For a test that must act before a page connects or reconnects, however slow the machine.
PATIENT = {f"overrides.kernels.SECONDS_TO_{it}": 3600 for it in ("CONNECT", "RECONNECT")}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting until {what}."
        time.sleep(0.05)


def fetch(url, timeout=240, data=None, **headers):
    try:
        with urllib.request.urlopen(urllib.request.Request(url, data, headers), timeout=timeout) as response:
            return response.status, response.read().decode()
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode()


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    log: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def output(self):
        return self.log.read_text(encoding="utf-8")

    def visitors(self):
        return json.loads(fetch(f"{self.url}health")[1])["visitors"]

    def kernels(self, id=""):
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            try:
                if f"kernel-{id}" in " ".join(child.cmdline()):
                    found.append(child)
            except psutil.Error:
                continue
        return found


@contextmanager
def running(*command, cwd=None, env=None, python=sys.executable, port=None):
    """Run `python COMMAND --port N --no-browser`, until it has printed its address."""
    port = port or free_port()
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch) / "log"
        # The user's own Jupyter settings must neither change a test nor be changed by one.
        private = {f"JUPYTER_{kind}_DIR": f"{scratch}/{kind}" for kind in ("CONFIG", "DATA", "RUNTIME")}
        with log.open("w") as output:
            process = subprocess.Popen(
                [python, *map(str, command), f"--port={port}", "--no-browser"],
                cwd=cwd or scratch,
                env=os.environ | private | (env or {}),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        server = Server(process, port, log)
        try:
            wait_until(lambda: f":{port}/" in server.output() or process.poll() is not None, "it serves", 240)
            # Jupyter prints its address before it listens.
            if {"jupyterlab", "notebook"} & {*command}:
                wait_until(lambda: answers(port) or process.poll() is not None, "it listens", 240)
            assert process.poll() is None, server.output()
            yield server
        finally:
            process.send_signal(signal.SIGTERM)
            try:
                process.wait(60)
            finally:
                process.kill()


def serving(*arguments, **options):
    return running("-m", "fujiwidgets", "serve", *arguments, **options)


def serving_with(limits, *arguments, **options):
    """Serve with other values for some of `hosting`'s constants, each named as `module.CONSTANT`."""
    lines = [f"import fujiwidgets.hosting.{name.rpartition('.')[0]}" for name in limits]
    lines += [f"fujiwidgets.hosting.{name} = {value}" for name, value in limits.items()]
    script = "\n".join([*lines, "import runpy", "runpy.run_module('fujiwidgets', run_name='__main__')"])
    return running("-c", script, "serve", *arguments, **options)


@contextmanager
def listening(port, *command, cwd, env=None):
    """Run any program until the block ends. Gives its log, once it takes connections."""
    log = Path(cwd) / "output.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [*map(str, command)], cwd=cwd, env=os.environ | (env or {}), stdout=output, stderr=output
        )
    try:
        wait_until(lambda: answers(port) or process.poll() is not None, "it listens", 240)
        assert process.poll() is None, log.read_text()
        yield log
    finally:
        process.terminate()
        try:
            process.wait(60)
        finally:
            process.kill()


@contextmanager
def file_server(folder, port=None):
    """Python's own, with no compression and no caching headers."""
    port = port or free_port()
    with tempfile.TemporaryDirectory() as scratch:
        command = (sys.executable, "-u", "-m", "http.server", port, "-b", "127.0.0.1", "-d", folder)
        with listening(port, *command, cwd=scratch) as log:
            yield Server(None, port, log)


def teachers_address(server):
    wait_until(lambda: "Ctrl-C" in server.output(), "it has said everything")
    return next(line.split()[1] for line in server.output().splitlines() if line.startswith("Teacher: "))


def write_notebook(path, *cells):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
    return path
