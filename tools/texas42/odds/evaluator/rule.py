"""The evaluator's whole rule: its constants, and the same rule in words.

One number, worries, chooses the call and sets the bid. Every constant was fitted to games played with the hands
hidden: `make lab-fit` prints them, and docs/lab.md gives the method.
"""

from dataclasses import dataclass
from fractions import Fraction

from ...game.auction import LOWEST_BID, OPENING_CAP, bid_name
from ..layouts import clean_pulls, layouts

PASS = 0


@dataclass(frozen=True)
class Rule:
    weights: dict[str, int]
    """Worries for each of a `Weighing`'s terms."""
    limits: dict[int, int]
    """By bid, rising: the most worries with which a hand is worth it."""
    early: int
    """Worries to add before opening with others still to speak."""
    over_partner: int
    jump: int

    # Released names of four weights.
    no_top_trump = property(lambda self: self.weights["lacks_top"])
    follow_me = property(lambda self: self.weights["follow_me"])
    bare_off = property(lambda self: self.weights["bare_off"])
    missing_trump_five = property(lambda self: self.weights["trump_five"])

    @property
    def most_worries(self) -> int:
        return max(self.limits.values())

    def worth(self, worries: int) -> int:
        """The highest bid that so many worries allow, or `PASS`."""
        return max((bid for bid, most in self.limits.items() if worries <= most), default=PASS)


RULE = Rule(
    weights={
        "four_trumps": 2,
        "three_trumps": 5,
        "two_trumps": 10,
        "one_trump": 19,
        "lacks_top": 6,
        "lacks_second": 4,
        "follow_me": 6,
        "any_off": 6,
        "bare_off": 1,
        "follow_me_off": 1,
        "trump_five": 1,
        "off_five": 2,
        "drawn_five": 1,
    },
    limits={31: 23, 34: 22, 35: 21, 36: 19, 41: 14, 42: 10, 84: 5},
    early=3,
    over_partner=7,
    jump=15,
)


def pull_chance(holding: int) -> Fraction:
    """The clean pull for some trumps. Bit 0 of `holding` is the top trump."""
    ranks = tuple(place + 1 for place in range(7) if holding >> place & 1)
    return Fraction(clean_pulls(ranks), layouts())


_WORRIES = {
    "Trumps": (
        ("{four_trumps}, {three_trumps}, {two_trumps} or {one_trump}", "for holding only four, three, two or one"),
        (
            "{lacks_top} or {lacks_second}",
            "for lacking the top trump, or else the second (unless that is the only one missing)",
        ),
        ("{follow_me}", "for follow me, in place of both of those"),
    ),
    "Offs": (
        ("{any_off}", "for having any off at all"),
        ("{bare_off}", "for each bare off: one whose suit’s top tile you lack"),
        ("{follow_me_off}", "for each off of either kind, at follow me"),
    ),
    "Count, if you have an off": (
        ("{trump_five}", "for each five points on the trumps that you lack"),
        ("{off_five}", "for each five on your own offs"),
        ("{drawn_five}", "for each five that could follow suit to a bare off"),
    ),
}
WORRIES = {part: tuple((add.format(**RULE.weights), why) for add, why in rows) for part, rows in _WORRIES.items()}

LIMITS = (
    *((f"Up to {most}", bid_name(bid).capitalize()) for bid, most in reversed(RULE.limits.items())),
    (f"{RULE.most_worries + 1} or more", "Pass"),
)

DECISION = (
    "Name the call with the fewest worries; a laydown has none. On a tie take the one with more trumps, "
    "then the higher number, with doubles last. Never name a suit that you do not hold.",
    f"With a hand worth {bid_name(OPENING_CAP)}, bid that at once. With a laydown, bid all that the rules allow.",
    f"If nobody has bid, open at {LOWEST_BID} with any hand that is worth a bid, or when you are forced. "
    f"Unless you speak last, add {RULE.early} to your worries first.",
    "Top an opponent by as little as you can, whenever the hand is worth it.",
    f"To top partner, add {RULE.over_partner} to your worries first.",
    f"If an opponent has still to speak, add {RULE.jump} to your worries and look again. "
    "A bid that the hand is still worth is nearly free, so jump to it.",
)
