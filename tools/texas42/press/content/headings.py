"""A page's headings, and the anchors by which links name them."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain, count

from markdown_it.token import Token

from ..mistakes import Mistakes, Place
from .markdown import slug

_OWN_ANCHOR = re.compile(r"\s*\{#([^\s{}]+)\}$")
_NO_WORDS = re.compile(r"(?:\s|\*\*|\\)*")


@dataclass(frozen=True)
class Heading:
    level: int
    anchor: str
    place: Place
    title: list[Token]
    other_names: tuple[str, ...] = ()
    """Names of the glossary entry that this one replaced, which the book's pages may still use."""
    aliases: tuple[str, ...] = ()
    """Its anchors in other programs, from which an author's links may have come."""


def anchored(tokens: list[Token], mistakes: Mistakes) -> list[Heading]:
    """Give each heading its anchor: the author's `{#own}`, or else its words."""
    headings: dict[str, Heading] = {}
    on_github: Counter[str] = Counter()
    for index in [index for index, token in enumerate(tokens) if token.type == "heading_open"]:
        token = tokens[index]
        title = tokens[index + 1].children or []
        place = token.meta["place"]
        own = _take_own_anchor(title)
        words = "".join(part.content for part in title)
        if _NO_WORDS.fullmatch(words):
            _demote(token, tokens[index + 1], tokens[index + 2], own)
            continue
        if token.tag == "h1":
            mistakes.add(place, "The page’s title comes from its front matter. Start headings at ##.")
        # Google Docs keeps a heading's punctuation in its anchor.
        anchor = own if re.fullmatch(r"[\w-]+", own) else _unused(slug(own or words), headings)
        if anchor in headings:
            mistakes.add(place, f"Another heading already has the anchor “{anchor}”.")
        token.attrSet("id", anchor)
        aliases = (as_alias(own or anchor), _as_on_github(words, on_github))
        headings[anchor] = Heading(int(token.tag[1]), anchor, place, title, aliases=aliases)
    return list(headings.values())


def as_alias(written: str) -> str:
    """The same in any case, and however its quotes were curled."""
    return re.sub("['\"‘’“”]", "", written.lower())


def _take_own_anchor(title: list[Token]) -> str:
    own = _OWN_ANCHOR.search(title[-1].content) if title and title[-1].type == "text" else None
    if own:
        title[-1].content = title[-1].content[: own.start()]
    return own[1] if own else ""


def _demote(opening: Token, inline: Token, closing: Token, anchor: str) -> None:
    """Google Docs makes a heading of any blank line or picture in a heading's style. It becomes a paragraph."""
    inline.children = [part for part in inline.children or () if part.type in ("image", "link_open", "link_close")]
    for token in (opening, closing):
        token.type = token.type.replace("heading", "paragraph")
        token.tag = "p"
        token.hidden = not (anchor or inline.children)
    if anchor:
        opening.attrSet("id", anchor)


def _unused(words: str, taken: Collection[str]) -> str:
    words = words or "section"
    return next(anchor for anchor in chain([words], (f"{words}-{n}" for n in count(2))) if anchor not in taken)


def _as_on_github(words: str, seen: Counter[str]) -> str:
    """As in most editors too: punctuation is dropped, each space is a hyphen, and repeats are numbered from 1."""
    anchor = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
    seen[anchor] += 1
    return f"{anchor}-{seen[anchor] - 1}" if seen[anchor] > 1 else anchor
