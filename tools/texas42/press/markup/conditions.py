"""Words for some tables only: from {if}`rule: answer` or {unless} to the next, to {end}, or to the paragraph's end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from markdown_it.token import Token
from markupsafe import Markup

from ...game.house import HouseRules
from ...game.house_questions import ANY_FORM, QUESTIONS, question_named
from ..mistakes import ContentError
from .checker import Checker
from .parts import Part, Prose, text_of
from .roles import role_of


@dataclass(frozen=True)
class Condition(Part):
    role: str
    """“if” or “unless”."""
    choices: tuple[tuple[str, str], ...]
    """Questions, each with the value of an answer. It asks whether the table gives all of them."""
    body: Prose
    is_fixed: bool
    """A chapter teaches straight 42 at every table. Elsewhere, the browser follows the reader's own rules."""
    is_shown: bool = False

    def holds(self, rules: HouseRules) -> bool:
        return all(rules.chooses(*choice) for choice in self.choices) == (self.role == "if")

    @property
    def attributes(self) -> Markup:
        """For an element that comes and goes with it."""
        choices = " ".join(map("=".join, self.choices))
        attributes = Markup()
        if not self.is_fixed:
            attributes += Markup(' data-{}="{}"').format(self.role, choices)
        if not self.is_shown:
            attributes += " hidden"
        return attributes

    @property
    def text(self) -> str:
        return "".join(map(text_of, self.body.tokens)) if self.is_shown else ""


def gathered(line: Sequence[Token]) -> list[Token]:
    """The line, with each condition and its words as one token."""
    pieces: list[Token] = []
    filling = pieces  # the line itself, or the words of the condition that is open
    is_after_mark = False
    is_after_space = True
    for token in line:
        role = role_of(token) if token.type == "myst_role" else ""
        if role == "end":
            filling = pieces
        elif role in ("if", "unless"):
            filling = []
            pieces.append(replace(token, type="condition", children=filling))
        else:
            # Any space before a mark stays with the words that it follows, and then the one after it is spare.
            has_spare_space = is_after_mark and is_after_space and token.type == "text"
            filling.append(replace(token, content=token.content.lstrip()) if has_spare_space else token)
            is_after_space = token.type.endswith("break") or (token.type == "text" and token.content.endswith(" "))
        is_after_mark = role in ("if", "unless", "end")
    return pieces


def check_condition(checker: Checker, token: Token) -> Condition:
    words = token.children or []
    if sum(word.nesting for word in words):
        raise ContentError("A link, bold or italics cannot cross {if}, {unless} or {end}.")
    return replace(read_condition(checker, role_of(token), token.content), body=checker.check(checker, words))


def read_condition(checker: Checker, role: str, text: str) -> Condition:
    """One with no words of its own, such as governs a whole lesson."""
    is_fixed = checker.page.chapter is not None
    condition = Condition(role, tuple(map(_choice, text.split(";"))), Prose(), is_fixed)
    return replace(condition, is_shown=condition.holds(HouseRules() if is_fixed else checker.book.rules))


def _choice(text: str) -> tuple[str, str]:
    name, colon, label = text.partition(":")
    if not colon:
        raise ContentError("Name a rule and one of its choices, as in {if}`scoring: points`.")
    key = question_named(name)
    label = label.strip()
    return key, label if label == ANY_FORM else QUESTIONS[key].read(label).value
