"""Join an ES module and all that it imports into one classic script, since browsers refuse modules from disk.

Building must need only pip, and no usable bundler installs from it, so the project joins its own scripts.
Modules keep to a small subset, which is all that this file understands: named imports of relative files, and
`export` on a `const`, `class` or `function`. Each keeps its own scope.
"""

import json
import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..mistakes import Place, TemplateError
from .script_text import STRING_BREAK, squeezed, without_comments

Tables = Mapping[str, Callable[[], object]]
"""By name, what the build writes in place of the module `data/NAME.js`."""

_IMPORT = re.compile(r'^import \{(?P<names>[\w\s,]+)\} from "(?P<file>\.\.?/[\w./-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) (?P<name>\w+))", re.MULTILINE)
_OTHER_SYNTAX = re.compile(
    r"^\s*(?:import|export)\b(?!:)"  # a statement, but not an object's key
    r"|import(?<![\w.]import)\s*[(.]",  # import() or import.meta, but not the end of a longer name
    re.MULTILINE,
)
_SUBSET = 'Keep to import { A, B } from "./file.js", and to export on a const, class or function.'


@dataclass(frozen=True)
class _Import:
    names: tuple[str, ...]
    path: Path
    place: Place


@dataclass(frozen=True)
class _Module:
    imports: tuple[_Import, ...]
    exports: dict[str, Place]
    code: str


def read_template(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise TemplateError("this file is missing, or is not UTF-8 text.", Place(path)) from error


def shared_name(table: str) -> str:
    return f"globalThis.texas42_{table}"


def shared_table(table: str, tables: Tables) -> str:
    """A script to load before any bundle that leaves this table out."""
    return f"{shared_name(table)} = {_literal(tables[table]())};\n"


def join_modules(entry: Path, tables: Tables, shared: Collection[str] = (), *, lenders: Sequence[Path] = ()) -> str:
    """`lenders` are entries that the page loads first: what they import is left out of this one."""
    lent = {wanted.path: one.stem for one in lenders for wanted in _parse(one, read_template(one)).imports}
    joined: dict[Path, _Module] = {}
    owners: dict[str, Place] = {}

    def visit(path: Path, waiting: tuple[Path, ...]) -> None:
        module = _load(path, tables, shared)
        if path in lent:
            module = _borrowed(module, lent[path])
        for wanted in module.imports:
            if wanted.path in (*waiting, path):
                raise TemplateError(f"importing {wanted.path.name} here makes a cycle.", wanted.place)
            if wanted.path not in joined:
                if not wanted.path.is_file():
                    raise TemplateError(f"there is no {wanted.path.name} to import.", wanted.place)
                visit(wanted.path, (*waiting, path))
            for name in wanted.names:
                if name not in joined[wanted.path].exports:
                    raise TemplateError(f"{wanted.path.name} does not export {name}.", wanted.place)
        for name, place in module.exports.items():
            if name in owners:
                raise TemplateError(f"{name} is also exported by {owners[name]}. Rename one.", place)
            owners[name] = place
        joined[path] = module

    visit(entry, ())
    code = "".join(module.code for module in joined.values())
    return '(() => {\n"use strict";\n' + code + "})();\n"


def _borrowed(module: _Module, lender: str) -> _Module:
    names = ", ".join(module.exports)
    return _Module((), module.exports, f"const {{ {names} }} = {shared_name(lender)};\n")


def _load(path: Path, tables: Tables, shared: Collection[str]) -> _Module:
    module = _parse(path, read_template(path))
    if path.parent.name != "data" or path.stem not in tables:
        return module
    (name,) = module.exports
    value = shared_name(path.stem) if path.stem in shared else _literal(tables[path.stem]())
    return _Module((), module.exports, f"const {name} = {value};\n")


def _literal(table: object) -> str:
    return json.dumps(table, separators=(",", ":"))


@lru_cache(maxsize=256)
def _parse(path: Path, source: str) -> _Module:
    source = without_comments(source)  # readers need not download them

    def place(found: re.Match[str]) -> Place:
        """The line on which a match ends."""
        before = source[: found.end() - 1]
        return Place(path, 1 + before.count("\n") + before.count(STRING_BREAK))

    def imported(found: re.Match[str]) -> _Import:
        names = tuple(re.findall(r"\w+", found["names"]))
        target = Path(os.path.normpath(path.parent / found["file"]))
        return _Import(names, target, place(found))

    imports = tuple(imported(found) for found in _IMPORT.finditer(source))
    exports = {found["name"]: place(found) for found in _EXPORT.finditer(source)}
    source = _IMPORT.sub(_blank_lines, source)
    source = _EXPORT.sub("", source)
    if other := _OTHER_SYNTAX.search(source):
        raise TemplateError(_SUBSET, place(other))
    for wanted in imports:
        if "as" in wanted.names:
            raise TemplateError(_SUBSET, wanted.place)
    code = _scoped(squeezed(f"\n{source}\n"), exports)
    return _Module(imports, exports, code.replace(STRING_BREAK, "\n"))


def _scoped(body: str, exports: Collection[str]) -> str:
    """A module's code in a scope of its own, from which only its exports escape."""
    if not exports:
        return "{" + body + "}\n"
    names = "{ " + ", ".join(exports) + " }"
    return f"const {names} = (() => {{{body}return {names};\n}})();\n"


def _blank_lines(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")
