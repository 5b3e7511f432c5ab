"""Read a content folder: a whole book, or with a club.yaml, a layer over the built-in one."""

from dataclasses import replace
from pathlib import Path

from ...game.phrases import listed, unknown
from .. import paths
from ..mistakes import BuildError, Mistakes, Place
from . import glossary
from .book import ALL_PAGES, GLOSSARY, HOME, MOST_IN_MENU, NOT_FOUND, OTHER_CARDS, Book
from .club import NAMES, Club, read_club
from .files import ContentFiles, list_files
from .pages import Page, parse_page, read_page, url_of
from .sources import Source, read_sources
from .stray_files import in_use, is_page

_NEWER_THAN_CLUBS = ("play.html", "train.html")
"""A club may have had its own page at one of these first. It keeps the address, and the book's page takes another."""
_HEADINGS_OF_A_COPY = 3
_ALL_PAGES = "---\ntitle: All pages\norder: 999999\n---\n```list\ncontents\n```\n"


def read_book(folder: Path, mistakes: Mistakes) -> Book:
    if not folder.is_dir():
        raise BuildError(f"{Place(folder)}: There is no such content folder. “texas42 new DIR” makes one.")
    files = list_files(folder, mistakes)
    book = _layer(folder, files, mistakes)
    if settings := _named(files, *NAMES):
        book = _over_built_in(book, read_club(settings, files, mistakes), mistakes)
    if HOME not in book.pages:
        cause = "no index.md for the front page" if book.pages else "no pages. It needs at least an index.md"
        mistakes.add(Place(folder), f"The content folder has {cause}, or a club.yaml to lie over the built-in book.")
        mistakes.raise_if_any()
    pages = dict(book.pages)
    if len(book.listed) > MOST_IN_MENU:
        pages.setdefault(ALL_PAGES, parse_page("all-pages.md", folder / "all-pages.md", _ALL_PAGES)[0])
    in_order = sorted(pages.values(), key=lambda page: (page.url != HOME, page.order, page.url))
    book = replace(book, pages={page.url: page for page in in_order}, as_is=_as_is(book, mistakes))
    _refuse_twins(book, mistakes)
    return book


def _as_is(book: Book, mistakes: Mistakes) -> frozenset[str]:
    names = set()
    for listing in filter(None, (book.club.as_is if book.club else None, book.pages[HOME].as_is)):
        # A file may have a comma in its own name.
        for name in (name for line in listing.lines for name in ([line] if line in book.files else line.split(","))):
            if name.strip() and name.strip() not in book.files:
                mistakes.add(listing.place, unknown("file", name.strip(), book.files))
            names.add(name.strip())
    return frozenset(names)


def _named(files: ContentFiles, *names: str) -> Path | None:
    return next((path for name, path in files.items() if name.lower() in names), None)


def _layer(folder: Path, files: ContentFiles, mistakes: Mistakes) -> Book:
    used = in_use(files, mistakes)
    pages: dict[str, Page] = {}
    for name in filter(is_page, used):
        page = read_page(name, used[name], mistakes)
        if (first := pages.setdefault(page.url, page)) is not page:
            mistakes.add(Place(page.path), f"This page and {Place(first.path)} would both be {page.url}. Rename one.")
    listing = _named(used, "sources.yaml", "sources.yml")
    return Book(folder, files, pages, read_sources(listing, mistakes) if listing else {})


def _over_built_in(own: Book, club: Club, mistakes: Mistakes) -> Book:
    base = _layer(paths.CONTENT, list_files(paths.CONTENT, mistakes), mistakes)
    displaced = {}
    for url in sorted(own.pages.keys() & base.pages.keys() - {GLOSSARY}):
        if _is_meant_to_replace(own.pages[url], base.pages[url]):
            continue
        if url in _NEWER_THAN_CLUBS:
            page = replace(base.pages.pop(url), name=url.replace(".html", "-42.md"))
            base.pages[page.url] = page
            displaced[url] = page.url
        else:
            message = (
                f"This would replace the book’s own page “{base.pages[url].label}”. Give your file another name. "
                "If you do mean to replace that page, add “replaces: yes” to the front matter."
            )
            mistakes.add(Place(own.pages.pop(url).path), message)
    pages = base.pages | own.pages
    if GLOSSARY in own.pages:
        pages[GLOSSARY] = glossary.merged(base.pages[GLOSSARY], own.pages[GLOSSARY])
    merged = enumerate((base.sources | own.sources).values(), start=1)
    sources: dict[str, Source] = {source.key: replace(source, number=number) for number, source in merged}
    left_out = {url: pages.pop(url) for url in _left_out(club, pages, displaced, mistakes)}
    return Book(own.folder, {**base.files, **own.files}, pages, sources, club, left_out, displaced=displaced)


def _is_meant_to_replace(own: Page, built_in: Page) -> bool:
    """Its author says so, or it is the front page, or it shows that it began as a copy."""
    is_in_the_same_place = (own.order, own.chapter) == (built_in.order, built_in.chapter) and own.order != Page.order
    has_the_same_tool = built_in.layout in ("tool", "screen") and set(own.named_blocks) & set(built_in.named_blocks)
    shared = set(own.anchors) & {*built_in.anchors, *built_in.moved}
    has_the_same_headings = len(shared) >= max(_HEADINGS_OF_A_COPY, len(own.anchors) / 2)
    are_both_cards = own.layout == built_in.layout == "card"
    is_a_copy = is_in_the_same_place or has_the_same_tool or has_the_same_headings or are_both_cards
    is_alike = own.title == built_in.title or None not in (own.chapter, built_in.chapter)
    is_named_alike = own.name == built_in.name and (own.url in (HOME, NOT_FOUND) or is_alike)
    return bool(own.replaces or is_a_copy or is_named_alike)


def _left_out(club: Club, pages: dict[str, Page], displaced: dict[str, str], mistakes: Mistakes) -> set[str]:
    if club.leave_out is None:
        return set()
    named = {url_of(name.strip()): name.strip() for name in club.leave_out.text.split(",") if name.strip()}
    choices = [url for url in sorted(pages) if url != HOME]
    for stranger in named.keys() - set(choices):
        known = listed((url.removesuffix(".html") for url in choices), "or")
        mistakes.add(club.leave_out.place, f"“{named[stranger]}” cannot be left out. Name any of: {known}.")
    left_out = named.keys() & set(choices)
    # Leaving out a page still leaves out the tools that it once held.
    return left_out | {displaced.get(url, url) for page in left_out for url in pages[page].moved_tools.values()}


def _refuse_twins(book: Book, mistakes: Mistakes) -> None:
    for page in book.pages.values():
        if book.card and page.layout == "card" and page.url not in (book.card.url, *OTHER_CARDS):
            mistakes.add(Place(page.path), f"A site has one table card, and {Place(book.card.path)} is already it.")
    for entry in book.glossary:
        for name in glossary.names_of(entry):
            if (first := book.terms[name]) is not entry:
                is_here = first.place.path == entry.place.path
                where = f"on line {first.place.line}" if is_here else f"at {first.place}"
                mistakes.add(entry.place, f"“{name}” is already defined {where}.")
