"""Schedules in which every pair meets every other once, and plays at no table more than its share."""

from typing import NamedTuple

PAIRS = range(4, 13)

# The rule in `_table_order` fails when 3 divides the number of rounds. With four pairs nothing can succeed, and these
# orders for ten were found by search.
_ORDERS_FOR_TEN = ("24103", "14230", "32014", "40321", "03241", "02413", "34102", "31042", "20431")


class Round(NamedTuple):
    games: list[tuple[int, ...]]
    """The two pairs at each table, numbered from 1."""
    bye: int | None


def schedule(pairs: int) -> list[Round]:
    """The pairs stand in a circle, and each in turn sits out, or plays the one left over, while the rest face off."""
    circle = pairs - 1 + pairs % 2
    rounds = []
    for turn in range(circle):
        games = [((turn + away) % circle + 1, (turn - away) % circle + 1) for away in range(1, circle // 2 + 1)]
        if pairs > circle:
            games = [[(turn + 1, pairs), *games][game] for game in _table_order(pairs, turn)]
        rounds.append(Round([tuple(sorted(game)) for game in games], None if pairs > circle else turn + 1))
    return rounds


def _table_order(pairs: int, turn: int) -> list[int]:
    """The pair left over would never leave the first table, so its game changes places with another."""
    if pairs == 10:
        return list(map(int, _ORDERS_FOR_TEN[turn]))
    order = list(range(pairs // 2))
    other = min(2 * turn % (pairs - 1), -2 * turn % (pairs - 1))
    order[0] = other
    order[other] = 0
    return order


def schedules() -> list[tuple[int, list[list[str]]]]:
    """For round-robin.typ."""
    return [
        (pairs, [[f"{a} v {b}" for a, b in games] + [str(bye)] * bool(bye) for games, bye in schedule(pairs)])
        for pairs in PAIRS
    ]
