"""Read a notebook that is to be served, and choose its kernel."""

import json
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpecManager
from nbformat import NotebookNode, convert, versions

from fujiwidgets.inputs.errors import InputError, quoted

LARGEST_NOTEBOOK = 100_000_000

_NOT_A_NOTEBOOK = "This is not a Jupyter notebook."


def read_notebook(path: Path) -> NotebookNode:
    """Return a notebook in today's format, with no outputs, or raise an InputError that says why not."""
    saved = _read_json(path)
    if not isinstance(saved, dict) or type(saved.get("nbformat")) is not int:
        raise InputError(_NOT_A_NOTEBOOK)
    if saved["nbformat"] not in versions:
        raise InputError(f"Its notebook format, {quoted(saved['nbformat'])}, is not one that Jupyter knows.")
    try:
        return _essentials(convert(versions[saved["nbformat"]].to_notebook_json(saved), 4))  # type: ignore[no-untyped-call]
    except Exception:
        # nbformat raises whatever a missing or misshapen part happens to cause.
        raise InputError("This notebook is damaged. Open it in Jupyter, and save it again.") from None


def _read_json(path: Path) -> Any:
    try:
        if path.stat().st_size > LARGEST_NOTEBOOK:
            raise InputError(f"It is larger than the limit of {LARGEST_NOTEBOOK:,} bytes. Clear its outputs.")
        data = path.read_bytes()
    except FileNotFoundError:
        raise InputError("There is no such notebook.") from None
    except OSError as error:
        raise InputError(f"The file cannot be read ({error.strerror}).") from None
    if not data.strip():
        raise InputError("The file is empty.")
    try:
        return json.loads(data)
    except UnicodeDecodeError:
        raise InputError("This is not UTF-8 text. Open it in Jupyter, and save it again.") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"This is not a notebook's JSON, at {place}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise InputError(_NOT_A_NOTEBOOK) from None


def _essentials(saved: Any) -> NotebookNode:
    """Copy only what a page needs. Editors add keys of their own, which nbconvert would refuse."""
    v4 = versions[4]
    kernel = saved.metadata.get("kernelspec", {})
    language = kernel.get("language") or saved.metadata.get("language_info", {}).get("name") or "python"
    notebook: NotebookNode = v4.new_notebook()
    notebook.metadata.title = str(saved.metadata.get("title") or "")
    notebook.metadata.kernelspec = {
        "name": str(kernel.get("name") or ""),
        "display_name": "",
        "language": language.lower(),
    }
    for cell in saved.cells:
        new = {"code": v4.new_code_cell, "markdown": v4.new_markdown_cell}.get(
            cell.cell_type, v4.new_raw_cell
        )
        pictures = {"attachments": cell.get("attachments") or {}} if cell.cell_type == "markdown" else {}
        tags = sorted(set(cell.metadata.get("tags") or ()))
        notebook.cells.append(new(cell.source, metadata={"tags": tags}, **pictures))
    return notebook


def choose_kernel(notebook: NotebookNode, specs: KernelSpecManager) -> str:
    """Return the kernel that a notebook names if it is installed, and otherwise the server's own Python."""
    wanted = notebook.metadata.kernelspec
    if wanted.name.lower() in specs.find_kernel_specs():
        return str(wanted.name.lower())
    if not wanted.language.startswith("python"):
        raise InputError(
            f"It needs the {quoted(wanted.language)} kernel {quoted(wanted.name)}, which is not installed. "
            "`jupyter kernelspec list` shows those that are."
        )
    return NATIVE_KERNEL_NAME
