"""Roles: {name}`value` in running text."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from markdown_it.token import Token

from ...game.house import OWN_WORDS
from ...game.house_questions import SPECIAL_KEYS, as_value, question_named
from ...game.notation import parse_bid, parse_tiles
from ...game.phrases import unknown
from ...game.scoring import loss_budget
from ...game.tiles import Tile
from ...odds import catalog
from ...odds.chances import chance
from ...odds.evaluator.rule import IN_SHORT, LINES, RULE
from ...odds.figure import Figure
from ...odds.measured import Measurement, habits, measurements
from ..content.book import GLOSSARY
from ..content.markdown import slug
from ..content.sources import Source
from ..mistakes import ContentError, CrossReferenceError, Place
from .checker import Checker
from .parts import Part
from .retired import STAND_INS, why_retired


@dataclass(frozen=True)
class Words(Part):
    """A number that the build fills in."""

    words: str

    @property
    def text(self) -> str:
        return self.words


@dataclass(frozen=True, kw_only=True)
class Unbroken(Part):
    """A picture or button in a line, which a browser would happily part from the comma after it."""

    punctuation: str = ""


@dataclass(frozen=True)
class QuotedFigure(Unbroken):
    figure: Figure

    @property
    def text(self) -> str:
        return self.figure.shown + self.punctuation


@dataclass(frozen=True)
class NamedTiles(Unbroken):
    tiles: tuple[Tile, ...]

    @property
    def text(self) -> str:
        return " ".join(map(str, self.tiles)) + self.punctuation


@dataclass(frozen=True)
class Term(Words):
    address: str


@dataclass(frozen=True)
class StatedRule(Words):
    keys: tuple[str, ...]


@dataclass(frozen=True)
class Citation(Part):
    sources: tuple[Source, ...]
    listed_on: str


def find_figure(name: str) -> Figure:
    key = name.strip().lower()
    figure = catalog.find(key)
    if figure is None:
        raise ContentError(unknown("figure", key, catalog.figures()))
    return figure


def tiles_named(text: str) -> tuple[Tile, ...]:
    if tiles := parse_tiles(text):
        return tiles
    raise ContentError("No tile is named here.")


def _budget(_: Checker, text: str) -> Words:
    bid = parse_bid(text)
    if bid is None:
        raise ContentError("A pass has no loss budget.")
    return Words(str(loss_budget(bid)))


def _rule(_: Checker, name: str) -> Words:
    """One of the numbers in the rule of nine, or the rule in full, so that prose keeps step with it."""
    constants = {
        "to bid": RULE.to_bid,
        "to top partner": RULE.to_top_partner,
        "to jump": RULE.to_jump,
        "base": RULE.base,
        "cap": RULE.cap,
        "of nine": " ".join(LINES),
        "in short": IN_SHORT,
    }
    if name not in constants:
        raise ContentError(unknown("constant", name, constants))
    return Words(str(constants[name]))


def find_measured(name: str, known: Mapping[str, Measurement], kind: str) -> Measurement:
    key = name.strip().lower()
    if key not in known:
        raise ContentError(unknown(kind, key, known))
    return known[key]


def rule_keys(name: str) -> tuple[str, ...]:
    """One house rule, or the special contracts together, or the table's own words."""
    value = as_value(name)
    if value == "specials":
        return SPECIAL_KEYS
    if value == "own-words":
        return (OWN_WORDS,)
    return (question_named(name),)


def _house(checker: Checker, name: str) -> StatedRule:
    keys = rule_keys(name)
    return StatedRule(checker.book.rules.says(*keys), keys)


def _term(checker: Checker, text: str) -> Words:
    book = checker.book
    shown = text.partition("|")[0].strip()
    if GLOSSARY in book.left_out:
        return Words(shown)
    if not book.terms:
        raise CrossReferenceError(
            "Pages use {term}, which needs a glossary.md with a ### heading for each.", Place(book.folder)
        )
    terms = book.terms
    name = slug(text.rpartition("|")[2])
    entry = terms.get(name) or terms.get(name.removesuffix("s"))
    if entry is None:
        raise CrossReferenceError(unknown("glossary term", name, terms))
    return Term(shown, f"{GLOSSARY}#{entry.anchor}")


def _cite(checker: Checker, text: str) -> Part:
    book = checker.book
    if book.club and "sources" not in book.hosts:
        return Words("")
    if not book.sources or "sources" not in book.hosts:
        message = "Pages use {cite}, which needs a sources.yaml, and a page with a “list” block that says “sources”."
        raise CrossReferenceError(message, Place(book.folder))
    keys = re.split(r"[\s,;]+", text.lower().strip(" ,;"))
    for key in keys:
        if key not in book.sources:
            raise CrossReferenceError(unknown("source", key, book.sources))
    return Citation(tuple(book.sources[key] for key in keys), book.hosts["sources"].url)


ROLES: dict[str, Callable[[Checker, str], Part]] = {
    "fig": lambda _, name: QuotedFigure(find_figure(name)),
    "chance": lambda _, question: QuotedFigure(chance(question)),
    "number": lambda _, name: Words(f"{find_figure(name).part:,}"),
    "budget": _budget,
    "rule": _rule,
    "habit": lambda _, name: Words(find_measured(name, habits(), "habit").sentence),
    "measured": lambda _, name: Words(find_measured(name, measurements(), "measurement").shown),
    "house": _house,
    "tile": lambda _, text: NamedTiles(tiles_named(text)),
    "term": _term,
    "cite": _cite,
}


def role_of(token: Token) -> str:
    return str(token.meta["name"]).lower()


def check_role(checker: Checker, token: Token) -> Part:
    name = role_of(token)
    if name not in ROLES:
        raise ContentError(unknown("role", name, ROLES))
    key = token.content.rpartition("|")[2].strip().lower()
    is_in_glossary = name == "term" and key in checker.book.terms
    if (name, key) in STAND_INS and not is_in_glossary:
        checker.mistakes.warn(token.meta["place"], why_retired(key))
        shown = token.content.partition("|")[0] if name == "term" else STAND_INS[name, key]
        return Words(shown)
    return ROLES[name](checker, token.content)
