"""Pyodide runs this as it starts, before it imports most of the standard library.

That library and our package are zips of source, and compiling them is most of the start. The exporting
Python is seldom of Pyodide's version, so it cannot compile them beforehand. Instead the browser compiles each
module once, and the worker keeps the file `KEPT` for the next visit.
"""

import gc
import marshal
import sys
import zipimport
from types import CodeType

KEPT = __file__.replace("sitecustomize.py", "bytecode")


def _read() -> dict[str, bytes]:
    try:
        with open(KEPT, "rb") as file:  # noqa: PTH123 (pathlib is one of the modules that are kept)
            return dict(marshal.load(file))
    except (OSError, EOFError, ValueError, TypeError):
        return {}


bytecode = _read()
kept = len(bytecode)


class CompilingOnce(zipimport.zipimporter):
    def get_filename(self, fullname: str) -> str:
        """Return a module's path. `zipimporter` compiles the module to find it, and again to run it."""
        ending = "/__init__.py" if self.is_package(fullname) else ".py"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType
        if fullname in bytecode:
            code = marshal.loads(bytecode[fullname])
        else:
            code = super().get_code(fullname)
            bytecode[fullname] = marshal.dumps(code)
        return code


def settle() -> bytes | None:
    """End the start, if that is still to do. Return what to keep, if more has been compiled."""
    global kept
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
    has_grown, kept = len(bytecode) > kept, len(bytecode)
    return marshal.dumps(bytecode) if has_grown else None


# Nearly all that a start makes is there to stay, so looking for garbage in it is wasted time.
gc.disable()
sys.path_hooks.insert(0, CompilingOnce)
sys.path_importer_cache.clear()
