"""Install fujiwidgets into `.venv` and open the course. Arguments go on to `fujiwidgets serve`."""

import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

# This file has no syntax newer than Python 3.6, so that an old Python gets this far.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"fujiwidgets needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOG = ENVIRONMENT / "install.log"
# This is there from the start of an install until it has succeeded.
UNFINISHED = ENVIRONMENT / "unfinished"

# A package's newest release may have no wheel for this computer, and then an older one is taken.
WHEELS_ONLY = ("--only-binary", ":all:")

# What the system or an installer says, and what to tell the user. The first that matches counts.
LOCAL_CAUSES = {
    r"No space left|quota exceeded|not enough space": (
        "The disk is full. Make about 1 GB of room, and try again."
    ),
    r"Long Path support|WinError 206": (
        "This folder's path is too long for Windows. Move it to a short one, such as C:\\fujiwidgets."
    ),
    r"WinError 32\b": "A file in .venv is in use. Stop the course if it is running, and try again.",
    r"Permission denied|Access is denied|Read-only file system|Operation not permitted": (
        "You do not have permission to write there. Copy this folder to one of your own, without .venv."
    ),
    r"No module named '?ensurepip|ensurepip is (not available|disabled)": (
        "This Python cannot make environments. On Debian or Ubuntu, run: sudo apt install python3-venv"
    ),
}
# These are looked for only in the reason that a download has failed.
NETWORK_CAUSES = {
    r"CERTIFICATE_VERIFY_FAILED|certificate": (
        "The package server's certificate is not trusted. A school's network that inspects traffic does "
        "this, and so does a wrong date on this computer. Try another network, or set PIP_CERT to the path "
        "of your network's certificate."
    ),
    r"ProxyError|[Cc]onnect to proxy|\b407\b": (
        "The proxy did not let the download through. Check HTTPS_PROXY, or try another network."
    ),
    r"\b40[13] Client Error": (
        "The package server, or a filter on this network, refused the download. Try another network."
    ),
    r"\b429 (Client Error|error responses)": (
        "The package server has had too many requests from this network. Try again in a few minutes."
    ),
    r"\b5\d\d (Server Error|error responses)": "The package server is out of order. Try again later.",
    r"": "The package server cannot be reached. Connect to the internet, and try again.",
}
NO_WHEEL = (
    "There is no ready-made version of {package} for Python {python} on {system}, and it could not be built "
    "here. Install another 64-bit Python from python.org, delete .venv, and run this with that Python. The "
    "release before the newest is the safest."
)
NO_PACKAGE = (
    "The package server has no version of {package} for Python {python} on {system}. If pip is set to use a "
    "mirror, check its address with: python3 -m pip config list\n"
    "Otherwise a filter or a sign-in page on this network may be answering in its place. Try another network."
)
UNKNOWN_CAUSE = "The lines above say why."

_MISSING = (
    r"(?:No matching distribution found for|no matching distributions available for[^\n]*\n)\s*([\w.-]+)"
)
_NOT_FETCHED = r"(?:Could not fetch URL \S+ (?!404 )|Could not install packages due to an OSError: HTTP)(.*)"


def install(extra: str = "") -> None:
    """Install the project into `.venv`, with an optional extra. Do nothing if it is up to date."""
    try:
        _bring_up_to_date(extra)
    except (OSError, ValueError) as error:
        sys.exit(f"{error}\n\nThe install failed. {_cause_in(str(error), LOCAL_CAUSES) or UNKNOWN_CAUSE}")


def _bring_up_to_date(extra: str) -> None:
    stamp = ENVIRONMENT / f"installed-{extra or 'course'}"
    place, project = os.fsencode(ROOT), (ROOT / "pyproject.toml").read_bytes()
    installed = stamp.read_bytes() if stamp.exists() else b""
    if installed == place + project and not UNFINISHED.exists() and _has("fujiwidgets", "voila"):
        return
    is_damaged = False
    if not _has():
        is_broken = (ENVIRONMENT / "pyvenv.cfg").exists()
        if is_broken:
            print("The Python that .venv was made with no longer runs, so .venv is being made again.")
        venv.create(ENVIRONMENT, clear=is_broken, symlinks=os.name != "nt")
    elif UNFINISHED.exists():
        print("The last install did not finish, so it is being done again.")
        is_damaged = True
    elif installed.endswith(project):
        print("This folder has moved, or .venv has lost some files, so the install is being mended.")
        is_damaged = True
    print("Installing into .venv. This happens once, and takes about a minute.", flush=True)
    UNFINISHED.touch()
    _install_packages(f".[{extra}]" if extra else ".", is_damaged)
    stamp.write_bytes(place + project)
    UNFINISHED.unlink()


def _install_packages(project: str, is_damaged: bool) -> None:
    LOG.write_bytes(b"")
    failure = None if _has("pip") else _attempt("ensurepip")
    if failure:
        sys.exit(_report(failure))
    target = ("--editable", project, *["--force-reinstall"] * is_damaged)
    # uv is several times as fast, but only pip reads pip's settings for proxies and mirrors.
    if _has("uv") or not _attempt("pip", "install", *WHEELS_ONLY, "--retries=1", "uv"):
        with_uv = ("uv", "pip", "install", "--python", str(PYTHON), *WHEELS_ONLY, *target)
        # Its cache is enough to mend a folder that has moved.
        if not _attempt(*with_uv) or not _attempt(*with_uv, "--offline"):
            return
    # Only with -vv does pip say why it could not reach a server.
    failure = _attempt("pip", "install", "-vv", *WHEELS_ONLY, *target)
    if not failure:
        return
    if _outside_cause(failure) or not re.search(f"{_MISSING}|ResolutionImpossible", failure):
        sys.exit(_report(failure))
    print("Some packages are not ready-made for this computer. Trying to build them.", flush=True)
    unbuilt = _attempt("pip", "install", "--prefer-binary", *target)
    if unbuilt:
        absent = re.search(_MISSING, unbuilt)
        named = absent or re.search(_MISSING, failure)
        cause = (NO_PACKAGE if absent else NO_WHEEL).format(
            package=named[1] if named else "a package",
            python="{}.{}".format(*sys.version_info),
            system=sysconfig.get_platform(),
        )
        sys.exit(_report(unbuilt, cause))


def _has(*modules: str) -> bool:
    """Whether the environment's Python runs, and can find these modules."""
    check = "import sys, importlib.util as it; sys.exit(not all(map(it.find_spec, sys.argv[1:])))"
    try:
        return subprocess.run([PYTHON, "-I", "-c", check, *modules], capture_output=True).returncode == 0
    except OSError:
        return False


def _attempt(*command: str) -> str | None:
    """Run a module in the environment. Return None if it succeeds, and otherwise all that it said."""
    done = subprocess.run(
        [PYTHON, "-m", *command], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    with LOG.open("ab") as log:
        log.write(f"> {' '.join(command)}\n".encode() + done.stdout)
    return done.stdout.decode(errors="replace") or "It said nothing." if done.returncode else None


def _cause_in(text: str, causes: dict[str, str]) -> str | None:
    return next((cause for sign, cause in causes.items() if re.search(sign, text)), None)


def _errors(failure: str) -> str:
    """Return the lines that name an error, without the warnings that an installer has got past."""
    lines = re.findall(r"^\s*((?:ERROR|error|\w+Error): .*)", failure, re.MULTILINE)
    return "\n".join([*dict.fromkeys(lines or failure.strip().splitlines())][-5:])


def _outside_cause(failure: str) -> str | None:
    """Name the cause if it is this computer's or the network's, and not a package's."""
    not_fetched = re.findall(_NOT_FETCHED, failure)
    local = _cause_in(_errors(failure), LOCAL_CAUSES)
    return local or (_cause_in(not_fetched[-1], NETWORK_CAUSES) if not_fetched else None)


def _report(failure: str, otherwise: str = UNKNOWN_CAUSE) -> str:
    cause = _outside_cause(failure) or otherwise
    return f"{_errors(failure)}\n\nThe install failed. {cause}\nThe whole log is in {LOG}."


def main() -> None:
    install()
    command = [str(PYTHON), "-m", "fujiwidgets", "serve", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(PYTHON, command)
    sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
