"""What becomes of links to the pages and PDFs that a club leaves out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it.token import Token

from .. import paths
from ..content.book import Book
from ..content.packs import files_in_print
from ..markup.addresses import Link
from ..markup.checker import Checker
from ..markup.parts import part_of


def with_links_tidied(checker: Checker, tokens: list[Token]) -> Iterator[Token]:
    """A link to a page that the club left out keeps only its words. A list item that opens with one goes whole."""
    is_unlinked = False
    for token in _without_lost_items(tokens):
        link = part_of(token)
        if isinstance(link, Link) and not link.attachment:
            address = _tidied(link, checker.book)
            is_unlinked = address is None
            if address:
                yield replace(link, address=address).as_token(link.place)
            else:
                yield Token("lost_link", "", 0, hidden=True, meta=token.meta)
        elif token.type == "link_close" and is_unlinked:
            is_unlinked = False
        else:
            yield token


def _without_lost_items(tokens: list[Token]) -> Iterator[Token]:
    dropped_level = None  # how deeply the item that is being dropped is nested
    for index, token in enumerate(tokens):
        if dropped_level is not None:
            if token.type == "list_item_close" and token.level == dropped_level:
                dropped_level = None
        elif token.type == "list_item_open" and _opens_with_lost_link(tokens[index:]):
            dropped_level = token.level
        else:
            yield token


def _tidied(link: Link, book: Book) -> str | None:
    is_ours = link.place.path.is_relative_to(paths.CONTENT)
    if is_ours and re.fullmatch(r"[\w-]+\.pdf", link.address):
        return link.address if link.address in files_in_print(book) else None
    return book.tidied(link.address, is_ours=is_ours)


def _opens_with_lost_link(item: list[Token]) -> bool:
    """An item's first line of words is its third token, after its own opening and its paragraph's."""
    if len(item) < 3 or not item[2].children:
        return False
    return item[2].children[0].type == "lost_link"
