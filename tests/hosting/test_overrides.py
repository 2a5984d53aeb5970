"""What lies under our overrides is still the code that they were written against.

The tests install the newest releases, so this fails when one of them changes such a method, though nothing
here has changed. Read the new method, which the failure prints, beside ours. Mend ours if need be, and then
give the new fingerprint. A change to a comment, a docstring, an annotation or the layout does not count.
"""

import ast
import hashlib
import inspect
import pkgutil
import textwrap
from importlib import import_module

import pytest
from voila.voila_kernel_manager import voila_kernel_manager_factory

import fujiwidgets.hosting
from fujiwidgets.hosting import overrides
from fujiwidgets.hosting.overrides.kernels import VisitorKernels

LIBRARIES = ("voila", "jupyter_server", "jupyter_client", "nbclient", "nbconvert")
# nbconvert's documentation tells its users to write the first, and the second only adds to one of ours.
INTENDED = {"PagePreprocessor.preprocess", "MeteredKernels.__init__"}

# Each of our methods, with the fingerprint of all that it replaces.
OVERRIDES = {
    "OwnPython.get_kernel_spec": "3db4fe00",
    "PromptConnection.connect": "825f1c4a",
    "PromptConnection.disconnect": "8d26b691",
    "PromptConnection.handle_incoming_message": "4d4c1bd4",
    "PromptConnection.handle_outgoing_message": "eef3556a",
    "PromptConnection.prepare": "6257d901",
    "ProseRenderer._embed_image_or_attachment": "40d11c48",
    "ProseRenderer.text": "f48ed9ac",
    "QuietWebsocketHandler.get_websocket_protocol": "aa811818",
    "QuietWebsocketHandler.write_error": "23571438",
    "QuietWebsocketHandler.write_message": "5a25b982",
    "ScreeningExecutor.process_message": "6a4c3f30",
    "VisitorKernels.__init__": "562ac15a",
    "VisitorKernels.cull_kernel_if_idle": "f1873b62",
    "VisitorKernels.remove_kernel": "3e2abc1e",
    "VisitorKernels.shutdown_kernel": "945ce0d7",
}
# What we do not replace but lean on: the callers of those methods, and private parts that we use.
RELIED_ON = {
    "jupyter_client.ioloop.manager:AsyncIOLoopKernelManager.start_restarter": "19b61628",
    "jupyter_client.multikernelmanager:MultiKernelManager._remove_kernel_when_ready": "67ae470f",
    "jupyter_server.services.kernels.kernelmanager:MappingKernelManager.cull_kernels": "37cdd0b5",
    "jupyter_server.services.kernels.kernelmanager:MappingKernelManager.initialize_culler": "54324eab",
    "jupyter_server.services.kernels.websocket:KernelWebsocketHandler.pre_get": "bad237d8",
    "voila.app:Voila.initialize": "6cdbb6f8",
    "voila.app:Voila.init_settings": "faedae2c",
}
# A bare Voila's pool, which subclasses ours.
POOL = {"get_rendered_notebook": "4842cfc8", "cull_kernel_if_idle": "7242ede0", "shutdown_kernel": "9d955a86"}


def package_of(it):
    return it.__module__.partition(".")[0]


def our_classes():
    found = pkgutil.walk_packages(fujiwidgets.hosting.__path__, "fujiwidgets.hosting.")
    for module in (import_module(it.name) for it in found):
        yield from (
            it for _, it in inspect.getmembers(module, inspect.isclass) if it.__module__ == module.__name__
        )


def underneath(cls, name):
    """Every definition of a method in the libraries' classes that one of ours is built on."""
    bases = (base for base in cls.__mro__ if package_of(base) not in ("fujiwidgets", "builtins", "traitlets"))
    return [vars(base)[name] for base in bases if inspect.isfunction(vars(base).get(name))]


def our_overrides():
    """Outside `overrides`, a handler may still fill in Tornado's own hooks, such as `get`."""
    for cls in our_classes():
        for name, method in vars(cls).items():
            replaced = underneath(cls, name) if callable(method) or isinstance(method, property) else []
            is_there = cls.__module__.startswith(f"{overrides.__name__}.")
            if replaced and (is_there or package_of(replaced[0]) in LIBRARIES):
                yield f"{cls.__name__}.{name}", is_there, replaced


def words_of(node):
    """A syntax tree without its docstrings and annotations, in words that every Python agrees on."""
    if isinstance(node, list):
        return [words for it in node if (words := words_of(it))]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return None
    if not isinstance(node, ast.AST):
        return repr(node) if node is not None else None
    parts = [value for field, value in ast.iter_fields(node) if field not in ("annotation", "returns")]
    return [type(node).__name__, *words_of(parts)]


def fingerprint(*sources):
    words = words_of([ast.parse(textwrap.dedent(source)) for source in sources])
    return hashlib.sha256(repr(words).encode()).hexdigest()[:8]


def assert_unchanged(name, methods, known):
    sources = [inspect.getsource(method) for method in methods]
    shown = "\n".join(f"{inspect.getfile(it)}\n{source}" for it, source in zip(methods, sources, strict=True))
    found = fingerprint(*sources)
    assert found == known, f"Read this against `hosting/overrides/`. Then give {name} {found!r}.\n\n{shown}"


def test_every_override_is_in_one_place_and_is_listed():
    found = {name: is_there for name, is_there, _ in our_overrides() if name not in INTENDED}
    assert found == dict.fromkeys(OVERRIDES, True)


@pytest.mark.parametrize("name", OVERRIDES)
def test_what_we_replace_has_not_changed(name):
    (replaced,) = (replaced for it, _, replaced in our_overrides() if it == name)
    assert_unchanged(name, replaced, OVERRIDES[name])


@pytest.mark.parametrize("name", RELIED_ON)
def test_what_we_rely_on_has_not_changed(name):
    assert_unchanged(name, [pkgutil.resolve_name(name)], RELIED_ON[name])


@pytest.mark.parametrize("name", POOL)
def test_a_bare_voilas_pool_has_not_changed(name):
    assert_unchanged(name, [vars(voila_kernel_manager_factory(VisitorKernels, True, 1))[name]], POOL[name])


def test_a_fingerprint_follows_the_code_and_not_its_comments():
    plain = fingerprint("def f(a):\n return a + 1")
    assert fingerprint('def f(a: int) -> int:\n """Add."""\n return (a + 1)  # One') == plain
    assert plain not in (fingerprint("def f(a):\n return a + 2"), fingerprint("def f(a):\n return a - 1"))
