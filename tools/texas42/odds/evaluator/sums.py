"""Add up one hand by the rule of nine. Mirrored in the browser by sums.js, and for every hand at once by census.py."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ...game.bids import MARK, OPENING_CAP
from ...game.calls import CALL_OF_SUIT, Call
from ...game.suits import NUMBERS
from ...game.tiles import Tile
from ..hands import as_masks
from ..laydowns import is_laydown, order_of_play
from .rule import RULE

PREFERENCE = (*(CALL_OF_SUIT[suit] for suit in reversed(NUMBERS)), Call.DOUBLES, Call.FOLLOW_ME)
"""The order that breaks a tie between calls of the same length."""
FOR_MARKS = 30
"""The strength of a hand for two marks, which is above any total."""
FOR_LAYDOWN = FOR_MARKS + 1


def tiles_above(tile: Tile, call: Call) -> tuple[Tile, ...]:
    """The tiles that outrank this one in the suit that it leads, highest first."""
    suit = call.ranking(call.suit_led(tile))
    return suit[: suit.index(tile)]


def limit_for(total: int, offs: int) -> int | None:
    """The highest bid in points that a total allows."""
    if total < RULE.to_bid:
        return None
    cap = MARK if offs <= 1 else RULE.cap
    return min(RULE.base + total, cap)


@dataclass(frozen=True)
class Sum:
    """One hand under one call."""

    tiles: tuple[Tile, ...]
    """Trumps first, then suit by suit, each from the top."""
    call: Call

    @cached_property
    def trumps(self) -> tuple[Tile, ...]:
        return tuple(filter(self.call.is_trump, self.tiles))

    @cached_property
    def bosses(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if set(tiles_above(tile, self.call)) <= set(self.tiles))

    @cached_property
    def offs(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if tile not in self.trumps + self.bosses)

    @cached_property
    def bare(self) -> tuple[Tile, ...]:
        """The offs whose suit's top tile is in another hand."""
        return tuple(off for off in self.offs if tiles_above(off, self.call)[0] not in self.tiles)

    @cached_property
    def adds(self) -> tuple[int, ...]:
        """What each tile adds to the total."""
        return tuple(map(self._adds, self.tiles))

    def _adds(self, tile: Tile) -> int:
        if self.call.is_trump(tile):
            return RULE.by_rank[self.call.trumps.index(tile)]
        if self.call is Call.FOLLOW_ME and tile in self.bosses:
            return RULE.boss
        if tile.is_double:
            return RULE.double
        if tile.count:
            return -RULE.count_off
        return 0

    @property
    def for_call(self) -> int:
        """What the call itself adds."""
        if self.call is Call.DOUBLES:
            return -RULE.doubles_as_trump
        if self.call is Call.FOLLOW_ME:
            return RULE.follow_me
        return 0

    @property
    def for_shortness(self) -> int:
        """What too few trumps take off."""
        is_short = bool(self.call.trumps) and len(self.trumps) < RULE.enough_trumps
        return -RULE.short_trumps if is_short else 0

    @property
    def total(self) -> int:
        return sum(self.adds) + self.for_call + self.for_shortness

    @property
    def can_be_named(self) -> bool:
        if self.call is Call.FOLLOW_ME:
            return len(self.bosses) >= RULE.fewest_bosses or self.laydown
        return bool(self.trumps)

    @property
    def has_top_trump(self) -> bool:
        return any(trump in self.bosses for trump in self.trumps)

    @cached_property
    def laydown(self) -> bool:
        if self.bare:
            return False
        return bool(is_laydown(as_masks(self.tiles), self.call)[0])

    @property
    def is_for_marks(self) -> bool:
        is_long = len(self.trumps) - len(self.offs) >= RULE.spare_trumps
        has_top_two = self.trumps[:2] == self.call.trumps[:2]
        return self.laydown or (is_long and has_top_two and not self.bare)

    @property
    def ceiling(self) -> int | None:
        return OPENING_CAP if self.is_for_marks else limit_for(self.total, len(self.offs))

    @property
    def strength(self) -> int:
        if self.laydown:
            return FOR_LAYDOWN
        if self.is_for_marks:
            return FOR_MARKS
        return self.total


def add_up(hand: Iterable[Tile]) -> list[Sum]:
    """The hand under all nine calls, with the one to name first."""
    tiles = tuple(hand)
    sums = [Sum(order_of_play(tiles, call), call) for call in PREFERENCE]
    return sorted(sums, key=lambda one: (one.can_be_named, one.strength, one.total, len(one.trumps)), reverse=True)
