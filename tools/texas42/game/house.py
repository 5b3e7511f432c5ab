"""One table's house rules, as the one value that the auction, the score, links and paper all take."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from .bids import MARK
from .calls import Call
from .contracts import Contract
from .house_questions import ANY_FORM, DETAILS, QUESTIONS, Answer
from .scoring import POINTS_IN_GAME

OWN_WORDS = "words"
"""Stands among the keys of the questions, for whatever else a table has to say."""
MOST_LINES = 5
MOST_CHARACTERS = 300


@dataclass(frozen=True)
class HouseRules:
    """Mirrored in the browser by house-rules.js."""

    stated: Mapping[str, Answer] = field(default_factory=dict)
    words: str = ""
    """A few lines of the table's own, which are only ever shown."""

    def with_answers(self, answers: Mapping[str, str]) -> "HouseRules":
        read = {key: QUESTIONS[key].read(text) for key, text in answers.items()}
        return replace(self, stated={**self.stated, **read})

    def is_moot(self, key: str) -> bool:
        """Whether another answer leaves this question without meaning, as scoring in points does the marks to win."""
        detail_of = QUESTIONS[key].detail_of
        if detail_of is None:
            return False
        parent, moot_value = detail_of
        return self.value(parent) == moot_value

    def value(self, key: str) -> str:
        if key in self.stated and not self.is_moot(key):
            return self.stated[key].value
        return QUESTIONS[key].standard

    def answer(self, key: str) -> Answer | None:
        """None if the question has no standard answer, and the table has not agreed on one."""
        return next((answer for answer in QUESTIONS[key].answers if answer.value == self.value(key)), None)

    def chooses(self, key: str, choice: str) -> bool:
        """Whether that is the table's answer, or one of several that it allows."""
        given = self.value(key)
        if choice == ANY_FORM:
            return given not in ("no", "")
        return QUESTIONS[key].read(choice).value in (given, *given.split("-or-"))

    @property
    def is_in_points(self) -> bool:
        return self.value("scoring") == "points"

    @property
    def goal(self) -> int:
        """The marks, or the points, that win a game."""
        return POINTS_IN_GAME if self.is_in_points else int(self.value("marks-to-win"))

    @property
    def lead(self) -> int:
        """How far ahead the winners must be."""
        return int(self.value("win-by"))

    @property
    def on_doubles(self) -> dict[str, Answer]:
        """Splash and Plunge, where they are played."""
        return {key: answer for key, answer in self.stated.items() if answer.marks}

    def calls(self, bid: int, special: str = "", *, is_forced: bool = True) -> list[Contract]:
        """The contracts that may be named for a winning bid. `is_forced` says that it followed three passes."""
        answers = [self.stated[key] for key in QUESTIONS if key in self.stated]
        calls: list[Contract] = [call for call in Call if not any(call in answer.bars for answer in answers)]
        if special:
            return calls
        others = [contract for answer in answers for contract in answer.contracts]
        if bid < MARK:
            others = [contract for contract in others if contract.aim == "points"]
        if not is_forced and self.chooses("nel-o-only-when-forced", "yes"):
            others = [contract for contract in others if contract.aim != "lose_all"]
        return calls + others

    def allowing(self, call: Contract | None, specials: Collection[str] = ()) -> "HouseRules":
        """A link or an example that names a special contract need not also say that the table plays it."""
        implied = {key: "yes" for key in specials if key not in self.on_doubles}
        for key, question in QUESTIONS.items():
            fitting = [answer.value for answer in question.answers if call in answer.contracts]
            if fitting and self.value(key) not in fitting:
                implied[key] = fitting[0]
        return self.with_answers(implied)

    def forbidding_nothing(self) -> "HouseRules":
        """For examples, which may show what happens at other tables."""
        kept = {key: answer for key, answer in self.stated.items() if not (QUESTIONS[key].forbids or answer.bars)}
        return replace(self, stated=kept)

    def says(self, *keys: str) -> str:
        """The table's rule on one question, or what it adds to the standard game on several."""
        if keys == (OWN_WORDS,):
            return self.words
        sentences = []
        for key, question in QUESTIONS.items():
            is_asked = key in keys or DETAILS.get(key) in keys
            if not is_asked or self.is_moot(key):
                continue
            if len(keys) > 1 and self.value(key) == question.standard:
                continue
            answer = self.answer(key)
            if answer and answer.rule:
                sentences.append(answer.rule)
        return " ".join(sentences)


IN_POINTS = HouseRules().with_answers({"scoring": "points"})
