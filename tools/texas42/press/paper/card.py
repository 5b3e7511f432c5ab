"""The table card and score sheet as PDFs, from the same `side` boxes as the card's page."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import segno
from markdown_it.token import Token

from ...game.errors import GameError
from ..content.book import HOME
from ..content.markdown import parse_inline, walk
from ..markup.context import Edition
from ..markup.roles import plain_text, role_of, tiles_named
from ..problems import ContentError, Place
from .typesetter import typeset

_FORMATS = {"cards-4up.pdf": "4up", "card-4x6.pdf": "4x6", "card.pdf": "letter", "card-a4.pdf": "a4"}
"""Tightest first: if a side fits that, it fits the rest."""
_SCORE_SHEET = "score-sheet.pdf"
_PRINTABLE = ("paragraph", "inline", "bullet_list", "ordered_list", "list_item")

Run = dict[str, object]


def pdf_names(edition: Edition) -> tuple[str, ...]:
    return (*_FORMATS, _SCORE_SHEET) if edition.book.card else ()


def pdfs(edition: Edition) -> dict[str, bytes]:
    page, folder = edition.book.card, edition.templates.folder
    if page is None:
        return {}
    boxes = [token for token in page.tokens if token.type == "box" and token.info == "side"]
    if len(boxes) != 2:
        edition.problems.add(Place(page.path), f"A card has two “side” boxes, not {len(boxes)}.")
        return {}
    imprint = {"name": edition.book.name, "address": edition.base_url, "qr": _qr_rows(edition.base_url)}
    sides = [_side(edition, box) for box in boxes]
    made = {}
    try:
        for name, size in _FORMATS.items():
            made[name] = typeset(folder, "card.typ", "pdf", size=size, sides=sides, **imprint)
        made[_SCORE_SHEET] = typeset(folder, "score-sheet.typ", "pdf", **imprint)
    except ContentError as error:
        edition.problems.add(error.place or _culprit(edition, error.message, boxes), error.message)
    return made


def _culprit(edition: Edition, complaint: str, boxes: Sequence[Token]) -> Place:
    """Typst knows the words at fault, and quotes them, but not where they were written."""
    words = complaint.partition("“")[2].rpartition("”")[0]
    candidates = [*boxes, *(token for token in walk(boxes) if token.type == "text")]
    places: list[Place] = [token.meta["place"] for token in candidates if words in token.content]
    if not places and words in edition.book.name:
        return Place(edition.book.pages[HOME].path)
    return places[0] if places else boxes[0].meta["place"]


def _qr_rows(address: str) -> list[list[int]]:
    return [list(row) for row in segno.make_qr(address).matrix] if address else []


def _side(edition: Edition, box: Token) -> dict[str, object]:
    lines: list[dict[str, object]] = []
    number, marker = None, ""
    for token in box.children or ():
        if token.type.removesuffix("_open").removesuffix("_close") not in _PRINTABLE or token.level > box.level + 4:
            edition.problems.add(token.meta["place"], "A side of the card holds only paragraphs and plain lists.")
        elif token.type.endswith("list_open"):
            number = int(token.attrs.get("start", 1)) if token.type == "ordered_list_open" else None
        elif token.type == "list_item_open":
            marker, number = ("•", None) if number is None else (str(number), number + 1)
        elif token.type == "inline":
            lines.append({"marker": marker, "runs": list(_runs(edition, token.children or ()))})
            marker = ""
    return {"title": plain_text(parse_inline(box.content, box.meta["place"], edition.problems)), "lines": lines}


def _runs(edition: Edition, tokens: Sequence[Token]) -> Iterator[Run]:
    style = {"strong": False, "em": False}
    for token in tokens:
        if token.tag in style:
            style[token.tag] = token.nesting > 0
        elif token.type == "image":
            edition.problems.add(token.meta["place"], "A side of the card cannot hold a picture.")
        elif token.type == "myst_role" and role_of(token) == "tile":
            with suppress(GameError, ContentError):  # reported when the page is rendered
                yield {"tiles": [(tile.high, tile.low) for tile in tiles_named(token.content)]}
        elif text := plain_text([token]):
            yield {"text": text, **style}
