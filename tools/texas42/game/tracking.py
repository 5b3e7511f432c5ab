"""A hand as your seat sees it. The browser's tracker asks the same of a hand in tracking.js."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations

from .errors import RuleError
from .notation import parse_tiles
from .replay import Position
from .seats import Seat
from .terms import Terms
from .tiles import HAND_SIZE, TILES, Tile


def as_seen(terms: Terms, played: Sequence[Tile]) -> Position:
    """What the whole table knows after some plays, which are taken on trust."""
    return reduce(Position.after, played, Position(terms.call, ((),) * len(Seat), terms.leader, players=terms.players))


def as_held(terms: Terms, played: Sequence[Tile], held: Sequence[Tile]) -> Position:
    """The same, given what you still hold. It refuses plays that no deal could have produced."""
    seen = as_seen(terms, played)
    unseen = set(TILES) - set(parse_tiles([*played, *held]))
    hands = ((*seen.spent[Seat.YOU], *held), *seen.spent[1:])  # each seat was dealt what it plays later
    if len(hands[Seat.YOU]) != HAND_SIZE or max(map(len, hands)) > HAND_SIZE:
        raise RuleError(f"Those plays leave you {HAND_SIZE - len(seen.spent[Seat.YOU])} tiles, not {len(held)}.")
    now = reduce(Position.play, played, Position(terms.call, hands, terms.leader, players=terms.players))
    others = Seat.YOU.round[1:]
    allowed = {seat: unseen - now.barred(seat) for seat in others}
    # The unseen tiles can be dealt unless some of the seats have too few to choose from.
    for seats in (seats for size in (1, 2, 3) for seats in combinations(others, size)):
        if len(set().union(*(allowed[seat] for seat in seats))) < sum(HAND_SIZE - len(hands[seat]) for seat in seats):
            raise RuleError("No deal of the unseen tiles fits those plays.")
    return now
