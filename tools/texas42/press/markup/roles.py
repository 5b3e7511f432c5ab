"""Roles: {name}`value` in running text."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from markdown_it.token import Token
from markupsafe import Markup

from ...game.errors import GameError
from ...game.notation import parse_bid, parse_tiles
from ...game.scoring import loss_budget
from ...game.tiles import Tile
from ...odds import catalog
from ...odds.figure import Figure
from ..content.book import GLOSSARY
from ..content.markdown import slug
from ..drawing import flat_tile
from ..problems import ContentError, unknown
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


def _number(name: str) -> str:
    return f"{find_figure(name).part:,}"


def _budget(text: str) -> str:
    if (bid := parse_bid(text)) is None:
        raise ContentError("A pass has no loss budget.")
    return str(loss_budget(bid))


def _shown_term(text: str) -> str:
    return text.partition("|")[0].strip()


def _term(context: Context, text: str) -> Markup:
    terms, name = context.edition.book.terms, slug(text.rpartition("|")[2])
    entry = terms.get(name) or terms.get(name.removesuffix("s"))
    if entry is None:
        raise ContentError(unknown("glossary term", name, terms))
    return Markup('<a class="term" href="{}#{}">{}</a>').format(GLOSSARY, entry.anchor, _shown_term(text))


def _cite(context: Context, text: str) -> Markup:
    book, page, section = context.edition.book, context.page, context.section
    here = Mention(page.label, page.url)
    if section:
        here = Mention(f"{page.label}: {plain_text(section.title)}", f"{page.url}#{section.anchor}")
    sources = []
    for key in re.split(r"[\s,;]+", text.lower().strip(" ,;")):
        if key not in book.sources:
            raise ContentError(unknown("source", key, book.sources))
        sources.append(book.sources[key])
        if here not in (mentions := context.edition.citations.setdefault(key, [])):
            mentions.append(here)
    if "sources" not in book.hosts:
        raise ContentError("A citation needs a page that lists the sources, with a “list” block that says “sources”.")
    return context.component("components/citation", sources=sources, host=book.hosts["sources"])


ROLES: dict[str, Callable[[Context, str], Markup]] = {
    "fig": lambda context, name: context.figure(find_figure(name)),
    "number": lambda _, name: Markup('<span data-count="{}">{}</span>').format(find_figure(name).name, _number(name)),
    "budget": lambda _, bid: Markup(_budget(bid)),
    "tile": lambda _, text: Markup(" ").join(map(flat_tile, tiles_named(text))),
    "term": _term,
    "cite": _cite,
}

AS_TEXT: dict[str, Callable[[str], str]] = {
    "fig": lambda name: find_figure(name).shown,
    "number": _number,
    "budget": _budget,
    "tile": lambda text: " ".join(map(str, tiles_named(text))),
    "term": _shown_term,
    "cite": lambda _: "",
}


def plain_text(tokens: Iterable[Token]) -> str:
    """Inline Markdown without its markup. Mistakes are left for the renderer to report."""
    parts = []
    for token in tokens:
        if token.type != "myst_role":
            parts.append(" " if token.type.endswith("break") else token.content)
        elif role_of(token) in AS_TEXT:
            with suppress(ContentError, GameError):
                parts.append(AS_TEXT[role_of(token)](token.content))
    return "".join(parts)
