"""Styles, typefaces and scripts, each named after its contents so that old and new can never be mixed."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from .. import paths
from ..memory import fingerprint
from .bundling import Tables, join_modules, read_template, shared_name, shared_table

_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_SPACING = re.compile(r"^ *(?:/\*.*?\*/)?\n?", re.MULTILINE)
_LINE_END = re.compile(r";\n(?=})| (?={\n)|(?<=[{};,])\n|(?<=:) ")
_SHARED = {"tables": ("rules", "drawings", "settings"), "worker": ("worker",)}
"""Scripts that hold the large tables which several tools use, so that a reader downloads each once."""
_IN_BOOK = "house"
"""A table that the script on every page needs, and lends to the tools, which load after it."""
_OWN_STYLES = {
    "play": "tools/practice.css",
    "drills": "tools/practice.css",
    "review": "tools/review.css",
    "record": "tools/record.css",  # a part of the review page
    "evaluator": "tools/worth.css",
    "felt": "felt.css",
    "side": "card.css",  # a box, which the rule sheet borrows
    "score": "tools/score.css",
    "rules": "tools/rules.css",
    "lessons": "tools/lessons.css",
}


def _entry(name: str) -> Path:
    return paths.SCRIPTS / "entries" / f"{name}.js"


def _needs(code: str, script: str) -> bool:
    names = (*_SHARED[script], "common") if script == "tables" else _SHARED[script]
    return any(shared_name(name) in code for name in names)


@dataclass(frozen=True)
class Asset:
    name: str
    data: bytes

    @cached_property
    def address(self) -> str:
        stem, suffix = self.name.split(".")
        return f"assets/{stem}.{fingerprint(self.data)}.{suffix}"


class Assets:
    def __init__(self, templates: Path, tables: Tables, club_styles: str = "") -> None:
        self._templates = templates
        self._club_styles = club_styles
        self._tables: Tables = {
            **{name: cache(table) for name, table in tables.items()},
            "worker": lambda: self.whole("judge-worker").data.decode(),
        }
        self.whole: Callable[[str], Asset] = cache(self._bundle)
        """A script with all of its tables written in."""
        self._tool: Callable[[str], Asset] = cache(self._slim)
        self._shared: Callable[[str], Asset] = cache(self._store)

    def scripts(self, tools: Sequence[str]) -> list[Asset]:
        """What these tools need, in order."""
        own = list(map(self._tool, tools))
        code = b"".join(script.data for script in own).decode()
        return [*(self._shared(name) for name in _SHARED if _needs(code, name)), *own]

    def _slim(self, entry: str) -> Asset:
        """A tool's script without what is shared. One that needs none of the large tables stays whole."""
        shared = sum(_SHARED.values(), (_IN_BOOK,))
        slim = self._bundle(entry, shared, _entry("common"))
        if any(shared_name(table).encode() in slim.data for table in _SHARED["tables"]):
            return slim
        alone = self._bundle(entry, shared)
        return slim if _needs(alone.data.decode(), "tables") else alone

    def _store(self, name: str) -> Asset:
        tables = "".join(shared_table(table, self._tables) for table in _SHARED[name]).encode()
        return Asset(f"{name}.js", tables + (self._bundle("common", _SHARED[name]).data if name == "tables" else b""))

    @cached_property
    def styles(self) -> str:
        """site.css with its imports written in, to save a phone the round trips."""
        return self._joined_styles(without=())

    @cached_property
    def stylesheet(self) -> Asset:
        return Asset("site.css", self.styles.encode())

    @cached_property
    def book_stylesheet(self) -> Asset:
        """The same without the largest tools and pictures, for the pages that have none of them."""
        return Asset("book.css", self._joined_styles(without=_OWN_STYLES.values()).encode())

    def stylesheet_for(self, features: Sequence[str]) -> Asset:
        return self.stylesheet if _OWN_STYLES.keys() & features else self.book_stylesheet

    def _joined_styles(self, without: Collection[str]) -> str:
        folder = self._templates / "styles"

        def imported(found: re.Match[str]) -> str:
            return "" if found[1] in without else read_template(folder / found[1])

        joined = _IMPORT.sub(imported, read_template(folder / "site.css"))
        return _LINE_END.sub("", _SPACING.sub("", joined)) + self._club_styles

    @cached_property
    def typefaces(self) -> dict[str, Asset]:
        """The fonts for screens, and their licence, by file name."""
        folder = self._templates / "fonts"
        paths = [*sorted(folder.glob("*.woff2")), *folder.glob("licence.txt")]
        return {path.name: Asset(path.name, path.read_bytes()) for path in paths}

    def _bundle(self, entry: str, shared: Sequence[str] = (), common: Path | None = None) -> Asset:
        lent = (_IN_BOOK,) * (entry == "book")
        source = join_modules(_entry(entry), self._tables, (*shared, *lent), common=common)
        return Asset(f"{entry}.js", "".join([*(shared_table(table, self._tables) for table in lent), source]).encode())
