"""The nine calls, and how each sorts the tiles into suits."""

from enum import IntEnum, StrEnum
from functools import cache, cached_property

from .tiles import TILES, Tile


class Suit(IntEnum):
    """A number, or the doubles, which are a suit only when they are trump."""

    BLANKS = 0
    ONES = 1
    TWOS = 2
    THREES = 3
    FOURS = 4
    FIVES = 5
    SIXES = 6
    DOUBLES = 7

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def shows_on(self, tile: Tile) -> bool:
        """Whether the tile is in this suit before any trump is named."""
        return tile.is_double if self is Suit.DOUBLES else self in (tile.high, tile.low)


NUMBERS = tuple(Suit)[:7]


class Call(StrEnum):
    """What the winning bidder names."""

    BLANKS = "blanks"
    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    DOUBLES = "doubles"
    FOLLOW_ME = "follow-me"

    @cached_property
    def trump(self) -> Suit | None:
        return Suit.__members__.get(self.name)

    @cached_property
    def spoken(self) -> str:
        return self.value.replace("-", " ")

    @cached_property
    def trumps(self) -> tuple[Tile, ...]:
        """The trumps, highest first."""
        return () if self.trump is None else self.ranking(self.trump)

    @cached_property
    def side_suits(self) -> tuple[Suit, ...]:
        """The numbers that are not trump, sixes first."""
        return tuple(suit for suit in reversed(NUMBERS) if suit is not self.trump)

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        """Trump first, then the side suits."""
        return self.side_suits if self.trump is None else (self.trump, *self.side_suits)

    def is_trump(self, tile: Tile) -> bool:
        return self.trump is not None and self.trump.shows_on(tile)

    def suit_led(self, tile: Tile) -> Suit:
        """A led trump calls for trump; any other lead calls for its high end."""
        if self.trump is not None and self.is_trump(tile):
            return self.trump
        return Suit(tile.high)

    def ranking(self, suit: Suit) -> tuple[Tile, ...]:
        """The tiles that follow a suit, highest first."""
        return _ranking(self, suit)

    def leads(self, suit: Suit) -> tuple[Tile, ...]:
        """The tiles that call for a suit when they are led, highest first."""
        return _leads(self, suit)


@cache
def _leads(call: Call, suit: Suit) -> tuple[Tile, ...]:
    return tuple(tile for tile in call.ranking(suit) if call.suit_led(tile) is suit)


@cache
def _ranking(call: Call, suit: Suit) -> tuple[Tile, ...]:
    # A trump belongs to trump alone.
    members = [t for t in TILES if suit.shows_on(t) and call.is_trump(t) == (suit is call.trump)]
    return tuple(sorted(members, key=lambda t: (t.is_double, t.high + t.low), reverse=True))
