"""Write the front end's `wire.ts` files from the Python types. `npm run build` runs this.

Views come from the `wire` modules, and actions from the `on_` methods of every screen.
"""

import ast
import importlib
import inspect
import json
import pkgutil
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from itertools import pairwise
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from fujiwidgets.inputs.files import LARGEST_FILE
from fujiwidgets.screens.routes import EMBED_PREFIX
from fujiwidgets.screens.screen import Screen, fields_of
from fujiwidgets.spec.game_spec import Scene
from fujiwidgets.wire.replies import SessionActions

FRONTEND = Path(__file__).parent

_HEADER = "// generate_wire.py writes this from {}. Do not edit it.\n"
_CONSTANTS = {"EMBED_PREFIX": EMBED_PREFIX, "LARGEST_FILE": LARGEST_FILE}
_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Scene: "unknown",
}


class Translator:
    """Turns the types that some modules define into the declarations of one TypeScript file."""

    def __init__(self, modules: Sequence[ModuleType]) -> None:
        self._defined: dict[str, Any] = {}
        self._docs: dict[str, str] = {}
        for module in modules:
            body = ast.parse(inspect.getsource(module)).body
            self._docs |= _docs_in(body)
            for name in filter(None, map(_name_defined, body)):
                if name in self._defined:
                    raise TypeError(f"Two wire types are called {name}.")
                self._defined[name] = getattr(module, name)
        self._enums: dict[type[Enum], None] = {}

    def declarations(self) -> list[str]:
        declared = [self._doc(name) + self._declare(name, hint) for name, hint in self._defined.items()]
        enums = (
            f"export type {it.__name__} = {_literals([one.value for one in it])};\n" for it in self._enums
        )
        return [*enums, *declared]

    def type_of(self, hint: Any) -> str:
        name = next((name for name, defined in self._defined.items() if defined == hint), None)
        return name or self._spelled_out(hint)

    def _declare(self, name: str, hint: Any) -> str:
        if not is_typeddict(hint):
            return f"export type {name} = {self._spelled_out(hint)};\n"
        fields = (
            self._doc(f"{name}.{key}", "  ") + f"  {key}{'?' * (key in hint.__optional_keys__)}: {type};\n"
            for key, type in ((key, self.type_of(it)) for key, it in get_type_hints(hint).items())
        )
        return f"export interface {name} {{\n{''.join(fields)}}}\n"

    def _spelled_out(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return _PLAIN[hint]
        if origin is Literal:
            return _literals(parts)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.type_of, parts)))
        if origin in (list, Sequence):
            item = self.type_of(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin in (dict, Mapping) and parts[0] is str:
            return f"Record<string, {self.type_of(parts[1])}>"
        if origin is tuple and ... not in parts:
            return f"[{', '.join(map(self.type_of, parts))}]"
        if isinstance(hint, type) and issubclass(hint, Enum):
            self._enums[hint] = None
            return hint.__name__
        raise TypeError(f"{hint} has no TypeScript form.")

    def _doc(self, name: str, indent: str = "") -> str:
        return f"{indent}/** {self._docs[name]} */\n" if name in self._docs else ""


def actions() -> list[tuple[str, Mapping[str, inspect.Parameter]]]:
    """Each action that some screen takes, with its fields. Two screens may give one name different fields."""
    classes = {
        value
        for package in ("screens", "classroom")
        for module in _modules_in(package)
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Screen)
    }
    handlers = ((name, method) for screen in classes for name, method in vars(screen).items())
    return [(name[3:], fields_of(method)) for name, method in handlers if name.startswith("on_")]


def generated() -> dict[Path, str]:
    """The text that each generated file should have."""
    lower = (importlib.import_module(f"fujiwidgets.{package}.wire") for package in ("odds", "spec"))
    shared = Translator([*_modules_in("wire"), *lower])
    constants = "".join(f"export const {name} = {json.dumps(it)};\n" for name, it in _CONSTANTS.items())
    sections = (_HEADER.format("fujiwidgets/wire/"), constants, *shared.declarations(), _action_type(shared))
    files = {FRONTEND / "wire.ts": "\n".join(sections)}
    for path in sorted(FRONTEND.parent.glob("games/*/display/wire.py")):
        game = path.parent.parent.name
        board = Translator([importlib.import_module(f"fujiwidgets.games.{game}.display.wire")])
        header = _HEADER.format(f"games/{game}/display/wire.py")
        files[FRONTEND / "boards" / game / "wire.ts"] = "\n".join((header, *board.declarations()))
    return files


def _action_type(translator: Translator) -> str:
    forms = {
        f'["{name}"]' if hint is NoneType else f'["{name}", {translator.type_of(hint)}]'
        for name, hint in get_type_hints(SessionActions).items()
    }
    for name, fields in actions():
        typed = (
            f"{key}{'?' * (field.default is not field.empty)}: {translator.type_of(field.annotation)}"
            for key, field in fields.items()
        )
        forms.add(f'["{name}", {{ {"; ".join(typed)} }}]' if fields else f'["{name}"]')
    return "export type Action =\n" + "\n".join(f"  | {form}" for form in sorted(forms)) + ";\n"


def _modules_in(package: str) -> Iterator[ModuleType]:
    root = importlib.import_module(f"fujiwidgets.{package}")
    for found in pkgutil.walk_packages(root.__path__, f"{root.__name__}."):
        yield importlib.import_module(found.name)


def _name_defined(node: ast.stmt) -> str | None:
    match node:
        case ast.ClassDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return name
    return None


def _docs_in(body: list[ast.stmt], prefix: str = "") -> dict[str, str]:
    """The docstrings of classes, fields and aliases. Python keeps only the first kind."""
    docs: dict[str, str] = {}
    for node, following in pairwise([*body, ast.Pass()]):
        name = _name_defined(node)
        if isinstance(node, ast.ClassDef):
            docs |= _docs_in(node.body, f"{name}.")
            following = node.body[0]
        match following:
            case ast.Expr(ast.Constant(str(text))) if name:
                docs[prefix + name] = " ".join(text.split())
    return docs


def _literals(values: Sequence[object]) -> str:
    return " | ".join(map(json.dumps, values))


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
