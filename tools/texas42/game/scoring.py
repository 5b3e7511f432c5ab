"""Made or set, and the marks that follow."""

from collections.abc import Sequence
from enum import StrEnum

from .auction import MARK, Contract

POINTS_IN_HAND = 42
MARKS_IN_GAME = 7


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


def marks_at_stake(bid: int) -> int:
    return max(1, bid // MARK)


def outcome(contract: Contract, points: Sequence[int]) -> Outcome:
    """Where a bid stands, given each side's points so far."""
    side = contract.bidder.side
    if points[side] >= target(contract.bid):
        return Outcome.MADE
    return Outcome.SET if points[1 - side] > loss_budget(contract.bid) else Outcome.OPEN


def marks_won(contract: Contract, points: Sequence[int]) -> tuple[int, int]:
    """Marks for each side; none until the bid is made or set."""
    state = outcome(contract, points)
    if state is Outcome.OPEN:
        return (0, 0)
    marks = marks_at_stake(contract.bid)
    first_side_won = (state is Outcome.MADE) == (contract.bidder.side == 0)
    return (marks, 0) if first_side_won else (0, marks)
