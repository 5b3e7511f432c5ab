"""The bids that there are, and which may top which."""

from dataclasses import dataclass
from functools import cache

from .seats import Seat

LOWEST_BID = 30
MARK = 42
OPENING_CAP = 2 * MARK
_BIDS_IN_MARKS = {
    MARK: "one mark",
    2 * MARK: "two marks",
    3 * MARK: "three marks",
    4 * MARK: "four marks",
    5 * MARK: "five marks",
}
BIDS = (*range(LOWEST_BID, MARK), *_BIDS_IN_MARKS)


@dataclass(frozen=True)
class WinningBid:
    bidder: Seat
    bid: int


def bid_name(bid: int | None) -> str:
    if bid is None:
        return "pass"
    if bid < MARK:
        return str(bid)
    return _BIDS_IN_MARKS[bid]


@cache
def legal_bids(standing: int | None, step: int = MARK) -> tuple[int, ...]:
    """Anything higher up to two marks; beyond that, by no more than `step`."""
    floor = standing or 0
    ceiling = max(OPENING_CAP, floor + step)
    return tuple(bid for bid in BIDS if floor < bid <= ceiling)
