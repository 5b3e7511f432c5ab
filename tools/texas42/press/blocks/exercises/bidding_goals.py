"""The goals of lessons about bids and what they score."""

from ....game.bids import LOWEST_BID, legal_bids
from ....game.house import IN_POINTS
from ....game.house_questions import QUESTIONS
from ....game.notation import parse_bid, parse_hand
from ....game.phrases import counted, listed
from ....game.scorecard import Result
from ....game.scoring import POINTS_IN_HAND, Outcome, decided, points_needed, target
from ....game.seats import Seat
from ....game.suits import NUMBERS
from ....odds.evaluator.rule import RULE
from ....odds.evaluator.sums import Sum
from ....odds.evaluator.verdict import Verdict, evaluate_hand
from ...content.fields import whole_number
from ...mistakes import ContentError
from .exercise import Option, among
from .setting import Goal, Setting

_TOTALS_OFFERED = 4


def _result(setting: Setting) -> list[Option]:
    bid = setting.fields["bid"].read(parse_bid) or LOWEST_BID
    we = setting.fields["we"].read(whole_number)
    they = setting.fields["they"].read(whole_number)
    if we + they > POINTS_IN_HAND:
        raise ContentError(f"A hand has only {POINTS_IN_HAND} points.", setting.fields["they"].place)
    to_make, to_set = points_needed(bid, 0, 0)
    outcome = decided(to_make - we, to_set - they)
    if outcome is Outcome.MADE:
        already = f"You needed {to_make} points, and you have {we}."
    else:
        already = f"They needed {to_set} points to stop you, and they have {they}."
    slips = {
        Outcome.MADE: ("Made", f"You have {we} points, and the bid takes {to_make}."),
        Outcome.SET: ("Set", f"They have {they} points, and it takes {to_set} to set you."),
        Outcome.OPEN: ("Neither yet", f"The hand is decided. {already}"),
    }
    says = f"The bidders need {to_make} points. The other side sets them by taking {to_set}."
    return [
        Option(name, "right", says) if answer is outcome else Option(name, "wrong", slip)
        for answer, (name, slip) in slips.items()
    ]


def _score(setting: Setting) -> list[Option]:
    """What the other side scores in a game of points, once the hand is played out."""
    bid = setting.fields["bid"].read(parse_bid) or LOWEST_BID
    we = setting.fields["we"].read(whole_number)
    they = POINTS_IN_HAND - we
    if they < 0:
        raise ContentError(f"A hand has only {POINTS_IN_HAND} points.", setting.fields["we"].place)
    is_made = we >= target(bid)
    ours, theirs = Result(0, bid, is_made, we).score(IN_POINTS)
    says = f"They score the {they} that they took"
    if not is_made:
        says += f", plus your bid of {bid}"
    hint = f"They took the other {they} points. Did you reach your bid?"
    offered = sorted({they, bid, they + bid})
    return among(map(str, offered), str(theirs), f"{says}. You score {ours}.", hint)


def _forced(setting: Setting) -> list[Option]:
    call = evaluate_hand(setting.fields["hand"].read(parse_hand)).call
    return [
        Option("Pass", "refused", "After three passes, the shaker must bid."),
        Option(f"Bid {LOWEST_BID}", "right", f"Your best total is at {call.spoken}."),
        Option(f"Bid {LOWEST_BID + 1}", "wrong", "Nobody is left to top you, so promise as little as you can."),
    ]


def _doubles(setting: Setting) -> list[Option]:
    """Whether a hand may splash or plunge, which must be the same at every table that plays them."""
    held = sum(tile.is_double for tile in setting.fields["hand"].read(parse_hand))
    answers = [answer for question in QUESTIONS.values() for answer in question.answers]
    required = [answer.doubles for answer in answers if answer.doubles]
    if held >= max(required):
        right = "I may"
        says = f"You hold {counted(held, 'double')}, which is enough."
    elif held < min(required):
        right = "I may not"
        says = f"You hold {counted(held, 'double')}, which is too few."
    else:
        raise ContentError(f"Tables differ on whether {held} doubles are enough.", setting.fields["hand"].place)
    return among(("I may", "I may not"), right, says, "Count your doubles.")


def _bid(setting: Setting) -> list[Option]:
    verdict = evaluate_hand(setting.fields["hand"].read(parse_hand))
    says = f"{_added_up(verdict)}."
    return among(("Pass", "Bid 30"), "Bid 30" if verdict.bid else "Pass", says, verdict.advice)


def _call(setting: Setting) -> list[Option]:
    verdict = evaluate_hand(setting.fields["hand"].read(parse_hand))
    numbers = (str(suit).capitalize() for suit in NUMBERS)
    hint = "Which number gives you the best total?"
    return among(numbers, verdict.call.spoken.capitalize(), f"{_added_up(verdict)}.", hint)


def _added_up(verdict: Verdict) -> str:
    terms = sorted([*verdict.best.adds, verdict.best.for_call, verdict.best.for_shortness], reverse=True)
    added = " + ".join(str(term) for term in terms if term != 0)
    added = added.replace("+ -", "\N{MINUS SIGN} ")
    return f"At {verdict.call.spoken}, {added} makes {verdict.total}"


def _total(setting: Setting) -> list[Option]:
    verdict = evaluate_hand(setting.fields["hand"].read(parse_hand))
    if setting.call is not verdict.call:
        raise ContentError(f"Write “trump: {verdict.call.spoken}”, which is this hand’s best call.")
    # The choices start at a multiple of their number, so that the answer has no fixed place among them.
    lowest = verdict.total - verdict.total % _TOTALS_OFFERED
    says = f"{_added_up(verdict)}. {_lesser_trumps(verdict.best)}".strip()
    return [
        Option(str(total), "right", says)
        if total == verdict.total
        else Option(str(total), "wrong", _slip(verdict.best, total - verdict.total))
        for total in range(lowest, lowest + _TOTALS_OFFERED)
    ]


def _lesser_trumps(hand: Sum) -> str:
    """A trump scores by its rank in the whole suit, which is easily taken for its rank in the hand."""
    ranked = hand.call.trumps
    held = [tile for tile in ranked[3:] if tile in hand.trumps]
    if not held:
        return ""
    verb = "scores" if len(held) == 1 else "score"
    return f"Only the {listed(ranked[1:3])} score {RULE.by_rank[1]}, so the {listed(held)} {verb} {RULE.by_rank[3]}."


def _slip(hand: Sum, excess: int) -> str:
    """The likeliest cause of a total that is out by so much."""
    side = [(tile, adds) for tile, adds in zip(hand.tiles, hand.adds, strict=True) if tile not in hand.trumps]
    if excess > 0:
        count = [tile for tile, adds in side if adds < 0]
        causes = [_lesser_trumps(hand), f"Take off {RULE.count_off} for the {listed(count)}." if count else ""]
    else:
        doubles = [tile for tile, adds in side if adds > 0]
        causes = [f"Add {RULE.double} for each other double, and you hold the {listed(doubles)}." if doubles else ""]
    likeliest = " ".join([cause for cause in causes if cause][: abs(excess)]) or "Add it up one tile at a time."
    return f"That is {abs(excess)} too {'many' if excess > 0 else 'few'}. {likeliest}"


def _standing(setting: Setting) -> tuple[int | None, bool]:
    """The bid to beat, and whether it is partner's."""
    if not setting.fields.find("shaker"):
        return setting.fields.get("bid", parse_bid, None), False
    auction = setting.auction
    if auction.is_over or auction.turn is not Seat.YOU:
        raise ContentError("After those turns, it is not for you to bid.", setting.fields["shaker"].place)
    if auction.won is None:
        return None, False
    return auction.won.bid, auction.won.bidder is Seat.PARTNER


def _nine(setting: Setting) -> list[Option]:
    standing, is_partners = _standing(setting)
    legal = legal_bids(standing)
    if not legal:
        raise ContentError("Nothing tops that bid.")
    verdict = evaluate_hand(setting.fields["hand"].read(parse_hand), standing, is_partners)
    says = _added_up(verdict)
    if standing and verdict.ceiling:
        says += f", which allows up to {verdict.ceiling}"
    bidding = f"Bid {verdict.bid or legal[0]}"
    right = bidding if verdict.bid else "Pass"
    return among(("Pass", bidding), right, f"{says}.", verdict.advice)


GOALS: dict[str, Goal] = {
    "result": _result,
    "score": _score,
    "forced": _forced,
    "doubles": _doubles,
    "bid": _bid,
    "call": _call,
    "total": _total,
    "nine": _nine,
}
ADVICE = ("bid", "call", "total", "nine")
"""The goals whose answers may change when the advice improves."""
