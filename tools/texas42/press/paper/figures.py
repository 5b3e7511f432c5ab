"""The book's examples on paper, drawn from the same checked parts as on the site."""

from collections.abc import Container, Iterable, Sequence

from ...game.bids import bid_name
from ...game.contracts import Contract
from ...game.phrases import counted
from ...game.tiles import Tile
from ..blocks.deal import Deal, Step
from ..blocks.examples import Follow, Trick
from ..blocks.habits import Habit
from ..blocks.listings import STRIP, Lines, Listing
from ..blocks.pictures import Diagram, Suits, Tiles
from ..markup.parts import Part
from .flow import Flow, Node, paragraph, plain

_TURNS = ("Led", "2nd", "3rd", "4th")
_MOST_BESIDE_A_CAPTION = 5
_FIRST_ROW_OF_SET = 13
"""The sixes and the fives."""


def row(
    label: str,
    tiles: Iterable[Tile],
    call: Contract | None = None,
    *,
    under: Sequence[str] = (),
    picked: Container[Tile] | None = None,
    top: int | None = None,
) -> Node:
    drawn = [
        {
            "tile": tile.index,
            "trump": bool(call and call.is_trump(tile)),
            "faded": picked is not None and tile not in picked,
            "turned": top == tile.low,
        }
        for tile in tiles
    ]
    return {"label": label, "tiles": drawn, "under": list(under)}


def example(rows: Sequence[Node], caption: Sequence[Node] = (), title: str = "", *, beside: bool = False) -> Node:
    """`beside` puts the caption to the right of the tiles."""
    return {"kind": "example", "title": title, "rows": list(rows), "caption": list(caption), "beside": beside}


def drawn(flow: Flow, part: Part) -> list[Node] | None:
    match part:
        case Tiles():
            return [_tiles(flow, part)]
        case Suits(caption, call, suits):
            rows = [row(label.partition(",")[0], tiles, call, top=top) for label, tiles, top in suits]
            return [example(rows, flow.runs(caption), call.headline if call else "Before trump, highest first")]
        case Trick():
            return [_trick(flow, part)]
        case Follow(caption=caption, call=call, led=led, hand=hand, legal=legal, why=why):
            rows = [row("Led", [led], call), row("Your tiles", hand, call, picked=legal)]
            return [example(rows, flow.runs(caption) + plain(f" {why.duty}"), call.headline)]
        case Diagram(caption, "set"):
            tiles = tuple(tile for group in Diagram.by_high_end for tile in group)
            rows = [row("", tiles[:_FIRST_ROW_OF_SET]), row("", tiles[_FIRST_ROW_OF_SET:])]
            return [example(rows, flow.runs(caption))]
        case Diagram(caption, "tally"):
            return [{"kind": "tally", "caption": flow.runs(caption)}]
        case Deal():
            return _deal(flow, part)
        case Habit(measured=measured):
            return [paragraph(plain(measured.sentence, strong=True))]
        case Listing("budget-strip"):
            return [{"kind": "table", "rows": [list(map(plain, cells)) for cells in STRIP]}]
        case Lines():
            return [_lines(part)]
    return None


def _tiles(flow: Flow, part: Tiles) -> Node:
    label = "Yours" if part.out else ""
    rows = [row(label, part.tiles, part.call, under=part.labels, picked=part.picked)]
    if part.out:
        rows.append(row("Out", part.out, part.call))
    title = part.call.headline if part.call else ""
    is_small = len(part.tiles) <= _MOST_BESIDE_A_CAPTION and not part.labels and not part.out
    return example(rows, flow.runs(part.caption), title, beside=is_small)


def _trick(flow: Flow, part: Trick) -> Node:
    trick = part.trick
    under = list(_TURNS[: len(trick.tiles)])
    under[trick.winner] += "\nwins"
    rows = [row("", trick.tiles, trick.call, under=under)]
    title = ""
    explanation = ""
    if part.reasons != "none":
        *_, victory, worth = trick.reasons
        title = trick.call.headline
        gap = " " if part.caption else ""
        explanation = f"{gap}{victory} {worth}"
    return example(rows, flow.runs(part.caption) + plain(explanation), title, beside=True)


def _lines(part: Lines) -> Node:
    paragraphs = [paragraph(plain(line)) for line in part.lines]
    if len(paragraphs) == 1:
        return paragraphs[0]
    start = 1 if part.is_numbered else None
    return {"kind": "list", "start": start, "items": [[one] for one in paragraphs]}


def _deal(flow: Flow, deal: Deal) -> list[Node]:
    call = deal.start.call
    hands = [row(f"{seat.label}: {bid_name(bid)}", deal.start.hands[seat], call) for seat, bid in deal.auction.items()]

    def trick(step: Step) -> Node:
        under = [seat.label for seat in step.plays]
        heading = f"Trick {step.number}. "
        if step.winner is not None:
            heading += f"{step.winner.label}: {counted(step.position.trick.points, 'point')}. "
        words = plain(heading, strong=True) + flow.runs(step.note)
        return example([row("", step.plays.values(), call, under=under)], words, beside=True)

    tricks = [trick(step) if step.plays else paragraph(flow.runs(step.note)) for step in deal.steps]
    return [example(hands, flow.runs(deal.caption), call.headline), *tricks]
