"""Assemble the whole site in memory: hands, then figures, then checked pages, then files."""

import json
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from ..game.phrases import counted
from ..odds import catalog
from ..odds.hands import HAND_COUNT
from ..terminal.console import tell
from . import paths
from .art.branding import LOGO
from .attachments.publish import attachments
from .browser import tables
from .browser.assets import Assets
from .content.packs import files_in_print, rules_in_print
from .content.printables import printed_pages
from .content.reading import read_book
from .edition import check_book, check_pages
from .html import publishing
from .html.links import check_links
from .html.lookup import lookup_index
from .html.puzzles import written_puzzles
from .html.render import entries_of, render_page
from .html.templating import Templates
from .memory import Memory
from .mistakes import Mistakes, Place
from .paper import artwork, printing

Report = Callable[[str], None]
Files = dict[str, bytes]


def make_site(
    content: Path,
    templates: Templates,
    base_url: str = "",
    report: Report = lambda _: None,
    memory: Memory | None = None,
) -> Files:
    """Every file of the site by name, or a `BuildError` that lists all that is wrong. Prints any warnings."""
    mistakes = Mistakes()
    memory = memory or Memory()
    book = read_book(paths.real(content), mistakes)
    origin = "the built-in book" if book.folder == paths.CONTENT else Place(book.folder)
    beneath = " and the built-in book" if book.club else ""
    report(f"Read {counted(len(book.pages), 'page')} from {origin}{beneath}")
    base_url = base_url or (book.club.address if book.club else "")
    for_paper = check_pages(book, printed_pages(book), base_url, mistakes, memory)
    with ThreadPoolExecutor(1) as background:  # Typst runs outside Python, so it can have the other core meanwhile
        pdfs = background.submit(printing.pdfs, for_paper, templates.folder, mistakes)
        figures = catalog.figures()
        report(f"Counted {HAND_COUNT:,} hands for {len(figures)} figures")
        edition = check_book(book, base_url, mistakes, memory)
        report("Played the examples")
        kit = background.submit(printing.class_pdfs, edition, templates.folder, mistakes)
        paper = background.submit(
            lambda: printing.with_packs(pdfs.result() | kit.result(), edition, templates.folder, mistakes)
        )
        in_print = rules_in_print(book)
        generated = tables.TABLES | {
            "house": lambda: tables.house(book.rules),
            "printed": lambda: in_print,
        }
        # A preview makes the assets, or a page, again only if something that it depends on has changed.
        assets_depend_on = (templates, book.rules, in_print, edition.brand)
        assets = memory.recall(
            "assets", assets_depend_on, lambda: Assets(templates.folder, generated, edition.brand.styles)
        )
        pages_depend_on = (
            assets_depend_on,
            book.outline,
            base_url,
            edition.citations,
            edition.house_rules,
            edition.asked,
        )
        pages = {
            url: memory.recall(
                url, (document, pages_depend_on), partial(render_page, edition, document, templates, assets)
            )
            for url, document in edition.documents.items()
        }
        from_the_book = {"index": lambda: lookup_index(edition, memory), "written": lambda: written_puzzles(edition)}
        indexes = list(map(Assets(templates.folder, generated | from_the_book).whole, ("lookup", "written-puzzles")))
        report("Rendered the pages")
        printed = artwork.pictures(edition, templates.folder) | paper.result()
    report("Typeset the PDFs and icons")

    entries = {entry for document in edition.documents.values() for entry in entries_of(document)}
    scripts = [assets.whole("book"), *assets.scripts(sorted(entries))]
    files = {
        **{
            asset.address: asset.data
            for asset in [
                assets.frame_stylesheet,
                assets.stylesheet,
                assets.book_stylesheet,
                *assets.typefaces.values(),
                *scripts,
            ]
        },
        **attachments(book, edition.documents.values(), mistakes, memory),
        **printed,
        **({LOGO: edition.brand.logo} if edition.brand.logo else {}),
        # Under names that never change, or an edit to any page would change them all.
        **{index.name: index.data for index in indexes},
        publishing.MANIFEST: publishing.manifest(edition),
        "figures.json": json.dumps(catalog.as_json((figures | edition.asked).values()), indent=1).encode(),
    }
    check_links(edition, {url: page.html for url, page in pages.items()}, {*files, *files_in_print(book)}, mistakes)
    for warning in mistakes.warnings:
        tell(warning, sys.stderr)
    mistakes.raise_if_any()
    report("Checked the links")
    files |= {url: page.html.encode() for url, page in pages.items()}
    return files | publishing.listings(edition, templates, files, {url: page.stamp for url, page in pages.items()})
