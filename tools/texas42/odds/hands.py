"""Every hand, as a bit mask: bit i is set when the hand holds `TILES[i]`."""

from collections.abc import Callable, Iterable
from math import comb

import numpy as np
from numpy.typing import NDArray

from ..game.tiles import COUNT_TILES, HAND_SIZE, TILES, Tile, mask_of

Masks = NDArray[np.uint32]
Counts = NDArray[np.uint8]

HAND_COUNT = comb(len(TILES), HAND_SIZE)
TENS = tuple(tile for tile in COUNT_TILES if tile.count == 10)
_HALF = len(TILES) // 2
_HALF_MASK = (1 << _HALF) - 1


def all_hands() -> Masks:
    """All 1,184,040 hands: each choice of k of the upper 14 tiles with each choice of 7 - k of the lower."""
    halves = np.arange(1 << _HALF, dtype=np.uint32)
    sizes = np.bitwise_count(halves)
    blocks = []
    for in_upper in range(HAND_SIZE + 1):
        uppers = halves[sizes == in_upper] << _HALF
        lowers = halves[sizes == HAND_SIZE - in_upper]
        blocks.append(np.bitwise_or.outer(uppers, lowers).ravel())
    return np.concatenate(blocks)


def as_masks(*hands: Iterable[Tile]) -> Masks:
    return np.array([mask_of(hand) for hand in hands], dtype=np.uint32)


def held(hands: Masks, tiles: Iterable[Tile]) -> Counts:
    """How many of the tiles each hand holds."""
    counts: Counts = np.bitwise_count(hands & np.uint32(mask_of(tiles)))
    return counts


def batches(hands: Masks, count: int = 8) -> list[Masks]:
    """Slices small enough to stay in the processor's cache, and large enough to keep numpy busy."""
    return np.array_split(hands, count)


class Reach:
    """Maps each tile to a mask, and so any set of tiles to the union of theirs, in two look-ups."""

    def __init__(self, of_tile: Callable[[Tile], int]) -> None:
        self._lower = self._unions(map(of_tile, TILES[:_HALF]))
        self._upper = self._unions(map(of_tile, TILES[_HALF:]))

    def __call__(self, tiles: Masks) -> Masks:
        lower = tiles & _HALF_MASK
        upper = (tiles >> _HALF) & _HALF_MASK
        # No index is out of range, and "wrap" is numpy's fastest mode.
        return self._lower.take(lower, mode="wrap") | self._upper.take(upper, mode="wrap")

    @staticmethod
    def _unions(masks: Iterable[int]) -> Masks:
        """The union of every subset of the masks. Bit i of an index says whether that subset has the i-th mask."""
        unions = np.zeros(1, dtype=np.uint32)
        for mask in masks:
            unions = np.concatenate([unions, unions | np.uint32(mask)])
        return unions
