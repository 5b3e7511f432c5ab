"""A card as PDFs, from the same two `side` boxes as its page."""

from collections.abc import Mapping
from dataclasses import replace

from ...game.house import HouseRules
from ..content.book import ADVICE
from ..document.document import Document
from ..markup.boxes import Box
from ..mistakes import Mistakes, Place
from .figures import drawn
from .flow import Flow, Node
from .typesetter import Press, Typeset

_FRONT = 0
_BACK = 1


def cards(
    document: Document, sizes: Mapping[str, str], press: Press, mistakes: Mistakes, rules: HouseRules | None = None
) -> dict[str, Typeset]:
    boxes = _boxes(document)
    place = Place(document.page.path)
    if len(boxes) != 2:
        mistakes.add(place, f"A card has two “side” boxes, not {len(boxes)}.")
        return {}
    flow = Flow(drawn, mistakes.add, rules)
    words: Node = {
        "sides": sides(document, flow),
        "title": flow.printable(document.page.label.lower(), place),
        # The habits fill the back of the advice card, so its address goes on the front.
        "address_side": _FRONT if document.page.url == ADVICE else _BACK,
    }
    fitted = press.pdf("card.typ", size="4up", points=[], **words)
    if rules and rules.words and not all(fitted.reported("fits")):
        mistakes.warn(place, "The table’s own words do not fit this card at 9 pt, and are left off its PDFs.")
        return cards(document, sizes, press, mistakes, replace(rules, words=""))
    for box, fits in zip(boxes, fitted.reported("fits"), strict=True):
        if not fits:
            mistakes.add(box.place, f"The side “{box.title.text}” does not fit the smallest card at 9 pt. Shorten it.")
    points = fitted.reported("points")
    made = {}
    for file, size in sizes.items():
        made[file] = fitted if size == "4up" else press.pdf("card.typ", size=size, points=points, **words)
    return made


def sides(document: Document, flow: Flow) -> list[Node]:
    return [
        {"title": flow.printable(box.title.text, box.place), "nodes": flow.nodes(box.body)} for box in _boxes(document)
    ]


def _boxes(document: Document) -> list[Box]:
    return [box for box in document.find(Box) if box.kind == "side"]
