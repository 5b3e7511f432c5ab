"""Render a page's tokens as HTML, noting each mistake and carrying on."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

from ..game.phrases import unknown
from .blocks.registry import render_block
from .content.markdown import PARSER, parse_inline
from .content.pages import Page
from .markup.addresses import link_address, picture_address
from .markup.boxes import render_box
from .markup.context import Context, Edition
from .markup.roles import ROLES, plain_text, role_of
from .problems import ContentError, Place

# A browser may break a line between a picture or button and the comma after it.
_STRANDED = re.compile(
    r'(<svg class="tile flat"[^<]*(?:<[rp][^<]*)+</svg>|<button class="figure".*?</button></span>)([.,:;?)]*)'
)


def render_page(edition: Edition, page: Page) -> tuple[Markup, Context]:
    """The page's body, and what it turned out to need."""
    context = Context(edition, page, _render_inline)
    body = _render(context, page.tokens)
    return Markup(_STRANDED.sub(_kept_whole, str(body))), context


def _kept_whole(match: re.Match[str]) -> str:
    return f'<span class="whole">{match[0]}</span>' if match[2] else match[0]


def _render(context: Context, tokens: Sequence[Token]) -> Markup:
    return Markup(_RENDERER.render(tokens, PARSER.options, {"context": context}))


def _render_inline(context: Context, text: str, place: Place) -> Markup:
    tokens = parse_inline(text, place, context.problems)
    return Markup(_RENDERER.renderInline(tokens, PARSER.options, {"context": context}))


def _role(context: Context, token: Token) -> str:
    if role_of(token) not in ROLES:
        raise ContentError(unknown("role", role_of(token), ROLES))
    return ROLES[role_of(token)].render(context, token.content)


def _heading(context: Context, token: Token) -> str:
    anchor = token.attrGet("id")
    if anchor is None:
        raise ContentError("A heading cannot go inside a box. Use **bold** instead.")
    context.section = next(heading for heading in context.page.headings if heading.anchor == anchor)
    return Markup('<{} id="{}">').format(token.tag, anchor)


def _link(context: Context, token: Token) -> str:
    return Markup('<a href="{}">').format(link_address(context, str(token.attrs["href"]), token.meta["place"]))


def _picture(context: Context, token: Token) -> str:
    address = picture_address(context, str(token.attrs["src"]))
    return Markup('<img src="{}" alt="{}">').format(address, plain_text(token.children or ()))


_RULES: dict[str, Callable[[Context, Token], str]] = {
    "myst_role": _role,
    "fence": render_block,
    "box": lambda context, box: render_box(context, box, _render(context, box.children or ())),
    "heading_open": _heading,
    "link_open": _link,
    "image": _picture,
    "table_open": lambda _context, _token: '<div class="scrolls" tabindex="0" role="group" aria-label="Table"><table>',
    "table_close": lambda _context, _token: "</table></div>\n",
}


def _apply(kind: str, tokens: Sequence[Token], index: int, _options: object, env: dict[str, Context]) -> str:
    context, token = env["context"], tokens[index]
    with context.problems.at(token.meta["place"]):
        # A plain str: adding Markup to the renderer's text would escape all that came before.
        return str(_RULES[kind](context, token))
    return ""


_RENDERER = RendererHTML()
_RENDERER.rules.update({kind: partial(_apply, kind) for kind in _RULES})  # type: ignore[misc]
