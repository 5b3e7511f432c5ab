"""What the scripts know of the game, generated from the Python rules. Their types are in web/data."""

import json
from base64 import b64encode
from collections.abc import Callable
from dataclasses import asdict
from fractions import Fraction
from functools import cache

from ...game import notation, score
from ...game.bids import BIDS, LOWEST_BID, MARK, OPENING_CAP, bid_name, legal_bids
from ...game.calls import Call
from ...game.contracts import Contract
from ...game.house import HouseRules
from ...game.house_questions import QUESTIONS, Answer, Question
from ...game.phrases import PHRASES, PLACES
from ...game.reasons import a_trick
from ...game.scoring import POINTS_IN_GAME, loss_budget, marks_at_stake, target
from ...game.seats import Seat
from ...game.specials import SPECIALS
from ...game.suits import Suit
from ...game.tiles import COUNT_TILES, HAND_SIZE, TILES, mask_of
from ...odds import catalog
from ...odds import questions as language
from ...odds.evaluator import steps, wording
from ...odds.evaluator.census import hands_outranked
from ...odds.evaluator.rule import RULE
from ...odds.evaluator.sums import FOR_MARKS, PREFERENCE
from ...odds.evaluator.verdict import rank_sentence
from ...odds.figure import show_chance
from ...odds.hands import HAND_COUNT
from ...odds.layouts import RANKS, TRUMPS, clean_pulls, layouts
from ...odds.measured import measurements
from .. import paths
from ..art import drawing
from ..toolbox.themes import THEMES
from ..toolbox.tools import TOOLS

_BY_VALUE = sorted(Suit)
"""Scripts index tables by a suit’s value."""


@cache
def rules() -> dict[str, object]:
    return {
        "tiles": [{"name": str(t), "high": t.high, "low": t.low, "count": t.count} for t in TILES],
        "suits": [str(suit) for suit in _BY_VALUE],
        "doubles": Suit.DOUBLES,
        "seats": [seat.label for seat in Seat],
        "calls": {call: _call(call) for call in Call},
        "specials": {contract: _call(contract) for contract in SPECIALS},
        "bids": {
            bid: {
                "name": bid_name(bid),
                "target": target(bid),
                "budget": loss_budget(bid),
                "marks": marks_at_stake(bid),
            }
            for bid in BIDS
        },
        "legalBids": {standing or 0: legal_bids(standing) for standing in (None, *BIDS)},
        "lowestBid": LOWEST_BID,
        "mark": MARK,
        "openingCap": OPENING_CAP,
        "score": {
            "pattern": score.PATTERN,
            "goals": score.GOALS,
            "marks": score.MARKS_IN_GAME,
            "points": POINTS_IN_GAME,
        },
        "phrases": PHRASES,
        "places": PLACES,
        "notation": {
            "maxLength": notation.MAX_LENGTH,
            "patterns": notation.PATTERNS,
            "ends": notation.END_WORDS,
            "calls": notation.CALL_WORDS,
            "specials": notation.SPECIAL_WORDS,
        },
    }


def _call(call: Contract) -> dict[str, object]:
    strengths = {call.suit_led(tile): call.strengths(tile) for tile in TILES}
    return {
        "name": call,
        "spoken": call.spoken,
        "headline": call.headline,
        "aim": call.aim,
        "aTrick": a_trick(call),
        "players": call.players(Seat.YOU),
        "trump": call.trump,
        "suits": call.suits,
        "leads": [call.suit_led(tile) for tile in TILES],
        "ranking": [[tile.index for tile in call.ranking(suit)] for suit in _BY_VALUE],
        "follows": [mask_of(call.ranking(suit)) for suit in _BY_VALUE],
        "trumps": mask_of(call.trumps),
        "strength": [strengths.get(suit, ()) for suit in _BY_VALUE],
        "goals": {bid: call.needs(bid) for bid in BIDS},
    }


@cache
def drawings() -> dict[str, object]:
    return {
        "flat": [drawing.flat_tile(tile, is_whole=True) for tile in TILES],
        "plain": [drawing.upright_tile(tile, is_whole=True) for tile in TILES],
        "trump": [drawing.upright_tile(tile, is_trump=True, is_whole=True) for tile in TILES],
        "coinless": {tile.index: drawing.upright_tile(tile, is_whole=True, scores=False) for tile in COUNT_TILES},
        "strokes": {one.value: drawing.strokes(int(one.value)) for one in QUESTIONS["marks-to-win"].answers},
    }


@cache
def pulls() -> list[dict[str, object]]:
    """The clean pull for each holding. Bit 0 of a holding is the top trump."""
    table: list[dict[str, object]] = []
    for holding in range(2**TRUMPS):
        ranks = tuple(rank for bit, rank in enumerate(RANKS) if holding & (1 << bit))
        chance = Fraction(clean_pulls(ranks), layouts())
        table.append({"exact": str(chance), "shown": show_chance(chance)})
    return table


@cache
def bidding() -> dict[str, object]:
    return {
        "rule": asdict(RULE),
        "forMarks": FOR_MARKS,
        "preference": PREFERENCE,
        "spare": [steps.spare_shown(held) for held in range(TRUMPS + 1)],
        "wording": wording.WORDING,
        "ranks": {
            strength: rank_sentence(Fraction(weaker, HAND_COUNT)) for strength, weaker in hands_outranked().items()
        },
    }


@cache
def network() -> dict[str, str]:
    files = (paths.SCRIPTS / "engine" / name for name in ("kernel.wasm", "weights.bin"))
    return {file.stem: b64encode(file.read_bytes()).decode() for file in files}


def sample() -> object:
    return json.loads((paths.SCRIPTS / "review" / "sample.json").read_text(encoding="utf-8"))


def settings() -> dict[str, object]:
    table: dict[str, object] = {}
    for name, tool in TOOLS.items():
        table[name] = {key: asdict(setting) for key, setting in tool.settings.items()}
    return table


def house(club: HouseRules | None = None) -> dict[str, object]:
    club_answers = None
    if club and (club.stated or club.words):
        club_answers = {key: answer.value for key, answer in club.stated.items()}
    return {
        "questions": {key: _question(question) for key, question in QUESTIONS.items()},
        "club": club_answers,
        "words": club.words if club else "",
        "pointsInGame": POINTS_IN_GAME,
    }


def _question(question: Question) -> dict[str, object]:
    return {
        "title": question.title,
        "standard": question.standard,
        "usual": question.usual,
        "isInDeal": question.is_in_deal,
        "detailOf": question.detail_of,
        "answers": {answer.value: _answer(answer) for answer in question.answers},
    }


def _answer(answer: Answer) -> dict[str, object]:
    """Every page carries these, so what is empty is left out."""
    parts = {"contracts": answer.contracts, "bars": answer.bars, "marks": answer.marks, "doubles": answer.doubles}
    return {"rule": answer.rule} | {name: part for name, part in parts.items() if part}


def questions() -> dict[str, object]:
    return {
        "mostClauses": language.MOST_CLAUSES,
        "subjects": language.SUBJECTS,
        "sets": language.SETS,
        "setWords": language.SET_WORDS,
        "numbers": language.NUMBERS,
        "patterns": language.PATTERNS,
        "refusals": language.REFUSALS,
    }


def holdings() -> dict[str, list[int]]:
    """How many hands have exactly none, one and so on of each kind of thing."""
    tables = {"suit": "named_suit", "one number": "longest_suit", "count tiles": "count_tiles"}
    found = {
        name: [catalog.find(f"hand.{key}_{held}") for held in range(HAND_SIZE + 1)] for name, key in tables.items()
    }
    return {name: [figure.part if figure else 0 for figure in figures] for name, figures in found.items()}


def training() -> dict[str, object]:
    slipping = ("guesser", "beginner", "habits", "network", "judge")
    return {
        "themes": [asdict(theme) for theme in THEMES.values()],
        "slips": [measurements()[f"slips-of-{player}"].gain / 100 for player in slipping],
    }


_GENERATORS: tuple[Callable[[], object], ...] = (
    rules,
    drawings,
    pulls,
    bidding,
    network,
    sample,
    settings,
    house,
    questions,
    holdings,
    training,
)
TABLES = {table.__name__: table for table in _GENERATORS}

if __name__ == "__main__":  # for Node; see web/data/generated.js
    print(json.dumps({name: table() for name, table in TABLES.items()}))
