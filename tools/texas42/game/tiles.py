"""The 28 tiles of a double-six set."""

from collections.abc import Iterable
from dataclasses import dataclass

from .errors import NotationError

END_NAMES = ("blank", "one", "two", "three", "four", "five", "six")
HAND_SIZE = 7


@dataclass(frozen=True, order=True, slots=True)
class Tile:
    """A domino, high end first."""

    high: int
    low: int

    def __post_init__(self) -> None:
        if not 0 <= self.low <= self.high <= 6:
            raise NotationError(f"{self} is not a tile: ends run from 0 to 6, high end first.")

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    @property
    def index(self) -> int:
        """Place in `TILES`, and the tile's bit in a mask."""
        return self.high * (self.high + 1) // 2 + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def count(self) -> int:
        """Points for capturing the tile: its pips, if they total five or ten."""
        pips = self.high + self.low
        return pips if pips in (5, 10) else 0

    @property
    def spoken(self) -> str:
        if self.is_double:
            return f"double {END_NAMES[self.low]}"
        return f"{END_NAMES[self.high]}-{END_NAMES[self.low]}"


TILES = tuple(Tile(high, low) for high in range(7) for low in range(high + 1))
COUNT_TILES = tuple(tile for tile in reversed(TILES) if tile.count)


def count_in(tiles: Iterable[Tile]) -> int:
    return sum(tile.count for tile in tiles)


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << tile.index for tile in tiles)


def tiles_in(mask: int) -> tuple[Tile, ...]:
    """The tiles of a mask, highest first."""
    return tuple(tile for tile in reversed(TILES) if mask & (1 << tile.index))
