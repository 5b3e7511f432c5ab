"""The questions on which tables differ. A new house rule starts as one entry in `QUESTIONS`."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from .bids import LOWEST_BID
from .calls import Call
from .contracts import Contract
from .errors import NotationError
from .phrases import MOST_QUOTED, listed
from .specials import FollowMe, NelO, Sevens

ANY_FORM = "played"
"""In a condition, it stands for every answer but “no”."""
_SYNONYMS = {
    "true": "yes",
    "on": "yes",
    "false": "no",
    "off": "no",
    "two": "2",
    "one": "1",
    "any": "any-tile",
    "trumps": "trump",
}


@dataclass(frozen=True)
class Answer:
    label: str
    """As it is written in club.yaml, and offered on the page."""
    rule: str
    contracts: tuple[Contract, ...] = ()
    """The special contracts that it allows."""
    bars: tuple[Call, ...] = ()
    """The usual calls that it takes away."""
    marks: int = 0
    """For a contract bid at a fixed price."""
    doubles: int = 0

    @cached_property
    def value(self) -> str:
        return as_value(self.label)


@dataclass(frozen=True)
class Question:
    title: str
    answers: tuple[Answer, ...]
    standard: str = ""
    """The value that holds until a table says otherwise. Some questions have none."""
    usual: str = ""
    """The value that a plain “yes” means."""
    is_main: bool = False
    """Whether a newcomer is asked it. The rest are finer points."""
    is_in_deal: bool = False
    """Whether a deal's link carries it, because it changes what may be bid or named, or how the computer plays."""
    forbids: bool = False
    """Whether its other answers only take choices away."""
    detail_of: tuple[str, str] | None = None
    """The question that it is said with, and the value of that question which makes this one moot."""
    choices: str = ""
    """Its answers in a few words, where they are too many to list."""

    @property
    def pattern(self) -> str:
        """Matches its answers as a link may give them."""
        values = [answer.value for answer in self.answers]
        if not any(value.startswith("doubles-") and "-or-" in value for value in values):
            return "|".join(values)
        form = f"doubles-(?:{'|'.join(_NEL_O)})"
        return "|".join([value for value in values if not value.startswith("doubles-")] + [f"{form}(?:-or-{form})*"])

    def read(self, text: str) -> Answer:
        wanted = _in_order(as_value(text))
        wanted = _SYNONYMS.get(wanted, wanted)
        if wanted == "yes" and self.usual:
            wanted = self.usual
        for answer in self.answers:
            if answer.value == wanted:
                return answer
        choices = self.choices or listed((f"“{answer.label}”" for answer in self.answers), "or")
        raise NotationError(f"“{text[:MOST_QUOTED]}” is not one of the choices: {choices}.")


def as_value(words: str) -> str:
    """The form used in links: “4 doubles, 4 marks” is 4-doubles-4-marks."""
    without_apostrophes = re.sub("['’]", "", words.lower())
    pieces = re.findall(r"[a-z0-9]+", without_apostrophes)
    return "-".join(piece for piece in pieces if piece != "a")


def _in_order(value: str) -> str:
    """Several forms of Nel-O have one value, in whatever order they are given and however they are joined."""
    words = set(value.split("-")) - {"or", "and"}
    forms = sorted(words - {"doubles"})
    is_a_set = "doubles" in words and len(forms) > 1 and set(forms) <= set(_NEL_O)
    return "-or-".join(f"doubles-{form}" for form in forms) if is_a_set else value


_NEL_O = {
    "suit": (NelO.DOUBLES_SUIT, "a suit"),
    "high": (NelO.DOUBLES_HIGH, "high"),
    "low": (NelO.DOUBLES_LOW, "low"),
    "reversed": (NelO.DOUBLES_REVERSED, "a reversed suit (0-0 high)"),
}


def _nel_o_sets() -> list[Answer]:
    answers = []
    for size in range(2, len(_NEL_O) + 1):
        for forms in combinations(sorted(_NEL_O), size):
            contracts, ranks = zip(*(_NEL_O[form] for form in forms), strict=True)
            rule = f"Nel-O is played; the bidder makes doubles {listed(ranks, 'or')}."
            answers.append(Answer(" or ".join(f"doubles {form}" for form in forms), rule, contracts))
    return answers


def _on_doubles(name: str, usual: str) -> Question:
    answers = [Answer("no", f"No {name}.")]
    for doubles in (3, 4):
        for marks in (2, 3, 4):
            label = f"{doubles} doubles, {marks} marks"
            rule = f"{name} takes {doubles} doubles, and is for {marks} marks."
            answers.append(Answer(label, rule, marks=marks, doubles=doubles))
    return Question(name, tuple(answers), "no", usual, is_main=True, is_in_deal=True)


_GAME_LENGTHS = dict(enumerate(("Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven"), start=3))

QUESTIONS = {
    "all-pass": Question(
        "If all four pass",
        (
            Answer("shake again", "If all pass, the next player shakes."),
            Answer("forced bid", "After three passes, the shaker must bid."),
        ),
        "shake-again",
        is_main=True,
        forbids=True,
    ),
    "scoring": Question(
        "Scoring",
        (
            Answer("marks", "Make your bid and score a mark (two for 84); if not, they do."),
            Answer(
                "points", "Each side scores what it took. If set, you score nothing and they add your bid. 250 wins."
            ),
        ),
        "marks",
        is_main=True,
    ),
    "marks-to-win": Question(
        "Marks to win",
        tuple(Answer(str(marks), f"{word} marks win.") for marks, word in _GAME_LENGTHS.items()),
        "7",
        is_main=True,
        detail_of=("scoring", "points"),
    ),
    "win-by": Question(
        "Marks to win by",
        (Answer("1", ""), Answer("2", "You must win by two.")),
        "1",
        detail_of=("scoring", "points"),
    ),
    "nel-o": Question(
        "Nel-O",
        (
            Answer("no", "No Nel-O."),
            Answer("doubles suit", "Nel-O is played, with doubles a suit.", (NelO.DOUBLES_SUIT,)),
            Answer("doubles high", "Nel-O is played, with doubles high.", (NelO.DOUBLES_HIGH,)),
            Answer("doubles low", "Nel-O is played, with doubles low.", (NelO.DOUBLES_LOW,)),
            Answer("doubles reversed", "Nel-O is played, with doubles a suit and 0-0 high.", (NelO.DOUBLES_REVERSED,)),
            Answer(
                "bidder’s choice",
                "Nel-O is played; the bidder says how doubles rank.",
                (NelO.DOUBLES_SUIT, NelO.DOUBLES_HIGH, NelO.DOUBLES_LOW),
            ),
            *_nel_o_sets(),
        ),
        "no",
        choices="“no”, “doubles suit”, “doubles high”, “doubles low”, “doubles reversed”, "
        "several of those joined by “or”, or “bidder’s choice”",
        usual="doubles-suit",
        is_main=True,
        is_in_deal=True,
    ),
    "nel-o-only-when-forced": Question(
        "Nel-O only when forced",
        (Answer("no", ""), Answer("yes", "Only the shaker may bid Nel-O, after three passes.")),
        "no",
        is_main=True,
        is_in_deal=True,
        forbids=True,
        detail_of=("nel-o", "no"),
    ),
    "sevens": Question(
        "Sevens",
        (Answer("no", "No Sevens."), Answer("yes", "Sevens is played.", tuple(Sevens))),
        "no",
        is_main=True,
        is_in_deal=True,
    ),
    "splash": _on_doubles("Splash", usual="3-doubles-3-marks"),
    "plunge": _on_doubles("Plunge", usual="4-doubles-4-marks"),
    "follow-me": Question(
        "Follow me",
        (
            Answer("doubles high", "At follow me, doubles are high."),
            Answer("high or low", "At follow me, the bidder may make doubles low.", (FollowMe.DOUBLES_LOW,)),
            Answer("bidder’s choice", "At follow me, doubles may be high, low or a suit.", tuple(FollowMe)),
            Answer("no", "No follow me: the bidder must name a trump.", bars=(Call.FOLLOW_ME,)),
        ),
        "doubles-high",
        usual="doubles-high",
        is_in_deal=True,
    ),
    "doubles-as-trump": Question(
        "May doubles be trump?",
        (Answer("yes", "Doubles may be trump."), Answer("no", "Doubles may not be trump.", bars=(Call.DOUBLES,))),
        "yes",
        is_in_deal=True,
    ),
    "lowest-bid": Question(
        "Lowest bid",
        tuple(Answer(str(bid), f"The lowest bid is {bid}.") for bid in range(LOWEST_BID, 0, -1)),
        str(LOWEST_BID),
        choices=f"any number from 1 to {LOWEST_BID}",
    ),
    "opening-cap": Question(
        "Highest opening bid",
        (
            Answer("two marks", "Open at two marks at most, unless a special contract says more."),
            Answer("none", "Anyone may open at any number of marks."),
        ),
        "two-marks",
        is_in_deal=True,
    ),
    "raises": Question(
        "Raising a bid in marks",
        (
            Answer("one mark", "Above two marks, raise one mark at a time."),
            Answer("two marks", "A bid in marks may be raised by one mark or two."),
        ),
        "one-mark",
        is_in_deal=True,
    ),
    "first-lead": Question(
        "The first lead",
        (
            Answer("any tile", "The first lead may be any tile."),
            Answer("trump", "The first lead must be a trump, if the leader has one."),
        ),
        "any-tile",
        is_in_deal=True,
        forbids=True,
    ),
    "small-end": Question(
        "Small end on the first lead",
        (
            Answer("no", "A lead that is not trump always calls for its high end."),
            Answer("yes", "On the first lead, the bidder may call either end."),
        ),
        "no",
    ),
    "stacking": Question(
        "Stacking on a bid in marks",
        (
            Answer("no", "Tricks are never stacked."),
            Answer("one showing", "On a bid in marks, stack the tricks with only the last one showing."),
            Answer("two showing", "On a bid in marks, stack the tricks with the last two showing."),
        ),
    ),
    "indicating": Question(
        "Is indicating welcome?",
        (Answer("yes", "Indicating by the tile you play is welcome."), Answer("no", "No indicating.")),
        is_in_deal=True,
    ),
    "renege": Question(
        "A renege",
        (
            Answer("loses the hand", "A renege loses the hand."),
            Answer("may be put right", "A renege may be put right if you speak up at once."),
        ),
    ),
    "rearranging": Question(
        "May tiles be rearranged?",
        (
            Answer("yes", "You may rearrange your tiles."),
            Answer("no", "Do not rearrange your tiles once bidding starts."),
        ),
    ),
}
SPECIAL_KEYS = ("nel-o", "sevens", "splash", "plunge")
DETAILS = {key: question.detail_of[0] for key, question in QUESTIONS.items() if question.detail_of}
"""The questions that refine another, each with the one that it refines."""
HEADINGS = [key for key in QUESTIONS if key not in DETAILS]
"""The questions that have a line of their own on a sheet of rules."""


def question_named(name: str) -> str:
    """The key of a question, however an author spells its name."""
    squeezed = as_value(name).replace("-", "").replace("nello", "nelo")
    for key in QUESTIONS:
        if key.replace("-", "") == squeezed:
            return key
    names = (key.replace("-", " ").replace("nel o", "nel-o") for key in QUESTIONS)
    raise NotationError(f"Unknown house rule “{name.strip()[:MOST_QUOTED]}”. The rules are {listed(names)}.")
