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
        made = [bid for bid in self.bids if bid]
        if not made:
            return None
        highest = max(made)
        bidder = self.shaker.after(1 + self.bids.index(highest))
        return WinningBid(bidder, highest)

    @property
    def is_over(self) -> bool:
        return len(self.bids) == len(Seat)

    @property
    def turn(self) -> Seat:
        return self.shaker.after(1 + len(self.bids))

    @property
    def said(self) -> dict[Seat, int | None]:
        first_to_speak = self.shaker.after()
        return dict(zip(first_to_speak.round, self.bids, strict=False))

    @property
    def is_left_to_shaker(self) -> bool:
        """Whether the first three have passed."""
        return self.bids[:3] == (None, None, None)

    def offers(self, hand: Sequence[Tile] = ()) -> list[tuple[int | None, str]]:
        """Each bid that the next to speak may make, with its name if it is a special one."""
        if self.is_over:
            return []
        offers: list[tuple[int | None, str]] = []
        must_bid = self.is_left_to_shaker and self.rules.chooses("all-pass", "forced bid")
        if not must_bid:
            offers.append((None, ""))
        offers += [(bid, "") for bid in self._plain_bids()]
        offers += self._bids_on_doubles(hand)
        return offers

    def _plain_bids(self) -> tuple[int, ...]:
        standing = self.won.bid if self.won else None
        if standing is None and self.rules.chooses("opening-cap", "none"):
            return BIDS
        step = 2 * MARK if self.rules.chooses("raises", "two marks") else MARK
        return legal_bids(standing, step)

    def _bids_on_doubles(self, hand: Sequence[Tile]) -> list[tuple[int, str]]:
        """A Splash or a Plunge costs its usual price, or more if that would not top the standing bid."""
        standing = self.won.bid if self.won else 0
        doubles = sum(tile.is_double for tile in hand)
        offers = []
        for name, price in self.rules.on_doubles.items():
            high_enough = [bid for bid in BIDS if bid > standing and bid >= price.marks * MARK]
            if high_enough and doubles >= price.doubles:
                offers.append((high_enough[0], name))
        return offers

    def say(self, bid: int | None, special: str = "", hand: Sequence[Tile] = ()) -> "Auction":
        if self.is_over:
            raise RuleError(f"An auction has four turns, not {len(Seat) + 1}.")
        if (bid, special) in self.offers(hand):
            standing_special = self.special if bid is None else special
            return replace(self, bids=(*self.bids, bid), special=standing_special)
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
