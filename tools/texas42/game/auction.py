"""Bidding: one turn each, from the shaker's left."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .bids import BIDS, MARK, WinningBid, bid_name, legal_bids
from .contracts import Contract
from .errors import RuleError
from .house import HouseRules
from .seats import Seat
from .terms import Terms
from .tiles import Tile


@dataclass(frozen=True)
class Auction:
    """The turns so far, under a table's rules. `say` returns the next. Mirrored in the browser by auction.js."""

    shaker: Seat
    rules: HouseRules = field(default_factory=HouseRules)
    bids: tuple[int | None, ...] = ()
    special: str = ""
    """“splash” or “plunge”, if the standing bid is one."""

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

    @property
    def said(self) -> dict[Seat, int | None]:
        return dict(zip(self.shaker.after().round, self.bids, strict=False))

    @property
    def is_left_to_shaker(self) -> bool:
        """Whether the first three have passed."""
        return self.bids[:3] == (None, None, None)

    def offers(self, hand: Sequence[Tile] = ()) -> list[tuple[int | None, str]]:
        """Each bid that the next to speak may make, with its name if it is a special one."""
        if self.is_over:
            return []
        rules = self.rules
        standing = self.won and self.won.bid
        higher = [bid for bid in BIDS if bid > (standing or 0)]
        must_bid = self.is_left_to_shaker and rules.chooses("all-pass", "forced bid")
        step = MARK * (2 if rules.chooses("raises", "two marks") else 1)
        plain = higher if not standing and rules.chooses("opening-cap", "none") else legal_bids(standing, step)
        doubles = sum(tile.is_double for tile in hand)
        on_doubles = [
            (next(bid for bid in higher if bid >= price.marks * MARK), name)  # over a high bid, above its usual price
            for name, price in rules.on_doubles.items()
            if higher and doubles >= price.doubles
        ]
        return [*[(None, "")] * (not must_bid), *((bid, "") for bid in plain), *on_doubles]

    def say(self, bid: int | None, special: str = "", hand: Sequence[Tile] = ()) -> "Auction":
        if self.is_over:
            raise RuleError(f"An auction has four turns, not {len(Seat) + 1}.")
        if (bid, special) in self.offers(hand):
            return replace(self, bids=(*self.bids, bid), special=special if bid else self.special)
        if bid is None:
            raise RuleError("With the forced bid, the shaker must bid after three passes.")
        where = f"over {bid_name(self.won.bid)}" if self.won else "as the opening bid"
        raise RuleError(f"{self.turn.label} cannot bid {bid_name(bid)} {where}.")

    def terms(self, call: Contract) -> Terms:
        """What the hand is played for, once this call is named."""
        if not (self.is_over and self.won):
            raise RuleError("Trump is named after four turns, one of them a bid.")
        if call.aim != "points" and self.won.bid < MARK:
            raise RuleError(f"{call.spoken} is a bid of a mark or more.")
        if call not in self.rules.calls(self.won.bid, self.special, is_forced=self.is_left_to_shaker):
            raise RuleError(f"This table’s rules do not let {call.spoken} be named after that auction.")
        return Terms(call, self.won, self.special)
