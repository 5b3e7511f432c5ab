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
    return sum(weight * max(0, held - max(split)) for split, weight in splits(7 - held))


@cache
def clean_pulls(ranks: tuple[int, ...]) -> int:
    """Layouts in which leading these trumps downward draws both opponents' without losing a trick.

    Rank 1 is the top trump. An opponent with k trumps keeps their best for your k-th lead,
    so you need a k-th trump, and it must be the higher.
    """
    missing = [rank for rank in range(1, 8) if rank not in ranks]
    beaten = [
        set(theirs)
        for size in range(len(ranks) + 1)
        for theirs in combinations(missing, size)
        if not theirs or ranks[size - 1] < theirs[0]
    ]
    return sum(
        _completions((len(left), len(missing) - len(left) - len(right), len(right)), FULL_HANDS)
        for left, right in product(beaten, repeat=2)
        if left.isdisjoint(right)
    )


def _completions(placed: Split, room: Split) -> int:
    return layouts((room[0] - placed[0], room[1] - placed[1], room[2] - placed[2]))
