"""Every tool, and the settings that its link may hold. The link check and the scripts both read them from here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ..game import replay
from ..game.auction import LOWEST_BID, run_auction
from ..game.errors import RuleError
from ..game.house import QUESTIONS
from ..game.notation import parse_bid, parse_call, parse_contract, parse_tiles
from ..game.phrases import say
from ..game.reasons import a_trick
from ..game.scoring import are_possible
from ..game.seats import Seat
from ..game.tiles import HAND_SIZE, TILES
from ..odds.evaluator.advice import Situation
from .link_settings import BID_NAMES, SEAT_NAMES, Setting, bid_setting, seat_setting, tiles_setting, word_setting

State = Mapping[str, str]


@dataclass(frozen=True)
class Tool:
    settings: dict[str, Setting]
    check: Callable[[State], None] = lambda _: None
    """Refuses settings that are each sound, but impossible together."""


@dataclass(frozen=True)
class Drill:
    title: str
    address: str
    topic: str


DRILLS = {
    "led": Drill("Which suit was led?", "tutorial.html#lead", "what a lead calls for"),
    "legal": Drill("Which tiles may I play?", "tutorial.html#follow", "following suit"),
    "winner": Drill("Who wins, and how many points?", "tutorial.html#winner", "who wins the trick"),
    "made": Drill("Made or set?", "tutorial.html#scoring", "scoring"),
    "call": Drill("What would you call?", "winning-hands.html#five-steps", "sizing up a hand"),
    "void": Drill("Who cannot hold this tile?", "reading.html#voids", "what a void proves"),
}


def _check_trick(state: State) -> None:
    call, given = parse_contract(state.get("trump", "sixes")), len(parse_tiles(state.get("tiles", "")))
    if not state.get("ask") and given > call.trick_size:
        raise RuleError(say("wrong_number", what=a_trick(call), wanted=call.trick_size, given=given))


def _check_auction(state: State) -> None:
    standing, by = parse_bid(state.get("standing", "pass")), state.get("by")
    Situation(standing, by == "partner", by == "forced", int(state.get("turn", 0)) or None).check()


def _check_losses(state: State) -> None:
    if not are_possible([int(points) for points in state.get("lost", "").split(",") if points]):
        raise RuleError(say("impossible_losses"))


def _check_pull(state: State) -> None:
    if state.get("trump") and parse_call(state["trump"]).trump is None:
        raise RuleError(say("nothing_to_pull"))


def _check_deal(state: State) -> None:
    tiles = parse_tiles(state.get("deal", ""))
    if len(tiles) != len(TILES):
        raise RuleError(say("wrong_number", what="A deal", wanted=len(TILES), given=len(tiles)))
    if not state.get("shaker"):
        raise RuleError("A deal needs its “shaker”.")
    bids = [parse_bid(bid) for bid in state.get("bids", "").split(",") if bid]
    is_over = len(bids) == len(Seat)
    padded = bids + [None] * (len(Seat) - len(bids))
    won = run_auction(SEAT_NAMES[state["shaker"].lower()], padded, forced=is_over and state.get("forced") == "yes")
    if state.get("trump") or state.get("played"):
        if not (won and is_over):
            raise RuleError("Trump is named only after the auction is won.")
        hands = [tiles[start : start + HAND_SIZE] for start in range(0, len(TILES), HAND_SIZE)]
        replay.replay(state.get("trump", ""), hands, state.get("played", ""), won.bidder)


def _check_review(state: State) -> None:
    if state.get("deal"):
        _check_deal(state)


_CALL, _HAND, _PLAYED = Setting("call"), tiles_setting("A hand", HAND_SIZE), Setting("tiles")
_DEAL = {
    "deal": Setting("tiles"),
    "shaker": seat_setting(),
    "forced": word_setting("yes|no", "yes or no"),
    "bids": Setting("bid", BID_NAMES, say("not_a_bid", text="{text}"), is_list=True),
    "trump": _CALL,
    "played": _PLAYED,
}

TOOLS = {
    "resolver": Tool(
        {
            "ask": word_setting("follow", "a question here"),
            "trump": Setting("contract"),
            "tiles": Setting(
                "tiles", most=1 + HAND_SIZE, too_many="That is {given} tiles: more than a lead and a hand."
            ),
            "gaps": word_setting("[0-3]{1,3}", "a place in a trick"),
        },
        _check_trick,
    ),
    "evaluator": Tool(
        {
            "hand": _HAND,
            "standing": bid_setting(),
            "by": word_setting("partner|forced", "a bidder"),
            "turn": word_setting("[1-4]", "a turn from 1 to 4"),
        },
        _check_auction,
    ),
    "tracker": Tool(
        {"trump": _CALL, "hand": _HAND, "leader": seat_setting("0"), "bid": bid_setting(), "played": _PLAYED}
    ),
    "budget": Tool(
        {
            "bid": bid_setting(str(LOWEST_BID)),
            "lost": Setting(
                "word",
                "1|6|11|16|21|26|31",
                "No trick is worth “{text}” points.",
                is_list=True,
                most=HAND_SIZE,
                too_many="A hand has 7 tricks, not {given}.",
            ),
        },
        _check_losses,
    ),
    "pull": Tool(
        {
            "trump": Setting("call", blank="sixes"),
            "ranks": Setting("word", "1?2?3?4?5?6?7?", "“{text}” is not a holding: list ranks 1 to 7, in order."),
        },
        _check_pull,
    ),
    "drills": Tool(
        {
            "drill": Setting("word", "|".join(DRILLS), "There is no drill called “{text}”."),
            "seed": Setting("word", "[0-9]{1,9}", "“{text}” is not a seed: use up to nine digits."),
        }
    ),
    "play": Tool(_DEAL, _check_deal),
    "review": Tool(
        {
            "hand": _HAND,
            **_DEAL,
            "shaker": seat_setting("3"),
            "leader": seat_setting(),
            "bid": bid_setting(),
            "edit": word_setting("yes", "yes"),
            "try": word_setting("bid|call|[0-9]{1,2}", "a step of a hand"),
        },
        _check_review,
    ),
    "rules": Tool(
        {
            "table": Setting("text", ".{0,60}", "A table’s name has at most 60 characters."),
            **{
                key: word_setting(
                    "|".join(answer.value for answer in question.answers), f"an answer to “{question.title}”"
                )
                for key, question in QUESTIONS.items()
            },
        }
    ),
    "score": Tool({}),
    "lessons": Tool({}),
}
"""Each is a template in templates/tools and a script in templates/scripts/entries."""
