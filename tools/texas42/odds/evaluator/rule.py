"""The evaluator's whole rule: its constants, and the same rule in words.

Worries compare the calls and decide whether to bid. They are judgement, tuned so that the call
with the fewest is nearly always the one that makes 30 most often. The price, in real points,
is set against the loss budget and decides how high.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import floor

from ...game.auction import LOWEST_BID
from ...game.scoring import POINTS_IN_HAND, loss_budget
from ..layouts import clean_pulls, layouts


@dataclass(frozen=True)
class Rule:
    failed_pull: int = 10
    no_top_trump: int = 3
    follow_me: int = 5
    covered_off: int = 2
    bare_off: int = 3
    loose_five: int = 1
    missing_trump_five: int = 1
    most_worries: int = 18
    steady_pull_tenths: int = 2
    over_partner: int = 5

    @property
    def allowance(self) -> int:
        """Worries that are free, so that the weakest hand worth a bid prices out at exactly 30."""
        return self.most_worries - loss_budget(LOWEST_BID)


RULE = Rule()


def pull_chance(holding: int) -> Fraction:
    """The clean pull for some trumps. Bit 0 of `holding` is the top trump."""
    ranks = tuple(place + 1 for place in range(7) if holding >> place & 1)
    return Fraction(clean_pulls(ranks), layouts())


@cache
def pull_worries(holding: int) -> int:
    """The clean pull's shortfall in tenths, rounded half up."""
    return floor(RULE.failed_pull * (1 - pull_chance(holding)) + Fraction(1, 2))


WORRIES = (
    (f"0 to {RULE.failed_pull}", f"the chances in {RULE.failed_pull} that the clean pull fails, to the nearest one"),
    (str(RULE.no_top_trump), "if you lack the top trump"),
    (str(RULE.follow_me), "for follow me, in place of those two"),
    (str(RULE.covered_off), "for each covered off: you hold the top tile of the suit it leads"),
    (str(RULE.bare_off), "for each bare off: any other"),
    (str(RULE.loose_five), "for each five points of count that is not on your trumps or your bosses"),
    (str(RULE.missing_trump_five), "more for each five points of count on trumps that you lack"),
)

DECISION = (
    "With a laydown, name that call and bid two marks, or one more than a standing bid of two or more.",
    "Otherwise name the call with the fewest worries. On a tie take the one with more trumps, "
    "then the higher number, with doubles last.",
    f"With more than {RULE.most_worries} worries, pass. If you are forced to bid, bid {LOWEST_BID}.",
    "Price the hand: 1 point for each off, plus the count on your offs and the count that your bare offs can draw. "
    f"If the pull is shaky (more than {RULE.steady_pull_tenths} worries), add 1 point and "
    "the count on every trump but your own bosses. Charge each count tile once.",
    f"If your worries less {RULE.allowance} come to more than that price, use that number instead.",
    f"Your limit is {POINTS_IN_HAND} less the price. If that comes to less than {LOWEST_BID}, bid {LOWEST_BID}. "
    "A price of 0, or of 1 for a single covered off, is worth one mark.",
    "Top an opponent by as little as you can. "
    f"Top partner only if your hand is worth marks, or at least {RULE.over_partner} more than partner bid.",
)
