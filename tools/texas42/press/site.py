"""Assemble the whole site in memory: hands, then figures, then pages, then files."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from markupsafe import Markup

from ..game.phrases import counted
from ..game.tiles import Tile
from ..odds import catalog
from ..odds.hands import HAND_COUNT
from . import browser_tables, paths, publishing
from .assets import Assets
from .content.book import read_book
from .links import check_links
from .lookup import lookup_index
from .markup.context import Context, Edition
from .markup.roles import plain_text
from .paper import artwork, card
from .problems import CrossReferenceError, Place, Problems
from .render import render_page
from .templating import Templates

Report = Callable[[str], None]
Files = dict[str, bytes]

NOT_FOUND = "404.html"
_EVERY_PAGE = ("book/controls.js", "book/lookup.js", "book/terms.js", "book/offline.js")
_SECTIONS_FOR_CONTENTS = 4


def make_site(content: Path, templates: Templates, base_url: str = "", report: Report = lambda _: None) -> Files:
    """Every file of the site by name, or a `BuildError` that lists all that is wrong."""
    problems = Problems()
    book = read_book(paths.real(content), problems)
    origin = "the built-in book" if book.folder == paths.CONTENT else Place(book.folder)
    report(f"Read {counted(len(book.pages), 'page')} from {origin}")
    figures = catalog.figures()
    report(f"Counted {HAND_COUNT:,} hands for {len(figures)} figures")

    edition = Edition(book, templates, problems, base_url)
    assets = Assets(templates.folder, {**browser_tables.TABLES, "index": lambda: lookup_index(book)})
    with ThreadPoolExecutor(1) as background:  # Typst runs outside Python, so it can have the other core
        typesetting = background.submit(lambda: card.pdfs(edition) | artwork.pictures(edition))
        pages, contexts = _pages(edition, assets)
        report("Played the examples and rendered the pages")
        printed = typesetting.result()
    report("Typeset the PDFs and icons")

    files = {
        **assets.files,
        **edition.attachments,
        **printed,
        "figures.json": json.dumps(catalog.as_json(figures.values()), indent=1).encode(),
    }
    if len(pages) == len(book.pages):  # after a template error, every link would look broken
        check_links(pages, contexts, {*files, *card.pdf_names(edition), *artwork.SIZES, publishing.MANIFEST})
    _check_sources(edition)
    problems.raise_if_any()
    report("Checked the links")
    return publishing.finished(edition, files, {url: page.encode() for url, page in pages.items()})


def _pages(edition: Edition, assets: Assets) -> tuple[dict[str, str], dict[str, Context]]:
    rendered = {url: render_page(edition, page) for url, page in edition.book.pages.items()}
    pages: dict[str, str] = {}
    with edition.problems.at(Place(edition.templates.folder)):
        for url, (body, context) in rendered.items():
            pages[url] = str(_laid_out(context, body, assets))
    return pages, {url: context for url, (_, context) in rendered.items()}


def _laid_out(context: Context, body: Markup, assets: Assets) -> Markup:
    edition, page = context.edition, context.page
    for marker, render in context.deferred.items():
        body = body.replace(Markup(marker), render())
    sections = [(plain_text(heading.title), heading.anchor) for heading in page.headings if heading.level == 2]
    previous, following = edition.book.neighbours.get(page.url, (None, None))
    return context.component(
        f"layouts/{page.layout}",
        page=page,
        book=edition.book,
        body=body,
        styles=assets.styles,
        stylesheet=assets.stylesheet,
        scripts=assets.scripts([*_EVERY_PAGE, *context.scripts]),
        sections=sections if len(sections) >= _SECTIONS_FOR_CONTENTS else [],
        previous=previous,
        following=following,
        emblem=Tile(4, 2),
        base_url=edition.base_url,
        canonical=publishing.public_address(edition, page.url) if edition.base_url and page.listed else "",
        # A host serves the 404 page at any depth, where relative addresses would miss.
        stands_alone=page.url == NOT_FOUND,
        base_path=urlsplit(edition.base_url).path,
    )


def _check_sources(edition: Edition) -> None:
    for key, source in edition.book.sources.items():
        if key not in edition.citations:
            edition.problems.add(
                source.place, f"No page cites “{key}”. Cite it with {{cite}}`{key}`, or remove it.", CrossReferenceError
            )
