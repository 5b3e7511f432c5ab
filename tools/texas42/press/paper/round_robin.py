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
    has_one_over = pairs % 2 == 0  # the circle always holds an odd number
    circle = pairs - 1 if has_one_over else pairs

    def pair_at(place: int) -> int:
        return place % circle + 1

    rounds = []
    for turn in range(circle):
        games = [(pair_at(turn + away), pair_at(turn - away)) for away in range(1, circle // 2 + 1)]
        if has_one_over:
            games.insert(0, (pair_at(turn), pairs))
            games = [games[game] for game in _table_order(pairs, turn)]
            bye = None
        else:
            bye = pair_at(turn)
        rounds.append(Round([tuple(sorted(game)) for game in games], bye))
    return rounds


def _table_order(pairs: int, turn: int) -> list[int]:
    """The pair left over would never leave the first table, so its game changes places with another."""
    if pairs == 10:
        return list(map(int, _ORDERS_FOR_TEN[turn]))
    order = list(range(pairs // 2))
    # Each round that game moves two tables along, and turns back when it reaches either end of the room.
    circle = pairs - 1
    moved = (2 * turn) % circle
    other = min(moved, circle - moved)
    order[0] = other
    order[other] = 0
    return order


def schedules() -> list[tuple[int, list[list[str]]]]:
    """For round-robin.typ."""
    return [(pairs, [_cells(one) for one in schedule(pairs)]) for pairs in PAIRS]


def _cells(one: Round) -> list[str]:
    cells = [f"{first} v {second}" for first, second in one.games]
    if one.bye:
        cells.append(str(one.bye))
    return cells
