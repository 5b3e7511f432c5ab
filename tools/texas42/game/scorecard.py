"""Keeping score, in marks or in points. Mirrored in the browser by scorecard.js."""

from collections.abc import Sequence
from dataclasses import dataclass

from .house import HouseRules
from .scoring import POINTS_IN_HAND, marks_at_stake


@dataclass(frozen=True)
class Result:
    """How one hand ended."""

    bidders: int
    """Their side, 0 or 1."""
    bid: int
    made: bool
    taken: int | None = None
    """The bidders' points. A special contract has none, and nor does a game in marks."""

    @property
    def winners(self) -> int:
        return self.bidders if self.made else 1 - self.bidders

    def score(self, rules: HouseRules) -> tuple[int, int]:
        """What each side scores for the hand."""
        defenders_took = 0 if self.taken is None else POINTS_IN_HAND - self.taken
        if not rules.is_in_points:
            for_winners = marks_at_stake(self.bid)
            for_losers = 0
        elif self.made:
            for_winners = max(self.bid, self.taken or 0)
            for_losers = defenders_took
        else:
            for_winners = self.bid + defenders_took
            for_losers = 0
        if self.winners == 0:
            return for_winners, for_losers
        return for_losers, for_winners


def standing(results: Sequence[Result], rules: HouseRules) -> tuple[tuple[int, int], int | None]:
    """Each side's total, and the winners if there are any. If both get there at once, that hand's winners win."""
    totals = (0, 0)
    for result in results:
        first, second = result.score(rules)
        totals = (totals[0] + first, totals[1] + second)
        for side in (result.winners, 1 - result.winners):
            is_clear = rules.lead == 1 or totals[side] - totals[1 - side] >= rules.lead
            if totals[side] >= rules.goal and is_clear:
                return totals, side
    return totals, None
