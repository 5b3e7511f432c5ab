"""Refuse an author's link whose settings are each sound, but impossible together."""

from collections.abc import Mapping

from ...game import replay
from ...game.auction import Auction
from ...game.errors import RuleError
from ...game.house import QUESTIONS, HouseRules
from ...game.notation import parse_bid, parse_call, parse_contract, parse_tiles
from ...game.phrases import say
from ...game.reasons import a_trick
from ...game.scoring import are_possible
from ...game.terms import Terms
from ...game.tiles import HAND_SIZE, TILES, Tile
from ...odds.evaluator.advice import Situation
from .link_settings import SEAT_NAMES

State = Mapping[str, str]

HAND_RULES = ("nel-o", "sevens", "splash", "plunge", "follow-me", "doubles-as-trump", "opening-cap", "raises")
"""The house rules that a deal's link carries, as in customs.js."""


def check_trick(state: State) -> None:
    call, given = parse_contract(state.get("trump", "sixes")), len(parse_tiles(state.get("tiles", "")))
    if not state.get("ask") and given > call.trick_size:
        raise RuleError(say("wrong_number", what=a_trick(call), wanted=call.trick_size, given=given))


def check_auction(state: State) -> None:
    standing, by = parse_bid(state.get("standing", "pass")), state.get("by")
    Situation(standing, by == "partner", by == "forced", int(state.get("turn", 0)) or None).check()


def check_losses(state: State) -> None:
    if not are_possible([int(points) for points in state.get("lost", "").split(",") if points]):
        raise RuleError(say("impossible_losses"))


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
    auction = _auction(state, hands)
    if state.get("trump") or state.get("played"):
        if not (auction.won and auction.is_over):
            raise RuleError("Trump is named only after the auction is won.")
        terms = Terms(parse_contract(state.get("trump", "")), auction.won, auction.special)
        replay.replay(terms.call, hands, state.get("played", ""), terms.leader)


def check_review(state: State) -> None:
    if state.get("deal"):
        check_deal(state)


def _auction(state: State, hands: list[tuple[Tile, ...]]) -> Auction:
    turns = [turn for turn in state.get("bids", "").lower().split(",") if turn]
    given = {key: state.get(key) or ("yes" if key in turns else "") for key in HAND_RULES}
    given["all-pass"] = "forced bid" if state.get("forced") == "yes" else ""
    rules = HouseRules({key: QUESTIONS[key].read(value) for key, value in given.items() if value})
    auction = rules.auction(SEAT_NAMES[state["shaker"].lower()])
    for turn in turns:
        hand = hands[auction.turn]
        if turn not in auction.prices:
            auction = auction.say(parse_bid(turn))
        elif price := next((bid for bid, name in auction.offers(hand) if name == turn), None):
            auction = auction.say(price, turn, hand)
        else:
            raise RuleError(f"{auction.turn.label} cannot bid {turn} there.")
    return auction
