"""A meeting that is written out: what its teacher does and says, minute by minute."""

import re
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from ...game.phrases import counted
from ...game.seats import Seat
from ..blocks.deal import Deal, Step
from ..content.book import Book
from ..content.headings import anchored
from ..content.markdown import parse
from ..content.pages import Page
from ..content.percentages import refuse_percentages
from ..content.text import read_text
from ..document.checking import check_page
from ..document.document import Document
from ..markup.parts import Part
from ..mistakes import Mistakes, Place
from .figures import drawn, example, row
from .flow import Flow, Node, paragraph, plain

_TIMED = re.compile(r"(?P<title>.+) \((?P<minutes>[1-9]\d{0,2}) minutes?\)")
_COMPASS = {Seat.PARTNER: "North", Seat.RIGHT: "East", Seat.YOU: "South", Seat.LEFT: "West"}
"""A teacher speaks to a whole room, where “you” would be everyone."""


class _ScriptFlow(Flow):
    """A quotation is what the teacher says aloud."""

    def _block(self, block: SyntaxTreeNode) -> list[Node]:
        if block.type == "blockquote":
            return [_said(self._blocks(block.children))]
        return super()._block(block)


def script(path: Path, book: Book, mistakes: Mistakes) -> Node:
    document = _checked(path, book, mistakes)
    flow = _ScriptFlow(_drawn, mistakes.add, book.rules)
    parts = []
    clock = 0
    for section in document.sections:
        place = section.title.tokens[0].meta["place"] if section.anchor else Place(path)
        title = flow.text(section.title, place)
        minutes = 0
        if timed := _TIMED.fullmatch(title):
            title = timed["title"]
            minutes = int(timed["minutes"])
        elif re.search(r"\d *min", title):
            mistakes.add(place, "End a heading with its whole minutes in parentheses, as in “Welcome (5 minutes)”.")
        parts.append({"title": title, "start": clock, "minutes": minutes, "nodes": flow.nodes(section.body)})
        clock += minutes
    return {"parts": parts, "deals": [_hands(deal) for deal in document.find(Deal)], "seats": list(_COMPASS.values())}


def _checked(path: Path, book: Book, mistakes: Mistakes) -> Document:
    text = read_text(path)
    refuse_percentages(text, Place(path, 1), mistakes)
    tokens = parse(text, Place(path, 1), mistakes)
    return check_page(book, Page(path.name, path, tokens, anchored(tokens, mistakes), path.stem), mistakes)


def _said(nodes: list[Node]) -> Node:
    return {"kind": "said", "nodes": nodes}


def _drawn(flow: Flow, part: Part) -> list[Node] | None:
    if isinstance(part, Deal):
        return [_step(flow, step) for step in part.steps]
    return drawn(flow, part)


def _step(flow: Flow, step: Step) -> Node:
    note = flow.runs(step.note)
    if not step.plays:
        return _said([paragraph(note)])
    tiles = row("", step.plays.values(), step.position.call, under=[_COMPASS[seat] for seat in step.plays])
    heading = plain(f"Trick {step.number}. ", strong=True)
    result = ""
    if step.winner is not None:
        ours, theirs = step.position.points
        result = f"{_COMPASS[step.winner]} takes {counted(step.position.trick.points, 'point')}. "
        result += f"North and South have {ours}, and East and West have {theirs}."
    return {"kind": "called", "tiles": example([tiles]), "note": heading + note, "result": result}


def _hands(deal: Deal) -> list[list[int]]:
    return [[tile.index for tile in deal.start.hands[seat]] for seat in _COMPASS]
