"""The small language of questions about a deal. The browser reads it with the same patterns, in odds/question.js."""

import re
from dataclasses import dataclass

from ..game.errors import NotationError
from ..game.notation import CALL_WORDS, parse_tiles, tidied
from ..game.phrases import MOST_QUOTED
from ..game.suits import Suit
from ..game.tiles import COUNT_TILES, HAND_SIZE, TILES, mask_of, tiles_in

MOST_CLAUSES = 8
YOU = "you"
EITHER_OPPONENT = "an opponent"
ONE_NUMBER = "one number"
"""Your longest suit, which is no one set of tiles."""

SUBJECTS = {
    **{who: who for who in (YOU, "partner", "left", "right", EITHER_OPPONENT)},
    "i": YOU,
    **dict.fromkeys(("my partner", "your partner"), "partner"),
    "either opponent": EITHER_OPPONENT,
}
SETS = {
    **{str(suit): mask_of(filter(suit.shows_on, TILES)) for suit in Suit},
    "count tiles": mask_of(COUNT_TILES),
    ONE_NUMBER: 0,
}
SET_WORDS = {
    **{word: str(call.trump) for word, call in CALL_WORDS.items() if call.trump is not None},
    **dict.fromkeys(("count", "counttile", "counttiles"), "count tiles"),
    **dict.fromkeys(("onenumber", "onesuit"), ONE_NUMBER),
}
"""Without spaces or punctuation."""
NUMBERS = {word: number for number, word in enumerate(("zero", "one", "two", "three", "four", "five", "six", "seven"))}

_NUMBER = f"([0-9]{{1,2}}|{'|'.join(NUMBERS)})"
_HAS = "(?:has|have|holds?)"
PATTERNS = {
    "given": r",? ?\b(?:given(?: that)?|if)\b ?",
    "and": rf",? and (?=(?:[a-z]+ ){{1,2}}{_HAS}\b)",
    "clause": rf"^(.*?) {_HAS}\b ?(.*)$",
    # Its groups hold the number of an exact amount, then of a least (twice), then of a most (twice), and the rest.
    "amount": rf"^(?:no|none|exactly {_NUMBER}|{_NUMBER} or more|at least {_NUMBER}"
    rf"|{_NUMBER} or (?:fewer|less)|at most {_NUMBER})(?: of)?(?: the)?(?: (.*))?$",
    "bare_number": rf"^(?:(?:more|fewer|less) than )?{_NUMBER} (?:of .*|[a-z0-9']+s|count.*)$",
    "spacing": r"[ '’]",
}
REFUSALS = {
    "empty": "A question needs a clause on each side of “given”, such as “you have 4 or more doubles”.",
    "given_twice": "Say “given” only once, and join what follows it with “and”.",
    "too_many": f"A question has at most {MOST_CLAUSES} clauses, and this one has {{clauses}}.",
    "no_subject": "“{text}” does not say whose tiles. Start with “you have”, “partner has”, “left has”, “right has” "
    "or “an opponent has”.",
    "bare_number": "“{text}” needs a clearer amount. Write “exactly {number}” or “{number} or more”, or “or fewer”.",
    "no_amount": "Say how many {text}: “no”, “exactly 3”, “3 or more” or “3 or fewer”.",
    "no_tiles": "“{text}” does not say which tiles. Name a suit, “doubles”, “count tiles” or some tiles.",
    "count": "“{text}” could mean tiles or points. Only tiles can be asked about, so write “count tiles”.",
    "not_tiles": "{text} Each clause needs its own start, as in “you have no doubles and you have 3 or more sixes”.",
    "trumps": "No trump is named in a question. Name the suit, such as “fours”, or write “of one number”.",
    "only_yours": "“Of one number” can be asked only about your own hand.",
    "impossible": "No deal fits what is given: {text}.",
    "tangled": "That question mixes too many different sets of tiles to count. Take out a clause.",
}


@dataclass(frozen=True)
class Clause:
    """Someone holds from `least` to `most` of some tiles."""

    who: str
    least: int
    most: int
    tiles: int
    """As a mask."""
    set_name: str = ""
    """Nothing, if the tiles were listed."""

    @property
    def is_all(self) -> bool:
        return not self.set_name and self.least == self.most == self.tiles.bit_count()

    @property
    def is_your_hand(self) -> bool:
        return self.who == YOU and self.is_all and self.least == HAND_SIZE

    def __str__(self) -> str:
        opening = f"{self.who} {'have' if self.who == YOU else 'has'}"
        things = self.set_name or " ".join(map(str, tiles_in(self.tiles)))
        if self.is_all:
            return f"{opening} {things}"
        takes_of = self.set_name in ("", ONE_NUMBER)
        if self.most == 0:
            amount = "none" if takes_of else "no"
        elif self.least == self.most:
            amount = f"exactly {self.least}"
        else:
            amount = f"{self.least} or more" if self.least else f"{self.most} or fewer"
        return f"{opening} {amount}{' of' if takes_of else ''} {things}"


@dataclass(frozen=True)
class Question:
    asked: tuple[Clause, ...]
    given: tuple[Clause, ...] = ()

    def __str__(self) -> str:
        return " given ".join(map(joined, filter(None, (self.asked, self.given))))


def joined(clauses: tuple[Clause, ...]) -> str:
    return " and ".join(map(str, clauses))


def read_question(text: str) -> Question:
    plain = " ".join(tidied(text).lower().split()).rstrip("?. ")
    sides = [re.split(PATTERNS["and"], side) for side in re.split(PATTERNS["given"], plain)]
    if len(sides) > 2:
        raise _refusal("given_twice")
    if [""] in sides:
        raise _refusal("empty")
    if (clauses := sum(map(len, sides))) > MOST_CLAUSES:
        raise NotationError(REFUSALS["too_many"].format(clauses=clauses))
    return Question(*(tuple(map(_clause, side)) for side in sides))


def _clause(text: str) -> Clause:
    found = re.match(PATTERNS["clause"], text)
    if not found or found[1] not in SUBJECTS:
        raise _refusal("no_subject", text)
    who, holding = SUBJECTS[found[1]], found[2]
    amount = re.match(PATTERNS["amount"], holding)
    if not amount and (bare := re.match(PATTERNS["bare_number"], holding)):
        raise _refusal("bare_number", holding, bare[1])
    things = (amount[6] or "") if amount else holding
    if things in ("trump", "trumps"):
        raise _refusal("trumps")
    if things == "count" and amount and any(amount.groups()[:-1]):
        raise _refusal("count", holding)
    name = SET_WORDS.get(re.sub(PATTERNS["spacing"], "", things), "")
    tiles = SETS[name] if name else _listed(things)
    if not name and not tiles:
        raise _refusal("no_tiles", text)
    if name == ONE_NUMBER and who != YOU:
        raise _refusal("only_yours")
    if amount:
        return Clause(who, *_bounds(amount), tiles, name)
    if name:
        raise _refusal("no_amount", name)
    return Clause(who, tiles.bit_count(), tiles.bit_count(), tiles)


def _listed(text: str) -> int:
    try:
        return mask_of(parse_tiles(text))
    except NotationError as error:
        raise NotationError(REFUSALS["not_tiles"].format(text=error)) from error


def _bounds(amount: re.Match[str]) -> tuple[int, int]:
    exactly, least, most = amount[1], amount[2] or amount[3], amount[4] or amount[5]
    word = exactly or least or most or "0"
    number = NUMBERS[word] if word in NUMBERS else int(word)
    return 0 if most else number, max(number, HAND_SIZE) if least else number


def _refusal(cause: str, text: str = "", number: str = "") -> NotationError:
    return NotationError(REFUSALS[cause].format(text=text[:MOST_QUOTED], number=number))
