"""Check a page, noting each mistake and carrying on. The result is data, for HTML or for paper."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from markdown_it.token import Token

from . import paths
from .blocks.registry import check_block
from .blocks.tools import Placed, refuse_crowding
from .content.book import Book
from .content.pages import Page
from .markup._conditions import check_condition, gathered
from .markup.addresses import Link, check_link, check_picture
from .markup.boxes import Box, check_box
from .markup.checker import Checker
from .markup.parts import Part, Prose, part_of, parts_in
from .markup.roles import Unbroken, check_role
from .printables import printables
from .problems import Problems

P = TypeVar("P", bound=Part)

_CHECKS: dict[str, Callable[[Checker, Token], Part]] = {
    "myst_role": check_role,
    "condition": check_condition,
    "fence": check_block,
    "box": check_box,
    "link_open": check_link,
    "image": check_picture,
}
_PUNCTUATION = re.compile(r"[.,:;?)]+")


@dataclass(frozen=True)
class Section:
    """A heading and what follows it. What comes before the first heading has level 0 and no anchor."""

    level: int
    anchor: str
    title: Prose
    body: Prose

    @property
    def opening(self) -> Prose:
        """The paragraph straight after the heading, if there is one."""
        tokens = self.body.tokens
        return Prose(tokens[:2] if tokens and tokens[0].type == "paragraph_open" else ())

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return tuple(parts_in([self.title, self.body]))


@dataclass(frozen=True)
class Document:
    page: Page
    body: Prose

    @cached_property
    def sections(self) -> list[Section]:
        tokens = self.body.tokens
        starts = [*(index for index, token in enumerate(tokens) if token.type == "heading_open"), len(tokens)]
        sections = [Section(0, "", Prose(), Prose(tokens[: starts[0]]))]
        for start, end in pairwise(starts):
            heading, title, _, *body = tokens[start:end]
            sections.append(Section(int(heading.tag[1]), str(heading.attrs["id"]), Prose((title,)), Prose(tuple(body))))
        return sections

    def find(self, kind: type[P]) -> list[P]:
        return [part for section in self.sections for part in section.parts if isinstance(part, kind)]


def check_page(book: Book, page: Page, problems: Problems) -> Document:
    document = Document(page, _check(Checker(book, page, problems, _check), page.tokens))
    refuse_crowding(document.find(Placed), problems)
    rules: dict[str, Box] = {}
    for box in document.find(Box):
        if box.anchor and rules.setdefault(box.anchor, box) is not box:
            problems.add(box.place, f"This page already has a house rule called “{box.title.text}”.")
    return document


def _check(checker: Checker, tokens: Sequence[Token]) -> Prose:
    """The page's own tokens are left as they are, since a preview checks them again."""
    checked: list[Token] = []
    for token in gathered(tokens):
        place = token.meta["place"]
        if token.type in _CHECKS:
            with checker.problems.at(place):
                checked.append(_CHECKS[token.type](checker, token).as_token(place))
        elif token.type == "inline":
            checked.append(replace(token, children=list(_check(checker, token.children or ()).tokens)))
        elif token.type == "heading_open" and "id" not in token.attrs:
            checker.problems.add(place, "A heading cannot go inside a box. Use **bold** instead.")
        elif token.type == "text" and checked:
            checked[-1:] = _kept_whole(checked[-1], token)
        else:
            checked.append(token)
    return Prose(tuple(_with_links_tidied(checker, checked) if checker.book.club else checked))


def _with_links_tidied(checker: Checker, tokens: list[Token]) -> Iterator[Token]:
    """A link to a page that the club left out keeps only its words. A list item that opens with one goes whole."""
    is_unlinked, dropped_level = False, None
    for index, token in enumerate(tokens):
        link = part_of(token)
        if token.type == "list_item_open" and dropped_level is None and _opens_with_lost_link(tokens[index:]):
            dropped_level = token.level
        if dropped_level is not None:
            dropped_level = None if (token.type, token.level) == ("list_item_close", dropped_level) else dropped_level
        elif isinstance(link, Link) and not link.attachment:
            address = _tidied(link, checker.book)
            is_unlinked = address is None
            yield (
                replace(link, address=address).as_token(link.place)
                if address
                else Token("lost_link", "", 0, hidden=True, meta=token.meta)
            )
        elif token.type == "link_close" and is_unlinked:
            is_unlinked = False
        else:
            yield token


def _tidied(link: Link, book: Book) -> str | None:
    is_ours = link.place.path.is_relative_to(paths.CONTENT)
    if is_ours and re.fullmatch(r"[\w-]+\.pdf", link.address):
        return link.address if any(link.address in printable.files for printable in printables(book)) else None
    return book.tidied(link.address, is_ours=is_ours)


def _opens_with_lost_link(item: list[Token]) -> bool:
    children = item[2].children if len(item) > 2 else None
    return any(token.type == "lost_link" for token in (children or ())[:1])


def _kept_whole(before: Token, text: Token) -> tuple[Token, Token]:
    part, marks = part_of(before), _PUNCTUATION.match(text.content)
    if not (isinstance(part, Unbroken) and marks):
        return before, text
    whole = replace(part, punctuation=marks[0]).as_token(before.meta["place"])
    return whole, replace(text, content=text.content[marks.end() :])
