"""Six ways to sort the hands: by suit length, by count and by the numbers they show."""

from functools import reduce

import numpy as np

from ..game.calls import NUMBERS, Suit
from ..game.tiles import COUNT_TILES, TILES
from .hands import Counts, Masks, fives_of_count, held

Tally = dict[int, int]


def tally_shapes(hands: Masks) -> dict[str, Tally]:
    """For each measure, how many hands have each value that occurs."""
    lengths = {suit: held(hands, filter(suit.shows_on, TILES)) for suit in Suit}
    numbers = [lengths[suit] for suit in NUMBERS]
    longest = reduce(np.maximum, numbers)
    return {
        "named_suit": _tally(lengths[Suit.SIXES]),
        "longest_suit": _tally(longest),
        "longest_with_doubles": _tally(np.maximum(longest, lengths[Suit.DOUBLES])),
        "count_tiles": _tally(held(hands, COUNT_TILES)),
        "count_points": {5 * fives: total for fives, total in _tally(fives_of_count(hands)).items()},
        "numbers_present": _tally(reduce(np.add, ((length > 0).view(np.uint8) for length in numbers))),
    }


def _tally(values: Counts) -> Tally:
    # Eight byte-wide comparisons beat bincount, which first widens every value to 64 bits.
    totals = {value: int(np.count_nonzero(values == value)) for value in range(int(values.max()) + 1)}
    return {value: total for value, total in totals.items() if total}
