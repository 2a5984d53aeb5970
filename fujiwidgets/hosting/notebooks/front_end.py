"""The settings of Voila's own front end, which draws the full page's outputs."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from jupyterlab_server.config import get_page_config
from voila.utils import get_voila_labextensions_path

# These come with our own extras, and do nothing outside their applications.
_IDLE_EXTENSIONS = ("@jupyter-notebook/", "@jupyterhub/", "jupyterlab_pygments")
_MANAGER_7 = "@voila-dashboards/widgets-manager7"
_MANAGERS = ("@voila-dashboards/widgets-manager", "@jupyter-widgets/jupyterlab-manager")
_EXTENSION_KEYS = ("name", "load", "extension", "mimeExtension", "style")


def front_end_settings(voilas: Mapping[str, Any], kernel_id: str) -> dict[str, Any]:
    """Return Voila's settings for one page. With no address for MathJax, it uses its own copy."""
    extensions = [it for it in voilas["federated_extensions"] if not it["name"].startswith(_IDLE_EXTENSIONS)]
    if version("ipywidgets").startswith("7."):
        extensions = _with_manager_7(extensions)
    return {
        **voilas,
        "federated_extensions": [{key: it.get(key) for key in _EXTENSION_KEYS} for it in extensions],
        "fullMathjaxUrl": None,
        "mathjaxConfig": None,
        # Under this name it loads no theme, and so leaves the choice to the page's style sheets.
        "jupyterLabTheme": "light",
        "kernelId": kernel_id,
    }


def _with_manager_7(extensions: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Voila goes by the version of jupyterlab_widgets, but pip gives ipywidgets 7 the one that is for 8."""
    installed = get_page_config(get_voila_labextensions_path())["federated_extensions"]
    others = [it for it in extensions if not it["name"].startswith(_MANAGERS)]
    return others + [it for it in installed if it["name"] == _MANAGER_7]
