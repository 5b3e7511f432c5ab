"""Read tiles, calls, bids and seats as people type them.

The browser runs these same patterns, so they keep to what Python and JavaScript share.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import product

from .bids import BIDS, MARK
from .calls import CALL_OF_SUIT, Call
from .contracts import Contract
from .errors import NotationError, RuleError
from .phrases import say
from .seats import Seat
from .specials import SPECIALS, NelO, Sevens
from .suits import NUMBERS, Suit
from .tiles import HAND_SIZE, Tile

TileInput = str | Tile | Iterable[str | Tile]
CallInput = str | int | Contract

MAX_LENGTH = 1000

_NAMES = (
    "blank blanks zero zeros zeroes nought",
    "one ones ace aces",
    "two twos deuce deuces duck ducks",
    "three threes trey treys tray trays",
    "four fours",
    "five fives",
    "six sixes",
)
_NEL_O = ("nelo", "nello", "nillo", "low")


def _spellings(contract: Contract) -> Iterator[str]:
    """Each way to type a special contract, once its spaces and hyphens are taken out."""
    plain = contract.replace("-", "")
    for nel_o, follow_me, suit in product(_NEL_O, ("followme", "notrump"), ("suit", "asuit", "ownsuit")):
        yield plain.replace("nelo", nel_o).replace("followme", follow_me).replace("suit", suit)


END_WORDS = {word: pips for pips, words in enumerate(_NAMES) for word in words.split()}
CALL_WORDS = {
    **{word: CALL_OF_SUIT[Suit(pips)] for word, pips in END_WORDS.items()},
    **{f"{suit.value}{plural}": CALL_OF_SUIT[suit] for suit in NUMBERS for plural in ("", "s")},
    **dict.fromkeys(("double", "doubles"), Call.DOUBLES),
    **dict.fromkeys(("followme", "notrump", "notrumps", "none", "nt"), Call.FOLLOW_ME),
}
SPECIAL_WORDS: dict[str, Contract] = {
    **{spelling: contract for contract in SPECIALS for spelling in _spellings(contract)},
    **dict.fromkeys(_NEL_O, NelO.DOUBLES_SUIT),
    **dict.fromkeys(("seven", "7s"), Sevens.SEVENS),
}

_END = "([0-9]|" + "|".join(sorted(END_WORDS, key=len, reverse=True)) + ")"
_JOIN = r"[-:/|\\x*_]"
_PAIRS = (
    rf"doubles?[ -]*{_END}",
    rf"{_END} *{_JOIN}+ *{_END}",
    rf"{_END}[,.]?{_END}(?!{_JOIN}[0-9](?![0-9]))",
    rf"{_END} +{_END}(?![0-9]| *{_JOIN})",  # in "5 3-2" the 5 is a stray, not half of a 5-3
)
PATTERNS = {
    "space": r"[\t-\r\u0085\u1680\u200b-\u200f\u2028\u2029\u2060\ufeff]",
    "dash": r"[\u00ad\u2010-\u2015\u2043\u2212]",
    "filler": r"""(?:[- ,;.:/|&+!?*`'"()\[\]{}\u00b7\u2018\u2019\u201c\u201d\u2022]|(?:and|the|a)(?![a-z]))*""",
    "tile": f"(?:{'|'.join(_PAIRS)})(?![a-z])",
    "call_filler": r"""^trumps?\b|\b(?:are|is|as) trumps?\b|[-_ .,:!'"`\u2018\u2019\u201c\u201d]""",
}
_FIND = {name: re.compile(pattern, re.IGNORECASE | re.ASCII) for name, pattern in PATTERNS.items()}


def parse_tiles(tiles: TileInput) -> tuple[Tile, ...]:
    """Tiles in the order given, none of them twice."""
    found: list[Tile] = []
    for tile in _each_tile(tiles):
        if tile in found:
            raise RuleError(say("repeated", tile=tile))
        found.append(tile)
    return tuple(found)


def parse_exactly(tiles: TileInput, wanted: int, what: str) -> tuple[Tile, ...]:
    found = parse_tiles(tiles)
    if len(found) != wanted:
        raise RuleError(say("wrong_number", what=what, wanted=wanted, given=len(found)))
    return found


def parse_hand(tiles: TileInput) -> tuple[Tile, ...]:
    return parse_exactly(tiles, HAND_SIZE, "A hand")


def parse_tile(tile: TileInput) -> Tile:
    found = parse_tiles(tile)
    if len(found) != 1:
        raise RuleError(f"One tile is wanted here, not {len(found)}.")
    return found[0]


def parse_call(call: CallInput) -> Call:
    text = tidied(str(call))
    word = _FIND["call_filler"].sub("", text).lower()
    if word not in CALL_WORDS:
        raise NotationError(say("not_a_call", text=text))
    return CALL_WORDS[word]


def parse_contract(contract: CallInput) -> Contract:
    """One of the nine calls, or a special contract."""
    text = tidied(str(contract))
    word = _FIND["call_filler"].sub("", text).lower()
    if word in SPECIAL_WORDS:
        return SPECIAL_WORDS[word]
    if word in CALL_WORDS:
        return CALL_WORDS[word]
    raise NotationError(say("not_a_contract", text=text))


def parse_bid(bid: str | int) -> int | None:
    """A bid as its number ("2 marks" is 84), or None for a pass."""
    text = tidied(str(bid))
    if text.lower() == "pass":
        return None
    if match := re.fullmatch(r"(\w+?)[ -]?(marks?)?", text.lower(), re.ASCII):
        amount, in_marks = match.groups()
        number = int(amount) if amount.isdigit() else END_WORDS.get(amount, 0)
        if in_marks:
            number *= MARK
        if number in BIDS:
            return number
    raise NotationError(say("not_a_bid", text=text))


def parse_seat(seat: str) -> Seat:
    text = tidied(seat)
    if text.upper() not in Seat.__members__:
        raise NotationError(say("not_a_seat", text=text))
    return Seat[text.upper()]


def tidied(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise NotationError(say("too_long", limit=MAX_LENGTH))
    text = unicodedata.normalize("NFKC", text)
    text = _FIND["space"].sub(" ", text)
    text = _FIND["dash"].sub("-", text)
    return text.strip(" ")


def _each_tile(tiles: TileInput) -> Iterator[Tile]:
    parts = [tiles] if isinstance(tiles, str | Tile) else tiles
    for part in parts:
        if isinstance(part, Tile):
            yield part
        else:
            yield from _scan(tidied(str(part)))


def _scan(text: str) -> Iterator[Tile]:
    position = _after_filler(text, 0)
    while position < len(text):
        match = _FIND["tile"].match(text, position)
        if not match:
            raise NotationError(say("not_a_tile", text=_word_at(text, position)))
        ends = [int(END_WORDS.get(end.lower(), end)) for end in match.groups() if end]
        if max(ends) > 6:
            raise NotationError(say("too_many_pips", text=_word_at(text, match.start(), match.end())))
        yield Tile(max(ends), min(ends))
        position = _after_filler(text, match.end())


def _after_filler(text: str, position: int) -> int:
    """Where the text resumes, past any spaces, punctuation and words such as "and"."""
    filler = _FIND["filler"].match(text, position)
    return filler.end() if filler else position


def _word_at(text: str, start: int, end: int = 0) -> str:
    """The stretch of text, widened to the nearest spaces, commas or semicolons."""
    end = max(start, end)
    before = re.split("[ ,;]", text[:start])[-1]
    after = re.split("[ ,;]", text[end:])[0]
    return before + text[start:end] + after
