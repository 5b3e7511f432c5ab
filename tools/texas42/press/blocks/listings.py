"""Blocks that list what the build has counted or gathered."""

from collections.abc import Callable
from dataclasses import dataclass

from ...game.bids import BIDS, MARK
from ...game.scoring import loss_budget, marks_at_stake
from ...game.tiles import Tile
from ...odds import catalog
from ...odds.evaluator import rule
from ...odds.figure import Table as FigureTable
from ...odds.measured import measurements
from ..markup.parts import Part
from ..markup.retired import STAND_INS, why_retired
from .block import Block

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five")
_LEARNERS = {
    "wins-as-beginner": "A beginner",
    "wins-with-habits": "With the habits",
    "wins-counting-trumps": "Also counting trumps",
    "wins-remembering-all": "Remembering every tile",
}
_COUNTERS = {5: Tile(3, 2), 10: Tile(6, 4)}


@dataclass(frozen=True)
class Rung:
    """One bid on the ladder."""

    bid: int
    budget: int
    marks: int

    @property
    def count(self) -> int:
        """The most count the bid can lose, given that count goes only with a trick."""
        room = max(0, self.budget - 1)
        return room - room % 5  # count comes in fives

    @property
    def counter(self) -> Tile | None:
        """A tile worth that much."""
        return _COUNTERS.get(self.count)

    @property
    def tricks(self) -> int:
        """The tricks it can lose along with that count."""
        return self.budget - self.count

    @property
    def is_natural(self) -> bool:
        """Whether it is as high as a bid can go and still survive that count with so few tricks: one, or two."""
        return self.count > 0 and self.tricks <= 2

    @property
    def survives(self) -> str:
        if not self.budget:
            return "nothing"
        noun = "tricks" if self.tricks > 1 else "trick"
        lost = f"{_NUMBER_WORDS[self.tricks]} {noun}"
        if self.count:
            return f"{self.count} in count and {lost}"
        return f"{lost}, no count"


LADDER = [Rung(bid, loss_budget(bid), marks_at_stake(bid)) for bid in BIDS]
_STEPS = [rung for rung in LADDER if rung.bid in (30, 31, 32, 35, 36, 37, MARK)]
STRIP = [
    ["Bid", *(rung.bid for rung in _STEPS)],
    ["Can lose", *(rung.budget for rung in _STEPS)],
    ["In count", *(rung.count for rung in _STEPS)],
    ["In tricks", *(rung.tricks for rung in _STEPS)],
]


@dataclass(frozen=True)
class Table(Part):
    table: FigureTable

    @property
    def text(self) -> str:
        return f" {self.table.title}. "


@dataclass(frozen=True)
class Listing(Part):
    """A list of something in the edition, which its template finds there, or else of `items`."""

    name: str
    items: object

    @property
    def template(self) -> str:
        return f"lists/{self.name}"


@dataclass(frozen=True)
class Lines(Part):
    """Sentences of the rule of nine."""

    lines: tuple[str, ...]
    is_numbered: bool

    @property
    def text(self) -> str:
        return f" {' '.join(self.lines)} "


_LINES = {
    "rule-of-nine": Lines(rule.LINES, is_numbered=True),
    "choosing-trump": Lines((rule.CHOOSING_TRUMP,), is_numbered=False),
    "rare-bids": Lines(rule.RARE_LINES, is_numbered=False),
    "score-bids": Lines(rule.SCORE_LINES, is_numbered=False),
    "evaluator-rule": Lines((*rule.LINES, rule.CHOOSING_TRUMP, *rule.RARE_LINES, *rule.SCORE_LINES), is_numbered=True),
}

_LISTS: dict[str, Callable[[], object]] = {
    "budgets": lambda: [rung for rung in LADDER if rung.bid <= MARK],
    "budget-strip": lambda: STRIP,
    "ladder": lambda: [rung for rung in LADDER if rung.bid >= MARK],
    "what-wins": lambda: [(label, measurements()[name]) for name, label in _LEARNERS.items()],
    "figures": lambda: catalog.tables().values(),
    **dict.fromkeys(
        ("chapters", "contents", "house-rules", "plain-hand", "printables", "sources", "your-table"), lambda: None
    ),
}


def table(block: Block) -> Table:
    tables = catalog.tables()
    return Table(tables[block.name("table", tables)])


def listing(block: Block) -> Part:
    written = block.text.strip().lower()
    if stand_in := STAND_INS.get(("list", written)):
        block.checker.mistakes.warn(block.first_line, why_retired(written))
    name = stand_in or block.name("list", [*_LISTS, *_LINES])
    if name in _LINES:
        return _LINES[name]
    return Listing(name, _LISTS[name]())
