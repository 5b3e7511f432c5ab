"""Draw a checked page as HTML. Nothing here can find fault with the content."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from urllib.parse import urlsplit

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup

from ...game.tiles import Tile
from ..art.branding import LOGO
from ..art.drawing import tile_store
from ..blocks.deal import Deal
from ..blocks.examples import YourBid
from ..blocks.exercises.exercise import Exercise
from ..blocks.tools import Placed
from ..browser.assets import Assets
from ..content.book import NOT_FOUND
from ..content.pages import Page
from ..content.printables import cards_of
from ..content.syntax import PARSER
from ..document.document import Document
from ..edition import Edition
from ..markup.addresses import Link
from ..markup.boxes import Box
from ..markup.conditions import Condition
from ..markup.parts import Part, Prose, part_of
from ..memory import fingerprint
from .publishing import public_address
from .templating import Templates

_SECTIONS_FOR_CONTENTS = 4
_TAGS = re.compile(r"<[^>]*>")
_PLAIN_BLOCKS = re.compile(r"(?:\s*<(h2|p)(?: id=[^>]*)?>(?:(?!<svg|<button|<img|</\1>).)*</\1>){1,6}", re.DOTALL)
_COUNTING_TOOLS = {"chance", "evaluator", "pull", "tracker"}
"""Their scripts write percentages into the page."""


@dataclass(frozen=True)
class Rendered:
    html: str
    stamp: str
    """Stands in the page, so that the service worker knows it even after a host has added to it."""


class _Drawer:
    """Templates see this as `draw`, and call it on any part or prose within the one that they were given."""

    def __init__(self, edition: Edition, page: Page, templates: Templates) -> None:
        self._page = page
        self._edition = edition
        self._templates = templates
        self._ids = count(1)

    def __call__(self, content: Prose | Part) -> Markup:
        if isinstance(content, Prose):
            return Markup(_MARKDOWN.render(content.tokens, PARSER.options, {"draw": self}))
        fields = {name: self(value) if isinstance(value, Prose) else value for name, value in vars(content).items()}
        return self._templates.render(
            f"{content.template}.html", draw=self, edition=self._edition, page=self._page, this=content, **fields
        )

    def new_id(self, kind: str) -> str:
        return f"{kind}_{next(self._ids)}"


def render_page(edition: Edition, document: Document, templates: Templates, assets: Assets) -> Rendered:
    page = document.page
    sections = [section for section in document.sections if section.level == 2]
    previous, following = edition.book.neighbours.get(page.url, (None, None))
    body = _Drawer(edition, page, templates)(document.body)
    scripts = [assets.whole("book"), *assets.scripts(_entries(document))]
    cards = [card for card, its_page in cards_of(edition.book) if its_page.url == page.url]
    opening = _plain_opening(body) if page.chapter is not None and page.layout == "page" else None
    contents = templates.render(
        f"layouts/{page.layout}.html",
        page=page,
        book=edition.book,
        logo=LOGO if edition.brand.logo and page.url != NOT_FOUND else "",
        is_banner=edition.brand.is_banner,
        opening=opening,
        body=body[len(opening or "") :],
        tile_store=tile_store(body),
        frame=assets.frame_stylesheet,
        styles=(assets.frame_stylesheet.data + assets.book_stylesheet.data).decode(),
        stylesheet=assets.stylesheet_for(_features(document, body)).address,
        typefaces=assets.typefaces,
        finder=assets.whole("not-found").data.decode() if page.url == NOT_FOUND else "",
        scripts=[script.address for script in scripts],
        on_request={
            name: " ".join(script.address for script in assets.scripts([entry]))
            for name, entry in _on_request(document).items()
        },
        card=cards[0] if cards else None,
        sections=sections if len(sections) >= _SECTIONS_FOR_CONTENTS else [],
        previous=previous,
        following=following,
        emblem=Tile(4, 2),
        base_url=edition.base_url,
        canonical=public_address(edition, page.url) if edition.base_url and page.listed else "",
        has_percentages="%" in _TAGS.sub("", body) or not _COUNTING_TOOLS.isdisjoint(tools_of(document)),
        has_tool=bool(tools_of(document)),
        # A host serves the 404 page at any depth, where relative addresses would miss.
        stands_alone=page.url == NOT_FOUND,
        base_path=urlsplit(edition.base_url).path,
    )
    stamp = fingerprint(contents.encode())
    html = templates.render("layouts/document.html", page=page, contents=contents, stamp=stamp)
    return Rendered(str(html), stamp)


def _plain_opening(body: Markup) -> Markup:
    """The headings and paragraphs before the first picture or button, which need only the frame's styles."""
    found = _PLAIN_BLOCKS.match(body)
    return body[: found.end() if found else 0]


def entries_of(document: Document) -> list[str]:
    """Every script that a page may load, besides the one that every page has."""
    return [*_entries(document), *_on_request(document).values()]


def _entries(document: Document) -> list[str]:
    """Those that it loads at once."""
    entries = tools_of(document)
    if document.find(Deal):
        entries.append("deals")
    if document.find(YourBid):
        entries.append("your-bid")
    links_to_pdf = any(link.address.endswith(".pdf") for link in document.find(Link))
    if document.page.layout == "card" or links_to_pdf or "printables" in document.page.named_blocks:
        entries.append("pdfs")
    return entries


def _on_request(document: Document) -> dict[str, str]:
    """Those that it loads only when the reader needs them, by the names that its own scripts ask for."""
    entries = {}
    if document.find(Deal):
        entries["coach"] = "your-turn"
    if document.find(YourBid):
        entries["worth"] = "hand-worth"
    if "train" in tools_of(document):
        entries["judge"] = "train-judge"
    if "chance" in tools_of(document):
        entries["counter"] = "chance-counter"
    if "plain-hand" in document.page.named_blocks:
        entries["rehearsal"] = "rehearsal"
    if entries or tools_of(document):
        entries["worker"] = "worker"
    return entries


def _features(document: Document, body: str) -> list[str]:
    """What a page has that may need styles of its own."""
    features = [*tools_of(document), *document.page.named_blocks, *(box.kind for box in document.find(Box))]
    has_felt = "seat-0" in body
    if has_felt:
        features.append("felt")
    if document.find(Exercise):
        features.append("exercise")
    return features


def tools_of(document: Document) -> list[str]:
    return [placed.name for placed in document.find(Placed)]


class _Markdown(RendererHTML):
    """Each method draws the tokens of its name."""

    def part(self, tokens: Sequence[Token], index: int, _options: object, env: dict[str, _Drawer]) -> str:
        # A plain str: adding Markup to the renderer's text would escape all that came before.
        return str(env["draw"](tokens[index].meta["part"]))

    def heading_open(self, tokens: Sequence[Token], index: int, options: OptionsDict, env: EnvType) -> str:
        """A heading whose words are only for some tables comes and goes with them."""
        tag = self.renderToken(tokens, index, options, env)
        words = tokens[index + 1].children or []
        parts = [part_of(word) for word in words if word.type != "text" or word.content]
        if len(parts) == 1 and isinstance(parts[0], Condition):
            return f"{tag.removesuffix('>')}{parts[0].attributes}>"
        return tag

    def list_item_open(self, tokens: Sequence[Token], index: int, options: OptionsDict, env: EnvType) -> str:
        """A task's box is drawn, since a form control that cannot be pressed would only puzzle."""
        is_done = tokens[index].meta.get("checked")
        if is_done is None:
            return self.renderToken(tokens, index, options, env)
        label, box = ("Done", "☑") if is_done else ("To do", "☐")
        return f'<li class="task"><span role="img" aria-label="{label}">{box}</span> '

    def table_open(self, *_: object) -> str:
        return '<div class="scrolls" tabindex="0" role="group" aria-label="Table"><table>'

    def table_close(self, *_: object) -> str:
        return "</table></div>\n"


_MARKDOWN = _Markdown()
_MARKDOWN.rules = {**PARSER.renderer.rules, **_MARKDOWN.rules}  # type: ignore[attr-defined]  # with the footnote plugin’s
