"""The `chart` block: odds drawn with tiles. The position that an author states decides which figures are shown."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import ClassVar, NamedTuple

from ...game.calls import Call
from ...game.notation import parse_call
from ...game.phrases import listed
from ...game.seats import OTHER_SEATS, Seat
from ...game.tiles import Tile
from ...odds import catalog
from ...odds.figure import Figure
from ...odds.layout_tables import HOLDINGS, pull_figure
from ...odds.layouts import TRUMPS, Split, shapes
from ..content.fields import Fields, one_of, whole_number, yes_or_no
from ..markup.parts import Prose
from ..markup.roles import tiles_named
from ..mistakes import ContentError
from .block import Block, Example

_HAND_SIZES = range(2, 8)


@dataclass(frozen=True)
class Chart(Example):
    call: Call
    title: str
    assumes: str

    name: ClassVar[str]

    @property
    def template(self) -> str:
        return f"components/pictures/{self.name}"

    @property
    def text(self) -> str:
        return f" {self.title}.{super().text}"


@dataclass(frozen=True)
class Places(Chart):
    """Where the second of two missing tiles can lie, once the first is put in left's hand."""

    first: Tile
    hands: dict[Seat, list[int]]
    """The open places in each hand, numbered from 1. A hand that is ruled out has none."""
    size: int
    beside: int
    places: int
    figure: Figure

    name = "places"


@dataclass(frozen=True)
class Splits(Chart):
    held: list[Tile]
    out: list[Tile]
    rows: list[tuple[Split, Figure]]
    """Each shape has its longest hand first."""

    name = "splits"


class Lead(NamedTuple):
    tile: Tile
    everyone: Figure
    opponents: Figure


@dataclass(frozen=True)
class Leads(Chart):
    leads: list[Lead]
    spare: list[Tile]
    """Trumps that no split calls for."""

    name = "leads"


class Holding(NamedTuple):
    by_rank: list[Tile | None]
    figure: Figure


@dataclass(frozen=True)
class Pulls(Chart):
    holdings: list[Holding]

    name = "pulls"


def chart(block: Block) -> Chart:
    stated = block.fields("of", "trump", "tiles", "each", "void")
    subject = stated["of"].read(one_of(*_SUBJECTS))
    for key in ("each", "void"):
        stray = stated.find(key)
        if stray and subject != "places":
            raise ContentError(f"Only a chart of places takes “{key}”.", stray.place)
    caption = block.caption(stated)
    call = stated["trump"].read(parse_call)
    return _SUBJECTS[subject](stated, caption, call)


def _places(fields: Fields, caption: Prose, call: Call) -> Places:
    missing = fields["tiles"].read(tiles_named)
    if len(missing) != 2:
        raise ContentError(f"Name the two missing tiles, not {len(missing)}.", fields["tiles"].place)
    size = fields.get("each", _hand_size, max(_HAND_SIZES))
    with_right = 0 if fields.get("void", yes_or_no, False) else size
    beside_first = size - 1
    open_places = (beside_first, size, with_right)
    numbers = count(1)
    hands = {}
    for seat, places in zip(OTHER_SEATS, open_places, strict=True):
        hands[seat] = [next(numbers) for _ in range(places)]
    figure = catalog.figures()[f"together.{size}_{size}_{with_right}"]
    first, second = missing
    return Places(
        caption,
        call,
        title=f"Say Left has the {first}. Where is the {second}?",
        assumes=figure.population.assumes,
        first=first,
        hands=hands,
        size=size,
        beside=beside_first,
        places=sum(open_places),
        figure=figure,
    )


def _splits(fields: Fields, caption: Prose, call: Call) -> Splits:
    held = fields["tiles"].read(lambda text: _trumps(text, call, HOLDINGS))
    out = [tile for tile in call.trumps if tile not in held]
    table = catalog.tables()[f"trumps.held_{len(held)}.split"]
    rows = list(zip(shapes(len(out)), table, strict=True))
    return Splits(caption, call, "How the missing trumps split", table.assumes[0], held, out, rows)


def _leads(fields: Fields, caption: Prose, call: Call) -> Leads:
    held = fields["tiles"].read(lambda text: _trumps(text, call, HOLDINGS))
    top = call.trumps[: len(held)]
    if tuple(held) != top:
        raise ContentError(f"These odds hold only for the top trumps: the {listed(top)}.", fields["tiles"].place)
    table = catalog.tables()[f"trumps.held_{len(held)}.leads"]
    leads = [Lead(tile, *figures) for tile, figures in zip(held, table.rows.values(), strict=False)]
    spare = held[len(leads) :]
    return Leads(caption, call, "Pulling with the top trumps", table.assumes[0], leads, spare)


def _pulls(fields: Fields, caption: Prose, call: Call) -> Pulls:
    def holding(text: str) -> Holding:
        held = _trumps(text, call, range(1, TRUMPS + 1))
        ranks = tuple(call.trumps.index(tile) + 1 for tile in held)
        by_rank = [tile if tile in held else None for tile in call.trumps]
        return Holding(by_rank, pull_figure(ranks))

    holdings = fields["tiles"].read(lambda text: [holding(one) for one in text.strip("; ").split(";")])
    holdings.sort(key=lambda one: one.figure.exact, reverse=True)
    return Pulls(caption, call, "The chance of a clean pull", holdings[0].figure.population.assumes, holdings)


def _trumps(text: str, call: Call, sizes: range) -> list[Tile]:
    """A holding, highest first."""
    tiles = tiles_named(text)
    if strays := [tile for tile in tiles if not call.is_trump(tile)]:
        raise ContentError(f"Name only trumps. With {call.spoken}, that leaves out the {listed(strays)}.")
    held = [tile for tile in call.trumps if tile in tiles]
    if len(held) not in sizes:
        raise ContentError(f"This chart needs from {sizes[0]} to {sizes[-1]} trumps, not {len(held)}.")
    return held


def _hand_size(text: str) -> int:
    size = whole_number(text)
    if size not in _HAND_SIZES:
        raise ContentError(f"Each hand must hold from {_HAND_SIZES[0]} to {_HAND_SIZES[-1]} tiles, not {size}.")
    return size


_SUBJECTS: dict[str, Callable[[Fields, Prose, Call], Chart]] = {
    "places": _places,
    "splits": _splits,
    "leads": _leads,
    "pulls": _pulls,
}
