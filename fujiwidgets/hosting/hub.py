"""The course on JupyterHub and Binder: jupyter-server-proxy starts one server for each user, on demand."""

import sys
from typing import Any

from fujiwidgets.resources import PACKAGE

_TABS = 8


def launcher() -> dict[str, Any]:
    """Return jupyter-server-proxy's settings. Every user's server calls this, so it imports little."""
    return {
        "command": [sys.executable, "-m", __name__, "{unix_socket}", "{base_url}fujiwidgets/"],
        # A port would be open to the machine's other users.
        "unix_socket": True,
        "absolute_url": True,
        "timeout": 120,
        "launcher_entry": {"title": "fujiwidgets", "icon_path": str(PACKAGE / "hosting" / "logo.svg")},
    }


def _serve(socket_file: str, prefix: str) -> None:
    from tornado.netutil import bind_unix_socket

    from fujiwidgets.hosting.server import ServePlan, run
    from fujiwidgets.hosting.settings import Allowance, HostSettings

    host_settings = HostSettings(prefix=prefix, visitors=_TABS, allowance=Allowance())
    run(ServePlan([bind_unix_socket(socket_file)], host_settings, (prefix,), hosts=None, warm_kernels=1))


if __name__ == "__main__":
    _serve(*sys.argv[1:])
