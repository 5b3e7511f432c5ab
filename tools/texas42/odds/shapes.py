"""Six ways to sort the hands: by suit length, by count and by the numbers they show."""

from collections import Counter, defaultdict
from functools import reduce

import numpy as np

from ..game.suits import NUMBERS, Suit
from ..game.tiles import COUNT_TILES, TILES
from .hands import TENS, Counts, Masks, batches, held

Tally = dict[int, int]

_SUITS = {suit: tuple(filter(suit.shows_on, TILES)) for suit in Suit}


def tally_shapes(hands: Masks) -> dict[str, Tally]:
    """For each measure, how many hands have each value that occurs."""
    totals: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for batch in batches(hands):
        for name, values in _measures(batch).items():
            totals[name].update(_tally(values))
    totals["count_points"] = Counter({5 * fives: total for fives, total in totals["count_points"].items()})
    return {name: dict(sorted(tally.items())) for name, tally in totals.items()}


def _measures(hands: Masks) -> dict[str, Counts]:
    lengths = {suit: held(hands, tiles) for suit, tiles in _SUITS.items()}
    numbers = [lengths[suit] for suit in NUMBERS]
    longest = reduce(np.maximum, numbers)
    count_tiles = held(hands, COUNT_TILES)
    is_present = ((length > 0).view(np.uint8) for length in numbers)
    return {
        "named_suit": lengths[Suit.SIXES],
        "longest_suit": longest,
        "longest_with_doubles": np.maximum(longest, lengths[Suit.DOUBLES]),
        "count_tiles": count_tiles,
        "count_points": count_tiles + held(hands, TENS),  # in fives
        "numbers_present": reduce(np.add, is_present),
    }


def _tally(values: Counts) -> Tally:
    # A few byte-wide comparisons beat bincount, which first widens every value to 64 bits.
    *lower, highest = range(values.min(), values.max() + 1)
    totals = {value: int(np.count_nonzero(values == value)) for value in lower}
    totals[highest] = len(values) - sum(totals.values())
    return {value: total for value, total in totals.items() if total}
