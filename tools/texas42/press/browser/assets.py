"""Styles, typefaces and scripts, each named after its contents so that old and new can never be mixed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

from .. import paths
from ..memory import fingerprint
from .bundling import Tables, join_modules, read_template, shared_name, shared_table

_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_INDENTS_AND_COMMENTS = re.compile(r"^ *(?:/\*.*?\*/)?\n?", re.MULTILINE)
_SPARE_SPACING = re.compile(
    r";\n(?=})"  # the semicolon after a rule's last declaration
    r"| (?={\n)"  # the space before an opening brace
    r"|(?<=[{};,])\n"  # a line end after punctuation
    r"|(?<=:) "  # the space after a colon
)
_SHARED = {"common": ("rules", "drawings", "settings"), "hands": ()}
"""Scripts that several tools use, so that a reader downloads each once, and the large tables that each holds."""
_LENDERS = ("book", "common", "hands")
"""The scripts that lend the modules which their entries import. Each may borrow from those before it."""
_IN_BOOK = "house"
"""A table that the script on every page needs, and lends to the tools, which load after it."""
_SHARED_TABLES = (_IN_BOOK, *chain.from_iterable(_SHARED.values()))
_TABLE_FEATURES = {
    *("evaluator", "exercise", "felt", "lessons", "play", "review", "rules", "score", "side", "train"),
    *("chapters", "doors", "figures", "house-rules", "printables", "sources"),
}
"""A page with any of these takes the whole stylesheet."""
_TABLE_STYLES = {
    "card.css",
    "directories.css",
    "doors.css",
    "felt.css",
    "deal.css",
    "sitting.css",
    "tools/both-ways.css",
    "tools/options.css",
    "tools/exercise.css",
    "tools/lessons.css",
    "tools/course-map.css",
    "train/drills.css",
    "train/home.css",
    "train/set.css",
    "tools/help.css",
    "tools/drawer.css",
    "play/board.css",
    "play/cloth.css",
    "play/holding.css",
    "tools/record.css",
    "tools/review.css",
    "tools/rules.css",
    "tools/score.css",
    "tools/worth.css",
}
"""What every other page does without."""
_FRAME_STYLES = ("theme.css", "text.css", "controls.css", "frame.css", "masthead.css", "tiles.css")
"""Enough for a page's masthead, title and plain text. A chapter carries them, and paints before the rest arrive."""


def _entry(name: str) -> Path:
    return paths.SCRIPTS / "entries" / f"{name}.js"


def _compact(styles: str) -> str:
    return _SPARE_SPACING.sub("", _INDENTS_AND_COMMENTS.sub("", styles))


def _needs(code: str, script: str) -> bool:
    """Whether some code uses anything that one of the shared scripts holds."""
    return any(shared_name(name) in code for name in (script, *_SHARED[script]))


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
            "counter-styles": lambda: _compact(read_template(templates / "styles" / "tools" / "chance.css")),
        }
        self.whole: Callable[[str], Asset] = cache(self._bundle)
        """A script with all of its tables written in."""
        self._tool: Callable[[str], Asset] = cache(self._slim)
        self._shared: Callable[[str], Asset] = cache(self._store)

    def scripts(self, tools: Sequence[str]) -> list[Asset]:
        """What these tools need, in order."""
        scripts = list(map(self._tool, tools))
        for name in reversed(_SHARED):
            if any(_needs(script.data.decode(), name) for script in scripts):
                scripts = [self._shared(name), *scripts]
        return scripts

    def _slim(self, entry: str) -> Asset:
        """A tool's script without what is shared. One that needs none of the large tables borrows only the book’s."""
        alone = self._bundle(entry, _SHARED_TABLES, _LENDERS[:1])
        return self._bundle(entry, _SHARED_TABLES, _LENDERS) if _needs(alone.data.decode(), "common") else alone

    def _store(self, name: str) -> Asset:
        """One of the shared scripts."""
        data = "".join(shared_table(table, self._tables) for table in _SHARED[name]).encode()
        if name in _LENDERS:
            data += self._bundle(name, _SHARED_TABLES, _LENDERS[: _LENDERS.index(name)]).data
        return Asset(f"{name}.js", data)

    @cached_property
    def frame_stylesheet(self) -> Asset:
        return Asset(
            "frame.css", (self._joined_styles(lambda file: file in _FRAME_STYLES) + self._club_styles).encode()
        )

    @cached_property
    def stylesheet(self) -> Asset:
        """The rest of site.css, with its imports written in, to save a phone the round trips."""
        return Asset("site.css", self._joined_styles(lambda file: file not in _FRAME_STYLES).encode())

    @cached_property
    def book_stylesheet(self) -> Asset:
        """The same without the largest tools and pictures, for the pages that have none of them."""
        return Asset(
            "book.css", self._joined_styles(lambda file: file not in {*_FRAME_STYLES, *_TABLE_STYLES}).encode()
        )

    def stylesheet_for(self, features: Sequence[str]) -> Asset:
        if _TABLE_FEATURES.intersection(features):
            return self.stylesheet
        return self.book_stylesheet

    def _joined_styles(self, is_wanted: Callable[[str], bool]) -> str:
        folder = self._templates / "styles"

        def imported(found: re.Match[str]) -> str:
            return read_template(folder / found[1]) if is_wanted(found[1]) else ""

        return _compact(_IMPORT.sub(imported, read_template(folder / "site.css")))

    @cached_property
    def typefaces(self) -> dict[str, Asset]:
        """The fonts for screens, and their licence, by file name."""
        folder = self._templates / "fonts"
        files = [*sorted(folder.glob("*.woff2")), *folder.glob("licence.txt")]
        return {file.name: Asset(file.name, file.read_bytes()) for file in files}

    def _bundle(self, entry: str, shared: Sequence[str] = (), lenders: Sequence[str] = ()) -> Asset:
        lent_table = ""
        if entry == "book":
            lent_table = shared_table(_IN_BOOK, self._tables)
            shared = (*shared, _IN_BOOK)
        source = join_modules(_entry(entry), self._tables, shared, lenders=[*map(_entry, lenders)])
        return Asset(f"{entry}.js", (lent_table + source).encode())
