"""Install fujiwidgets into `.venv` and open the course. Arguments go on to `fujiwidgets serve`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str = "") -> None:
    """Install the project into `.venv`, with an optional extra. Do nothing if it is up to date."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything has checked the version)
        sys.exit(f"fujiwidgets needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    stamp = ENVIRONMENT / f"installed-{extra or 'course'}"
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing into .venv. This happens once, and takes about a minute.", flush=True)
    if not PYTHON.exists() or not _run("-m", "pip", "--version", quietly=True):
        try:
            venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit(
                "This Python cannot make environments. On Debian or Ubuntu: sudo apt install python3-venv"
            )
    target = ("--quiet", "--editable", f".[{extra}]" if extra else ".")
    # uv is several times as fast, but only pip reads pip's settings for proxies and mirrors.
    with_uv = _run("-m", "pip", "install", "uv", quietly=True) and _run(
        "-m", "uv", "pip", "install", "--python", str(PYTHON), *target, quietly=True
    )
    if not with_uv and not _run("-m", "pip", "install", *target):
        sys.exit("The install failed, for the reason above. Check the network and try again.")
    stamp.write_bytes(wanted)


def _run(*arguments: str, quietly: bool = False) -> bool:
    """Run the environment's Python, and return whether it succeeded."""
    return subprocess.run([PYTHON, *arguments], cwd=ROOT, capture_output=quietly).returncode == 0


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
