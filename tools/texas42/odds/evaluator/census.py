"""The rule of nine, applied to every hand there is."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...game.bids import MARK, OPENING_CAP
from ...game.calls import Call
from ...game.tiles import COUNT_TILES, TILES, mask_of
from ..hands import Masks, Reach, all_hands, batches, held
from ..laydowns import is_laydown
from .rule import RULE
from .sums import FOR_MARKS, PREFERENCE, tiles_above

Numbers = NDArray[np.int8]


@dataclass(frozen=True)
class Ratings:
    """For each hand, what `Sum` says of it under its best call. A pass is a ceiling of 0."""

    strengths: Numbers
    ceilings: Numbers


@cache
def _beaten(call: Call) -> tuple[Reach, Reach]:
    """From some tiles to the leads that they outrank, and to the leads whose suit they head."""
    above = {lead: tiles_above(lead, call) for lead in TILES}
    return (
        Reach(lambda tile: mask_of(lead for lead in TILES if tile in above[lead])),
        Reach(lambda tile: mask_of(lead for lead in TILES if above[lead][:1] == (tile,))),
    )


def _under(hands: Masks, call: Call) -> tuple[Numbers, Numbers, Numbers]:
    """Each hand's strength under one call, its number of trumps, and its number of offs."""

    def count(masks: Masks) -> Numbers:
        return np.bitwise_count(masks).view(np.int8)

    outranked, headed = _beaten(call)
    side = hands & ~np.uint32(mask_of(call.trumps))
    offs = side & outranked(~hands)
    trumps = count(hands ^ side)
    count_offs = [tile for tile in COUNT_TILES if not tile.is_double]
    if call is Call.FOLLOW_ME:
        bosses = count(hands ^ offs)
        total = RULE.boss * bosses + RULE.follow_me - RULE.count_off * held(offs, count_offs).view(np.int8)
        total *= bosses >= RULE.fewest_bosses
    else:
        total = RULE.double * held(side, Call.DOUBLES.trumps).view(np.int8)
        total -= RULE.count_off * held(side, count_offs).view(np.int8) + RULE.doubles_as_trump * (call is Call.DOUBLES)
        for adds in set(RULE.by_rank):
            alike = [trump for trump, value in zip(call.trumps, RULE.by_rank, strict=True) if value == adds]
            total += adds * held(hands, alike).view(np.int8)
    covered = np.flatnonzero(offs & headed(~hands) == 0)
    is_long = trumps[covered] - count(offs[covered]) >= RULE.spare_trumps
    total[covered[is_long & (held(hands[covered], call.trumps[:2]) == 2)]] = FOR_MARKS
    total[covered[is_laydown(hands[covered], call)]] = FOR_MARKS + 1
    return total, trumps, count(offs)


def rate(hands: Masks) -> Ratings:
    # One number holds strength, length, preference and offs, in the order that they choose between calls.
    best = np.zeros(len(hands), dtype=np.int16)
    for place, call in enumerate(reversed(PREFERENCE)):
        strength, trumps, offs = _under(hands, call)
        np.maximum(best, (strength.astype(np.int16) * 8 + trumps) * 32 + (place * 2 + (offs <= 1)), out=best)
    strengths = (best >> 8).astype(np.int8)
    in_points = np.minimum(RULE.base + strengths, np.where(best & 1, MARK - 1, RULE.cap)) * (strengths >= RULE.to_bid)
    return Ratings(strengths, np.where(strengths >= FOR_MARKS, OPENING_CAP, in_points).astype(np.int8))


@cache
def every_rating() -> Ratings:
    rated = [rate(batch) for batch in batches(all_hands(), 24)]
    return Ratings(np.concatenate([one.strengths for one in rated]), np.concatenate([one.ceilings for one in rated]))


@cache
def hands_outranked() -> dict[int, int]:
    """For each strength, how many hands are weaker."""
    hands = np.bincount(every_rating().strengths)
    return {int(strength): int(hands[:strength].sum()) for strength in np.flatnonzero(hands)}
