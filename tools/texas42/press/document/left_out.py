"""What becomes of links to the pages and PDFs that a club leaves out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it.token import Token

from .. import paths
from ..content.book import Book
from ..content.printables import printables
from ..markup.addresses import Link
from ..markup.checker import Checker
from ..markup.parts import part_of


def with_links_tidied(checker: Checker, tokens: list[Token]) -> Iterator[Token]:
    """A link to a page that the club left out keeps only its words. A list item that opens with one goes whole."""
    is_unlinked = False
    dropped_level = None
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
