"""The rule of nine, applied to every hand there is."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...game.bids import MARK, OPENING_CAP
from ...game.calls import Call
from ...game.tiles import COUNT_TILES, TILES, Tile, mask_of
from ..hands import Masks, Reach, all_hands, batches, held
from ..laydowns import is_laydown
from .rule import RULE
from .sums import FOR_LAYDOWN, FOR_MARKS, PREFERENCE, tiles_above

Numbers = NDArray[np.int8]

_COUNT_OFFS = [tile for tile in COUNT_TILES if not tile.is_double]
_BATCHES = 24

# `rate` packs what it knows of a call into one number, so that one comparison finds the better of two calls. These are
# the place values of its fields, from the one that counts most. The lowest bit says whether there is one off at most.
_STRENGTH_UNIT = 256
_LENGTH_UNIT = 32
_PREFERENCE_UNIT = 2
_FEW_OFFS_BIT = 1


@dataclass(frozen=True)
class Ratings:
    """For each hand, what `Sum` says of it under its best call. A pass is a ceiling of 0."""

    strengths: Numbers
    ceilings: Numbers


@cache
def _beaten(call: Call) -> tuple[Reach, Reach]:
    """From some tiles to the leads that they outrank, and to the leads whose suit they head."""
    above = {lead: tiles_above(lead, call) for lead in TILES}

    def outranked_by(tile: Tile) -> int:
        return mask_of(lead for lead in TILES if tile in above[lead])

    def headed_by(tile: Tile) -> int:
        return mask_of(lead for lead in TILES if above[lead] and above[lead][0] == tile)

    return Reach(outranked_by), Reach(headed_by)


def _size(masks: Masks) -> Numbers:
    return np.bitwise_count(masks).view(np.int8)


def _held(hands: Masks, tiles: Iterable[Tile]) -> Numbers:
    """As signed numbers, since a total may fall below nothing."""
    return held(hands, tiles).view(np.int8)


def _total_at_follow_me(hands: Masks, offs: Masks) -> Numbers:
    bosses = _size(hands ^ offs)
    total = RULE.follow_me + RULE.boss * bosses - RULE.count_off * _held(offs, _COUNT_OFFS)
    total *= bosses >= RULE.fewest_bosses  # with fewer bosses, the call is not considered
    return total


def _total_with_trumps(hands: Masks, side: Masks, call: Call) -> Numbers:
    total = RULE.double * _held(side, Call.DOUBLES.trumps) - RULE.count_off * _held(side, _COUNT_OFFS)
    if call is Call.DOUBLES:
        total -= RULE.doubles_as_trump
    is_short = _size(hands ^ side) < RULE.enough_trumps
    total -= RULE.short_trumps * is_short.view(np.int8)
    for adds in set(RULE.by_rank):
        alike = [trump for trump, value in zip(call.trumps, RULE.by_rank, strict=True) if value == adds]
        total += adds * _held(hands, alike)
    return total


def _under(hands: Masks, call: Call) -> tuple[Numbers, Numbers, Numbers]:
    """Each hand's strength under one call, its number of trumps, and its number of offs."""
    outranked, headed = _beaten(call)
    unseen = ~hands
    side = hands & ~np.uint32(mask_of(call.trumps))
    offs = side & outranked(unseen)
    trump_counts = _size(hands ^ side)
    off_counts = _size(offs)
    strength = _total_at_follow_me(hands, offs) if call is Call.FOLLOW_ME else _total_with_trumps(hands, side, call)

    # Only a hand with no bare off can be worth marks, so the rest are not looked at again.
    bare_offs = offs & headed(unseen)
    covered = np.flatnonzero(bare_offs == 0)
    is_long = trump_counts[covered] - off_counts[covered] >= RULE.spare_trumps
    has_top_two = held(hands[covered], call.trumps[:2]) == 2
    strength[covered[is_long & has_top_two]] = FOR_MARKS
    strength[covered[is_laydown(hands[covered], call)]] = FOR_LAYDOWN
    return strength, trump_counts, off_counts


def rate(hands: Masks) -> Ratings:
    best = np.zeros(len(hands), dtype=np.int16)
    for preference, call in enumerate(reversed(PREFERENCE)):
        strength, trumps, offs = _under(hands, call)
        packed = strength.astype(np.int16) * _STRENGTH_UNIT
        packed += trumps.astype(np.int16) * _LENGTH_UNIT
        packed += preference * _PREFERENCE_UNIT
        packed += (offs <= 1).view(np.int8) * _FEW_OFFS_BIT
        np.maximum(best, packed, out=best)
    strengths = (best // _STRENGTH_UNIT).astype(np.int8)
    has_few_offs = best & _FEW_OFFS_BIT
    caps = np.where(has_few_offs, MARK, RULE.cap)
    ceilings = np.minimum(RULE.base + strengths, caps).astype(np.int8)
    ceilings *= strengths >= RULE.to_bid  # a weaker hand passes
    ceilings[strengths >= FOR_MARKS] = OPENING_CAP
    return Ratings(strengths, ceilings)


@cache
def every_rating() -> Ratings:
    rated = [rate(batch) for batch in batches(all_hands(), _BATCHES)]
    strengths = np.concatenate([one.strengths for one in rated])
    ceilings = np.concatenate([one.ceilings for one in rated])
    return Ratings(strengths, ceilings)


@cache
def hands_outranked() -> dict[int, int]:
    """For each strength, how many hands are weaker."""
    hands = np.bincount(every_rating().strengths)
    return {int(strength): int(hands[:strength].sum()) for strength in np.flatnonzero(hands)}
