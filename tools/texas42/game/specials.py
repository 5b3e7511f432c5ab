"""The special contracts that some tables allow. Each changes a few of straight 42's rules."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property

from .contracts import Contract
from .seats import Seat
from .suits import Suit
from .tiles import HAND_SIZE, TILES, Tile


class Doubles(StrEnum):
    """Where the doubles rank when nothing is trump."""

    HIGH = "doubles high"
    LOW = "doubles low"
    SUIT = "doubles a suit"
    REVERSED = "doubles reversed"
    """A suit of their own, with the 0-0 on top."""


class _Reranked(Contract):
    """No trump, with the doubles where the contract says."""

    @cached_property
    def doubles(self) -> Doubles:
        return _DOUBLES[self]

    @cached_property
    def own_suit(self) -> Suit | None:
        return Suit.DOUBLES if self.doubles in (Doubles.SUIT, Doubles.REVERSED) else None

    def rank(self, tile: Tile) -> tuple[int, ...]:
        pips = tile.high + tile.low
        if self.doubles is Doubles.LOW:
            return (not tile.is_double, pips)
        if self.doubles is Doubles.REVERSED and tile.is_double:
            return (tile.is_double, -pips)
        return (tile.is_double, pips)


class FollowMe(_Reranked):
    DOUBLES_LOW = "follow-me-doubles-low"
    DOUBLES_SUIT = "follow-me-doubles-suit"

    @cached_property
    def spoken(self) -> str:
        return f"follow me, {self.doubles}"

    @cached_property
    def headline(self) -> str:
        return self.spoken.capitalize()


class NelO(_Reranked):
    """The bidder, alone, must lose every trick."""

    DOUBLES_SUIT = "nel-o-doubles-suit"
    DOUBLES_HIGH = "nel-o-doubles-high"
    DOUBLES_LOW = "nel-o-doubles-low"
    DOUBLES_REVERSED = "nel-o-doubles-reversed"

    @cached_property
    def spoken(self) -> str:
        return f"Nel-O, {self.doubles}"

    @cached_property
    def headline(self) -> str:
        return self.spoken

    @cached_property
    def aim(self) -> str:
        return "lose_all"

    def players(self, bidder: Seat) -> tuple[Seat, ...]:
        return tuple(seat for seat in bidder.round if seat is not bidder.partner)

    def needs(self, bid: int, taken: int = 0, lost: int = 0) -> tuple[int, int]:
        return HAND_SIZE - lost, 1 - taken


class Sevens(Contract):
    """There are no suits. Everyone must play a tile as near seven pips as they can, and the nearest wins."""

    SEVENS = "sevens"

    @cached_property
    def spoken(self) -> str:
        return "Sevens"

    @cached_property
    def headline(self) -> str:
        return self.spoken

    @cached_property
    def aim(self) -> str:
        return "win_all"

    @cached_property
    def side_suits(self) -> tuple[Suit, ...]:
        return ()

    def legal(self, hand: Sequence[Tile], led: Tile | None) -> tuple[Tile, ...]:
        nearest = min(map(from_seven, hand), default=0)
        return tuple(tile for tile in hand if from_seven(tile) == nearest)

    def strengths(self, led: Tile) -> tuple[int, ...]:
        return _NEARNESS

    def needs(self, bid: int, taken: int = 0, lost: int = 0) -> tuple[int, int]:
        return HAND_SIZE - taken, 1 - lost


def from_seven(tile: Tile) -> int:
    return abs(tile.high + tile.low - 7)


_FARTHEST = max(map(from_seven, TILES))
_NEARNESS = tuple(1 + _FARTHEST - from_seven(tile) for tile in TILES)
"""Each tile's strength at Sevens. The weakest has 1, since a strength of 0 would mean a discard."""
_DOUBLES: dict[Contract, Doubles] = {
    FollowMe.DOUBLES_LOW: Doubles.LOW,
    FollowMe.DOUBLES_SUIT: Doubles.SUIT,
    NelO.DOUBLES_SUIT: Doubles.SUIT,
    NelO.DOUBLES_HIGH: Doubles.HIGH,
    NelO.DOUBLES_LOW: Doubles.LOW,
    NelO.DOUBLES_REVERSED: Doubles.REVERSED,
}

SPECIALS: tuple[Contract, ...] = (*NelO, *Sevens, *FollowMe)
