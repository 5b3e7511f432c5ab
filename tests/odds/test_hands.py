from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import numpy as np
import pytest

from texas42.odds import catalog
from texas42.odds.hands import all_hands
from texas42.odds.shapes import tally_shapes

TOTAL = comb(28, 7)


@pytest.fixture(scope="module")
def tallies():
    return tally_shapes(all_hands())


def test_every_hand_appears_once():
    hands = all_hands()
    assert len(np.unique(hands)) == len(hands) == TOTAL
    assert set(np.bitwise_count(hands).tolist()) == {7}
    assert hands.max() < 1 << 28


def test_suits_and_count_are_hypergeometric(tallies):
    assert tallies["named_suit"] == {k: comb(7, k) * comb(21, 7 - k) for k in range(8)}
    assert tallies["count_tiles"] == {k: comb(5, k) * comb(23, 7 - k) for k in range(6)}
    points = Counter()
    for fives, tens in product(range(4), range(3)):
        points[5 * fives + 10 * tens] += comb(3, fives) * comb(2, tens) * comb(23, 7 - fives - tens)
    assert tallies["count_points"] == points
    assert catalog.figures()["hand.mean_count"].exact == Fraction(35, 4)


def test_numbers_present_by_inclusion_and_exclusion(tallies):
    def showing_all(numbers):
        return sum((-1) ** (numbers - n) * comb(numbers, n) * comb(n * (n + 1) // 2, 7) for n in range(numbers + 1))

    assert tallies["numbers_present"] == {k: comb(7, k) * showing_all(k) for k in range(4, 8)}


@pytest.mark.parametrize(("table", "suits"), [("longest_suit", 7), ("longest_with_doubles", 8)])
def test_long_suits(tallies, table, suits):
    # Any two suits share one tile, so only four and four can be long together: that tile and three more of each.
    expected = {k: suits * comb(7, k) * comb(21, 7 - k) for k in range(4, 8)}
    expected[4] -= comb(suits, 2) * comb(6, 3) ** 2
    assert {k: tallies[table][k] for k in expected} == expected
    assert sum(tallies[table].values()) == TOTAL


def test_short_suits(tallies):
    assert tallies["longest_suit"][1] == 1
    # Tiles are the edges between eight points, so no suit over two means paths and rings covering all eight.
    one_path = [0, 1, 1, 3, 12, 60, 360, 2520, 20160]
    rings = [1, 0, 0, 1, 3, 12, 70, 465]
    assert tallies["longest_with_doubles"][2] == sum(comb(8, n) * one_path[n] * rings[8 - n] for n in range(1, 9))
