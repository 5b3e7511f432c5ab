"""Made or set, and the marks that follow."""

from collections.abc import Sequence
from enum import StrEnum

from .bids import MARK, WinningBid
from .tiles import COUNT_TILES, HAND_SIZE, count_in

POINTS_IN_HAND = 42
POINTS_IN_GAME = 250


class Outcome(StrEnum):
    OPEN = "open"
    MADE = "made"
    SET = "set"


def target(bid: int) -> int:
    """Points the bidders need. Every trick scores, so all 42 means all seven tricks."""
    return min(bid, POINTS_IN_HAND)


def loss_budget(bid: int) -> int:
    """Points the bidders can give up and still make the bid."""
    return POINTS_IN_HAND - target(bid)


def are_possible(tricks: Sequence[int]) -> bool:
    """Whether tricks worth these points can all come from one hand."""
    counts = [points - 1 for points in tricks]
    fives_in_set = sum(tile.count == 5 for tile in COUNT_TILES)
    fives_needed = sum(count % 10 != 0 for count in counts)  # the tens alone cannot make 5, 15 or 25
    if fives_needed > fives_in_set:
        return False
    all_count = count_in(COUNT_TILES)
    most_in_a_trick = all_count - 5  # a trick has room for every count tile but one
    count_left = all_count - sum(counts)
    tricks_left = HAND_SIZE - len(tricks)
    return 0 <= count_left <= tricks_left * most_in_a_trick


def marks_at_stake(bid: int) -> int:
    return max(1, bid // MARK)


def marks_for(won: WinningBid, state: Outcome) -> tuple[int, int]:
    """Marks for each side; none until the bid is made or set."""
    if state is Outcome.OPEN:
        return (0, 0)
    marks = marks_at_stake(won.bid)
    bidders = won.bidder.side
    winners = bidders if state is Outcome.MADE else 1 - bidders
    return (marks, 0) if winners == 0 else (0, marks)


def decided(to_make: int, to_set: int) -> Outcome:
    """Where a bid stands, given what each side still needs."""
    if to_make <= 0:
        return Outcome.MADE
    if to_set <= 0:
        return Outcome.SET
    return Outcome.OPEN


def points_needed(bid: int, taken: int, lost: int) -> tuple[int, int]:
    """What the bidders still need to make the bid, and the defenders to set it."""
    to_make = target(bid) - taken
    to_set = loss_budget(bid) + 1 - lost
    return to_make, to_set
