"""Count the ways the tiles you cannot see can lie with left, partner and right.

Only a few tiles matter to any question. Place those, then weigh each placing by the
number of ways the remaining tiles can fill the room that is left.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, product
from math import comb

Split = tuple[int, int, int]
"""A number of tiles each for left, partner and right."""

FULL_HANDS: Split = (7, 7, 7)
TRUMPS = 7
"""How many there are, whichever suit is named."""
RANKS = range(1, TRUMPS + 1)
"""Rank 1 is the top trump."""


def layouts(room: Split = FULL_HANDS) -> int:
    """Ways to deal out exactly enough tiles to fill the room."""
    if min(room) < 0:
        return 0
    left, partner, right = room
    return comb(left + partner + right, left) * comb(partner + right, partner)


def splits(tiles: int, room: Split = FULL_HANDS) -> Iterator[tuple[Split, int]]:
    """Each way that some named tiles can divide, with the number of layouts that divide them so."""
    for left, partner in product(range(tiles + 1), repeat=2):
        split = (left, partner, tiles - left - partner)
        if weight := layouts(split) * _completions(split, room):
            yield split, weight


def shapes(tiles: int) -> list[Split]:
    """The ways that some tiles can divide, whoever holds which: longest hand first, and the most even way first."""
    return sorted(split for split, _ in splits(tiles) if split[0] >= split[1] >= split[2])


def layouts_where(tiles: int, test: Callable[[Split], bool], room: Split = FULL_HANDS) -> int:
    return sum(weight for split, weight in splits(tiles, room) if test(split))


def spare_trumps(held: int) -> int:
    """Your trumps beyond the longest other holding, totalled over every layout."""
    total = 0
    for split, weight in splits(TRUMPS - held):
        spare = max(0, held - max(split))
        total += weight * spare
    return total


@cache
def clean_pulls(ranks: tuple[int, ...]) -> int:
    """Layouts in which leading these trumps downward draws both opponents' without losing a trick.

    An opponent with k trumps keeps their best for your k-th lead, so you need a k-th trump, and it must be the higher.
    """
    missing = [rank for rank in RANKS if rank not in ranks]
    beaten: list[set[int]] = [set()]  # the holdings of one opponent that your leads draw, starting with a void
    for size, your_lead in enumerate(ranks, start=1):
        for theirs in combinations(missing, size):
            if your_lead < min(theirs):
                beaten.append(set(theirs))
    total = 0
    for left, right in product(beaten, repeat=2):
        if left.isdisjoint(right):
            with_partner = len(missing) - len(left) - len(right)
            total += _completions((len(left), with_partner, len(right)), FULL_HANDS)
    return total


def _completions(placed: Split, room: Split) -> int:
    """Ways to deal the other tiles into the room that is left."""
    return layouts((room[0] - placed[0], room[1] - placed[1], room[2] - placed[2]))
