"""Questions for a class, made and marked by the rules. Every build makes the same ones."""

from collections.abc import Callable
from functools import cache, partial
from itertools import count
from random import Random
from typing import NamedTuple

from ...game import reasons
from ...game.calls import Call
from ...game.house import IN_POINTS, HouseRules
from ...game.phrases import counted, listed
from ...game.scorecard import Result
from ...game.scoring import POINTS_IN_HAND, decided, points_needed
from ...game.suits import NUMBERS
from ...game.tiles import TILES, Tile
from ...game.tricks import Trick
from .figures import example, row
from .flow import Node, paragraph, plain

_SEED = 42
_BLANK = "_" * 8
_TILES_DRAWN = 6
"""For each question: enough for a lead and a hand of five."""
_CALLS = [call for call in Call if call.trump in NUMBERS]


class Question(NamedTuple):
    asked: Node
    answer: str
    is_trap: bool


def _led(call: Call, tiles: list[Tile], _: Random) -> Question | None:
    led = tiles[0]
    if led.is_double:
        return None
    asked = example([row("", [led])], plain(f"{call.headline}. It calls for {_BLANK}"), beside=True)
    return Question(asked, reasons.lead(call, led), is_trap=call.suit_led(led) != led.high)


def _legal(call: Call, tiles: list[Tile], _: Random) -> Question:
    led, *hand = tiles
    suit = call.suit_led(led)
    legal = call.legal(hand, led)
    asked = example([row("Led", [led]), row("Hand", hand)], title=call.headline)
    answer = f"Any tile: the hand has no {suit}." if len(legal) == len(hand) else f"The {listed(legal, 'or')}: {suit}."
    has_false_follower = any(suit.shows_on(tile) and tile not in legal for tile in hand)
    return Question(asked, answer, is_trap=has_false_follower)


def _winner(call: Call, tiles: list[Tile], _: Random) -> Question | None:
    """Only a trick that looks like real play will do: most of its tiles show the suit, and it has count."""
    trick = Trick(call, tuple(tiles[: call.trick_size]))
    showing_suit = sum(trick.suit.shows_on(tile) for tile in trick.tiles)
    if showing_suit < 3 or trick.points == 1:
        return None
    asked = example([row("", trick.tiles)], plain(f"{call.headline}. Points:\N{NO-BREAK SPACE}____"), beside=True)
    winner = trick.tiles[trick.winner]
    return Question(asked, f"The {winner}, for {counted(trick.points, 'point')}.", is_trap=call.is_trump(winner))


def _result(_: Call, __: list[Tile], random: Random, *, in_points: bool = False) -> Question:
    bid = random.randint(30, 36)
    taken = bid + random.choice((-2, -1, 0, 1))
    needs = points_needed(bid, taken, POINTS_IN_HAND - taken)
    asked = f"The bid is {bid}. The defenders take {POINTS_IN_HAND - taken} in all."
    asked += "\nMade\N{EM SPACE}Set"
    answer = f"{decided(*needs).capitalize()}: the bidders have {taken}."
    if in_points:
        bidders, defenders = Result(0, bid, taken >= bid, taken).score(IN_POINTS)
        asked += "\N{EM SPACE}Bidders ____ Defenders ____"
        answer += f" Score {bidders} to {defenders}."
    return Question(paragraph(plain(asked)), answer, is_trap=taken < bid)


class _Part(NamedTuple):
    title: str
    size: int
    make: Callable[[Call, list[Tile], Random], Question | None]


_PARTS = [
    _Part("Which suit does this lead call for?", 6, _led),
    _Part("Circle every tile that you may play", 6, _legal),
    _Part("The first tile was led. Circle the winner, and add up the trick", 8, _winner),
]
_IN_MARKS = _Part("Made or set? Circle one", 6, _result)
_IN_POINTS = _Part("Made or set? Circle one, and score the hand", 6, partial(_result, in_points=True))


def worksheet(rules: HouseRules | None = None) -> list[Node]:
    return _worksheet(in_points=bool(rules and rules.is_in_points))


def preface(rules: HouseRules) -> str:
    """What the questions take for granted, where the table's rules leave it open."""
    return "No trick here is the first of its hand." if rules.chooses("small-end", "yes") else ""


@cache
def _worksheet(*, in_points: bool) -> list[Node]:
    random = Random(_SEED)
    numbers = count(1)
    parts: list[Node] = []
    scoring = _IN_POINTS if in_points else _IN_MARKS
    for part in (*_PARTS, scoring):
        questions = _questions(part, random)
        numbered = [{"number": next(numbers), "asked": one.asked, "answer": one.answer} for one in questions]
        parts.append({"title": part.title, "questions": numbered})
    return parts


def _questions(part: _Part, random: Random) -> list[Question]:
    """The first is never a trap, and about half of the others are."""
    traps = [False, *random.sample([True, False] * part.size, part.size - 1)]
    questions: list[Question] = []
    while len(questions) < part.size:
        question = part.make(random.choice(_CALLS), random.sample(TILES, _TILES_DRAWN), random)
        wants_trap = traps[len(questions)]
        if question and question.is_trap == wants_trap and question not in questions:
            questions.append(question)
    return questions
