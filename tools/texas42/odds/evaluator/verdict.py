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
    def best(self) -> Sum:
        return self.options[0]

    @property
    def hand(self) -> tuple[Tile, ...]:
        """Trumps first, then suit by suit: for a laydown, an order of play that cannot lose."""
        return self.best.tiles

    @property
    def call(self) -> Call:
        return self.best.call

    @property
    def total(self) -> int:
        return self.best.total

    @property
    def laydown(self) -> bool:
        return self.best.laydown

    @property
    def bid(self) -> int | None:
        bid, _ = advise(self.best, self.situation)
        return bid

    @property
    def ceiling(self) -> int | None:
        """The most the hand is worth, whatever has been bid."""
        if self.best.is_for_marks:
            return self.best.ceiling
        return limit_for(self.total - self.situation.handicap, len(self.best.offs))

    @property
    def headline(self) -> str:
        return "Pass" if self.bid is None else f"Bid {bid_name(self.bid)}"

    @property
    def advice(self) -> str:
        bid, phrase = advise(self.best, self.situation)
        reason = word(
            phrase,
            call=self.call.spoken,
            total=self.total - self.situation.handicap,
            ceiling=bid_name(self.ceiling),
            standing=bid_name(self.situation.standing),
            **asdict(RULE),
        )
        return f"{word('name_call', call=self.call.spoken)} {reason}" if bid else reason

    @property
    def steps(self) -> tuple[Step, ...]:
        return five_steps(self.best, self.situation.handicap)

    @property
    def reasons(self) -> tuple[str, ...]:
        return tuple(line for step in self.steps for line in step.lines)

    @property
    def outranks(self) -> Fraction:
        """The share of all hands that are weaker. The first use adds up every hand."""
        return Fraction(hands_outranked()[self.best.strength], HAND_COUNT)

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

    `turn` runs from 1 for the first to speak to 4 for the shaker. Without it, someone is still to speak.
    `score` is written as "5-6", with your side first, in a game to `goal` marks or to 250 points.
    """
    tiles = parse_hand(hand)
    to_beat = None if standing is None else parse_bid(standing)
    game_score = Score.read(score, goal) if score else None
    situation = Situation(to_beat, partner, forced, turn, game_score)
    situation.check()
    return Verdict(tuple(add_up(tiles)), situation)
