"""What a hand is played for, and by whom. Mirrored in the browser by terms.js."""

from collections.abc import Sequence
from dataclasses import dataclass

from .bids import WinningBid
from .contracts import Contract
from .scorecard import Result
from .scoring import Outcome
from .seats import Seat


@dataclass(frozen=True)
class Terms:
    call: Contract
    won: WinningBid
    special: str = ""
    """“splash” or “plunge”, at which partner names trump."""
    bidder_leads: bool = False
    """At one of those, where partner usually does."""

    @property
    def namer(self) -> Seat:
        bidder = self.won.bidder
        return bidder.partner if self.special else bidder

    @property
    def leader(self) -> Seat:
        return self.won.bidder if self.bidder_leads else self.namer

    @property
    def players(self) -> tuple[Seat, ...]:
        return self.call.players(self.won.bidder)

    def needs(self, points: Sequence[int]) -> tuple[int, int]:
        """What the bidders still need to make the bid, and the defenders to set it, given each side's points."""
        side = self.won.bidder.side
        to_make, to_set = self.call.needs(self.won.bid, points[side], points[1 - side])
        return max(0, to_make), max(0, to_set)

    def outcome(self, points: Sequence[int]) -> Outcome:
        return self.call.outcome(self.won, points)

    def result(self, points: Sequence[int]) -> Result | None:
        """The hand as a scorecard takes it, once it is decided."""
        outcome = self.outcome(points)
        if outcome is Outcome.OPEN:
            return None
        side = self.won.bidder.side
        has_points = self.call.aim == "points" and not self.special
        taken = points[side] if has_points else None
        return Result(side, self.won.bid, outcome is Outcome.MADE, taken)
