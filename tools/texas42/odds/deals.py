"""Count the deals that fit some clauses, exactly.

Your own hand is tested one hand at a time, over all of them. For the other seats, tiles that no clause tells apart are
one kind. So only how many of each kind a seat draws is tried, weighed by the ways to draw that many.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import product
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..game.errors import RuleError
from ..game.suits import NUMBERS
from ..game.tiles import HAND_SIZE, TILES
from .hands import Masks, all_hands
from .questions import EITHER_OPPONENT, ONE_NUMBER, REFUSALS, SETS, YOU, Clause

Numbers = NDArray[np.int64]

_OTHERS = ("partner", "left", "right")
_ALL_TILES = (1 << len(TILES)) - 1
_MOST_PAIRS = 20_000_000
"""Of what may be left and what a seat may draw. It keeps the most tangled question to a few seconds."""
_CHOOSE = np.array([[comb(tiles, drawn) for drawn in range(HAND_SIZE + 1)] for tiles in range(len(TILES) + 1)])


class _Demand(NamedTuple):
    clause: Clause
    is_met: bool = True


class _Undealt(NamedTuple):
    """What may be left: in each row a number of tiles of each kind, and the ways that it comes about."""

    kinds: list[int]
    rows: Numbers
    ways: Numbers


def hands_fitting(clauses: Sequence[Clause]) -> Masks:
    """Your hands that fit the clauses about you."""
    yours = [clause for clause in clauses if clause.who == YOU]
    whole = [clause.tiles for clause in yours if clause.is_your_hand]
    hands = np.array(whole[:1], dtype=np.uint32) if whole else _every_hand()
    for clause in yours:
        hands = hands[_is_within(_held(hands, clause), clause)]
    return hands


def count_deals(clauses: Sequence[Clause]) -> int:
    others = [clause for clause in clauses if clause.who != YOU]
    hands = hands_fitting(clauses)
    if not len(hands):
        return 0
    undealt = _after_yours(hands, _kinds(others))
    return sum(_ways(undealt, seats) for seats in _cases(others))


@cache
def _every_hand() -> Masks:
    return all_hands()


def _held(hands: Masks, clause: Clause) -> NDArray[np.uint8]:
    sets = [SETS[str(suit)] for suit in NUMBERS] if clause.set_name == ONE_NUMBER else [clause.tiles]
    held: NDArray[np.uint8] = reduce(np.maximum, (np.bitwise_count(hands & np.uint32(tiles)) for tiles in sets))
    return held


def _is_within(held: NDArray[np.integer], clause: Clause) -> NDArray[np.bool_]:
    return (held >= clause.least) & (held <= clause.most)


def _cases(clauses: Sequence[Clause]) -> Iterator[list[list[_Demand]]]:
    """Each seat's demands, in cases that never overlap: an opponent is left, or else right and not left."""
    either = [clause for clause in clauses if clause.who == EITHER_OPPONENT]
    for are_lefts in product((True, False), repeat=len(either)):
        seats = {who: [_Demand(clause) for clause in clauses if clause.who == who] for who in _OTHERS}
        for clause, is_lefts in zip(either, are_lefts, strict=True):
            seats["left"].append(_Demand(clause, is_lefts))
            if not is_lefts:
                seats["right"].append(_Demand(clause))
        yield list(seats.values())


def _kinds(clauses: Sequence[Clause]) -> list[int]:
    kinds = [_ALL_TILES]
    for clause in clauses:
        kinds = [part for kind in kinds for part in (kind & clause.tiles, kind & ~clause.tiles) if part]
    return kinds


def _place_values(kinds: Sequence[int]) -> Numbers:
    """For writing a row as one number, with a digit for each kind."""
    return np.cumprod([1, *(kind.bit_count() + 1 for kind in kinds[:-1])])


def _decoded(kinds: list[int], codes: NDArray[np.integer], ways: Numbers) -> _Undealt:
    bases = np.array([kind.bit_count() + 1 for kind in kinds])
    return _Undealt(kinds, codes[:, None] // _place_values(kinds) % bases, ways)


def _after_yours(hands: Masks, kinds: list[int]) -> _Undealt:
    codes = np.zeros(len(hands), dtype=np.uint32)
    for kind, place in zip(kinds, _place_values(kinds), strict=True):
        codes += np.bitwise_count(~hands & np.uint32(kind)) * np.uint32(place)
    return _decoded(kinds, *np.unique(codes, return_counts=True))


def _ways(undealt: _Undealt, seats: list[list[_Demand]]) -> int:
    """Deals to the seats that are asked about first, since the kinds grow fewer as each is settled."""
    waiting = sorted(seats, key=len, reverse=True)
    while waiting and len(undealt.rows):
        demands = waiting.pop(0)
        undealt = _dealt(undealt, demands, _kinds([clause for seat in waiting for clause, _ in seat]))
    return int(undealt.ways.sum())


def _dealt(undealt: _Undealt, demands: Sequence[_Demand], next_kinds: list[int]) -> _Undealt:
    """What may be left once one more seat has drawn."""
    kinds, rows, ways = undealt
    draws = _draws(rows.max(axis=0))
    for clause, is_met in demands:
        counts = np.array([kind & clause.tiles != 0 for kind in kinds])
        draws = draws[_is_within(draws @ counts, clause) == is_met]
    if len(rows) * len(draws) > _MOST_PAIRS:
        raise RuleError(REFUSALS["tangled"])
    paired = np.repeat(ways[:, None], len(draws), axis=1)
    for kind in range(len(kinds)):
        paired *= _CHOOSE[rows[:, kind]][:, draws[:, kind]]
    row, draw = np.nonzero(paired)
    places = np.array([[kind & wider != 0 for wider in next_kinds] for kind in kinds]) @ _place_values(next_kinds)
    codes, which = np.unique((rows @ places)[row] - (draws @ places)[draw], return_inverse=True)
    totals = np.zeros(len(codes), dtype=np.int64)
    np.add.at(totals, which, paired[row, draw])
    return _decoded(next_kinds, codes, totals)


def _draws(most_of_each: Numbers) -> Numbers:
    """Every way to make up a hand, as a number of each kind."""
    draws = np.zeros((1, 0), dtype=np.int8)
    for most in most_of_each:
        amounts = np.arange(most + 1, dtype=np.int8)
        draws = np.column_stack([draws.repeat(len(amounts), axis=0), np.tile(amounts, len(draws))])
        draws = draws[draws.sum(axis=1) <= HAND_SIZE]
    return np.asarray(draws[draws.sum(axis=1) == HAND_SIZE], dtype=np.int64)
