"""Roles: {name}`value` in running text."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from markdown_it.token import Token
from markupsafe import Markup, escape

from ...game.errors import GameError
from ...game.notation import parse_bid, parse_tiles
from ...game.phrases import unknown
from ...game.scoring import loss_budget
from ...game.tiles import Tile
from ...odds import catalog
from ...odds.figure import Figure
from ..content.book import GLOSSARY
from ..content.markdown import slug
from ..drawing import flat_tile
from ..problems import ContentError, CrossReferenceError, Place
from .context import Context, Mention


def role_of(token: Token) -> str:
    return str(token.meta["name"]).lower()


def find_figure(name: str) -> Figure:
    figures = catalog.figures()
    if (key := name.strip().lower()) not in figures:
        raise ContentError(unknown("figure", key, figures))
    return figures[key]


def tiles_named(text: str) -> tuple[Tile, ...]:
    if tiles := parse_tiles(text):
        return tiles
    raise ContentError("No tile is named here.")


def _budget(text: str) -> str:
    if (bid := parse_bid(text)) is None:
        raise ContentError("A pass has no loss budget.")
    return str(loss_budget(bid))


def _shown_term(text: str) -> str:
    return text.partition("|")[0].strip()


def _term(context: Context, text: str) -> Markup:
    book = context.edition.book
    if not book.terms:
        raise CrossReferenceError(
            "Pages use {term}, which needs a glossary.md with a ### heading for each.", Place(book.folder)
        )
    terms, name = book.terms, slug(text.rpartition("|")[2])
    entry = terms.get(name) or terms.get(name.removesuffix("s"))
    if entry is None:
        raise CrossReferenceError(unknown("glossary term", name, terms))
    return Markup('<a class="term" href="{}#{}">{}</a>').format(GLOSSARY, entry.anchor, _shown_term(text))


def _cite(context: Context, text: str) -> Markup:
    book, page, section = context.edition.book, context.page, context.section
    if not book.sources or "sources" not in book.hosts:
        message = "Pages use {cite}, which needs a sources.yaml, and a page with a “list” block that says “sources”."
        raise CrossReferenceError(message, Place(book.folder))
    here = Mention(page.label, page.url)
    if section:
        here = Mention(f"{page.label}: {plain_text(section.title)}", f"{page.url}#{section.anchor}")
    sources = []
    for key in re.split(r"[\s,;]+", text.lower().strip(" ,;")):
        if key not in book.sources:
            raise CrossReferenceError(unknown("source", key, book.sources))
        sources.append(book.sources[key])
        if here not in (mentions := context.edition.citations.setdefault(key, [])):
            mentions.append(here)
    return context.component("components/citation", sources=sources, host=book.hosts["sources"])


@dataclass(frozen=True)
class Role:
    text: Callable[[str], str]
    """For the PDFs and the look-up, and for pages if there is no `html`."""
    html: Callable[[Context, str], Markup] | None = None

    def render(self, context: Context, value: str) -> Markup:
        return self.html(context, value) if self.html else escape(self.text(value))


ROLES = {
    "fig": Role(lambda name: find_figure(name).shown, lambda context, name: context.figure(find_figure(name))),
    "number": Role(lambda name: f"{find_figure(name).part:,}"),
    "budget": Role(_budget),
    "tile": Role(
        lambda text: " ".join(map(str, tiles_named(text))),
        lambda _, text: Markup(" ").join(map(flat_tile, tiles_named(text))),
    ),
    "term": Role(_shown_term, _term),
    "cite": Role(lambda _: "", _cite),
}


def plain_text(tokens: Iterable[Token]) -> str:
    """Inline Markdown without its markup. Mistakes are left for the renderer to report."""
    parts = []
    for token in tokens:
        if token.type != "myst_role":
            parts.append(" " if token.type.endswith("break") else token.content)
        elif role_of(token) in ROLES:
            with suppress(ContentError, GameError):
                parts.append(ROLES[role_of(token)].text(token.content))
    return "".join(parts)
