"""Check a page, noting each mistake and carrying on."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

from markdown_it.token import Token

from ..blocks.deal import Deal
from ..blocks.exercises.exercise import Exercise
from ..blocks.registry import check_block
from ..blocks.tools import Placed, refuse_crowding
from ..content.book import Book
from ..content.pages import Page
from ..markup.addresses import check_link, check_picture
from ..markup.boxes import Box, check_box
from ..markup.checker import Checker
from ..markup.conditions import check_condition, gathered
from ..markup.parts import Part, Prose, part_of
from ..markup.roles import Unbroken, check_role
from ..mistakes import Mistakes
from .document import Document
from .left_out import with_links_tidied

_CHECKS: dict[str, Callable[[Checker, Token], Part]] = {
    "myst_role": check_role,
    "condition": check_condition,
    "fence": check_block,
    "box": check_box,
    "link_open": check_link,
    "image": check_picture,
}
_PUNCTUATION = re.compile(r"[.,:;?)]+")


def check_page(book: Book, page: Page, mistakes: Mistakes) -> Document:
    document = Document(page, _check(Checker(book, page, mistakes, _check), page.tokens))
    refuse_crowding(document.find(Placed), mistakes)
    if "lessons" in page.named_blocks:
        _refuse_shared_names(document, mistakes)
    _refuse_shared_anchors(document, mistakes)
    return document


def _refuse_shared_anchors(document: Document, mistakes: Mistakes) -> None:
    taken: set[str] = set()
    for box in document.find(Box):
        if box.anchor in taken:
            mistakes.add(box.place, f"This page already has a house rule called “{box.title.text}”.")
        elif box.anchor:
            taken.add(box.anchor)


def _refuse_shared_names(document: Document, mistakes: Mistakes) -> None:
    """A lesson without a name is called by its stage and its place there, as in exercises/stages.js."""
    taken: set[str] = set()
    stage = ""
    places = count(1)
    for token in document.body.tokens:
        task = part_of(token)
        if token.type == "heading_open" and token.tag == "h2":
            stage = str(token.attrs["id"])
            places = count(1)
        elif isinstance(task, Exercise | Deal):
            by_place = f"{stage}-{next(places)}"
            name = task.name or by_place
            if name in taken:
                mistakes.add(token.meta["place"], f"Two lessons are called “{name}”. Give this one another “name”.")
            taken.add(name)


def _check(checker: Checker, tokens: Sequence[Token]) -> Prose:
    """The page's own tokens are left as they are, since a preview checks them again."""
    checked: list[Token] = []
    for token in gathered(tokens):
        place = token.meta["place"]
        if token.type in _CHECKS:
            with checker.mistakes.at(place):
                part = _CHECKS[token.type](checker, token)
                checked.append(part.as_token(place))
        elif token.type == "inline":
            line = _check(checker, token.children or ())
            checked.append(replace(token, children=list(line.tokens)))
        elif token.type == "heading_open" and "id" not in token.attrs:
            checker.mistakes.add(place, "A heading cannot go inside a box. Use **bold** instead.")
        elif token.type == "text" and checked:
            before = checked.pop()
            checked += _kept_whole(before, token)
        else:
            checked.append(token)
    if checker.book.club:
        checked = list(with_links_tidied(checker, checked))
    return Prose(tuple(checked))


def _kept_whole(before: Token, text: Token) -> tuple[Token, Token]:
    """Moves the punctuation that opens some text into the picture or button before it, if there is one."""
    part = part_of(before)
    marks = _PUNCTUATION.match(text.content)
    if not (isinstance(part, Unbroken) and marks):
        return before, text
    whole = replace(part, punctuation=marks[0]).as_token(before.meta["place"])
    return whole, replace(text, content=text.content[marks.end() :])
