"""Blocks that show tiles at rest."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ...game.calls import Call
from ...game.contracts import Contract
from ...game.notation import parse_call, parse_contract, parse_tiles
from ...game.phrases import listed
from ...game.specials import from_seven
from ...game.suits import Suit
from ...game.tiles import TILES, Tile, count_in
from ..art.drawing import ALL_STROKES
from ..content.fields import one_of, whole_number, yes_or_no
from ..markup.parts import Part
from ..markup.roles import tiles_named
from ..mistakes import ContentError
from .block import Block, Example

_DISTANCES_FROM_SEVEN = ("Seven pips", "One away", "Two away", "Three away", "Four away", "Five or more away")


@dataclass(frozen=True)
class Tiles(Example):
    call: Contract | None
    tiles: tuple[Tile, ...]
    picked: tuple[Tile, ...]
    labels: list[str]
    out: list[Tile]


class Row(NamedTuple):
    label: str
    tiles: tuple[Tile, ...]
    top: int | None = None
    """The number to stand uppermost."""


@dataclass(frozen=True)
class Suits(Example):
    call: Contract | None
    rows: list[Row]


@dataclass(frozen=True)
class Diagram(Example):
    subject: str

    by_high_end = tuple(tuple(group) for _, group in groupby(reversed(TILES), lambda tile: tile.high))
    marks = range(1, len(ALL_STROKES) + 1)
    samples = parse_tiles("6-2 5-5 3-3")

    @property
    def template(self) -> str:
        return f"components/pictures/{self.subject}"


@dataclass(frozen=True)
class Verbatim(Part):
    lines: str


def tiles(block: Block) -> Tiles:
    fields = block.fields("tiles", "trump", "pick", "labels", "out", "count")
    shown = fields["tiles"].read(tiles_named)
    call = fields.get("trump", parse_contract, None)
    picked = fields.get("pick", parse_tiles, shown)
    if strays := [tile for tile in picked if tile not in shown]:
        raise ContentError(f"The {listed(strays)} cannot be picked out: not among the tiles.", fields["pick"].place)
    labels = [label.strip().replace(r"\%", "%") for label in fields.text("labels").split(",") if label]
    if labels and len(labels) != len(shown):
        raise ContentError(f"There are {len(shown)} tiles but {len(labels)} labels.", fields["labels"].place)
    fields.check("count", count_in(shown), whole_number)
    styles = [key for key in ("pick", "labels", "out") if fields.find(key)]
    if len(styles) > 1:
        raise ContentError(f"Use only one of {listed(styles)}.")
    out = []
    if fields.get("out", yes_or_no, False):
        trumps = fields["trump"].read(parse_contract).trumps
        out = [tile for tile in trumps if tile not in shown]
    return Tiles(block.caption(fields), call, shown, picked, labels, out)


def suits(block: Block) -> Suits:
    fields = block.fields("suits", "trump")
    named = fields.get("trump", parse_contract, None)
    call = named or Call.FOLLOW_ME
    if call.suits:
        listed_suits = fields["suits"].read(lambda text: parse_suits(text, call))
        rows = [
            Row(f"{str(suit).capitalize()}, highest first", call.ranking(suit), suit.value) for suit in listed_suits
        ]
    else:
        rows = _rows_at_sevens()
    return Suits(block.caption(fields), named, rows)


def _rows_at_sevens() -> list[Row]:
    """Sevens has one ranking in place of suits."""

    def label_of(tile: Tile) -> str:
        last = len(_DISTANCES_FROM_SEVEN) - 1
        return _DISTANCES_FROM_SEVEN[min(from_seven(tile), last)]

    highest_first = sorted(TILES, reverse=True)
    nearest_first = sorted(highest_first, key=from_seven)
    return [Row(label, tuple(group)) for label, group in groupby(nearest_first, label_of)]


def picture(block: Block) -> Diagram:
    fields = block.fields("of")
    return Diagram(block.caption(fields), fields["of"].read(one_of("set", "seats", "tally", "marks")))


def parse_suits(text: str, call: Contract) -> list[Suit]:
    found = []
    for word in text.replace(",", " ").split():
        suit = parse_call(word).trump
        if suit is None or not call.ranking(suit):
            raise ContentError(f"“{word}” is not a suit when the call is {call.spoken}.")
        found.append(suit)
    if not found:
        raise ContentError("No suit is named here.")
    return found
