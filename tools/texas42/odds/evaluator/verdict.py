"""Pass or bid, for one hand at one point in an auction. Mirrored in the browser by verdict.js."""

from dataclasses import dataclass
from fractions import Fraction

from ...game.auction import LOWEST_BID, MARK, bid_name, legal_bids
from ...game.calls import Call
from ...game.errors import RuleError
from ...game.notation import TileInput, parse_bid, parse_hand
from ...game.tiles import Tile
from ..figure import show_chance
from ..hands import HAND_COUNT, as_masks
from ..laydowns import order_of_play
from .census import hands_outranked
from .rule import RULE
from .steps import Step, five_steps
from .weigh import PASS, PREFERENCE, Weighing
from .wording import word


@dataclass(frozen=True)
class Option:
    """One of the nine calls, weighed."""

    call: Call
    worries: int
    laydown: bool


@dataclass(frozen=True)
class Verdict:
    hand: tuple[Tile, ...]
    """Trumps first, then suit by suit: for a laydown, an order of play that cannot lose."""
    options: tuple[Option, ...]
    """All nine calls, best first."""
    ceiling: int | None
    """The most the hand is worth, whatever has been bid."""
    bid: int | None
    advice: str
    steps: tuple[Step, ...]

    @property
    def call(self) -> Call:
        return self.options[0].call

    @property
    def laydown(self) -> bool:
        return self.options[0].laydown

    @property
    def headline(self) -> str:
        return "Pass" if self.bid is None else f"Bid {bid_name(self.bid)}"

    @property
    def reasons(self) -> tuple[str, ...]:
        return tuple(line for step in self.steps for line in step.lines)

    @property
    def outranks(self) -> Fraction:
        """The share of all hands that are weaker. The first use weighs every hand."""
        return Fraction(hands_outranked()[self.ceiling or PASS, self.options[0].worries], HAND_COUNT)

    @property
    def rank(self) -> str:
        return rank_sentence(self.outranks)


def rank_sentence(share: Fraction) -> str:
    return word("outranks", share=show_chance(share), hands=f"{HAND_COUNT:,}")


def evaluate_hand(
    hand: TileInput, standing: int | str | None = None, *, partner: bool = False, forced: bool = False
) -> Verdict:
    """Weigh seven tiles. `standing` is the bid to beat and `partner` says that it is partner's."""
    tiles = parse_hand(hand)
    to_beat = None if standing is None else parse_bid(standing)
    if forced and to_beat:
        raise RuleError(word("forced_over_bid"))
    weighed = sorted((Weighing(as_masks(tiles), call) for call in PREFERENCE), key=lambda w: int(w.sort_key[0]))
    best = weighed[0]
    ceiling = int(best.ceiling[0]) or None
    bid, phrase = _advise(ceiling, to_beat, partner=partner, forced=forced)
    return Verdict(
        hand=order_of_play(tiles, best.call),
        options=tuple(Option(w.call, int(w.worries[0]), bool(w.laydown[0])) for w in weighed),
        ceiling=ceiling,
        bid=bid,
        advice=word(phrase, call=best.call.spoken, ceiling=bid_name(ceiling), standing=bid_name(to_beat)),
        steps=five_steps(best),
    )


def _advise(ceiling: int | None, standing: int | None, *, partner: bool, forced: bool) -> tuple[int | None, str]:
    legal = legal_bids(standing)
    if not legal:
        return None, "advice_ceiling"
    if ceiling == 2 * MARK:
        return legal[-1], "advice_laydown"
    if forced:
        return LOWEST_BID, "advice_forced"
    if ceiling is None:
        return None, "advice_pass"
    if standing is None:
        return ceiling, "advice_minimum" if ceiling == LOWEST_BID else "advice_open"
    if ceiling <= standing:
        return None, "advice_too_high"
    if partner and ceiling < min(MARK, standing + RULE.over_partner):
        return None, "advice_partner"
    return legal[0], "advice_over_partner" if partner else "advice_over"
