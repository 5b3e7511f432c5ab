"""House rules: the questions on which tables differ, and one table's answers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from .auction import MARK, Auction, Price
from .calls import Call
from .contracts import Contract
from .errors import NotationError
from .phrases import listed
from .seats import Seat
from .specials import FollowMe, NelO, Sevens


@dataclass(frozen=True)
class Answer:
    label: str
    """As it is written in club.yaml, and offered on the page."""
    rule: str
    contracts: tuple[Contract, ...] = ()
    """The special contracts that it lets the resolver offer."""
    marks: int = 0
    """For a contract bid at a fixed price."""
    doubles: int = 0

    @property
    def value(self) -> str:
        return as_value(self.label)


@dataclass(frozen=True)
class Question:
    title: str
    box: str
    """The title of the book's house-rule box that asks it."""
    answers: tuple[Answer, ...]
    has_standard: bool = True
    """Whether the first answer holds until the table says otherwise."""
    usual: str = ""
    """What a plain “yes” means."""

    def read(self, text: str) -> Answer:
        wanted = {"true": "yes", "on": "yes", "false": "no", "off": "no"}.get(as_value(text), as_value(text))
        wanted = self.usual if wanted == "yes" and self.usual else wanted
        if answer := next((answer for answer in self.answers if answer.value == wanted), None):
            return answer
        choices = listed((f"“{answer.label}”" for answer in self.answers), "or")
        raise NotationError(f"“{text[:100]}” is not one of the choices: {choices}.")


def as_value(words: str) -> str:
    """The form used in links: “4 doubles, 4 marks” is 4-doubles-4-marks."""
    return "-".join(word for word in re.findall(r"[a-z0-9]+", re.sub("['’]", "", words.lower())) if word != "a")


def _on_doubles(name: str) -> tuple[Answer, ...]:
    return (
        Answer("no", f"No {name}."),
        *(
            Answer(f"{d} doubles, {m} marks", f"{name} takes {d} doubles, and is for {m} marks.", marks=m, doubles=d)
            for d in (3, 4)
            for m in (2, 3, 4)
        ),
    )


def _yes_or_no(first: tuple[str, str], second: tuple[str, str]) -> tuple[Answer, ...]:
    return Answer(*first), Answer(*second)


_SPECIALS_BOX = "Do you allow Nel-O, Sevens, Splash or Plunge?"

QUESTIONS = {
    "all-pass": Question(
        "If all four pass",
        "What if all four pass?",
        (
            Answer("shake again", "If all pass, the next player shakes."),
            Answer("forced bid", "After three passes, the shaker must bid."),
        ),
    ),
    "scoring": Question(
        "Scoring",
        "Do you score marks or points?",
        (
            Answer("marks", "Make your bid and score a mark (two for 84); if not, they do. Seven marks win."),
            Answer(
                "points", "Each side scores what it took. If set, you score nothing and they add your bid. 250 wins."
            ),
        ),
    ),
    "nel-o": Question(
        "Nel-O",
        "How do doubles rank in Nel-O?",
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
        ),
        usual="doubles-suit",
    ),
    "sevens": Question(
        "Sevens", _SPECIALS_BOX, (Answer("no", "No Sevens."), Answer("yes", "Sevens is played.", tuple(Sevens)))
    ),
    "splash": Question("Splash", _SPECIALS_BOX, _on_doubles("Splash"), usual="3-doubles-3-marks"),
    "plunge": Question("Plunge", _SPECIALS_BOX, _on_doubles("Plunge"), usual="4-doubles-4-marks"),
    "follow-me": Question(
        "Doubles at follow me",
        "Are doubles always high in follow me?",
        (
            Answer("doubles high", "At follow me, doubles are high."),
            Answer("high or low", "At follow me, the bidder may make doubles low.", (FollowMe.DOUBLES_LOW,)),
            Answer("bidder’s choice", "At follow me, doubles may be high, low or a suit.", tuple(FollowMe)),
        ),
    ),
    "doubles-as-trump": Question(
        "May doubles be trump?",
        "May doubles be trump?",
        _yes_or_no(("yes", "Doubles may be trump."), ("no", "Doubles may not be trump.")),
    ),
    "opening-cap": Question(
        "Highest opening bid",
        "Can anyone open above two marks?",
        _yes_or_no(
            ("two marks", "Open at two marks at most, unless a special contract says more."),
            ("none", "Anyone may open at any number of marks."),
        ),
    ),
    "raises": Question(
        "Raising a bid in marks",
        "How far may a bid in marks be raised?",
        _yes_or_no(
            ("one mark", "Above two marks, raise one mark at a time."),
            ("two marks", "A bid in marks may be raised by one mark or two."),
        ),
    ),
    "small-end": Question(
        "Small end on the first lead",
        "May the first lead call for its small end?",
        _yes_or_no(
            ("no", "A lead that is not trump always calls for its high end."),
            ("yes", "On the first lead, the bidder may call either end."),
        ),
    ),
    "stacking": Question(
        "Stacking on a bid in marks",
        "Do you stack tricks on a bid in marks?",
        (
            Answer("no", "Tricks are never stacked."),
            Answer("one showing", "On a bid in marks, stack the tricks with only the last one showing."),
            Answer("two showing", "On a bid in marks, stack the tricks with the last two showing."),
        ),
        has_standard=False,
    ),
    "indicating": Question(
        "Is indicating welcome?",
        "Is indicating welcome here?",
        _yes_or_no(("yes", "Indicating by the tile you play is welcome."), ("no", "No indicating.")),
        has_standard=False,
    ),
    "renege": Question(
        "A renege",
        "Can a renege be put right?",
        _yes_or_no(
            ("loses the hand", "A renege loses the hand."),
            ("may be put right", "A renege may be put right if you speak up at once."),
        ),
        has_standard=False,
    ),
    "rearranging": Question(
        "May tiles be rearranged?",
        "May tiles be rearranged during a hand?",
        _yes_or_no(
            ("yes", "You may rearrange your tiles."), ("no", "Do not rearrange your tiles once bidding starts.")
        ),
        has_standard=False,
    ),
}
SPECIAL_KEYS = ("nel-o", "sevens", "splash", "plunge")
OWN_WORDS = "words"
"""Stands among the keys of the questions, for whatever else a table has to say."""
MOST_LINES, MOST_CHARACTERS = 5, 300


@dataclass(frozen=True)
class HouseRules:
    """Mirrored in the browser by house.js."""

    stated: Mapping[str, Answer] = field(default_factory=dict)
    words: str = ""
    """A few lines of the table's own, which are only ever shown."""

    def answer(self, key: str) -> Answer | None:
        question = QUESTIONS[key]
        return self.stated.get(key, question.answers[0] if question.has_standard else None)

    def chooses(self, key: str, choice: str) -> bool:
        return self.answer(key) == QUESTIONS[key].read(choice)

    def auction(self, shaker: Seat) -> Auction:
        """An auction at this table, before anyone has spoken."""
        answers = {key: self._rule(key) for key in ("splash", "plunge")}
        return Auction(
            shaker,
            forced=self._rule("all-pass").value == "forced-bid",
            capped=self._rule("opening-cap").value != "none",
            step=MARK * (2 if self._rule("raises").value == "two-marks" else 1),
            prices={key: Price(one.doubles, one.marks * MARK) for key, one in answers.items() if one.marks},
        )

    def calls(self, bid: int, special: str = "") -> list[Contract]:
        """The contracts that may be named for a winning bid."""
        allowed = [] if special else [contract for key in QUESTIONS for contract in self._rule(key).contracts]
        return [
            *(call for call in Call if call is not Call.DOUBLES or self._rule("doubles-as-trump").value != "no"),
            *(contract for contract in allowed if contract.aim == "points" or bid >= MARK),
        ]

    def _rule(self, key: str) -> Answer:
        return self.stated.get(key, QUESTIONS[key].answers[0])

    def says(self, *keys: str) -> str:
        """The table's rule on one question, or what it adds to the standard game on several."""
        if keys == (OWN_WORDS,):
            return self.words
        answers = {key: answer for key in keys if (answer := self.answer(key))}
        added = [answer for key, answer in answers.items() if len(keys) == 1 or answer != QUESTIONS[key].answers[0]]
        return " ".join(answer.rule for answer in added)
