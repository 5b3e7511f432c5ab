"""A card as PDFs, from the same two `side` boxes as its page."""

from collections.abc import Mapping

from ..document import Document
from ..edition import Edition
from ..markup.boxes import Box
from ..printables import SCORE_SHEET, TABLE_CARD
from ..problems import Place, Problems
from .figures import drawn
from .flow import Flow, Node
from .typesetter import Press, Typeset

Run = Node  # its released name


def pdf_names(edition: Edition) -> tuple[str, ...]:
    return (*TABLE_CARD.files, *SCORE_SHEET.files) if edition.book.card else ()


def cards(document: Document, sizes: Mapping[str, str], press: Press, problems: Problems) -> dict[str, Typeset]:
    boxes = [box for box in document.find(Box) if box.kind == "side"]
    if len(boxes) != 2:
        problems.add(Place(document.page.path), f"A card has two “side” boxes, not {len(boxes)}.")
        return {}
    flow = Flow(drawn, problems.add)
    sides = [{"title": flow.printable(box.title.text, box.place), "nodes": flow.nodes(box.body)} for box in boxes]
    title = flow.printable(document.page.label.lower(), Place(document.page.path))
    fitted = press.pdf("card.typ", size="4up", sides=sides, title=title, points=[])
    for box, fits in zip(boxes, fitted.reported("fits"), strict=True):
        if not fits:
            problems.add(box.place, f"The side “{box.title.text}” does not fit the smallest card at 9 pt. Shorten it.")
    points = fitted.reported("points")
    return {
        file: fitted if size == "4up" else press.pdf("card.typ", size=size, sides=sides, title=title, points=points)
        for file, size in sizes.items()
    }
