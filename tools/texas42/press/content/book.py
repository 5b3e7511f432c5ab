"""A whole book as it was read, before any page is checked."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import parse_qsl, unquote

from ...game.house import HouseRules
from .club import Club
from .files import ContentFiles
from .glossary import TERM_LEVEL, names_of
from .headings import Heading
from .pages import Page
from .sources import Source

FIRST_GAME = "first-game.html"
ADVICE = "advice-card.html"
OTHER_CARDS = (FIRST_GAME, ADVICE)
"""Any card with another name is the table card."""
HOME = "index.html"
PUZZLES = "puzzles.html"
GLOSSARY = "glossary.html"
NOT_FOUND = "404.html"
ALL_PAGES = "all-pages.html"
MOST_IN_MENU = 60
"""Every page carries the menu, so a longer one would make a site grow with the square of its pages."""


@dataclass(frozen=True)
class Book:
    folder: Path
    files: ContentFiles
    pages: dict[str, Page]
    """By address, in reading order."""
    sources: dict[str, Source]
    club: Club | None = None
    left_out: dict[str, Page] = field(default_factory=dict)
    as_is: frozenset[str] = frozenset()
    """The linked files that the author wants published untouched."""
    displaced: dict[str, str] = field(default_factory=dict)
    """The address of each built-in page whose usual one a club's own page has."""

    @property
    def name(self) -> str:
        return self.club.name.text if self.club and self.club.name else self.pages[HOME].site

    @property
    def rules(self) -> HouseRules:
        return self.club.rules if self.club else HouseRules()

    @cached_property
    def linkable(self) -> dict[str, str]:
        """The name of each file, by what a decoded link calls it. A downloaded file often has %20 in its name."""
        return {unquote(name): name for name in self.files} | {name: name for name in self.files}

    @cached_property
    def listed(self) -> list[Page]:
        return [page for page in self.pages.values() if page.listed]

    @cached_property
    def neighbours(self) -> dict[str, tuple[Page | None, Page | None]]:
        """The pages before and after each listed page."""
        padded = [None, *self.listed, None]
        return {page.url: (padded[index], padded[index + 2]) for index, page in enumerate(self.listed)}

    @cached_property
    def card(self) -> Page | None:
        """The table card."""
        cards = (page for page in self.pages.values() if page.layout == "card")
        return next((page for page in cards if page.url not in OTHER_CARDS), None)

    @cached_property
    def parts(self) -> dict[str, list[Page]]:
        parts: dict[str, list[Page]] = {}
        for page in self.listed:
            if page.url != HOME:
                parts.setdefault(page.part, []).append(page)
        return parts

    @cached_property
    def menu(self) -> dict[str, dict[str, list[Page]]]:
        """Pages by part and then by fold, where "" holds those that come first. Parts with chapters come last."""
        in_order = sorted(self.parts, key=lambda part: any(page.chapter is not None for page in self.parts[part]))
        menu: dict[str, dict[str, list[Page]]] = {part: {} for part in in_order}
        foremost = sorted(self.listed, key=lambda page: not (page.is_built_in or page.url == ALL_PAGES))
        shown = {page.url for page in foremost[:MOST_IN_MENU]} - {HOME}
        for page in (page for page in self.listed if page.url in shown):
            menu[page.part].setdefault(page.under, []).append(page)
            if page.shortcut not in ("", page.part):
                menu.setdefault(page.shortcut, {}).setdefault("", []).append(page)
        return {part: folds for part, folds in menu.items() if folds}

    @cached_property
    def glossary(self) -> list[Heading]:
        headings = self.pages[GLOSSARY].headings if GLOSSARY in self.pages else []
        return [entry for entry in headings if entry.level == TERM_LEVEL]

    @cached_property
    def terms(self) -> dict[str, Heading]:
        """Glossary entries, under each name that their heading lists."""
        inherited = {name: entry for entry in self.glossary for name in entry.other_names}
        return inherited | {name: entry for entry in reversed(self.glossary) for name in names_of(entry)}

    @cached_property
    def hosts(self) -> dict[str, Page]:
        """The first listed page on which each tool and list appears."""
        return {name: page for page in reversed(self.listed) for name in page.named_blocks}

    def tidied(self, address: str, *, is_ours: bool = True) -> str | None:
        """Where a link leads in a club's edition: nowhere, if it is to something left out.

        A link of the built-in book, which the club cannot mend, leads to the top of a page that it has rewritten.
        """
        url, hash_mark, fragment = address.partition("#")
        if is_ours and url in self.displaced:
            url = self.displaced[url]
            address = url + hash_mark + fragment
        if url in self.left_out:
            return None
        target = self.pages.get(url)
        for setting, _ in parse_qsl(fragment):
            if target and setting in target.moved_tools:
                return self.tidied(f"{target.moved_tools[setting]}#{fragment}", is_ours=is_ours)
        if not (self.club and is_ours and target and fragment) or target.is_built_in:
            return address
        is_there = bool(target.named_blocks) if "=" in fragment else fragment in target.anchors
        return address if is_there else url

    def has(self, address: str) -> bool:
        """Whether a page or heading is here. A tool may point to a chapter that an author's own book lacks."""
        url, _, anchor = address.partition("#")
        return url in self.pages and anchor in ("", *self.pages[url].anchors)

    @cached_property
    def outline(self) -> object:
        """All that one page can know of the rest of the book, which is everything but the other pages' prose."""
        pages = [
            (replace(page, tokens=[], headings=[], pictures={}), page.named_blocks, page.anchors, page.aliases)
            for page in self.pages.values()
        ]
        stamps = {}
        for name, path in self.files.items():
            with suppress(OSError):
                stamps[name] = path.suffix.lower() == ".md" or path.stat().st_mtime_ns
        return pages, stamps, self.pages.get(GLOSSARY), self.sources, self.club, list(self.left_out), self.as_is
