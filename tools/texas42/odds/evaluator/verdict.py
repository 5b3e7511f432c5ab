"""The whole verdict on one hand. Mirrored in the browser by verdict.js."""

from dataclasses import asdict, dataclass
from fractions import Fraction

from ...game.bids import bid_name
from ...game.calls import Call
from ...game.notation import TileInput, parse_bid, parse_hand
from ...game.score import MARKS_IN_GAME, Score
from ...game.tiles import Tile
from ..figure import show_chance
from ..hands import HAND_COUNT
from .advice import Situation, advise
from .census import hands_outranked
from .rule import RULE
from .steps import Step, five_steps
from .sums import Sum, add_up, limit_for
from .wording import word


@dataclass(frozen=True)
class Verdict:
    options: tuple[Sum, ...]
    """All nine calls, best first."""
    situation: Situation

    @property
    def hand(self) -> tuple[Tile, ...]:
        """Trumps first, then suit by suit: for a laydown, an order of play that cannot lose."""
        return self.options[0].tiles

    @property
    def call(self) -> Call:
        return self.options[0].call

    @property
    def total(self) -> int:
        return self.options[0].total

    @property
    def laydown(self) -> bool:
        return self.options[0].laydown

    @property
    def bid(self) -> int | None:
        return advise(self.options[0], self.situation)[0]

    @property
    def ceiling(self) -> int | None:
        """The most the hand is worth, whatever has been bid."""
        best = self.options[0]
        return best.ceiling if best.is_for_marks else limit_for(best.total - self.situation.handicap, len(best.offs))

    @property
    def headline(self) -> str:
        return "Pass" if self.bid is None else f"Bid {bid_name(self.bid)}"

    @property
    def advice(self) -> str:
        bids = {"ceiling": bid_name(self.ceiling), "standing": bid_name(self.situation.standing)}
        phrase = advise(self.options[0], self.situation)[1]
        total = self.total - self.situation.handicap
        return word(phrase, call=self.call.spoken, total=total, **bids, **asdict(RULE))

    @property
    def steps(self) -> tuple[Step, ...]:
        return five_steps(self.options[0], self.situation.handicap)

    @property
    def reasons(self) -> tuple[str, ...]:
        return tuple(line for step in self.steps for line in step.lines)

    @property
    def outranks(self) -> Fraction:
        """The share of all hands that are weaker. The first use adds up every hand."""
        return Fraction(hands_outranked()[self.options[0].strength], HAND_COUNT)

    @property
    def rank(self) -> str:
        return rank_sentence(self.outranks)


def rank_sentence(share: Fraction) -> str:
    return word("outranks", share=show_chance(share), hands=f"{HAND_COUNT:,}")


def evaluate_hand(
    hand: TileInput,
    standing: int | str | None = None,
    partner: bool = False,
    forced: bool = False,
    turn: int | None = None,
    *,
    score: str | None = None,
    goal: int = MARKS_IN_GAME,
) -> Verdict:
    """Add up seven tiles. `standing` is the bid to beat, and `partner` says that it is partner's.

    `turn` runs from 1 for the first to speak to 4 for the shaker. Without it, the advice suits any seat.
    `score` is written as "5-6", with your side first, in a game to `goal` marks or to 250 points.
    """
    tiles = parse_hand(hand)
    to_beat = None if standing is None else parse_bid(standing)
    situation = Situation(to_beat, partner, forced, turn, Score.read(score, goal) if score else None)
    situation.check()
    return Verdict(tuple(add_up(tiles)), situation)
