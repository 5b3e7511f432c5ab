"""Choose the bid for one hand at one point in an auction. Mirrored in the browser by advice.js."""

from dataclasses import dataclass

from ...game.bids import LOWEST_BID, OPENING_CAP, legal_bids
from ...game.errors import RuleError
from ...game.score import Score
from ...game.seats import Seat
from .rule import RULE
from .sums import Sum, limit_for
from .wording import word

LAST = len(Seat)


@dataclass(frozen=True)
class Situation:
    standing: int | None = None
    partner: bool = False
    """Whether the standing bid is partner's."""
    forced: bool = False
    turn: int | None = None
    """From 1 for the first to speak to 4 for the shaker, if it is known."""
    score: Score | None = None

    def check(self) -> None:
        is_a_turn = self.turn in range(1, LAST + 1) and not isinstance(self.turn, bool)
        if self.turn is not None and not is_a_turn:
            raise RuleError(word("not_a_turn", text=repr(self.turn)))
        if self.forced and self.standing:
            raise RuleError(word("forced_over_bid"))
        if self.forced and self.turn not in (None, LAST):
            raise RuleError(word("forced_early"))
        if self.standing and self.turn == 1:
            raise RuleError(word("first_over_bid"))
        if self.standing and self.partner and self.turn == 2:
            raise RuleError(word("partner_yet_to_speak"))

    @property
    def handicap(self) -> int:
        """What the way of scoring takes off a total."""
        return RULE.in_points if self.score and self.score.is_in_points else 0


def advise(hand: Sum, situation: Situation) -> tuple[int | None, str]:
    """The bid, or None for a pass, and the key of the sentence that explains it."""
    standing = situation.standing or 0
    legal = legal_bids(situation.standing)
    if not legal:
        return None, "advice_ceiling"
    if hand.laydown:
        return legal[-1], "advice_laydown"
    bid, phrase = _in_points(hand, situation, legal[0])
    if standing >= OPENING_CAP:
        return bid, phrase
    we_need, they_need = situation.score.needs if situation.score else (0, 0)
    if hand.is_for_marks:
        lower_bid_will_do = we_need == 1 and bid is not None
        if lower_bid_will_do:
            return bid, phrase
        return OPENING_CAP, "advice_marks"
    is_desperate = they_need == 1 and we_need > 1 and not situation.handicap
    # Part of the gain is in shutting the opponents out, which the last to speak has no need to do.
    is_worth_it = situation.turn != LAST or not hand.bare
    can_gamble = is_worth_it and hand.has_top_trump and hand.total >= RULE.to_gamble
    if is_desperate and can_gamble:
        return OPENING_CAP, "advice_gamble"
    return bid, phrase


def _in_points(hand: Sum, situation: Situation, least: int) -> tuple[int | None, str]:
    total = hand.total - situation.handicap
    is_partners = bool(situation.standing and situation.partner)
    if situation.forced:
        return LOWEST_BID, "advice_forced"
    limit = limit_for(total, len(hand.offs))
    if limit is None:
        return None, "advice_pass"
    if is_partners and total < RULE.to_top_partner:
        return None, "advice_partner"
    if least > limit:
        return None, "advice_too_high"
    if total >= RULE.to_jump and situation.turn != LAST and least < RULE.cap:
        return RULE.cap, "advice_jump" if situation.turn else "advice_jump_unless_last"
    if is_partners:
        return least, "advice_over_partner"
    if situation.standing:
        return least, "advice_over"
    return least, "advice_open"
