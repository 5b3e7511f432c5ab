"""The rule of nine, which is the site's only way to bid: its numbers, and the same rule in words.

The card, the chapters, the evaluator and the computer all take it from here. docs/lab.md says how it was tuned.
"""

from dataclasses import asdict, dataclass

from ...game.bids import LOWEST_BID, OPENING_CAP


@dataclass(frozen=True)
class Rule:
    by_rank: tuple[int, ...] = (4, 3, 3, 2, 2, 2, 2)
    """What each trump adds, from the top one down."""
    double: int = 1
    count_off: int = 1
    doubles_as_trump: int = 1
    short_trumps: int = 2
    """This and the two before it are taken off the total."""
    enough_trumps: int = 3
    boss: int = 2
    follow_me: int = 2
    fewest_bosses: int = 5
    to_bid: int = 9
    to_top_partner: int = 12
    to_jump: int = 14
    to_gamble: int = 12
    base: int = 25
    """A hand is worth this much more than its total."""
    cap: int = 36
    """Above this bid a single five sets you."""
    spare_trumps: int = 3
    """For two marks, how many more trumps than offs a hand needs."""
    in_points: int = 1


RULE = Rule()


def _worded(*lines: str) -> tuple[str, ...]:
    return tuple(line.format(**asdict(RULE), lowest=LOWEST_BID, two_marks=OPENING_CAP) for line in lines)


LINES = _worded(
    "Try each number as trump. Add {by_rank[0]} for its double, {by_rank[1]} for each of the two trumps that rank just "
    "below the double, {by_rank[3]} for any other trump, and {double} for any other double.",
    "Take off {count_off} for each count tile that is not a trump or a double. Take off {short_trumps} if you have "
    "only two trumps, or one. Name the trump with the best total.",
    "With {to_bid} or more, open at {lowest}, or top an opponent by one. Go no higher than {base} plus your total. "
    "With two offs or more, stop at {cap}. To top your partner you need a total of {to_top_partner}.",
    "With {to_jump} or more, go straight to {cap} unless you speak last. With less than {to_bid}, pass, or bid "
    "{lowest} if you are forced.",
    "Bid {two_marks} instead if you have the top two trumps, at least {spare_trumps} more trumps than offs, and the "
    "top tile of each off’s suit. A trump never counts as that tile.",
)
"""The main lines. The card adds `CHOOSING_TRUMP` and `RARE_LINES`, and so has all of the rule but the score."""

IN_SHORT = _worded(
    "Add {by_rank[0]} for the trump double, {by_rank[1]} each for the two that rank just below it, {by_rank[3]} for "
    "any other trump and {double} for any other double. Take off {count_off} for each count tile among the rest, "
    "and {short_trumps} if you have only two trumps. Bid with {to_bid} or more."
)[0]

CHOOSING_TRUMP = _worded(
    "If two totals tie, name the longer suit, and then the higher number. You can also try doubles as trump: they "
    "rank from the double six down, and you take {doubles_as_trump} off the total."
)[0]

RARE_LINES = _worded(
    "With {fewest_bosses} or more bosses, try follow me. Start at {follow_me}, add {boss} for each boss, and "
    "subtract {count_off} for each off that is count.",
    "If you cannot lose a trick, bid all that the rules allow.",
)

SCORE_LINES = _worded(
    "When the opponents need one mark and you need more, bid {two_marks} with the top trump and a total of "
    "{to_gamble} or more. If you speak last, you must also have no bare off.",
    "When one mark would win the game, bid two only if no lower bid will do.",
    "When the game is scored in points, take {in_points} off your total.",
)
