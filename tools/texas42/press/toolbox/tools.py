"""Every tool, and the settings that its link may hold. The link check and the scripts both read them from here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ...game import score
from ...game.bids import LOWEST_BID
from ...game.house import MOST_CHARACTERS, MOST_LINES, OWN_WORDS
from ...game.house_questions import QUESTIONS
from ...game.phrases import say
from ...game.tiles import HAND_SIZE
from ...odds.measured import habits
from . import link_checks as checks
from .link_settings import BID_NAMES, Setting, bid_setting, seat_setting, tiles_setting, word_setting
from .themes import DRILLS, THEMES

State = Mapping[str, str]


@dataclass(frozen=True)
class Tool:
    settings: dict[str, Setting]
    check: Callable[[State], None] = lambda _: None
    """Refuses settings that are each sound, but impossible together."""


_WITH_PUZZLES = [theme.name for theme in THEMES.values() if theme.has_puzzles]
_CALL = Setting("call")
_HAND = tiles_setting("A hand", HAND_SIZE)
_TRACKED = Setting("tiles", "[^?]*", "The tracker needs every tile, so it cannot go on past a “?”.")
_WORDS_LIMIT = (
    rf"(?=[\s\S]{{0,{MOST_CHARACTERS}}}$)"  # the whole text is short enough
    rf"[^\n]*(?:\n[^\n]*){{0,{MOST_LINES - 1}}}"  # a first line, and not too many more
)
_ANSWERS = {
    key: word_setting(question.pattern, f"an answer to “{question.title}”") for key, question in QUESTIONS.items()
}
_SCORE = {
    "score": Setting("word", score.PATTERN, say("not_a_score", text="{text}")),
    "goal": Setting("word", "|".join(map(str, score.GOALS)), say("not_a_goal", text="{text}")),
}
_DEAL = {
    **_SCORE,
    "deal": Setting("tiles"),
    "shaker": seat_setting(),
    "forced": word_setting("yes|no", "yes or no"),
    "bids": Setting("word", f"{BID_NAMES}|splash|plunge", say("not_a_bid", text="{text}"), is_list=True),
    "trump": Setting("contract"),
    "played": Setting("play"),
    **{key: _ANSWERS[key] for key, question in QUESTIONS.items() if question.is_in_deal},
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
        checks.check_trick,
    ),
    "evaluator": Tool(
        {
            "hand": _HAND,
            "standing": bid_setting(),
            "by": word_setting("partner|forced", "a bidder"),
            "turn": word_setting("[1-4]", "a turn from 1 to 4"),
            **_SCORE,
        },
        checks.check_auction,
    ),
    "tracker": Tool(
        {"trump": _CALL, "hand": _HAND, "leader": seat_setting("0"), "bid": bid_setting(), "played": _TRACKED}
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
        checks.check_losses,
    ),
    "chance": Tool({"chance": Setting("text")}, checks.check_question),
    "pull": Tool(
        {
            "trump": Setting("call", blank="sixes"),
            "ranks": Setting("word", "1?2?3?4?5?6?7?", "“{text}” is not a holding: list ranks 1 to 7, in order."),
        },
        checks.check_pull,
    ),
    "train": Tool(
        {
            "puzzles": Setting("word", "|".join(_WITH_PUZZLES), "There are no puzzles called “{text}”."),
            "drill": Setting("word", "|".join([*DRILLS, "mixed"]), "There is no drill called “{text}”."),
            "habit": Setting("word", "|".join(habits()), "There is no habit called “{text}”."),
            "seed": Setting("word", "[0-9]{1,9}", "“{text}” is not a seed: use up to nine digits."),
        }
    ),
    "play": Tool(_DEAL, checks.check_deal),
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
        checks.check_review,
    ),
    "rules": Tool(
        {
            "table": Setting("text", ".{0,60}", "A table’s name has at most 60 characters."),
            OWN_WORDS: Setting(
                "text",
                _WORDS_LIMIT,
                f"A table’s own words have at most {MOST_CHARACTERS} characters, on {MOST_LINES} lines.",
            ),
            **_ANSWERS,
        }
    ),
    "score": Tool({}),
    "lessons": Tool({}),
}
"""Each is a template in templates/tools and a script in tools/web/entries."""
