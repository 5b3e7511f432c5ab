"""A hand as your seat sees it. The browser's tracker asks the same of a hand in tracking.js."""

from collections.abc import Sequence
from itertools import combinations

from .errors import RuleError
from .notation import parse_tiles
from .replay import Position
from .seats import OTHER_SEATS, Seat
from .terms import Terms
from .tiles import HAND_SIZE, TILES, Tile


def as_seen(terms: Terms, played: Sequence[Tile]) -> Position:
    """What the whole table knows after some plays, which are taken on trust."""
    unknown_hands = tuple(() for _ in Seat)
    position = Position(terms.call, unknown_hands, terms.leader, players=terms.players)
    for tile in played:
        position = position.after(tile)
    return position


def as_held(terms: Terms, played: Sequence[Tile], held: Sequence[Tile]) -> Position:
    """The same, given what you still hold. It refuses plays that no deal could have produced."""
    spent = as_seen(terms, played).spent
    unseen = set(TILES) - set(parse_tiles([*played, *held]))
    # All that is known of the other hands is that each was dealt what it has since played.
    yours = (*spent[Seat.YOU], *held)
    hands = (yours, *(spent[seat] for seat in OTHER_SEATS))
    if len(yours) != HAND_SIZE or any(len(hand) > HAND_SIZE for hand in hands):
        raise RuleError(f"Those plays leave you {HAND_SIZE - len(spent[Seat.YOU])} tiles, not {len(held)}.")
    position = Position(terms.call, hands, terms.leader, players=terms.players)
    for tile in played:
        position = position.play(tile)
    if not _can_be_dealt(unseen, position):
        raise RuleError("No deal of the unseen tiles fits those plays.")
    return position


def _can_be_dealt(unseen: set[Tile], position: Position) -> bool:
    """The unseen tiles can be dealt unless some group of seats has too few of them to choose from."""
    allowed = {seat: unseen - position.barred(seat) for seat in OTHER_SEATS}
    room = {seat: HAND_SIZE - len(position.spent[seat]) for seat in OTHER_SEATS}
    for size in (1, 2, 3):
        for group in combinations(OTHER_SEATS, size):
            choices = {tile for seat in group for tile in allowed[seat]}
            if len(choices) < sum(room[seat] for seat in group):
                return False
    return True
