"""Refuse an author's link whose settings are each sound, but impossible together."""

from collections.abc import Mapping, Sequence

from ...game import replay
from ...game.auction import Auction
from ...game.bids import LOWEST_BID, MARK, OPENING_CAP
from ...game.errors import RuleError
from ...game.house import HouseRules
from ...game.house_questions import QUESTIONS
from ...game.notation import parse_bid, parse_call, parse_contract, parse_tiles
from ...game.phrases import say
from ...game.reasons import a_trick
from ...game.score import MARKS_IN_GAME, Score
from ...game.scoring import are_possible
from ...game.seats import Seat
from ...game.terms import Terms
from ...game.tiles import HAND_SIZE, TILES, Tile
from ...game.tracking import as_held
from ...odds.chances import chance
from ...odds.evaluator.advice import Situation
from .link_settings import SEAT_NAMES

State = Mapping[str, str]
_ON_DOUBLES = ("splash", "plunge")


def check_trick(state: State) -> None:
    call = parse_contract(state.get("trump", "sixes"))
    given = len(parse_tiles(state.get("tiles", "")))
    if not state.get("ask") and given > call.trick_size:
        raise RuleError(say("wrong_number", what=a_trick(call), wanted=call.trick_size, given=given))


def _check_score(state: State) -> None:
    if state.get("score"):
        Score.read(state["score"], int(state.get("goal") or MARKS_IN_GAME))


def check_auction(state: State) -> None:
    _check_score(state)
    standing = parse_bid(state.get("standing", "pass"))
    by = state.get("by")
    turn = int(state["turn"]) if "turn" in state else None
    Situation(standing, partner=by == "partner", forced=by == "forced", turn=turn).check()


def check_losses(state: State) -> None:
    tricks = [int(points) for points in state.get("lost", "").split(",") if points]
    if not are_possible(tricks):
        raise RuleError(say("impossible_losses"))


def check_question(state: State) -> None:
    if state.get("chance"):
        chance(state["chance"])


def check_pull(state: State) -> None:
    if state.get("trump") and parse_call(state["trump"]).trump is None:
        raise RuleError(say("nothing_to_pull"))


def check_deal(state: State) -> None:
    tiles = parse_tiles(state.get("deal", ""))
    if len(tiles) != len(TILES):
        raise RuleError(say("wrong_number", what="A deal", wanted=len(TILES), given=len(tiles)))
    if not state.get("shaker"):
        raise RuleError("A deal needs its “shaker”.")
    hands = [tiles[start : start + HAND_SIZE] for start in range(0, len(TILES), HAND_SIZE)]
    if terms := _terms(state, hands):
        replay.replay(terms.call, hands, _played(state), terms.leader)


def check_review(state: State) -> None:
    """A hand that is not complete opens the form, so only a whole one is played through."""
    state = {"shaker": str(Seat.RIGHT.value), **state}
    hand = parse_tiles(state.get("hand", ""))
    if state.get("deal"):
        check_deal(state)
        return
    has_auction = state.get("bids") or state.get("leader")
    if len(hand) != HAND_SIZE or not has_auction:
        return
    played = _played(state)
    # A seat whose tiles are not known is trusted to have the doubles.
    terms = _terms(state, [hand, TILES, TILES, TILES])
    if terms is None:
        return
    still_held = [tile for tile in hand if tile not in played]
    now = as_held(terms, played, still_held)
    if strays := set(now.spent[Seat.YOU]) - set(hand):
        raise RuleError(f"It is your turn when the {min(strays)} is played, and it is not in your hand.")


def _played(state: State) -> tuple[Tile, ...]:
    """As far as the first tile that is marked as forgotten."""
    return parse_tiles(state.get("played", "").partition("?")[0])


def _terms(state: State, hands: Sequence[Sequence[Tile]]) -> Terms | None:
    """The link's auction, bid through as `Deal.read` does it in the browser. None if it stops before trump is named."""
    _check_score(state)
    shaker, turns = _turns(state)
    call = parse_contract(state["trump"]) if state.get("trump") else None
    specials = {turn for turn in turns if turn in _ON_DOUBLES}
    auction = Auction(shaker, _rules(state).allowing(call, specials))
    for turn in turns:
        auction = _say(auction, turn, hands[auction.turn])
    if state.get("played") and not call:
        raise RuleError("Nothing can be played before trump is named.")
    if call is None:
        return None
    terms = auction.terms(call)
    if auction.rules.chooses("first-lead", "trump"):
        _check_first_lead(terms, hands[terms.leader], _played(state))
    return terms


def _check_first_lead(terms: Terms, hand: Sequence[Tile], played: Sequence[Tile]) -> None:
    trumps = [tile for tile in hand if terms.call.is_trump(tile)]
    is_known = len(hand) == HAND_SIZE
    if is_known and trumps and played and played[0] not in trumps:
        raise RuleError(say("must_lead_trump"))


def _rules(state: State) -> HouseRules:
    given = {key: state[key] for key, question in QUESTIONS.items() if question.is_in_deal and state.get(key)}
    if state.get("forced") == "yes":
        given["all-pass"] = "forced bid"
    return HouseRules().with_answers(given)


def _say(auction: Auction, turn: str, hand: Sequence[Tile]) -> Auction:
    """A link names a Splash or a Plunge without its price, which the auction works out."""
    if turn not in _ON_DOUBLES:
        return auction.say(parse_bid(turn))
    for bid, name in auction.offers(hand):
        if name == turn:
            return auction.say(bid, name, hand)
    raise RuleError(f"{auction.turn.label} cannot bid {turn} there.")


def _turns(state: State) -> tuple[Seat, list[str]]:
    """The shaker and what was said. Where only the winning bid is given, the shortest auction that reaches it."""
    if state.get("bids") or not state.get("leader"):
        shaker = SEAT_NAMES[state["shaker"].lower()]
        turns = state.get("bids", "").lower().split(",")
        return shaker, [turn for turn in turns if turn]
    bid = parse_bid(state.get("bid") or "pass") or LOWEST_BID
    # Above two marks, a bid is reached only by raising one mark at a time.
    opening = min(bid, OPENING_CAP)
    climb = [str(rung) for rung in range(opening, bid + 1, MARK)]
    passes = ["pass"] * (len(Seat) - len(climb))
    bidder = SEAT_NAMES[state["leader"].lower()]
    return bidder.after(-len(climb)), climb + passes
