"""Bidding: one turn each, from the shaker's left."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from .errors import RuleError
from .seats import Seat
from .tiles import Tile

LOWEST_BID = 30
MARK = 42
OPENING_CAP = 2 * MARK
BIDS = (*range(LOWEST_BID, MARK), *range(MARK, 5 * MARK + 1, MARK))


@dataclass(frozen=True)
class WinningBid:
    bidder: Seat
    bid: int


Contract = WinningBid  # its name in version 1.0


def bid_name(bid: int | None) -> str:
    if bid is None:
        return "pass"
    if bid < MARK:
        return str(bid)
    return ("one mark", "two marks", "three marks", "four marks", "five marks")[bid // MARK - 1]


@cache
def legal_bids(standing: int | None, step: int = MARK) -> tuple[int, ...]:
    """Anything higher up to two marks; beyond that, by no more than `step`."""
    floor = standing or 0
    return tuple(bid for bid in BIDS if floor < bid <= max(OPENING_CAP, floor + step))


@dataclass(frozen=True)
class Price:
    """What a Splash or a Plunge takes."""

    doubles: int = 3
    bid: int = 2 * MARK
    """The defaults are the least that any table asks."""

    def check(self, name: str, hand: Sequence[Tile], bid: int) -> None:
        if (held := sum(tile.is_double for tile in hand)) < self.doubles:
            raise RuleError(f"A {name} takes {self.doubles} doubles, and the bidder has {held}.")
        if bid < self.bid:
            raise RuleError(f"A {name} is a bid of {bid_name(self.bid)} or more.")


@dataclass(frozen=True)
class Auction:
    """The turns so far, under a table's rules. `say` returns the next. Mirrored in the browser by auction.js."""

    shaker: Seat
    forced: bool = False
    """Whether the shaker must bid after three passes."""
    capped: bool = True
    prices: Mapping[str, Price] = field(default_factory=dict)
    bids: tuple[int | None, ...] = ()
    special: str = ""
    """The name in `prices` of the standing bid, if it has one."""
    step: int = MARK
    """The most by which a bid in marks may be raised."""

    @property
    def won(self) -> WinningBid | None:
        """The standing bid."""
        bid = max(filter(None, self.bids), default=None)
        return WinningBid(self.shaker.after(1 + self.bids.index(bid)), bid) if bid else None

    @property
    def is_over(self) -> bool:
        return len(self.bids) == len(Seat)

    @property
    def turn(self) -> Seat:
        return self.shaker.after(1 + len(self.bids))

    def offers(self, hand: Sequence[Tile] = ()) -> list[tuple[int | None, str]]:
        """Each bid that the next to speak may make, with its name if it is a special one."""
        if self.is_over:
            return []
        standing, doubles = self.won and self.won.bid, sum(tile.is_double for tile in hand)
        higher = [bid for bid in BIDS if bid > (standing or 0)]
        must_bid = self.forced and self.turn is self.shaker and not standing
        plain = [*[None] * (not must_bid), *(legal_bids(standing, self.step) if standing or self.capped else higher)]
        return [(bid, "") for bid in plain] + [
            (max(price.bid, next(bid for bid in higher if bid >= MARK)), name)  # over a high bid, above its price
            for name, price in self.prices.items()
            if higher and doubles >= price.doubles
        ]

    def say(self, bid: int | None, special: str = "", hand: Sequence[Tile] = ()) -> "Auction":
        if self.is_over:
            raise RuleError(f"An auction has four turns, not {len(Seat) + 1}.")
        if (bid, special) in self.offers(hand):
            return replace(self, bids=(*self.bids, bid), special=special if bid else self.special)
        if bid is None:
            raise RuleError("With the forced bid, the shaker must bid after three passes.")
        where = f"over {bid_name(self.won.bid)}" if self.won else "as the opening bid"
        raise RuleError(f"{self.turn.label} cannot bid {bid_name(bid)} {where}.")


def run_auction(
    shaker: Seat, bids: Sequence[int | None], *, forced: bool = False, jump: int | None = None
) -> WinningBid | None:
    """The winning bid, or None if all four pass. With `forced`, the shaker may not be the fourth to pass.

    `jump` is a bid, such as a Plunge, that may be made over any lower one.
    """
    if len(bids) != len(Seat):
        raise RuleError(f"An auction has four turns, not {len(bids)}.")
    auction = Auction(shaker, forced, prices={"jump": Price(0, jump)} if jump else {})
    for bid in bids:
        auction = auction.say(bid, "" if (bid, "") in auction.offers() else "jump")
    return auction.won
