from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import perm, prod

import pytest

from texas42.odds import catalog
from texas42.odds.layouts import clean_pulls, layouts, splits


def every_layout(room):
    tiles = set(range(sum(room)))
    for left in combinations(tiles, room[0]):
        for partner in combinations(tiles - set(left), room[1]):
            yield set(left), set(partner), tiles - set(left) - set(partner)


@pytest.mark.parametrize("room", [(3, 3, 3), (4, 3, 2), (4, 4, 0), (1, 2, 2)])
@pytest.mark.parametrize("named", range(6))
def test_splits_match_brute_force(room, named):
    seen = Counter(tuple(len(hand & set(range(named))) for hand in layout) for layout in every_layout(room))
    assert dict(splits(named, room)) == seen
    assert layouts(room) == seen.total()


def survives_the_pull(mine, theirs):
    """Play it out, with the opponent free to choose any trump to follow with."""
    if not theirs or not mine:
        return bool(theirs)
    return any(tile < mine[0] or survives_the_pull(mine[1:], theirs - {tile}) for tile in theirs)


def test_every_clean_pull_matches_playing_it_out():
    holdings = [ranks for size in range(1, 8) for ranks in combinations(range(1, 8), size)]
    assert len(holdings) == 127
    for mine in holdings:
        missing = [rank for rank in range(1, 8) if rank not in mine]
        chance = Fraction(0)
        for seats in product(range(3), repeat=len(missing)):
            hands = [{rank for rank, seat in zip(missing, seats, strict=True) if seat == s} for s in range(3)]
            if not survives_the_pull(mine, hands[0]) and not survives_the_pull(mine, hands[2]):
                chance += Fraction(prod(perm(7, len(hand)) for hand in hands), perm(21, len(missing)))
        assert Fraction(clean_pulls(mine), layouts()) == chance, mine


def test_figures_match_their_formulas():
    exact = {name: figure.exact for name, figure in catalog.figures().items()}
    for h in range(2, 8):
        assert exact[f"together.{h}_{h}_{h}"] == Fraction(h - 1, 3 * h - 1)
        assert exact[f"together.{h}_{h}_0"] == Fraction(h - 1, 2 * h - 1)
        assert exact[f"partner.any_of_{h}"] == 1 - Fraction(perm(14, h), perm(21, h))
    for out in range(1, 6):
        assert exact[f"void.held_{6 - out}"] == Fraction(2 * perm(14, out) - perm(7, out), perm(21, out))
    for held in range(2, 7):
        assert exact[f"trumps.held_{held}.strips_opponents"] == exact[f"pull.ranks_{'123456'[:held]}"]
        for measure in ("most_anywhere", "most_with_opponent", "partner_has"):
            assert sum(figure.exact for figure in catalog.tables()[f"trumps.held_{held}.{measure}"]) == 1
    assert exact["trumps.held_3.most_with_opponent_4"] == Fraction(2 * perm(7, 4), perm(21, 4))
    assert exact["trumps.held_5.spare"] == 4 * Fraction(7, 10) + 3 * Fraction(3, 10)
